"""Reading aloud: what is said, when, and how a written sum sounds."""

import re
from collections.abc import Callable
from functools import reduce

from game.core.messages import _
from game.data.preferences import Preferences
from game.views.shell.devices import Voice

_UNSPOKEN = r"[♠♥♦♣✓✗★\u2068\u2069]"
_SIGN = r"\s*([×+−=])\s*"


def in_words(text: str) -> str:
    """Text as a voice should get it, since voices skip or misread signs.

    >>> in_words("6 × 10 − 1 + 1 = 60")
    '6 times 10 minus 1 plus 1 makes 60'
    """
    text = re.sub(_UNSPOKEN, "", text)
    first, *rest = re.split(_SIGN, text)
    return reduce(_joined, zip(rest[::2], rest[1::2], strict=True), first).strip()


def _joined(left: str, following: tuple[str, str]) -> str:
    sign, right = following
    if sign == "×":
        return _("{left} times {right}", left=left, right=right)
    if sign == "+":
        return _("{left} plus {right}", left=left, right=right)
    if sign == "−":
        return _("{left} minus {right}", left=left, right=right)
    return _("{left} makes {right}", left=left, right=right)


class Speech:
    def __init__(self, voice: Voice, preferences: Preferences) -> None:
        self._voice = voice
        self._preferences = preferences
        self.wording: Callable[[str], str] = str  # The page sets this to its game's `Kit.for_voice`.
        self._waiting = ""  # What would have been said, had the device listed its voices by then.

    @property
    def available(self) -> bool:
        return self._voice.can_speak()

    def say(self, text: str) -> None:
        """Read something aloud, in place of whatever is being read."""
        if self.available:
            self._waiting = ""
            self._voice.speak(in_words(self.wording(text)))
        else:
            self._waiting = text

    def narrate(self, text: str) -> None:
        """The same, but only for a player who has asked for everything to be read."""
        if text and self._preferences["speech"]:
            self.say(text)

    def stop(self) -> None:
        self._waiting = ""
        self._voice.stop_speaking()

    def voices_changed(self) -> None:
        self.narrate(self._waiting)
