"""What the reviews of all games look like, and how one is walked through."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.table.match import Match
from game.table.review import Grade, listed
from game.views.common import widgets
from game.views.common.html import Child, Html, h, join
from game.views.common.scene import Scene, Viewport
from game.views.common.widgets import button, icon

_GRADES = {"best": ("✓", "Best"), "slip": ("?!", "Slip"), "mistake": ("?", "Mistake"), "blunder": ("??", "Blunder")}
_MOST_SIDE_BY_SIDE = 4

KEYS = (
    ("← →", "Step back and on"),
    ("M", "Next mistake"),
    ("T", "Try it again, or show the answer"),
    ("Tab Enter", "Pick holes or cards, when trying again"),
)


class Remark(NamedTuple):
    """A judgement in words."""

    headline: str
    lines: Sequence[str] = ()
    grade: Grade | None = None

    def __str__(self) -> str:
        word = f"{_GRADES[self.grade][1]}." if self.grade else ""
        return " ".join(filter(None, (word, self.headline, *self.lines)))


class Walk:
    """A place in a finished game, seen from one seat. Each game says what its steps are and how they look."""

    kind = ""  # For the style sheet.

    def __init__(self, match: Match[Any], owners: list[int], grades: list[Grade | None]) -> None:
        """`owners` and `grades` say whose each step is, and how good, where it was a real decision."""
        self.match, self.seats, self.owners, self.grades = match, match.setup.seats, owners, grades
        self.seat = next((number for number, seat in enumerate(self.seats) if not seat.is_bot), 0)
        self.at = 0
        self.trying = False
        self.reply: Remark | None = None  # To the latest try.

    @property
    def mistakes(self) -> list[int]:
        steps = enumerate(zip(self.owners, self.grades, strict=True))
        return [at for at, (owner, grade) in steps if owner == self.seat and grade not in (None, "best")]

    def go(self, at: int, *, trying: bool = False) -> None:
        self.at = min(max(at, 0), len(self.owners) - 1)
        self.trying, self.reply = trying, None

    def next_mistake(self) -> int | None:
        """After the last, it is the first again."""
        mistakes = self.mistakes
        return next((at for at in mistakes if at > self.at), mistakes[0] if mistakes else None)

    def accuracy(self, seat: int) -> float | None:
        raise NotImplementedError

    def place(self, at: int) -> str:
        """``Roll 3 of 40``"""
        raise NotImplementedError

    def scene(self, viewport: Viewport) -> Scene:
        raise NotImplementedError

    def panel(self) -> Html:
        """This step, in words."""
        raise NotImplementedError

    def spoken(self) -> str:
        raise NotImplementedError

    def report(self) -> Html:
        """The whole game, for the chosen seat."""
        raise NotImplementedError

    def press(self, key: str) -> str:
        """A press during a try. Returns what to tell a screen reader."""
        raise NotImplementedError

    def drag(self, key: str, onto: str) -> str:
        return ""


def badge(grade: Grade) -> Html:
    sign, word = _GRADES[grade]
    return h(f"span.grade.{grade}", h("i", sign, aria_hidden=True), word)


def remark(said: Remark) -> Html:
    first = h("p.headline", said.grade and [badge(said.grade), " "], said.headline)
    return h(f"div.remark.{said.grade or 'plain'}", first, (h("p", line) for line in said.lines if line))


def try_button(label: Child, key: str, kind: str = "", **attributes: str | bool | None) -> Html:
    """A button whose press goes to `Walk.press`."""
    return button(label, "press", kind, id=f"try-{key}", data_press=key, **attributes)


def accuracy_text(accuracy: float | None) -> str:
    """Only flawless play shows 100."""
    return "–" if accuracy is None else str(100 if accuracy == 100 else min(99, round(accuracy)))


def frame(walk: Walk) -> Html:
    """The screen, less the parts that change: #verdict, #moves, #step and #report."""
    slider = h("input", type="range", id="place", min=1, max=len(walk.owners), value=1, aria_label="Place in the game")
    back = button(icon("back"), "step", id="back", data_by=-1, aria_label="Previous step")
    on = button(icon("next"), "step", id="on", data_by=1, aria_label="Next step")
    table = h(
        "div.on-table",
        h("div.felt", id="felt", role="group", aria_label="The table"),
        h("div.transport", back, slider, on),
        h("div.actions", id="moves"),
    )
    ways_on = (button("Share this game", "share"), widgets.link("Ask the coach", "#/coach"), button("Keys", "keys"))
    return widgets.page(
        f"Review: {walk.match.game.title}",
        h("section.card.summary", h("div", h("h2", outcome(walk.match)), _seat_picker(walk)), h("div", id="verdict")),
        h(f"section.card.walk.{walk.kind}", table, h("div.step", id="step"), aria_label="Step through the game"),
        h("div.findings", id="report"),
        h("div.actions", ways_on),
        wide=True,
    )


