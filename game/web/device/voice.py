"""The shell's `Voice`, through the browser's `speechSynthesis`.

A browser may also list voices that send their text to a server, and its default may be one of them. So every utterance
names a voice that is on the device, and without one nothing is said.
"""

from collections.abc import Callable
from typing import Any

from js import navigator, window

from game.web.device import dom

_RATE = 0.9  # A little slower than usual, for a child.


def _tag(language: str) -> str:
    """Android writes ``es_ES`` for ``es-ES``."""
    return language.replace("_", "-").lower()


class BrowserVoice:
    """It has no voice until `find`, which waits for the first page because listing the voices can be slow."""

    def __init__(self) -> None:
        self._voice: Any = None
        self._has_spoken = False

    def find(self, on_change: Callable[[], object]) -> None:
        synthesis = getattr(window, "speechSynthesis", None)
        if not synthesis:
            return

        def choose(_event: object = None) -> None:
            could_speak = self.can_speak()
            self._voice = _best(list(synthesis.getVoices()))
            if self.can_speak() != could_speak:
                on_change()

        if hasattr(synthesis, "addEventListener"):  # Safari before 16 lacks it, and has its voices from the start.
            dom.listen(synthesis, "voiceschanged", choose)
        dom.listen(window, "pagehide", lambda _event: self.stop_speaking())
        choose()

    def can_speak(self) -> bool:
        return self._voice is not None

    def speak(self, text: str) -> None:
        self.stop_speaking()
        utterance = window.SpeechSynthesisUtterance.new(text)
        utterance.voice = self._voice
        utterance.lang = self._voice.lang.replace("_", "-")
        utterance.rate = _RATE
        window.speechSynthesis.speak(utterance)
        self._has_spoken = True

    def stop_speaking(self) -> None:
        if self._has_spoken:
            self._has_spoken = False
            window.speechSynthesis.cancel()


def _best(voices: list[Any]) -> Any:
    """A local voice in the page's language, or None. The device's default is preferred, then the reader's accent."""
    language = _tag(dom.root.lang).partition("-")[0]
    accents = [_tag(tag) for tag in navigator.languages]
    usable = [voice for voice in voices if voice.localService and _tag(voice.lang).partition("-")[0] == language]
    return max(usable, key=lambda voice: (bool(voice.default), _tag(voice.lang) in accents), default=None)
