"""What the review page asks of a game: a finished match, to be shown step by step."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from game.core.match import Match
from game.core.messages import _, listed, ngettext, sentences
from game.core.review import Decision, accuracy
from game.core.seats import Seat
from game.views.markup import widgets
from game.views.markup.html import Child, Html, h, join
from game.views.markup.remarks import Remark, aloud, remark
from game.views.markup.words import who
from game.views.scenes.scene import Scene, Viewport

S = TypeVar("S")


class ReviewStep(NamedTuple):
    """Whose step it is and, if the choice mattered, how well they chose."""

    seat: int
    decision: Decision | None = None


class Rating(NamedTuple):
    """How a seat did over the whole game."""

    title: str
    figure: str
    percent: float  # How much of the dial is filled.
    words: str


class Attempt(Protocol):
    """A try at one decision. A press or a drag returns what to tell a screen reader."""

    task: Remark
    said: Remark  # The answer to the last press.

    @property
    def has_verdict(self) -> bool:
        """Whether the player has stopped picking, and `said` is what they are waiting to read."""

    def press(self, key: str) -> str: ...

    def drag(self, key: str, onto: str) -> str: ...

    def panel(self) -> Html: ...


def _opening_priority(seat: Seat) -> tuple[bool, ...]:
    """A review opens on the seat with the lowest: played here by a player, or by a guest, then any other person's."""
    return seat.is_bot, seat.away, not (seat.profile or seat.is_you)