def outcome(match: Match[Any]) -> Html:
    result, seats = match.result, match.setup.seats
    if result is None:
        return join("Not finished")
    if len(seats) == 1:
        points = widgets.count(result.scores[0], "point")
        return join(
            "Plinked the can!" if result.winners else f"Stuck on {points}" if match.game.name == "plink" else points
        )
    if not result.winners:
        return join("A draw")
    names = [[" and " * (k > 0), widgets.name(seats[seat].name)] for k, seat in enumerate(result.winners)]
    return join(names, " won")


def verdict(walk: Walk) -> Html:
    """The chosen seat's accuracy, on a dial, and its decisions by grade."""
    accuracy = walk.accuracy(walk.seat)
    arc = h("circle.arc", cx=20, cy=20, r=17, pathLength=100, stroke_dasharray=f"{accuracy or 0:.1f} 100")
    dial = h("svg", h("circle", cx=20, cy=20, r=17), bool(accuracy) and arc, viewBox="0 0 40 40", aria_hidden=True)
    return h(
        "div.accuracy",
        h("p.dial", dial, h("b", accuracy_text(accuracy))),
        h("div", h("h3", "Accuracy"), h("p.note", tally(walk))),
    )


def tally(walk: Walk) -> str:
    grades = [grade for owner, grade in zip(walk.owners, walk.grades, strict=True) if grade and owner == walk.seat]
    result = walk.match.result
    hints = f" Used {widgets.count(result.hints[walk.seat], 'hint')}." if result and result.hints[walk.seat] else ""
    if not grades:
        return "There was no real decision to make." + hints
    faults = [widgets.count(grades.count(grade), grade) for grade in ("slip", "mistake", "blunder") if grade in grades]
    best = f"Best choice in {grades.count('best')} of {widgets.count(len(grades), 'decision')}"
    return best + (f"; {listed(faults)}." if faults else ".") + hints


def moves(walk: Walk) -> Html:
    none = not walk.mistakes
    mistake = button("No mistakes" if none else "Next mistake", "mistake", "primary", id="mistake", aria_disabled=none)
    label = "Show answer" if walk.trying else "Try it again"
    return join(mistake, button(label, "retry", id="retry", aria_disabled=walk.grades[walk.at] is None))


def keys() -> Html:
    rows = ((h("span", ([h("kbd", key), " "] for key in names.split())), what) for names, what in KEYS)
    note = h("p.note", "The letters work while the focus is on the table or its buttons.")
    return join(h("div.keys", widgets.table("Keys", ("Key", "What it does"), rows)), note)


def unavailable(title: str, why: str) -> Html:
    again = h("div.actions", button("Try again", "reload", "primary"), widgets.link("Home", "#/"))
    text = h("p", f"{why} The game itself is safe.")
    return widgets.page(
        f"Review: {title}", h("section.card", h("h2", "The Duel’s table of odds is missing"), text, again)
    )


def _seat_picker(walk: Walk) -> Html | None:
    seats, legend = list(enumerate(walk.seats)), "Whose play to review"
    if len(seats) == 1:
        return None
    if len(seats) <= _MOST_SIDE_BY_SIDE:
        return widgets.choices(legend, "seat", ((str(n), widgets.player(seat)) for n, seat in seats), str(walk.seat))
    options = (h("option", seat.name, value=n, selected=n == walk.seat) for n, seat in seats)
    return h("label.field", h("span.spoken", legend), h("select", options, id="seat", data_change="choose"))
