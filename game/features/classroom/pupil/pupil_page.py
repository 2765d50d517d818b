"""A contest on a pupil's device: the form for their name, then their games, then the result to hand in."""

from game import catalog
from game.core.errors import quoted
from game.core.messages import _
from game.core.seats import name_key, tidy_name
from game.data import pupils
from game.features.classroom.contests.contest import OWN_LEVEL, contest_in
from game.features.classroom.pupil import pupil_game
from game.features.classroom.pupil.pupil_finish import Finish
from game.features.classroom.pupil.pupil_game import PupilGame, Try
from game.features.classroom.pupil.pupil_table import ContestMode
from game.play import introduction
from game.views.markup.forms import select
from game.views.markup.html import Child, Html, h, rich
from game.views.markup.introduction import TRY_ONE_HAND, offer_box
from game.views.markup.widgets import button, close_button, icon, name, page
from game.views.pages import qr_code
from game.views.pages.game_page import GamePage
from game.views.scenes import chrome
from game.views.scenes.scene import Scene, Viewport
from game.views.shell.inputs import Input

_CONFETTI = 36  # Pieces.


class PupilPage(GamePage):
    _finish: Finish | None = None
    _in_doubt: Try | None = None  # A try that may be someone else's. The page asks before it is played on.

    async def open(self) -> None:
        self.title = _("Class contest")
        self.contest = contest_in(self.arguments["payload"])
        self.data.store.retry()
        self._tries = pupil_game.tries(self.data, self.contest)
        self._pupil = pupils.pupil_now(self.data)
        self._fill_in_form()
        shown = self.shell.shown
        wanted = next((each for each in self._tries if each.entry.id == shown.game), None)
        if wanted is None:
            pupils.drop_reminder(self.data, shown.game)
        elif shown.by_back and not self._is_mine(wanted):  # After Next pupil, Back must not reopen the last one's try.
            self.shell.rewrite(game="")
        elif not wanted.over and (pupil_game.ASK_WHO in self.route.fields or not self._is_mine(wanted)):
            self._in_doubt = wanted
        else:
            self._show(wanted)

    def _fill_in_form(self) -> None:
        """A pupil who comes back from the introduction has their name and level in the address."""
        fields = self.route.fields
        levels = self.contest.examiner.levels()
        picked = [level for level in levels if str(level) == fields.get("level")]
        self._level = self.contest.level or next(iter(picked or levels))
        self._introduced = self._level if picked else None
        self._offered = "" if self._pupil.is_shared or self._tries else self._pupil.name
        self._first_name = fields.get("name", self._offered)
        self._typed = self._first_name

    def _is_mine(self, pupil_try: Try) -> bool:
        return self._pupil.owns(pupil_try.entry.id, pupil_try.entry.name)

    def _show(self, pupil_try: Try) -> None:
        active = PupilGame(self.data, pupil_game.continue_by(self.data, pupil_try, self.contest))
        if pupil_try.over or active.match.result:
            active.stop()
            self._finish = Finish(self.shell, active.pupil_try)
        else:
            self.play(ContestMode(self.shell, active))
        if self._is_mine(pupil_try):
            pupil_game.take_up(self.data, active.pupil_try)

    def _open_try(self, pupil_try: Try) -> None:
        """The pupil has said that this try is theirs."""
        pupil_game.take_up(self.data, pupil_try)
        self.shell.go(self.contest.route, pupil_try.entry.id, replace=True)

    def opened(self) -> None:
        super().opened()
        felt = self.shell.screen.stage
        if self._finish and felt and not self._finish.pupil_try.handed_in:
            felt.throw(chrome.confetti(felt.viewport, _CONFETTI))

    def scene(self, viewport: Viewport) -> Scene:
        return super().scene(viewport) if self.playing else chrome.on_felt(viewport).scene

    def markup(self) -> Child:
        if self.playing:
            return super().markup()
        if self._finish:
            return page(self.title, self._finish.markup())
        if self._in_doubt:
            return page(self.title, self._question(self._in_doubt))
        newest_first = self._tries[::-1]
        mine = [h("li", self._link_to(each, "a.resume")) for each in newest_first if self._is_mine(each)]
        others = [h("li", self._link_to(each, "a.contest")) for each in newest_first if not self._is_mine(each)]
        return page(
            self.title,
            bool(mine) and h("ul.resumes", mine),
            self._name_form(),
            bool(others) and h("section.card", h("h2", _("On this device")), h("ul.rows", others)),
        )

    def _link_to(self, pupil_try: Try, tag: str) -> Html:
        if pupil_try.handed_in:
            action = _("Handed in")
        else:
            action = _("Show the result to hand in") if pupil_try.over else _("Continue")
        note = action if pupil_game.is_saved(self.data, pupil_try) else " · ".join([_("Not saved"), action])
        words = h("span", h("b", name(pupil_try.entry.name)), " ", h("small", note))
        address = pupil_game.address_of(self.contest, asks_who=self._pupil.is_shared and not pupil_try.over)
        return h(tag, words, icon("next"), href=address, data_game=pupil_try.entry.id)

    # Before the first move

    def _name_form(self) -> Html:
        contest = self.contest
        examiner = contest.examiner
        box = h(
            "input",
            type="text",
            id="pupil-name",
            value=self._first_name,
            autocomplete="off",
            autocapitalize="words",
            dir="auto",
            data_enter="start",
            data_input="name",
        )
        levels = select(_(examiner.level_label), "level", examiner.levels().items(), self._level, "level")
        greeting = bool(self._offered) and h(
            "div.greeting",
            h("b", rich("Hello again, {name}!", name=name(self._offered))),
            button(_("I am someone else"), "next_pupil", "small"),
        )
        return h(
            "section.card",
            h("h2", name(contest.name)),
            h("p.note", contest.description),
            greeting,
            h("label.field", _("Your name"), box),
            contest.level == OWN_LEVEL and levels,
            self._is_new_level() and self._offer(),
            h("p", _("Your first try is the one that counts.")),
            h("div.actions", button(_("Start"), "start", "primary")),
        )

    def _is_new_level(self) -> bool:
        """Only the pupil whose name is remembered can be known to have played it."""
        is_known = not self._pupil.is_shared and self._pupil.is_called(tidy_name(self._typed))
        has_met = is_known and pupil_game.level_key(self.contest, self._level) in self._pupil.met
        return not has_met and self._level != self._introduced

    def _offer(self) -> Html:
        words = _(TRY_ONE_HAND) if catalog.find(self.contest.game).levels else _("Try one puzzle first")
        return offer_box(_("New to this game?"), button(words, "introduction", "small"))

    def do_introduction(self, _button: Input) -> None:
        back = self.route._replace(fields={"level": str(self._level), "name": self.shell.text_in("pupil-name")})
        stage = self.contest.examiner.introduction
        self.shell.go(introduction.address_of(self.contest.game, self._level, back, stage=stage), replace=True)

    def do_name(self, field: Input) -> None:
        self._typed = field.value

    def do_level(self, field: Input) -> None:
        self._level = int(field.value)

    async def do_start(self, _button: Input) -> None:
        """If someone of that name has had a try on this device, ask whether this is the same pupil."""
        typed = tidy_name(self.shell.text_in("pupil-name"))
        tries = pupil_game.tries(self.data, self.contest)
        namesakes = [each for each in tries if name_key(each.entry.name) == name_key(typed)]
        answer = await self._ask_if_same(namesakes[-1].entry.name) if namesakes else "other"
        if answer == "same":
            self._open_try(namesakes[-1])
        elif answer == "other" and not self.closed:
            self._open_try(pupil_game.begin(self.data, self.contest, typed, self._level))

    async def _ask_if_same(self, pupil: str) -> str:
        buttons = close_button(_("I am someone else"), "other"), close_button(_("That was me"), "same", "primary")
        text = _(
            "Someone called {name} has had their try on this device. Only the first try counts.", name=quoted(pupil)
        )
        return await self.shell.dialog(_("Was that you?"), h("p", text), h("div.actions", buttons)).answer()

    # Coming back to a try

    def _question(self, pupil_try: Try) -> Html:
        buttons = button(_("I am someone else"), "next_pupil"), button(_("Yes, continue"), "continue", "primary")
        return h(
            "section.card",
            h("h2", rich("Are you {name}?", name=name(pupil_try.entry.name))),
            h("p.note", name(pupil_try.entry.contest.name)),
            h("div.actions", buttons),
        )

    def do_continue(self, _button: Input) -> None:
        if self._in_doubt:
            self._open_try(self._in_doubt)

    # After the last move

    def do_handed_in(self, _button: Input) -> None:
        self._set_handed_in(handed_in=True)

    def do_show_code(self, _button: Input) -> None:
        self._set_handed_in(handed_in=False)

    def _set_handed_in(self, *, handed_in: bool) -> None:
        if self._finish:
            pupil_game.set_handed_in(self.data, self._finish.pupil_try, handed_in=handed_in)
            self.shell.reload()

    def do_next_pupil(self, _button: Input) -> None:
        """The next pupil has the clock, even if the last one played without it."""
        last = self._finish.pupil_try if self._finish else self._in_doubt
        contest = self.contest._replace(untimed=False) if last and last.entry.untimed else self.contest
        pupils.forget(self.data)
        self.shell.go(contest.route, replace=True)

    def do_copy(self, _button: Input) -> object:
        return qr_code.copy_code(self.shell)
