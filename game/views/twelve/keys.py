"""The race's key map: one half of the keyboard each. Keys are named by position, so any layout works."""

from collections.abc import Mapping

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
    "claim": " ".join(f"Numpad{key}" for key in (*"1234567890", "Subtract", "Add")),
    "times": "NumpadMultiply",
}

_PRINTED = {
    "Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Semicolon": ";", "Quote": "'",
    "Comma": ",", "Period": ".", "Slash": "/", "Backslash": "\\", "Backquote": "`", "Backspace": "⌫",
}  # fmt: skip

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


def printed(code: str, layout: Mapping[str, str]) -> str:
    """What a key has on it: in the player's own layout where the browser tells, else in the American one."""
    if code.startswith("Digit"):
        return code[-1]
    return layout.get(code, "").upper() or _PRINTED.get(code, code[-1])
