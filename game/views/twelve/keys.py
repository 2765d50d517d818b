"""The race's key map: one half of the keyboard each, or digits for a lone player's totals.

Keys are named by position, so any layout works.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from game.core.messages import N_, _, pgettext
from game.twelve.levels import FULL, Level
from game.views.markup.html import Child, Html
from game.views.markup.keys import kbd, key_table, printed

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
_ALONE = _LEFT | {
    "claim": "",
    "digit": " ".join(f"Digit{digit}" for digit in range(10)),
    "enter": "Enter",
    "hint": "KeyI",
    "clear": "Backspace",
    "read": "KeyO",
}
_NUMBER_PAD_ALONE = {
    "claim": "",
    "digit": " ".join(f"Numpad{digit}" for digit in range(10)),
    "enter": "NumpadEnter",
    "times": "NumpadMultiply",
}
_NUMBER_PAD = {
    "claim": " ".join([*(f"Numpad{digit}" for digit in "1234567890"), "NumpadSubtract", "NumpadAdd"]),
    "times": "NumpadMultiply",
}

_BUILDING = {
    N_("Cards, left to right"): [f"card:{k}" for k in range(5)],
    N_("Times"): ["times"],
    N_("Flip the ace"): ["ace"],
}
_ROW = 6  # Totals on one row of keys.
_OTHERS = {
    N_("Take an extra, then pick it"): ["extra:0", "extra:1"],
    N_("Throw in"): ["throw"],
    N_("Challenge"): ["challenge"],
    N_("More totals (no limit)"): ["more"],
    N_("Clear"): ["clear"],
    N_("Hint"): ["hint"],
    N_("Read the table aloud"): ["read"],
}

KeyMap = dict[str, str]  # From a command, such as "card:2" or "times", to a key's code.


def _key_map(rows: Mapping[str, str], level: Level) -> KeyMap:
    """Only the keys that the level uses."""
    used = {"times": level.products > 0, "ace": level.has_aces, "extra": level.is_full, "more": level.is_full}
    codes = {command: row.split() for command, row in rows.items() if used.get(command, True)}
    codes["claim"] = codes["claim"][: level.highest // 12]
    return {f"{name}:{k}" if len(row) > 1 else name: code for name, row in codes.items() for k, code in enumerate(row)}


@cache
def key_maps(people: int, level: Level = FULL) -> list[KeyMap]:
    """A key map for each person racing. A third has none: three play by touch."""
    if people == 1:
        return [_key_map(_ALONE, level)]
    return [_key_map(_LEFT, level), _key_map(_RIGHT, level), {}][:people]


def key_caps(people: int, level: Level, layout: Mapping[str, str]) -> list[dict[str, str]]:
    """For each person, what is printed on the key of each command."""
    return [{command: printed(code, layout) for command, code in own.items()} for own in key_maps(people, level)]


def command_for(code: str, people: int, level: Level = FULL) -> tuple[int, str] | None:
    """Which person a key belongs to, and what it does. The number pad goes with the right hand."""
    return _commands(people, level).get(code)


@cache
def _commands(people: int, level: Level) -> dict[str, tuple[int, str]]:
    pad = min(people, 2) - 1, _key_map(_NUMBER_PAD_ALONE if people == 1 else _NUMBER_PAD, level)
    maps = [*enumerate(key_maps(people, level)), pad] if people else []
    return {code: (person, name) for person, keys in maps for name, code in keys.items()}


def _rows(level: Level) -> Iterator[tuple[str, list[str]]]:
    yield from ((_(what), commands) for what, commands in _BUILDING.items())
    totals = range(level.highest // 12)
    for row in filter(None, (totals[:_ROW], totals[_ROW:])):
        title = _("Claim {first} to {last}", first=12 * row[0] + 12, last=12 * row[-1] + 12)
        yield title, [f"claim:{k}" for k in row]
    yield from ((_(what), commands) for what, commands in _OTHERS.items())


def _typing_rows(highest: int) -> Iterator[list[Child]]:
    yield [_("Claim a total: type it"), kbd("2", "4")]
    if highest >= 120:
        yield [_("Claim 12, not 120"), kbd("1", "2", pgettext("key", "Enter"))]
    yield [_("Delete a digit"), kbd(printed("Backspace", {}))]


def _number_pad(level: Level) -> str:
    if level.has_aces:
        return _("The number pad claims too: 1 to 9, 0, − and + are one to twelve twelves, and * is Times.")
    if level.products:
        return _("The number pad claims too: 1 to 9 and 0 are one to ten twelves, and * is Times.")
    return _("The number pad claims too: 1, 2 and 3 are 12, 24 and 36.")


def sheet(
    names: Sequence[Child], caps: Sequence[Mapping[str, str]], level: Level = FULL, *, racing: bool = True
) -> Html:
    """A column for each person. Their `caps` give what is printed on the key of each command."""
    rows: list[list[Child]] = [
        [what, *(kbd(*(own[command] for command in commands)) for own in caps)]
        for what, commands in _rows(level)
        if caps and all(command in own for own in caps for command in commands)
    ]
    alone = any("digit:0" in own for own in caps)
    if alone:
        rows[:0] = _typing_rows(level.highest)
    if racing:
        rows.append([_("Pause, resume"), *[kbd(printed("Space", {}))] * max(1, len(caps))])
    return key_table(rows, _("The number pad works too.") if alone else _number_pad(level), names, menu=racing)
