"""The page of a puzzle: its position, the remarks on it, and its buttons."""

from collections.abc import Mapping
from functools import cached_property

from game import catalog, routes
from game.core.errors import BadOption
from game.core.messages import _, sentences
from game.core.options import Option
from game.play.idle import IdleWatch
from game.play.puzzle_run import Verdict
from game.views.kit.kit import kit_for
from game.views.kit.puzzle import Puzzle
from game.views.markup.html import Child, Html, h
from game.views.markup.remarks import press_button, remark
from game.views.markup.widgets import glyph, icon, link, stage
from game.views.pages import sharing
from game.views.scenes.scene import Scene, Viewport
from game.views.shell.inputs import Input, Key
from game.views.shell.page import Page
from game.views.shell.shell import Shell


def open_puzzle(fields: Mapping[str, str]) -> Puzzle:
    """Raises TableError, naming the cause, if the position is not a puzzle. A `hand` implies its `game`."""
    games = tuple(name for name, entry in catalog.GAMES.items() if entry.trainer)
    default = catalog.DEFAULT_HAND_PUZZLE if "hand" in fields else catalog.DEFAULT_GAME
    name = str(Option("game", "", words=games).read(fields.get("game", default)))
    puzzle = kit_for(name).puzzle(fields)
    if puzzle is None:
        raise BadOption(_("{game} has no puzzles.", game=catalog.find(name).title))
    return puzzle


def share_button() -> Html:
    """Its words show only where there is room for them."""
    return press_button([icon("share"), h("span", _("Share or embed this position"))], "share", "in-bar.small.sharing")


# What to scroll to, in order, and the share of the window that each may take. The page and its felt may both scroll.
_FELT = (("#felt", 0.4), ("#felt > canvas", 0.4))
_TOP = ((".puzzle > .bar", 0.4), (".puzzle-panel", 0.2), *_FELT)  # The title bar gives way to the task.
_CORRECTION = ((".puzzle-panel", 1.0), ("#felt", 0.4))  # As much of it as leaves in view the pieces to change.
_REMARK = ((".puzzle-panel", 0.4),)


