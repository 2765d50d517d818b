"""The recipes, and the player against a stand-in for the browser."""

import importlib.util
import sys
from itertools import pairwise
from math import exp
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

import game
from game.views.common.sounds import ATTACK, SOUNDS


def test_every_event_has_a_sound_of_its_own():
    names = "roll pick drop knock stuck refuse deal score tick go win jackpot lose"
    assert sorted(SOUNDS) == sorted(names.split())
    assert len({sound.voices for sound in SOUNDS.values()}) == len(SOUNDS)


@pytest.mark.parametrize("name", SOUNDS)
def test_notes_are_in_order_and_within_a_small_speakers_range(name):
    for voice in SOUNDS[name].voices:
        assert voice.wave in {"sine", "triangle", "square", "noise"}
        assert all(150 <= note.pitch <= 5000 and note.ring > 0 for note in voice.notes)
        assert all(after.at - before.at > 3 * ATTACK for before, after in pairwise(voice.notes))


def level(voice, time):
    begun = [note for note in voice.notes if note.at <= time]
    share = 0.4 if voice.wave == "noise" else 1  # The filter passes only part of the hiss.
    return share * begun[-1].level * exp((begun[-1].at - time) / begun[-1].ring) if begun else 0


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_audible_and_leaves_room_for_another(name):
    voices = SOUNDS[name].voices
    peak = max(sum(level(voice, note.at) for voice in voices) for each in voices for note in each.notes)
    assert 0.1 < peak < 0.6


def test_only_endings_last_over_a_second_and_a_plink_win_is_the_longest():
    lengths = {name: max(voice.length for voice in sound.voices) for name, sound in SOUNDS.items()}
    assert {name for name, length in lengths.items() if length > 1} == {"win", "lose", "jackpot"}
    assert max(lengths, key=lengths.get) == "jackpot"


@pytest.fixture
def browser(monkeypatch):
    audio = MagicMock(state="running", currentTime=5.0)
    navigator = SimpleNamespace(userActivation=SimpleNamespace(hasBeenActive=True), vibrate=MagicMock())
    js = SimpleNamespace(navigator=navigator, AudioContext=SimpleNamespace(new=MagicMock(return_value=audio)))
    monkeypatch.setitem(sys.modules, "js", js)
    monkeypatch.setitem(sys.modules, "pyodide.ffi", SimpleNamespace(to_js=list))
    spec = importlib.util.spec_from_file_location("sound", Path(game.__file__).parent / "web/device/sound.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return SimpleNamespace(play=module.play, js=js, audio=audio)


def test_every_voice_is_started_and_stopped_in_one_context(browser):
    for name in SOUNDS:
        browser.play(name)
    sources = browser.audio.createOscillator(), browser.audio.createBufferSource()
    voices = sum(len(sound.voices) for sound in SOUNDS.values())
    assert sum(s.start.call_count for s in sources) == sum(s.stop.call_count for s in sources) == voices
    assert browser.js.AudioContext.new.call_count == 1


def test_nothing_is_tried_before_the_page_is_touched(browser):
    browser.js.navigator.userActivation.hasBeenActive = False
    browser.play("drop")
    browser.js.AudioContext.new.assert_not_called()
    browser.js.navigator.vibrate.assert_not_called()


def test_a_phone_without_audio_still_buzzes(browser):
    del browser.js.AudioContext
    browser.play("drop")
    browser.js.navigator.vibrate.assert_called_once_with([10])


def test_marbles_dropped_together_plink_once(browser):
    for browser.audio.currentTime in (5.0, 5.0, 5.01, 5.1):
        browser.play("drop")
    assert browser.audio.createGain.call_count == 2 * len(SOUNDS["drop"].voices)


def test_sounds_do_not_pile_up_while_audio_is_blocked(browser):
    browser.audio.state = "suspended"
    for name in ("drop", "roll", "win"):
        browser.play(name)
    assert browser.audio.resume.call_count == 3
    assert browser.audio.createGain.call_count == len(SOUNDS["drop"].voices)
