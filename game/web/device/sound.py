"""Plays the recipes of `game.views.sounds` through Web Audio, and buzzes a phone in time with them.

Each sound is rendered once, ahead of time and off the page's thread, so that a press has only to start it.
"""

import asyncio
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

from game.views.art.brush import scatter
from game.views.sounds import ATTACK, SOUNDS, Sound, Voice

_APART = 0.04  # Seconds. A sound repeated sooner than this would only be louder, and could clip.
_IDLE = 5  # Seconds of silence after which the audio thread is put to sleep.
_RATE = 44_100
_HISS = 4096


class Speaker:
    """A game goes on just as well in silence, so nothing here raises, and what isn't ready is not played."""

    def __init__(self) -> None:
        self._context: Any = None
        self._buffers: dict[str, Any] = {}
        self._started: dict[str, float] = {}
        self._preparing = self._touched = False
        self._vibrate: Any = None
        self._idle_timer: Any = None  # A silent source, at whose end the audio thread is put to sleep.
        self._on_idle = create_proxy(self._sleep)

    async def prepare(self) -> None:
        """Do all that is slow, a little at a time."""
        if self._preparing:
            return
        self._preparing = True
        with suppress(Exception):  # This starts the browser's audio service, for which a new context would block.
            await js.navigator.mediaDevices.enumerateDevices()
        with suppress(Exception):
            self._context = js.AudioContext.new()
            self._sleep()
            await asyncio.sleep(0)
            hiss = _hiss(self._context)
            for name, sound in SOUNDS.items():
                await asyncio.sleep(0)
                self._buffers[name] = await _rendered(sound, hiss)

    def play(self, name: str) -> None:
        if not self._touched:
            activation = getattr(js.navigator, "userActivation", None)
            if activation and not activation.hasBeenActive:
                return  # Until the page is touched, browsers refuse both sound and vibration, and log that they did.
            self._touched = True
            self._vibrate = activation and getattr(js.navigator, "vibrate", None)
        with suppress(Exception):
            if name in self._buffers:
                self._start(name)
        with suppress(Exception):
            if SOUNDS[name].buzz and self._vibrate:
                self._vibrate(to_js(SOUNDS[name].buzz))

    def _start(self, name: str) -> None:
        context = self._context
        now = context.currentTime
        if self._idle_timer is None or context.state != "running":
            context.resume().add_done_callback(_ignore)
            if now in self._started.values():
                return  # The clock has stopped: whatever we added would all burst out together later.
        if now - self._started.get(name, -1) < _APART:
            return
        self._started[name] = now
        source = context.createBufferSource()
        source.buffer = self._buffers[name]
        source.connect(context.destination)
        source.start()
        if self._idle_timer is None:
            self._idle_timer = context.createConstantSource()
            self._idle_timer.offset.value = 0
            self._idle_timer.onended = self._on_idle
            self._idle_timer.connect(context.destination)
            self._idle_timer.start()
        self._idle_timer.stop(now + _IDLE)

    def _sleep(self, _event: object = None) -> None:
        self._idle_timer = None
        self._context.suspend().add_done_callback(_ignore)


def _ignore(attempt: "asyncio.Future[object]") -> None:
    attempt.exception()  # Read, so that it is not logged.


def _rendered(sound: Sound, hiss: Any) -> Any:
    """The promise of a sound's samples."""
    seconds = max(voice.length for voice in sound.voices)
    context = js.OfflineAudioContext.new(1, round(seconds * _RATE), _RATE)
    for voice in sound.voices:
        _schedule(context, voice, hiss)
    return context.startRendering()


def _schedule(context: Any, voice: Voice, hiss: Any) -> None:
    if voice.wave == "noise":
        source = context.createBufferSource()
        tuned = context.createBiquadFilter()
        source.buffer = hiss
        source.loop = True
        tuned.type = "bandpass"
        tuned.Q.value = 1.6
        source.connect(tuned)
    else:
        source = tuned = context.createOscillator()
        source.type = voice.wave
    envelope = context.createGain()
    gain = envelope.gain
    gain.value = 0
    tune = tuned.frequency.setValueAtTime
    head_for = gain.setTargetAtTime
    for at, pitch, level, ring in voice.notes:
        tune(pitch, at)
        head_for(level, at, ATTACK)
        head_for(0, at + 3 * ATTACK, ring)
    tuned.connect(envelope).connect(context.destination)
    source.start()


def _hiss(context: Any) -> Any:
    """A short loop of white noise."""
    chance = scatter(1)
    buffer = context.createBuffer(1, _HISS, _RATE)
    buffer.getChannelData(0).set(to_js([2 * chance() - 1 for _sample in range(_HISS)]))
    return buffer


speaker = Speaker()