class Review(ABC):
    """The current step of a finished game, for one seat. A game need only give its steps, `scene` and `judgement`.

    If a game offers tries, a mistake is first shown as a question. Its answer stays hidden until the player has found
    it or asked for it.
    """

    kind = ""  # For the style sheet.
    offers_tries = False  # If so, its decisions can be tried again: see `begin_try`.

    def __init__(self, match: Match[S], steps: Sequence[ReviewStep]) -> None:
        assert match.result
        self.seats = match.setup.seats
        self.result = match.result
        self.steps = steps
        self.seat = 0
        self.at = 0
        self.attempt: Attempt | None = None
        self._found = False  # The try in progress has found the answer.
        self._all_mistakes = [at for at, step in enumerate(steps) if step.decision and step.decision.is_mistake]
        self._revealed: set[int] = set()

    @abstractmethod
    def scene(self, viewport: Viewport) -> Scene: ...

    @abstractmethod
    def judgement(self) -> Remark:
        """What was done at this step, and how well."""

    def begin_try(self) -> Attempt:
        """Asked only of a game that `offers_tries`, at a decision."""
        raise NotImplementedError

    # Questions and answers

    @property
    def trying(self) -> bool:
        return self.attempt is not None

    def hides_answer(self, at: int) -> bool:
        """Whether this step's answer must be kept off the page."""
        return self._is_open_question(at) or (at == self.at and self.trying and not self._found)

    def _is_open_question(self, at: int) -> bool:
        return self.offers_tries and at in self._all_mistakes and at not in self._revealed

    def show_answer(self) -> None:
        self._revealed.add(self.at)
        self.go(self.at)

    def press(self, key: str) -> str:
        """A press during a try. Returns what to tell a screen reader."""
        if self.attempt is None:
            return ""
        spoken = self.attempt.press(key)
        if self.attempt.said.grade == "best":
            self._found = True
            self._revealed.add(self.at)
        return spoken

    def drag(self, key: str, onto: str) -> str:
        return self.attempt.drag(key, onto) if self.attempt else ""

    # Moving about

    def begin(self, seats: Sequence[Seat], own_seat: int | None = None) -> None:
        """Show the first step. `seats` are the match's as this device knows them, and `own_seat` is the viewer's."""
        self.seats = tuple(seats)
        self.seat = min(range(len(seats)), key=lambda at: (at != own_seat, _opening_priority(seats[at])))
        self.go(self.first_step())

    def first_step(self) -> int:
        """Where to begin, once the seat is known."""
        return 0

    def go(self, at: int, *, trying: bool = False) -> None:
        self.at = min(max(at, 0), len(self.steps) - 1)
        self._found = False
        self.attempt = self.begin_try() if (trying and self.can_try) or self._is_open_question(self.at) else None

    def choose_seat(self, seat: int) -> None:
        """Review this seat's play. If the step on show is someone else's, go to their first."""
        self.seat = seat
        own = [at for at, step in enumerate(self.steps) if step.seat == seat]
        self.go(own[0] if own and self.at not in own else self.at)

    @property
    def can_try(self) -> bool:
        return self.offers_tries and self.steps[self.at].decision is not None

    @property
    def mistakes(self) -> list[int]:
        """The chosen seat's, as indexes of steps."""
        return [at for at in self._all_mistakes if self.steps[at].seat == self.seat]

    def next_mistake(self) -> int | None:
        """After the last mistake, this gives the first again."""
        mistakes = self.mistakes
        return next((at for at in mistakes if at > self.at), mistakes[0] if mistakes else None)

    def decisions(self, seat: int) -> list[Decision]:
        return [step.decision for step in self.steps if step.decision and step.seat == seat]

    def accuracy(self, seat: int) -> float | None:
        return accuracy(self.decisions(seat))

    # Words that a game may override

    def outcome(self) -> str:
        if len(self.seats) == 1:
            return ngettext("{n} point", "{n} points", self.result.scores[0])
        winners = [self.seats[seat] for seat in self.result.winners]
        if not winners:
            return _("A draw")
        if len(winners) == 1 and winners[0].is_your_match:
            return _("The chameleon won")
        others = [who(seat) for seat in winners if not seat.is_you]
        if len(others) == len(winners):
            return ngettext("{names} won", "{names} won", len(others), names=listed(others))
        return _("You and {names} won", names=listed(others)) if others else _("You won")

    def rating(self) -> Rating:
        """The chosen seat's."""
        figure = self.accuracy(self.seat)
        return Rating(_("Accuracy"), accuracy_text(figure), figure or 0, _grades(self.decisions(self.seat)))

    def next_label(self) -> str:
        """The button that goes to the next step which has a better answer."""
        return _("Next mistake")

    def flawless_label(self) -> str:
        """The same button, when there is no such step."""
        return _("No mistakes")

    def step_name(self) -> str:
        return _("Step {number} of {count}", number=self.at + 1, count=len(self.steps))

    def heading(self) -> str:
        """``Ann rolled 9``"""
        return who(self.seats[self.steps[self.at].seat])

    def notes(self) -> Child:
        """What follows the step's name, above the heading."""
        return None

    def header(self) -> Html:
        marble = widgets.marble(self.seats[self.steps[self.at].seat].colour)
        heading = h("h2", h("span.player", marble, widgets.name(self.heading())))
        return join(h("p.note", self.step_name(), self.notes()), heading)

    def details(self) -> Child:
        """What follows the judgement, once the answer may be shown."""
        return None

    def panel(self) -> Html:
        """This step, in words."""
        return self.attempt.panel() if self.attempt else join(remark(self.judgement()), self.details())

    def spoken(self) -> str:
        said = self.attempt.task if self.attempt else self.judgement()
        return sentences(aloud(self.step_name()), aloud(self.heading()), str(said))

    def hidden_steps(self) -> tuple[int, ...]:
        """The steps whose answers the report leaves out for now. The report is made again when these change."""
        return ()

    def report(self) -> Html:
        """The whole game, for the chosen seat. It must not give an answer that is hidden."""
        return join()

    def coach_fields(self) -> Mapping[str, str] | None:
        """The coach's fields for the position on show, if the game has a coach."""
        return None


def _grades(decisions: Sequence[Decision]) -> str:
    grades = Counter(decision.grade for decision in decisions)
    if not grades:
        return _("There was no real decision to make.")
    faults = []
    if grades["slip"]:
        faults.append(ngettext("{n} near miss", "{n} near misses", grades["slip"]))
    if grades["mistake"]:
        faults.append(ngettext("{n} miss", "{n} misses", grades["mistake"]))
    if grades["blunder"]:
        faults.append(ngettext("{n} big miss", "{n} big misses", grades["blunder"]))
    if not faults:
        return ngettext(
            "Best choice in {best} of {n} decision.",
            "Best choice in {best} of {n} decisions.",
            grades.total(),
            best=grades["best"],
        )
    return ngettext(
        "Best choice in {best} of {n} decision; {faults}.",
        "Best choice in {best} of {n} decisions; {faults}.",
        grades.total(),
        best=grades["best"],
        faults=listed(faults),
    )


def accuracy_text(accuracy: float | None) -> str:
    """Only flawless play shows 100."""
    return "–" if accuracy is None else str(100 if accuracy == 100 else min(99, round(accuracy)))
