"""The keys of The Dirty Dozen. They are named by position, so any layout works."""

from collections.abc import Mapping, Sequence

from game.core.messages import _
from game.views.markup.html import Html, rich
from game.views.markup.keys import kbd, key_table, printed

KEYS = {
    **{f"{row}{number % 10}": f"hole:{number}" for row in ("Digit", "Numpad") for number in range(1, 11)},
    "Minus": "hole:11",
    "NumpadSubtract": "hole:11",
    "Equal": "hole:12",
    "NumpadAdd": "hole:12",
    "KeyR": "roll",
    "Space": "roll",
    "NumpadEnter": "roll",
    "KeyO": "one",
    "KeyU": "undo",
    "Backspace": "undo",
    "KeyH": "hint",
    "KeyB": "read",
    "KeyS": "scoreboard",
}
OPEN_KEYS = {
    **{code: command for code, command in KEYS.items() if command.startswith(("hole", "undo", "hint", "read"))},
    **dict.fromkeys(("ArrowRight", "KeyR", "Space", "NumpadEnter"), "step:1"),
    "ArrowLeft": "step:-1",
}
STUCK = "KeyS"  # These are for the buttons of Learn's stages, which have no scoreboard.
SCORES = ("KeyA", "KeyS", "KeyD")


def _caps(layout: Mapping[str, str], *codes: str) -> Html:
    """`layout` gives what is printed on each key, as far as the browser tells."""
    return kbd(*(printed(code, layout) for code in codes))


def _hole_rows(layout: Mapping[str, str]) -> list[tuple[str, Html]]:
    digits = rich("{first} to {last}", first=_caps(layout, "Digit1"), last=_caps(layout, "Digit9"))
    return [(_("Holes 1 to 9"), digits), (_("Holes 10, 11, 12"), _caps(layout, "Digit0", "Minus", "Equal"))]


def sheet(layout: Mapping[str, str]) -> Html:
    def one_of(first: str, second: str) -> Html:
        return rich("{first} or {second}", first=_caps(layout, first), second=_caps(layout, second))

    rows = (
        (_("Roll"), one_of("KeyR", "Space")),
        (_("Roll one die"), _caps(layout, "KeyO")),
        *_hole_rows(layout),
        (_("10, 11, 12 on the number pad"), kbd("0", "−", "+")),
        (_("Take back"), one_of("KeyU", "Backspace")),
        (_("Hint"), _caps(layout, "KeyH")),
        (_("Read the board aloud"), _caps(layout, "KeyB")),
        (_("Scoreboard"), _caps(layout, "KeyS")),
    )
    return key_table(rows, _("With your own dice, the number keys also enter the roll."))


def open_sheet(layout: Mapping[str, str]) -> Html:
    rows = (
        (_("Pick another roll"), kbd("←", "→")),
        *_hole_rows(layout),
        (_("Take back"), _caps(layout, "KeyU", "Backspace")),
        (_("Hint"), _caps(layout, "KeyH")),
        (_("Read the board aloud"), _caps(layout, "KeyB")),
    )
    return key_table(rows, _("The key of a hole that you have filled takes that fill back."))


def puzzle_sheet(layout: Mapping[str, str], buttons: Sequence[tuple[str, Sequence[str]]] = ()) -> Html:
    """`buttons` are the puzzle's own, each with its keys."""
    rows = (
        *((what, _caps(layout, *codes)) for what, codes in buttons),
        *_hole_rows(layout),
        (_("Try again"), _caps(layout, "Backspace")),
        (_("Hint"), _caps(layout, "KeyH")),
        (_("Read the board aloud"), _caps(layout, "KeyB")),
    )
    return key_table(rows, _("Before a roll, 1 and 2 choose the number of dice."), menu=False)
