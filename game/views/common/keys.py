"""The sheets that `?` opens."""

from collections.abc import Mapping, Sequence

from game.views.common.html import Child, Html, h
from game.views.common.widgets import table

_EVERYWHERE = (("Menu", "Esc"), ("This sheet", "?"))
_RACE = (
    ("Cards, left to right", [f"card:{k}" for k in range(5)]),
    ("Times", ["times"]),
    ("Flip the ace", ["ace"]),
    ("Claim 12 to 72", [f"claim:{k}" for k in range(6)]),
    ("Claim 84 to 144", [f"claim:{k}" for k in range(6, 12)]),
    ("Take an extra, then pick it", ["extra:0", "extra:1"]),
    ("Throw in", ["throw"]),
    ("Challenge", ["challenge"]),
    ("More totals (no limit)", ["more"]),
    ("Clear", ["clear"]),
    ("Hint", ["hint"]),
    ("Read the table aloud", ["read"]),
)


def _caps(keys: str) -> Child:
    return [[h("kbd", key) if key not in ("to", "or") else key, " "] for key in keys.split()]


def dice_keys(cap: Mapping[str, str]) -> Html:
    """`cap` gives what is printed on the key of each command."""
    rows = (
        ("Roll", f"{cap['roll']} or Space"),
        ("Roll one die", cap["one"]),
        ("Holes 1 to 9", "1 to 9"),
        ("Holes 10, 11, 12", f"0 {cap['hole:11']} {cap['hole:12']}"),
        ("10, 11, 12 on the number pad", "0 − +"),
        ("Take back", f"{cap['undo']} or ⌫"),
        ("Hint", cap["hint"]),
        ("Read the board aloud", cap["read"]),
        ("Scoreboard", cap["scoreboard"]),
        *_EVERYWHERE,
    )
    sheet = table("Keys", ["To do this", "Press"], ([what, _caps(keys)] for what, keys in rows))
    return h("div.keys.options-list", sheet, h("p.note", "With your own dice, the number keys also enter the roll."))


def race_keys(names: Sequence[Child], caps: Sequence[Mapping[str, str]]) -> Html:
    rows: list[list[Child]] = [
        [what, *(_caps(" ".join(own[command] for command in commands)) for own in caps)]
        for what, commands in _RACE
        if caps and commands[0] in caps[0]
    ]
    rows += [[what, *[_caps(key)] * max(1, len(caps))] for what, key in (("Pause, resume", "Space"), *_EVERYWHERE)]
    note = "The number pad claims too: 1 to 9, 0, − and + are one to twelve twelves, and * is Times."
    return h("div.keys.options-list", table("Keys", ["To do this", *(names or ["Press"])], rows), h("p.note", note))
