"""Plays the recipes of `game.views.common.sounds` through Web Audio, and buzzes a phone in time with them.

Every note is scheduled on the audio clock at once, so there are no timers and no callbacks from the browser.
"""

from contextlib import suppress
from functools import cache
from typing import Any

import js
from pyodide.ffi import to_js

from game.views.art.brush import scatter
from game.views.common.sounds import ATTACK, SOUNDS, Sound, Voice

_LEAD = 0.012  # Seconds of notice for the audio thread, or it would miss the start of a click.
_APART = 0.04  # A sound repeated sooner than this would only be louder, and could clip.
_HISS = 8192

_started: dict[str, float] = {}


def play(name: str) -> None:
    """Play a sound if the browser will. A game goes on just as well in silence, so this never raises."""
    sound = SOUNDS.get(name)
    activation = getattr(js.navigator, "userActivation", None)
    if sound is None or (activation and not activation.hasBeenActive):
        return  # Until the page is touched, browsers refuse both sound and vibration, and log that they did.
    with suppress(Exception):
        _sound(name, sound)
    with suppress(Exception):
        if sound.buzz and activation and hasattr(js.navigator, "vibrate"):
            js.navigator.vibrate(to_js(sound.buzz))


def _sound(name: str, sound: Sound) -> None:
    context = _context()
    if context is None or context.state == "closed":
        return
    now = context.currentTime
    if context.state != "running":
        context.resume().add_done_callback(lambda attempt: attempt.exception())  # Read, so that it is not logged.
        if now in _started.values():
            return  # The clock has stopped: whatever we added would all burst out together later.
    if now - _started.get(name, -1) >= _APART:
        _started[name] = now
        for voice in sound.voices:
            _schedule(context, voice, now + _LEAD)


@cache
def _context() -> Any:
    """The page's one audio context, or None where there is none to be had."""
    with suppress(Exception):
        return js.AudioContext.new()
    return None


def _schedule(context: Any, voice: Voice, start: float) -> None:
    """Wire up one voice. The browser frees its nodes when the source stops."""
    if voice.wave == "noise":
        source, tuned = context.createBufferSource(), context.createBiquadFilter()
        source.buffer, source.loop = _hiss(), True
        tuned.type, tuned.Q.value = "bandpass", 1.6
        source.connect(tuned)
    else:
        source = tuned = context.createOscillator()
        source.type = voice.wave
    envelope = context.createGain()
    gain = envelope.gain
    gain.value = 0
    tune, head_for = tuned.frequency.setValueAtTime, gain.setTargetAtTime
    for at, pitch, level, ring in voice.notes:
        tune(pitch, start + at)
        head_for(level, start + at, ATTACK)
        head_for(0, start + at + 3 * ATTACK, ring)
    tuned.connect(envelope).connect(context.destination)
    source.start(start)
    source.stop(start + voice.length)


@cache
def _hiss() -> Any:
    """A short loop of white noise."""
    chance, context = scatter(1), _context()
    buffer = context.createBuffer(1, _HISS, context.sampleRate)
    buffer.getChannelData(0).set(to_js([2 * chance() - 1 for _ in range(_HISS)]))
    return buffer
