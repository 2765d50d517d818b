"""A class's page: making it from a pasted list, and changing its pupils later."""

from game import routes
from game.core.errors import TableError, quoted
from game.core.messages import _, alphabetical, ngettext
from game.data.pacing import paced
from game.features.classroom.class_lists import classes
from game.features.classroom.class_lists.classes import Member, SchoolClass
from game.features.classroom.contests import contest_results
from game.features.classroom.teacher import run_again
from game.features.classroom.teacher.list_box import BOX, ListBox
from game.features.classroom.teacher.name_dialog import NameDialog, name_field
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import button, close_button, link, name, page
from game.views.pages.backup import BackupCard
from game.views.shell.inputs import Input
from game.views.shell.page import Page


class ListPage(Page):
    """With no id it makes a class, which the contest in the field ``contest`` then joins."""

    async def open(self) -> None:
        self._id = self.arguments["id"].lower()
        self._box = ListBox()
        self._backup = BackupCard(self.shell)
        await self._backup.read()
        self._read_class()
        if self._id and self._group is None:
            raise TableError(_("That class isn’t on this device."))
        stored = await contest_results.everything(self.data) if self._id else []
        class_ids = await paced(classes.class_id_of(self.data, each.contest.id) for each, _count in stored)
        own = [(*each, "") for each, class_id in zip(stored, class_ids, strict=True) if class_id == self._id]
        self._contests = bool(own) and run_again.contest_rows(own)

    def _read_class(self) -> None:
        self._group = classes.find(self.data, self._id)
        self.title = self._group.name if self._group else _("A new class")
        self.shell.timers.spawn(self._backup.refresh())

    async def do_back_up(self, _button: Input) -> None:
        await self._backup.back_up()

    def stored_elsewhere(self, key: str) -> None:
        if key == f"{classes.CLASSES.name}/{self._id}":
            self._read_class()
            if self._group:
                self.shell.draw()
            else:
                self.shell.reload()

    def markup(self) -> Child:
        body = self._class_cards(self._group) if self._group else self._new_class_card()
        return page(self.title, body, back=routes.CLASS.address(), wide=bool(self._group))

    # The pasted names

    def do_type(self, box: Input) -> None:
        self._box.read(box.value)

    def do_reading(self, radio: Input) -> None:
        self._box.pick(int(radio.value))

    def do_tick(self, box: Input) -> None:
        self._box.tick(int(box.name), box.value == "on")

    def _new_class_card(self) -> Html:
        return h(
            "section.card",
            name_field(_("The class’s name"), "class-name"),
            self._box.markup(None),
            h("div.actions", button(_("Keep this class"), "create", "primary")),
            h("p.note", _("The list stays on this device and in your backups. It is in no link or code.")),
        )

    def do_create(self, _button: Input) -> None:
        self._box.read(self.shell.text_in(BOX))
        group = classes.create(self.data, self.shell.text_in("class-name"), self._box.names(None))
        self.shell.devices.browser.ask_to_keep_storage()
        contest_id = self.route.fields.get("contest", "")
        if contest_id in contest_results.CONTESTS.keys(self.data):
            classes.set_class(self.data, contest_id, group.id)
            self.shell.go(routes.CONTEST.address(contest_id, "collect"), replace=True)
        else:
            self.shell.go(routes.CLASS_LIST.address(group.id), replace=True)

    def do_add(self, _button: Input) -> None:
        self._box.read(self.shell.text_in(BOX))
        pupils = self._box.names(self._group)
        if not pupils:
            raise TableError(_("There is nobody new to add. For a second pupil of one name, tick that name."))
        classes.add_pupils(self.data, self._id, pupils)
        self._box = ListBox()
        self._read_class()
        self.shell.set_text(BOX, "")
        self.shell.notify(ngettext("Added {n} pupil.", "Added {n} pupils.", len(pupils)))

    # A class that is stored

    def _class_cards(self, group: SchoolClass) -> Html:
        new = link(
            _("A new contest"), routes.CLASS.address(fields={"class": group.id}), "" if self._contests else "primary"
        )
        term = self._contests and link(_("Week by week"), routes.TERM.address(group.id), "primary")
        contests = h("section.card", h("h2", _("Its contests")), h("div.actions", term, new), self._contests)
        gone = alphabetical((each for each in group.members if each.left), lambda each: each.name)
        pupils = h(
            "section.card",
            h("h2", ngettext("{n} pupil", "{n} pupils", len(group.pupils))),
            h("ul.names-in", map(_pupil_button, group.pupils)),
            bool(group.pupils) and h("p.note", _("Pick a name to correct it, or if the pupil has left.")),
            bool(gone) and [h("h3", _("Left the class")), h("ul.names-in", map(_pupil_button, gone))],
            id="pupils",
        )
        add = h("div.actions", button(_("Add to the class"), "add"))
        adding = h("section.card", h("h2", _("Add pupils")), self._box.markup(group), add)
        own = h(
            "div.actions",
            button(_("Rename the class"), "rename", "quiet"),
            button(_("Erase this class"), "erase", "quiet"),
        )
        beside = h("div.step.beside", adding, self._backup.markup(), own)
        return h("div.columns", h("div.step.beside", contests, pupils), beside)

    def do_again(self, pressed: Input) -> None:
        run_again.run_again(self.shell, pressed.value)

    async def do_pupil(self, pressed: Input) -> None:
        member = self._group and self._group.member(pressed.value)
        if not member:
            return
        move = close_button(_("Back in the class") if member.left else _("Has left the class"), "move")
        more = h("div.actions", move), h("p.note", _("Their earlier results stay theirs."))
        dialog = NameDialog(
            self.shell,
            member.name,
            member.full_name,
            lambda text: classes.rename_pupil(self.data, self._id, member.id, text),
            more,
        )
        if await dialog.answer() == "move":
            classes.set_left(self.data, self._id, member.id, has_left=not member.left)
        self._read_class()

    async def do_rename(self, _button: Input) -> None:
        await NameDialog(
            self.shell, _("Rename the class"), self.title, lambda text: classes.rename(self.data, self._id, text)
        ).answer()
        self._read_class()

    async def do_erase(self, _button: Input) -> None:
        text = _("Its list of pupils goes from this device. Its contests and their results stay.")
        if await self.shell.confirm(_("Erase {name}?", name=quoted(self.title)), text, _("Erase")):
            classes.delete(self.data, self._id)
            self.shell.go(routes.CLASS.address(), replace=True)


def _pupil_button(member: Member) -> Html:
    return h("li", button(name(member.name), "pupil", "small", value=member.id))
