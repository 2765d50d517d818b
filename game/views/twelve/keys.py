"""The race's key map: one half of the keyboard each. Keys are named by position, so any layout works."""

from collections.abc import Mapping, Sequence

from game.table.messages import N_, _
from game.views.common.html import Child, Html
from game.views.common.keys import kbd, key_table, printed

_LEFT = {
    "claim": "Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 KeyQ KeyW KeyE KeyR KeyT KeyY",
    "card": "KeyA KeyS KeyD KeyF KeyG",
    "extra": "KeyC KeyV",
    "times": "KeyZ",
    "ace": "KeyX",
    "throw": "KeyB",
    "challenge": "Backquote",
    "more": "KeyH",
}
_RIGHT = {
    "claim": "Digit7 Digit8 Digit9 Digit0 Minus Equal KeyU KeyI KeyO KeyP BracketLeft BracketRight",
    "card": "KeyJ KeyK KeyL Semicolon Quote",
    "extra": "Comma Period",
    "times": "KeyN",
    "ace": "KeyM",
    "throw": "Slash",
    "challenge": "Backslash",
    "more": "Backspace",
}
_ALONE = _LEFT | {"hint": "KeyI", "clear": "Backspace", "read": "KeyO"}
_NUMBER_PAD = {
    "claim": " ".join([*(f"Numpad{digit}" for digit in "1234567890"), "NumpadSubtract", "NumpadAdd"]),
    "times": "NumpadMultiply",
}

_SHEET = {
    N_("Cards, left to right"): [f"card:{k}" for k in range(5)],
    N_("Times"): ["times"],
    N_("Flip the ace"): ["ace"],
    N_("Claim 12 to 72"): [f"claim:{k}" for k in range(6)],
    N_("Claim 84 to 144"): [f"claim:{k}" for k in range(6, 12)],
    N_("Take an extra, then pick it"): ["extra:0", "extra:1"],
    N_("Throw in"): ["throw"],
    N_("Challenge"): ["challenge"],
    N_("More totals (no limit)"): ["more"],
    N_("Clear"): ["clear"],
    N_("Hint"): ["hint"],
    N_("Read the table aloud"): ["read"],
}

KeyMap = dict[str, str]  # From a command, such as "card:2" or "times", to a key's code.


def _key_map(rows: Mapping[str, str]) -> KeyMap:
    codes = {command: row.split() for command, row in rows.items()}
    return {f"{name}:{k}" if len(row) > 1 else name: code for name, row in codes.items() for k, code in enumerate(row)}


def key_maps(people: int) -> list[KeyMap]:
    """A key map for each person racing. A third has none: three play by touch."""
    return [_key_map(_ALONE)] if people == 1 else [_key_map(_LEFT), _key_map(_RIGHT), {}][:people]


def command_for(code: str, people: int) -> tuple[int, str] | None:
    """Which person a key belongs to, and what it does. The number pad goes with the right hand."""
    maps = [*enumerate(key_maps(people)), (min(people, 2) - 1, _key_map(_NUMBER_PAD))] if people else []
    return next(((person, name) for person, keys in maps for name, key in keys.items() if key == code), None)


def sheet(names: Sequence[Child], caps: Sequence[Mapping[str, str]], *, racing: bool = True) -> Html:
    """A column for each person. Their `caps` give what is printed on the key of each command."""
    rows: list[list[Child]] = [
        [_(what), *(kbd(*(own[command] for command in commands)) for own in caps)]
        for what, commands in _SHEET.items()
        if caps and all(command in own for own in caps for command in commands)
    ]
    if racing:
        rows.append([_("Pause, resume"), *[kbd(printed("Space", {}))] * max(1, len(caps))])
    note = _("The number pad claims too: 1 to 9, 0, − and + are one to twelve twelves, and * is Times.")
    return key_table(rows, note, names, menu=racing)
