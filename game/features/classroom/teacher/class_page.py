"""The page on which a teacher sets a contest, and finds those that are stored."""

from collections.abc import Sequence

from game import catalog, routes
from game.core.errors import quoted
from game.core.messages import _, ngettext
from game.data.pacing import paced
from game.features.classroom.class_lists import classes
from game.features.classroom.class_lists.classes import SchoolClass
from game.features.classroom.contests import contest_results
from game.features.classroom.contests.contest import OWN_LEVEL, Contest, game_title
from game.features.classroom.pupil import pupil_game
from game.features.classroom.pupil.pupil_game import Try
from game.features.classroom.teacher import run_again
from game.views.markup.forms import select
from game.views.markup.html import Child, Html, h, join
from game.views.markup.widgets import button, choices, icon, link, name, page, switch
from game.views.pages.backup import BackupCard
from game.views.shell.inputs import Input
from game.views.shell.page import Page


class ClassPage(Page):
    async def open(self) -> None:
        self.title = _("Class contest")
        await self._read_contests()
        await self._read_tries()
        self._backup = BackupCard(self.shell)
        await self._backup.read()
        self._fields: dict[str, str] = {}  # The teacher's choices so far, as the fields of a contest's query.
        self._choose_game(catalog.DEFAULT_CONTEST)

    async def _read_contests(self) -> None:
        self._classes = classes.everything(self.data)
        names = {each.id: each.name for each in self._classes}
        stored = await contest_results.everything(self.data)
        class_ids = await paced(classes.class_id_of(self.data, each.contest.id) for each, _count in stored)
        rows = [(*each, names.get(class_id, "")) for each, class_id in zip(stored, class_ids, strict=True)]
        self._contest_rows = bool(rows) and run_again.contest_rows(rows)
        only_class = self._classes[0].id if len(self._classes) == 1 else ""
        asked = self.route.fields.get("class", "")
        self._class_id = asked if asked in names else only_class

    def do_class(self, field: Input) -> None:
        self._class_id = field.value

    def do_again(self, button: Input) -> None:
        run_again.run_again(self.shell, button.value)

    async def _read_tries(self) -> None:
        self._tries: dict[str, list[Try]] = {}  # By the query of the contest's identity.
        for each in await pupil_game.all_tries(self.data):
            self._tries.setdefault(each.entry.contest.identity.query, []).append(each)

    async def do_clear(self, button: Input) -> None:
        tries = self._tries[button.value]
        title = _("Clear the names from {name}?", name=quoted(_contest_of(tries).name))
        text = ngettext(
            "{n} pupil’s name and result will go from this device. If it has not been handed in, it is lost.",
            "{n} pupils’ names and results will go from this device. Any that have not been handed in are lost.",
            len(tries),
        )
        if await self.shell.confirm(title, text, _("Clear the names")):
            await pupil_game.delete(self.data, tries)
            await self._read_tries()

    async def do_back_up(self, _button: Input) -> None:
        await self._backup.back_up()

    def _choose_game(self, game: str) -> None:
        examiner = catalog.examiners()[game]
        self._fields |= {"game": game, "level": str(examiner.usual_level), "length": str(examiner.usual_count)}

    def do_choose(self, field: Input) -> None:
        if field.name == "game":
            self._choose_game(field.value)
        else:
            self._fields[field.name] = field.value

    def do_create(self, _button: Input) -> None:
        contest = contest_results.create_new(self.data, self._fields)
        classes.set_class(self.data, contest.id, self._class_id)
        self.shell.devices.browser.ask_to_keep_storage()
        self.shell.go(routes.CONTEST.address(contest.id, "code"))

    def markup(self) -> Child:
        new = h(
            "section.card",
            h("h2", _("A new contest")),
            h("div.step", self._form()),
            h("div.actions", button(_("Show the class its code"), "create", "primary")),
        )
        how = _(
            "Pupils scan or type a code, play the same deal, and show you a code back. There are no accounts, and "
            "nothing is sent anywhere."
        )
        tools = (
            link(_("Collect for another device"), routes.CONTEST_RESULTS.address()),
            link(_("Restore a backup"), routes.BACKUP.address()),
            link(_("Things to print"), routes.PRINT.address()),
            link(_("Scorekeeper"), routes.KEEPER.address()),
        )
        stored = self._contest_rows and h("section.card", h("h2", _("Your contests")), self._contest_rows)
        played = bool(self._tries) and h(
            "section.card",
            h("h2", _("Played on this device")),
            h("p.note", _("Pupils’ names and results stay here until you clear them.")),
            h("ul.rows.pupils", map(_tries_row, self._tries.values())),
        )
        beside = h(
            "div.step.beside",
            _classes_card(self._classes),
            stored,
            self._backup.markup(),
            played,
            h("section.card", h("p", how), h("div.actions", tools)),
        )
        return page(self.title, h("div.columns", new, beside), wide=True, back=routes.MORE.address())

    def _form(self) -> Html:
        fields = self._fields
        examiner = catalog.examiners()[fields["game"]]
        levels = [*examiner.levels().items(), (OWN_LEVEL, _("Each pupil picks"))]
        games = [(game, game_title(game, each)) for game, each in catalog.examiners().items()]
        lengths = [(count, str(count)) for count in examiner.counts]
        title = h(
            "input",
            type="text",
            id="title",
            name="title",
            value=fields.get("title", ""),
            data_input="choose",
            dir="auto",
            autocomplete="off",
        )

        groups = [("", _("No class")), *((each.id, each.name) for each in self._classes)]
        return join(
            bool(self._classes) and select(_("Class"), "class", groups, self._class_id, "class"),
            choices(
                _("Game"),
                "game",
                games,
                fields["game"],
            ),
            h(
                "div.side-by-side",
                select(_(examiner.level_label), "level", levels, fields["level"]),
                select(_(examiner.count_label), "length", lengths, fields["length"]),
            ),
            examiner.has_clock and switch(_("Clock"), "clock", fields.get("clock") == "on", _("It only settles ties.")),
            switch(_("Hints"), "hints", fields.get("hints") == "on"),
            examiner.has_calculator and switch(_("Calculator"), "calculator", fields.get("calculator") == "on"),
            h("label.field", _("A name for it, if you like"), title),
        )


def _contest_of(tries: Sequence[Try]) -> Contest:
    """The contest as the teacher made it. A pupil who typed its code has a copy with no title."""
    return max((each.entry.contest for each in tries), key=lambda copy: copy.title)._replace(untimed=False)


def _tries_row(tries: Sequence[Try]) -> Html:
    contest = _contest_of(tries)
    count = ngettext("{n} pupil’s try", "{n} pupils’ tries", len(tries))
    words = h("div", h("b", h("a", name(contest.name), href=contest.route)), " ", h("small", count))
    label = _("Clear the names from {name}", name=contest.name)
    key = contest.identity.query
    clear = h("button.round", icon("bin"), type="button", data_do="clear", value=key, aria_label=label)
    return h("li", words, clear)


def _classes_card(groups: Sequence[SchoolClass]) -> Html:
    def row(group: SchoolClass) -> Html:
        words = h(
            "span", h("b", name(group.name)), " ", h("small", ngettext("{n} pupil", "{n} pupils", len(group.pupils)))
        )
        return h("li", h("a.contest", words, icon("next"), href=routes.CLASS_LIST.address(group.id)))

    why = h("p.note", _("With a list of names, you can see who is missing and follow each pupil from week to week."))
    new = h("div.actions", link(_("A new class"), routes.CLASS_LIST.address()))
    return h("section.card", h("h2", _("Your classes")), h("ul.rows", map(row, groups)) if groups else why, new)
