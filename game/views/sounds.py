"""The notes of each sound. These are only data: `game.web.device.sound` plays them.

Every sound is percussive, so each note starts at once and dies away. A voice plays one note at a time.
"""

from typing import NamedTuple

ATTACK = 0.0012  # The time constant of a note's rise, in seconds: any quicker would click.
TAIL = 7  # A note is inaudible after this many times its `decay`.


class Note(NamedTuple):
    """Starts `at` seconds in; its volume, at most 1, falls to about a third every `decay` seconds."""

    at: float
    pitch: float
    volume: float
    decay: float


class Voice(NamedTuple):
    """An oscillator's wave, or "noise" for a hiss filtered round each note's pitch."""

    wave: str
    notes: tuple[Note, ...]

    @property
    def length(self) -> float:
        """Seconds until it is silent."""
        return self.notes[-1].at + TAIL * self.notes[-1].decay


class Sound(NamedTuple):
    """Voices that play together, and milliseconds of vibration and rest in turn."""

    voices: tuple[Voice, ...]
    buzz: tuple[int, ...] = ()


def _voice(wave: str, *notes: tuple[float, float, float, float]) -> Voice:
    return Voice(wave, tuple(Note(*note) for note in notes))


def _tune(wave: str, volume: float, decay: float, *notes: tuple[float, int]) -> Voice:
    """Notes given as a time and semitones above middle C; the last rings on twice as long."""
    last = max(at for at, _key in notes)
    return _voice(
        wave, *((at, 261.63 * 2 ** (key / 12), volume, decay * (2 if at == last else 1)) for at, key in notes)
    )


SOUNDS = {
    # Two dice: the click of their corners over the thud of the tray, bouncing ever sooner.
    "roll": Sound(
        (
            _voice(
                "noise",
                (0, 2100, 0.8, 0.008),
                (0.045, 2900, 0.6, 0.006),
                (0.13, 1800, 0.7, 0.008),
                (0.19, 2600, 0.45, 0.006),
                (0.26, 2000, 0.4, 0.006),
                (0.305, 3000, 0.25, 0.005),
            ),
            _voice("triangle", (0, 240, 0.22, 0.018), (0.13, 290, 0.16, 0.015), (0.26, 330, 0.08, 0.012)),
        ),
        (8, 110, 6),
    ),
    "pick": Sound((_voice("sine", (0, 880, 0.2, 0.016)), _voice("noise", (0, 3200, 0.2, 0.004))), (5,)),
    # Glass rings at pitches that are not in tune with each other; the marble bounces once, on wood.
    "drop": Sound(
        (
            _voice("sine", (0, 1568, 0.22, 0.04), (0.095, 1568, 0.09, 0.06)),
            _voice("sine", (0, 3640, 0.09, 0.018), (0.095, 3640, 0.035, 0.02)),
            _voice("triangle", (0, 392, 0.13, 0.016)),
        ),
        (10,),
    ),
    "knock": Sound(
        (
            _voice("noise", (0, 4200, 0.6, 0.005), (0.11, 1500, 0.4, 0.007), (0.19, 1700, 0.2, 0.006)),
            _voice("sine", (0, 2500, 0.2, 0.012)),
            _voice("triangle", (0, 520, 0.14, 0.014), (0.11, 300, 0.14, 0.02), (0.19, 320, 0.07, 0.016)),
        ),
        (18,),
    ),
    "stuck": Sound((_tune("triangle", 0.28, 0.06, (0, 4), (0.14, 0)),), (25,)),
    "refuse": Sound(
        (
            _voice("triangle", (0, 208, 0.24, 0.03), (0.11, 196, 0.24, 0.04)),
            _voice("square", (0, 294, 0.045, 0.03), (0.11, 277, 0.045, 0.04)),
        ),
        (20, 70, 20),
    ),
    "deal": Sound((_voice("noise", *((0.055 * n, 3000 + 450 * (n % 3), 0.45, 0.012) for n in range(5))),)),
    "score": Sound((_tune("triangle", 0.17, 0.06, (0, 19), (0.08, 24)), _tune("sine", 0.07, 0.06, (0.08, 31))), (12,)),
    "tick": Sound((_voice("sine", (0, 660, 0.2, 0.025)), _voice("noise", (0, 2000, 0.2, 0.004)))),
    "go": Sound((_voice("sine", (0, 1320, 0.18, 0.13)), _voice("triangle", (0, 660, 0.16, 0.11))), (25,)),
    "win": Sound(
        (
            _tune("triangle", 0.2, 0.12, (0, 12), (0.11, 16), (0.22, 19), (0.36, 24)),
            _tune("sine", 0.1, 0.14, (0, 7), (0.36, 16)),
            _tune("triangle", 0.12, 0.15, (0, -5), (0.36, 0)),
        ),
        (30, 80, 30, 80, 60),
    ),
    # A short piano tune. Over it come the plink of a marble on a tin can, and then the can's fall.
    "jackpot": Sound(
        (
            _tune("triangle", 0.19, 0.16, (0, 7), (0.1, 12), (0.2, 16), (0.3, 19), (0.6, 21), (0.75, 23), (0.9, 24)),
            _tune("sine", 0.1, 0.18, (0.3, 16), (0.6, 17), (0.9, 19)),
            _tune("triangle", 0.13, 0.2, (0, 0), (0.6, -5), (0.9, 0)),
            _voice("sine", (0.45, 2349, 0.24, 0.09), (1.21, 1480, 0.12, 0.03), (1.4, 1568, 0.07, 0.04)),
            _voice("square", (0.45, 3410, 0.05, 0.03), (1.21, 905, 0.04, 0.02), (1.4, 960, 0.02, 0.02)),
        ),
        (30, 70, 30, 70, 30, 70, 60, 540, 120),
    ),
    "lose": Sound(
        (
            _tune("triangle", 0.2, 0.12, (0, 7), (0.2, 3), (0.4, 2), (0.62, 0)),
            _tune("sine", 0.1, 0.14, (0, -2), (0.62, -9)),
        ),
        (50,),
    ),
}
