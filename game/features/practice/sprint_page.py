"""The Sprint's page: a card that waits for Start, the hands, and the result."""

from collections.abc import Mapping
from contextlib import suppress

from game import catalog, routes
from game.core.chance import read_seed
from game.core.errors import BadOption, quoted
from game.core.messages import _, ngettext, sentences
from game.core.options import Option
from game.core.seats import Seat, tidy_name
from game.data.store.key_value import Stale
from game.features.practice.attempt_log import AttemptLog
from game.features.practice.set_page import back_to_more, practice_heading
from game.features.practice.sprint import MISSES, Sprint
from game.play import introduction
from game.play.puzzle_run import Verdict
from game.views.markup.html import Child, Html, h
from game.views.markup.introduction import offer
from game.views.markup.remarks import Remark, aloud, press_button, remark
from game.views.markup.tiles import tiles
from game.views.markup.widgets import clock_text, link
from game.views.markup.words import who
from game.views.pages.puzzle_page import open_puzzle
from game.views.pages.run_page import RunPage
from game.views.pages.sharing import Shareable, share
from game.views.shell.inputs import Key

_BEAT = Option("beat", 0, numbers=range(1000))
_WARNINGS = (60, 10)  # Seconds left, at which a screen reader is told.


def _missed_hand(number: int, fields: Mapping[str, str]) -> Html:
    puzzle = open_puzzle(fields)
    address = routes.PUZZLE.address(fields=fields)
    label = _("Try it: hand {number}", number=number)
    again = h("a.button.small", _("Try it"), href=address, aria_label=label)
    answer = h("p", h("small", _("Best answer:")), " ", puzzle.best_answer())
    return h("li", h("p", puzzle.one_line()), again, answer)