class PuzzlePage(Page):
    """It shows either a puzzle or, before or after the puzzles, a `card` of text."""

    puzzle: Puzzle
    timed = False  # A page with a clock offers no hints, and shows no pictures of sums.
    _showed_puzzle = False  # These two are as they were at the last `refresh`.
    _was_over = False

    async def load(self) -> None:
        """Call `set_puzzle`, unless there is only a card to show."""
        raise NotImplementedError

    async def open(self) -> None:
        self.title = _("Puzzle")
        await self.shell.devices.keyboard.learn_layout()
        await self.load()
        if self.shows_puzzle:
            await self.shell.fetch(self.puzzle.files)

    def opened(self) -> None:
        shell = self.shell
        self._showed_puzzle = self.shows_puzzle
        self._idle.restart()
        shell.announce(self.describe(), aloud=self.instruction())
        shell.timers.frame(lambda: shell.timers.after("sounds", 0, shell.prepare_sounds))  # After the first paint.

    def set_puzzle(self, fields: Mapping[str, str]) -> None:
        self.show_puzzle(open_puzzle(fields))

    def show_puzzle(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.puzzle.key_layout = self.shell.key_layout
        self.puzzle.timed = self.timed
        self.puzzle.on_verdict = self.judged
        self.shell.speech.wording = kit_for(puzzle.fields["game"]).for_voice
        self._reveal(*_TOP)

    def _reveal(self, *parts: tuple[str, float]) -> None:
        """In a small window the page scrolls, and what has just changed may be out of sight."""
        timers = self.shell.timers

        def scroll() -> None:
            for selector, share in parts:
                self.shell.screen.reveal(selector, share)

        timers.frame(lambda: timers.after("reveal", 0, scroll))

    @cached_property
    def _idle(self) -> IdleWatch:
        return IdleWatch(self.shell.timers, "idle", self._offer_hint)

    @property
    def _offers_hint(self) -> bool:
        return self._idle.is_idle and self.shows_puzzle and not (self.timed or self.puzzle.may_go_on)

    def _offer_hint(self) -> None:
        if self._offers_hint:
            self.shell.draw()
            if not (self.puzzle.hints or self.shell.covered):
                self.shell.announce(_("Need help? Tap Hint."))

    # What it shows

    @property
    def shows_puzzle(self) -> bool:
        return True

    @property
    def fills_window(self) -> bool:
        return self.shows_puzzle

    def markup(self) -> Child:
        track = h("div.track", self.bar_tools(), id="track")
        speaker = h(
            "button.round", icon("speaker"), type="button", id="speak", data_do="speak", aria_label=_("Read aloud")
        )
        bar = h("header.bar", self.way_back(), self.heading(), track, self.shell.speech.available and speaker)
        if not self.shows_puzzle:
            return bar, h("div.page", self.card())
        said_id = "explained" if self.puzzle.is_over else "said"  # A new element starts scrolled to its top.
        said = h(
            "div.said", self.place(), self.remarks(), id=said_id, tabindex=0, role="group", aria_label=_("What to do")
        )
        keys = press_button(glyph("?"), "keys", "quiet.keys-button", aria_label=_("Keys"))
        wrong = ".wrong" if self.puzzle.status == "wrong" else ""
        panel = h(f"section.puzzle-panel{wrong}", said, h("div.actions", self.buttons(), id="offers"), keys)
        return h(f"div.puzzle.{self.puzzle.kind}", bar, stage(), panel)

    def scene(self, viewport: Viewport) -> Scene:
        return self.puzzle.scene(viewport)

    def way_back(self) -> Html:
        return h("a.round", icon("back"), href=routes.HOME.address(), aria_label=_("Home"))

    def heading(self) -> Child:
        return h("h1", self.title, tabindex=-1)

    def bar_tools(self) -> Child:
        """What stands at the end of the title bar."""
        return None

    def card(self) -> Child:
        """What is shown while no puzzle is."""
        return None

    def place(self) -> Child:
        """A line above the remarks, which says how far the player has got."""
        return None

    def remarks(self) -> Child:
        return remark(self.puzzle.said), self.puzzle.details()

    def buttons(self) -> Child:
        puzzle = self.puzzle
        if puzzle.is_over:
            return puzzle.has_better and press_button(_("Look for it"), "better"), self.next_buttons()
        if puzzle.may_go_on:
            return self.hint_button(), self.next_buttons()
        offers_again = puzzle.status == "wrong" and not puzzle.points_the_way
        again = offers_again and press_button(_("Try again"), "again", "primary")
        return self.hint_button(), press_button(_("Show the answer"), "answer"), again

    def hint_button(self) -> Child:
        """It lights up for an idle player."""
        offered = self._offers_hint
        asks = offered and self.puzzle.status == "open" and not self.puzzle.hints
        button = press_button(_("Hint"), "hint", "offered" if offered else "")
        return asks and h("span.hint-offer", _("Need help?")), button

    def next_buttons(self) -> Child:
        """The buttons of a puzzle that is over."""
        trainer = catalog.trainer_of(self.puzzle.fields["game"])
        more = link(_("More puzzles"), routes.PRACTICE.address(trainer.subject), "primary") if trainer else None
        return not self.puzzle.has_better and press_button(_("Try again"), "again"), more

    def describe(self) -> str:
        """The page in words, for a screen reader."""
        return sentences(self.puzzle.describe(), str(self.puzzle.said))

    def instruction(self) -> str:
        """What the page now says, to be read aloud."""
        return str(self.puzzle.said) if self.shows_puzzle else self.describe()

    def refresh(self) -> None:
        """Draw the page. If its controls have been replaced, move the focus and guard against a second tap."""
        self._idle.restart()
        shows_puzzle = self.shows_puzzle
        is_over = shows_puzzle and self.puzzle.is_over
        if (shows_puzzle, is_over) == (self._showed_puzzle, self._was_over):
            self.shell.draw()
            return
        self._showed_puzzle = shows_puzzle
        self._was_over = is_over
        self.shell.focus("#offers .primary" if is_over else "#felt" if shows_puzzle else ".set-result h2")
        self.shell.guard_second_tap(unasked=not shows_puzzle)

    # What the player does

    def key_command(self, key: Key) -> str:
        if not self.shows_puzzle or key.within("#notices"):
            return ""
        return "keys" if key.asks_for_help else self.puzzle.key_command(key.code)

    def do_speak(self, _button: Input) -> None:
        self.shell.speech.say(self.instruction())

    def do_press(self, button: Input) -> object:
        self.shell.guard_second_tap()
        return super().do_press(button)

    def press(self, command: str) -> object:
        work = self.command(command)
        self.refresh()
        return work

    def drag(self, command: str, onto: str) -> None:
        if self.shows_puzzle:
            self.play(command, onto)
            self.refresh()

    def command(self, command: str) -> object:
        """Carry out a press. A subclass adds its own commands here."""
        if not self.shows_puzzle:
            return None
        if command == "share":
            return sharing.share(self.shell, sharing.position(self.puzzle.fields))
        if command == "keys":
            self.shell.dialog(_("Keys"), self.puzzle.key_sheet())
        else:
            self.play(command)
        return None

    def play(self, command: str, onto: str = "") -> None:
        """Pass a press or a drag to the puzzle."""
        puzzle = self.puzzle
        buttons = {
            "hint": puzzle.hint,
            "answer": puzzle.show_answer,
            "again": puzzle.try_again,
            "better": puzzle.seek_better,
            "read": self.describe,
        }
        if spoken := buttons[command]() if command in buttons else puzzle.press(command, onto):
            self.shell.announce(spoken)
            if command in ("hint", "answer"):
                self._reveal(*_REMARK)
            elif puzzle.status != "open" and not self.timed:
                self._reveal(*(_CORRECTION if puzzle.status == "wrong" else _REMARK))
            if command not in buttons and puzzle.status == "open":
                self.shell.sound("pick")
        if command in ("again", "better"):
            self._reveal(*_TOP)
        # The button that was pressed has gone, or a button that has the focus would take the Enter.
        if command in ("again", "better") or puzzle.takes_enter:
            self.shell.focus("#felt")

    def judged(self, verdict: Verdict) -> None:
        if self.puzzle.status in ("solved", "wrong"):
            self.shell.sound("score" if verdict.right else "refuse")


async def share_position(shell: Shell, fields: Mapping[str, str]) -> None:
    """Raises TableError, with the reason, if the position is not a puzzle."""
    await sharing.share(shell, sharing.position(open_puzzle(fields).fields))
