"""A contest on a pupil's device: the form for their name, then their games, then the result to hand in."""

from game import catalog
from game.core.errors import quoted
from game.core.messages import _
from game.core.seats import tidy_name
from game.data.device_data import DeviceData
from game.features.classroom import pupil_game
from game.features.classroom.contest import OWN_LEVEL, contest_in
from game.features.classroom.pupil_game import PupilGame, Try
from game.features.classroom.result_page import ResultCard
from game.play import introduction
from game.views.markup.forms import select
from game.views.markup.html import Child, Html, h
from game.views.markup.introduction import TRY_ONE_HAND, offer_box
from game.views.markup.widgets import button, close_button, link, name, page
from game.views.pages import qr_code
from game.views.pages.game_page import GamePage
from game.views.pages.mode import Menu, Mode
from game.views.shell.inputs import Input
from game.views.shell.shell import Shell


def _open_try(shell: Shell, pupil_try: Try) -> None:
    """Open the pupil's page again, on this try's next round or its result."""
    shell.go(pupil_try.entry.contest.route, pupil_try.entry.id, replace=True)


class ContestMode(Mode):
    active: PupilGame

    @property
    def label(self) -> str:
        if self.active.rounds == 1:
            return self.active.pupil_try.entry.contest.name
        return _("Board {number} of {count}", number=self.active.round + 1, count=self.active.rounds)

    def menu(self) -> Menu:
        return super().menu()._replace(new_game=None, buttons=close_button(_("Stop and hand in"), "stop"))

    def command(self, command: str) -> object:
        return self._stop() if command == "stop" else super().command(command)

    async def _stop(self) -> None:
        if not self.active.match.result:
            text = _("What you have scored so far is your result. You can’t go on afterwards.")
            if not await self.shell.confirm(_("Stop and hand in?"), text, _("Stop"), _("Keep playing")):
                return
            self.active.stop()
        _open_try(self.shell, self.active.pupil_try)

    async def finish(self) -> bool:
        _open_try(self.shell, self.active.pupil_try)
        return False


class PupilPage(GamePage):
    _result: ResultCard | None = None

    async def open(self) -> None:
        self.title = _("Class contest")
        self.contest = contest_in(self.arguments["payload"])
        levels = self.contest.examiner.levels()
        picked = [level for level in levels if str(level) == self.route.fields.get("level")]
        self._is_introduced = bool(picked)  # The pupil has come back from the introduction, with their name and level.
        self._level = self.contest.level or next(iter(picked or levels))
        self.data.store.retry()
        self._tries = pupil_game.tries(self.data, self.contest)
        current = next((each for each in self._tries if each.entry.id == self.shell.shown.game), None)
        if current is None:
            return
        active = PupilGame(self.data, current)
        if current.over or active.match.result:
            active.stop()
            self._result = self._result_card(current)
        else:
            self.play(ContestMode(self.shell, active))

    def _result_card(self, pupil_try: Try) -> ResultCard:
        unsaved = not pupil_game.is_saved(self.data, pupil_try)
        advice = (
            h("p", _("Show this code to your teacher, or send them the link.")),
            unsaved and h("p.warning", _("Do it now. This result is not saved, and goes if you close the page.")),
        )
        onward = h("div.actions", link(_("Next pupil"), self.contest.route, "primary"))
        return ResultCard(self.shell, pupil_try.entry, advice=advice, onward=onward)

    def markup(self) -> Child:
        if self.playing:
            return super().markup()
        if self._result:
            return page(self.title, self._result.markup())
        rows = [h("li", _link_to_try(self.data, each)) for each in reversed(self._tries)]
        earlier = bool(rows) and h("section.card", h("h2", _("On this device")), h("ul.rows", rows))
        return page(self.title, self._name_form(), earlier)

    def _name_form(self) -> Html:
        contest = self.contest
        examiner = contest.examiner
        box = h(
            "input",
            type="text",
            id="pupil-name",
            value=self.route.fields.get("name", ""),
            autocomplete="off",
            autocapitalize="words",
            dir="auto",
            data_enter="start",
        )
        levels = select(_(examiner.level_label), "level", examiner.levels().items(), self._level, "level")
        return h(
            "section.card",
            h("h2", name(contest.name)),
            h("p.note", contest.description),
            h("label.field", _("Your name"), box),
            contest.level == OWN_LEVEL and levels,
            not self._is_introduced and self._offer(),
            h("p", _("Your first try is the one that counts.")),
            h("div.actions", button(_("Start"), "start", "primary")),
        )

    def _offer(self) -> Html:
        """Every pupil gets it, since a device that serves a class can't tell who has played before."""
        words = _(TRY_ONE_HAND) if catalog.find(self.contest.game).levels else _("Try one roll first")
        return offer_box(_("New to this game?"), button(words, "introduction", "small"))

    def do_introduction(self, _button: Input) -> None:
        back = self.route._replace(fields={"level": str(self._level), "name": self.shell.text_in("pupil-name")})
        self.shell.go(introduction.address_of(self.contest.game, self._level, back))

    def do_level(self, field: Input) -> None:
        self._level = int(field.value)

    async def do_start(self, _button: Input) -> None:
        """If someone of that name has had a try on this device, ask whether this is the same pupil."""
        typed = tidy_name(self.shell.text_in("pupil-name"))
        tries = pupil_game.tries(self.data, self.contest)
        namesakes = [each for each in tries if each.entry.name.casefold() == typed.casefold()]
        answer = await self._ask_if_same(namesakes[-1].entry.name) if namesakes else "other"
        if answer == "same":
            _open_try(self.shell, namesakes[-1])
        elif answer == "other" and not self.closed:
            _open_try(self.shell, pupil_game.begin(self.data, self.contest, typed, self._level))

    async def _ask_if_same(self, pupil: str) -> str:
        buttons = close_button(_("I am someone else"), "other"), close_button(_("That was me"), "same", "primary")
        text = _(
            "Someone called {name} has had their try on this device. Only the first try counts.", name=quoted(pupil)
        )
        return await self.shell.dialog(_("Was that you?"), h("p", text), h("div.actions", buttons)).answer()

    def do_copy(self, _button: Input) -> object:
        return qr_code.copy_code(self.shell)


def _link_to_try(data: DeviceData, pupil_try: Try) -> Html:
    entry = pupil_try.entry
    action = _("Show the result to hand in") if pupil_try.over else _("Continue")
    note = action if pupil_game.is_saved(data, pupil_try) else " · ".join([_("Not saved"), action])
    words = h("span", h("b", name(entry.name)), " ", h("small", note))
    return h("a.contest", words, href=entry.contest.route, data_game=entry.id)