class SprintPage(RunPage):
    run: Sprint
    timed = True
    _last_hand: Remark | None = None  # How the last hand went. It is shown until the next press.
    _started = False
    _introduction: introduction.Introduction | None = None

    async def open_run(self, last_id: str) -> Sprint:
        self.title = _("Sprint")
        fields = self.route.fields
        for unknown in fields.keys() - {"seed", "beat", "from"}:
            raise BadOption(_("The Sprint has no option {name}. It takes seed, beat and from.", name=quoted(unknown)))
        self._to_beat = int(_BEAT.read(fields["beat"])) if "beat" in fields else None
        if self._to_beat is not None and "seed" not in fields:
            raise BadOption(_("This dare has lost its seed, so its hands can’t be dealt. Ask for the link again."))
        self._sender = who(Seat(tidy_name(fields.get("from", "")) or _("Your friend")))
        seed = read_seed(fields["seed"].strip()) if "seed" in fields else ""
        trainer = catalog.trainer(catalog.DEFAULT_SPRINT)
        self.log = AttemptLog(self.data, self.data.roster().current, trainer.subject)
        run = Sprint(self.log, trainer, self.shell.timers, seed)
        await run.open(last_id)
        run.on_tick = self._tick
        game = catalog.find(catalog.DEFAULT_SPRINT)
        if game.levels and run.phase == "ready" and not run.best_before:  # Its first hands are of the lowest level.
            found = await introduction.for_level(self.data, game, game.levels.numbers[0], self.route)
            self._introduction = found if found and found.is_newcomer else None
        return run

    @property
    def shows_puzzle(self) -> bool:
        return self.run.phase == "running"

    def interrupt(self) -> None:
        with suppress(Stale):  # The player is leaving this tab, so needn't be told that another has carried on.
            self.run.pause()
        self.refresh()

    def close(self) -> None:
        if self._started:
            with suppress(Stale):
                self.run.pause()

    def _tick(self) -> None:
        seconds = -(-self.run.time_left // 1000)
        self.refresh()
        if self.run.is_over:
            self._finish()
        elif seconds in _WARNINGS:
            self.shell.announce(ngettext("{n} second left.", "{n} seconds left.", seconds))

    def _finish(self) -> None:
        self.shell.sound("win" if self._is_record else "lose")
        self.shell.announce(self.describe(), aloud=self.instruction())

    @property
    def _is_record(self) -> bool:
        return self.log.kept and self.run.counts and self.run.score > self.run.best_before

    def describe(self) -> str:
        if self.run.phase == "running":
            return self.puzzle.describe()
        return sentences(aloud(self.headline()), *self._lines())

    def judged(self, verdict: Verdict) -> None:
        sprint = self.run
        puzzle = self.puzzle
        sprint.answer(verdict)
        if verdict.scores:
            self._last_hand = Remark(_("Right! Here is the next."))
        else:
            why = puzzle.said.headline if puzzle.status == "wrong" else _("Skipped.")
            left = MISSES - sprint.misses
            ends = ngettext("{n} more slip ends it.", "{n} more slips end it.", left)
            self._last_hand = Remark(_("Last hand: {what}", what=why), [sentences(_("Here is a new one."), ends)])
        self.shell.sound("score" if verdict.scores else "refuse")

    def key_command(self, key: Key) -> str:
        command = "pause" if key.code == "Escape" and self.shows_puzzle else super().key_command(key)
        return "" if command == "hint" else command

    def command(self, command: str) -> object:
        if command == "challenge":
            return share(self.shell, self._challenge())
        if command == "start":
            self._started = True
            if self._introduction:
                self._introduction.note_answered(self.data)
                self._introduction = None
            self.run.start()
            self.shell.sound("go")
            self.shell.announce(self.describe(), aloud=self.instruction())
        elif command == "pause":
            self.run.pause()
        else:
            return super().command(command)
        return None

    def play(self, command: str, onto: str = "") -> None:
        self._last_hand = None
        super().play(command, onto)
        if self.run.is_over:
            self._finish()
        elif self._last_hand:
            self.deal()
            self.shell.announce(sentences(str(self._last_hand), self.describe()))

    def way_back(self) -> Html:
        return back_to_more()

    def heading(self) -> Child:
        return super().heading() if self.shows_puzzle else practice_heading(routes.SPRINT.address())

    def bar_tools(self) -> Child:
        clock = h("b.clock", self._time_left(), role="timer")
        return self.shows_puzzle and (clock, press_button(_("Pause"), "pause", "in-bar.small"))

    def _time_left(self) -> str:
        return clock_text(self.run.time_left + 999)  # Rounded up to a second.

    def place(self, prefix: Child = None) -> Child:
        misses = self.run.misses
        cleared = h("span", prefix, ngettext("{n} hand", "{n} hands", self.run.score))
        return h("p.place", cleared, misses > 0 and h("span", ngettext("{n} slip", "{n} slips", misses)))

    def remarks(self) -> Child:
        puzzle = self.puzzle
        task = Remark(_("Make 12, 24, 36… from your cards."), puzzle.task.lines[:1])
        said = self._last_hand or (task if puzzle.said is puzzle.task else puzzle.said)
        return remark(said._replace(lines=said.lines or task.lines))

    def buttons(self) -> Child:
        return press_button(_("Skip, for a slip"), "answer")

    def headline(self) -> str:
        sprint = self.run
        if sprint.phase == "over":
            if sprint.misses < MISSES:
                return _("Time’s up!")
            return _("Good try! That was the third slip") if sprint.score else _("That was the third slip")
        if sprint.phase == "paused":
            return _("Paused")
        return _("Sprint") if self._to_beat is None else _("{name} dares you!", name=self._sender)

    def _lines(self) -> list[str]:
        sprint = self.run
        again = [] if sprint.counts else [_("You have run these hands before, so this run can’t be a personal best.")]
        if sprint.phase == "paused":
            return [_("The clock has {time} left.", time=self._time_left())]
        if sprint.phase == "ready":
            how = _("Make 12, 24, 36… from each hand. They get harder as you go.")
            return [how, _("You have three minutes, and the third slip ends it."), *again]
        best = sprint.score if self._is_record else sprint.best_before
        score = ngettext("You cleared {n} hand.", "You cleared {n} hands.", sprint.score)
        return [
            sentences(score, _("That is your best yet!") if self._is_record else "", self._challenge_outcome()),
            *again,
            _("Can you beat your best of {score}?", score=best) if best else _("Can you clear more next time?"),
        ]

    def _challenge_outcome(self) -> str:
        if self._to_beat is None:
            return ""
        if self.run.score == self._to_beat:
            return _("The dare is a draw.")
        ahead = self.run.score > self._to_beat
        return _("You win the dare.") if ahead else _("{name} wins the dare.", name=self._sender)

    def card(self) -> Child:
        sprint = self.run
        figures: dict[str, Child] = {} if sprint.phase == "ready" else {_("This run"): sprint.score}
        if self._to_beat is not None:
            figures[_("To beat")] = self._to_beat
        if best := sprint.score if self._is_record else sprint.best_before:
            figures[_("Your best")] = best
        css = "" if self._introduction else "primary"
        actions: Child = press_button(_("Start") if sprint.phase == "ready" else _("Resume"), "start", css)
        if sprint.is_over:
            again = link(_("New Sprint"), routes.SPRINT.address(), "primary")
            actions = again, press_button(_("Dare a friend"), "challenge")
        lines = [*(h("p", line) for line in self._lines()), self._introduction and offer(self._introduction, gold=True)]
        result = self.result_view(lines, actions=actions, figures=bool(figures) and tiles(figures), marked=False)
        return result, sprint.is_over and self._missed_hands()

    def _missed_hands(self) -> Child:
        missed = [self.run.fields_of(number) for number in self.run.missed]
        if not missed:
            return None
        title = ngettext("A hand to try again", "Hands to try again", len(missed))
        rows = (_missed_hand(number, fields) for number, fields in enumerate(missed, 1))
        return h("section.card", h("h3", title), h("ol.missed-hands", rows))

    def _challenge(self) -> Shareable:
        sprint = self.run
        profile = self.log.profile
        fields = {**({"from": profile.name} if profile.name else {}), "seed": sprint.seed, "beat": str(sprint.score)}
        message = ngettext(
            "I cleared {n} hand in a Sprint. Can you beat that?",
            "I cleared {n} hands in a Sprint. Can you beat that?",
            sprint.score,
        )
        intro = _("They get the same hands and the same three minutes, with your score to beat.")
        return Shareable(_("Dare a friend"), intro, message, routes.SPRINT.address(fields=fields), "flag")
