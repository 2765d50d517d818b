"""The painters, against a canvas that only takes notes, and the pictures that ship."""

import struct
from cmath import rect
from itertools import product
from math import tau
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from game.views.art import cards, dice, felt, hint, marble, suits, wood
from game.views.art.canvas import Canvas
from game.views.art.colours import COLOURS, CREAM, WHITE, luminance, mix
from tools.pictures import ASSETS, drawings


class Notes:
    """Records calls, and how far unclipped paths reach. A transform is where 0, 1 and 1j go, as complex numbers."""

    def __init__(self):
        vars(self).update(calls=[], points=[], saved=[], frame=[0, 1, 1j, False])

    def __setattr__(self, name, value):
        assert name in Canvas.__annotations__
        self.calls.append((name, "gradient" if isinstance(value, SimpleNamespace) else value))

    def __getattr__(self, name):
        assert hasattr(Canvas, name)
        return lambda *arguments: self.note(name, arguments)

    def note(self, name, a):
        assert all(isinstance(argument, int | float | str) for argument in a)
        self.calls.append((name, *a))
        origin, x, y, clipped = frame = self.frame
        match name:
            case "createLinearGradient" | "createRadialGradient":
                return SimpleNamespace(addColorStop=self.stop)
            case "save":
                self.saved.append(frame[:])
            case "restore":
                frame[:] = self.saved.pop()
            case "clip":
                frame[3] = True
            case "translate":
                frame[0] = origin + a[0] * x + a[1] * y
            case "scale":
                frame[1:3] = x * a[0], y * a[1]
            case "rotate":
                turn = rect(1, a[0])
                frame[1:3] = x * turn.real + y * turn.imag, y * turn.real - x * turn.imag
            case _ if not clipped:
                self.points.extend(origin + p.real * x + p.imag * y for p in extremes(name, a))
        return None

    def stop(self, offset, colour):
        assert 0 <= offset <= 1 and colour[0] == "#" and len(colour) in (7, 9)
        self.calls.append(("addColorStop", offset, colour))

    def named(self, name):
        return [call[1:] for call in self.calls if call[0] == name]


def extremes(name, a):
    match name:
        case "moveTo" | "lineTo" | "quadraticCurveTo" | "bezierCurveTo":
            return [complex(*a[-2:])]
        case "rect" | "fillRect" | "roundRect":
            assert min(a[2:]) >= 0
            return [complex(a[0], a[1]), complex(a[0] + a[2], a[1] + a[3])]
        case "arc" | "ellipse":
            assert a[2] > 0
            return [complex(*a[:2]) + rect(a[2], n * tau / 8) for n in range(8)]
    return []


def painted(painter, *arguments):
    notes = Notes()
    painter(notes, *arguments)
    return notes


THEMES = [(False,), (True,)]
SQUARES = [(16, 16), (48, 48), (260, 260)]
CARDS = [(34, 48), (71, 99), (72, 101), (170, 238)]
NUMBERS = [(number,) for number in range(1, 13)]
# Each painter's sizes, its arguments, and the most calls that it may make.
PIECES = {
    felt.felt: ([(320, 480), (2560, 1440)], THEMES, 260),
    felt.plain: ([(320, 480)], THEMES, 2),
    felt.tray: ([(120, 40), (90, 300), (900, 260)], THEMES, 80),
    felt.confetti: ([(8, 8), (20, 12)], NUMBERS, 30),
    wood.board: ([(200, 400), (340, 340), (500, 100), (2000, 900)], THEMES, 1100),
    wood.plain_board: ([(200, 400), (500, 100)], [()], 10),
    wood.plain_hole: (SQUARES, [()], 15),
    marble.plain_marble: (SQUARES, list(product(range(12), (0, 1))), 40),
    wood.hole: (SQUARES, [()], 30),
    wood.mark: ([(40, 19), (160, 76)], NUMBERS, 70),
    wood.numeral: ([(24, 12), (120, 60)], NUMBERS, 12),
    wood.ring: (SQUARES, [("open",), ("picked",), ("refused",)], 50),
    hint.marker: ([*SQUARES, *CARDS], [()], 30),
    marble.marble: (SQUARES, list(product(range(12), (0, 1))), 110),
    dice.die: (SQUARES, [(face,) for face in range(7)], 160),
    cards.card: (CARDS, list(product(range(1, 14), "SHDC")), 750),
    cards.plain_card: (CARDS, list(product(range(1, 14), "SHDC")), 120),
    cards.back: (CARDS, [()], 240),
    cards.joker: (CARDS, [()], 200),
    cards.slot: (CARDS, [()], 40),
    cards.glow: (CARDS, [()], 30),
}


@pytest.mark.parametrize("painter", PIECES, ids=lambda painter: painter.__name__)
def test_a_painter_is_tidy_cheap_repeatable_and_stays_within_its_bleed(painter):
    sizes, cases, budget = PIECES[painter]
    for (w, h), arguments in product(sizes, cases):
        notes, bleed = painted(painter, w, h, *arguments), min(6 + 0.15 * min(w, h), 40)
        assert not notes.saved and notes.frame == [0, 1, 1j, False]
        assert 0 < len(notes.calls) <= budget
        assert all(-bleed <= p.real <= w + bleed and -bleed <= p.imag <= h + bleed for p in notes.points)
        assert notes.calls == painted(painter, w, h, *arguments).calls


def test_a_whole_board_takes_under_2500_calls():
    pieces = [(felt.felt, 1920, 1080, False), (wood.board, 1400, 600, False)]
    for number in range(1, 13):
        pieces += [(wood.hole, 120, 120), (wood.mark, 105, 50, number), (wood.numeral, 80, 40, number)]
    assert sum(len(painted(*piece).calls) for piece in pieces) < 2500


@pytest.mark.parametrize("face", range(7))
def test_a_die_shows_its_face(face):
    assert len({arc[:2] for arc in painted(dice.die, 60, 60, face).named("arc")}) == face


@pytest.mark.parametrize("number", range(1, 13))
def test_a_holes_mark_and_numeral_show_its_number(number):
    notes = painted(wood.mark, 84, 40, number)
    assert len(notes.named("arc")) == number
    assert len(notes.named("translate")) == (1 if number <= 6 else 2)
    assert {text for text, *_ in painted(wood.numeral, 40, 20, number).named("fillText")} == {str(number)}


@pytest.mark.parametrize("suit", "SHDC")
def test_a_number_card_has_as_many_pips_as_its_rank_and_one_by_its_index(suit, monkeypatch):
    for rank in range(2, 11):
        pips = []
        monkeypatch.setattr(cards, "pip", lambda _, *pip, pips=pips: pips.append(pip))
        painted(cards.card, 120, 168, rank, suit)
        assert len(pips) == len(set(pips)) == rank + 1
        assert {pip[-1] for pip in pips} == {suit}


@pytest.mark.parametrize(("w", "h"), [(34, 48), (170, 238)])
def test_every_card_shows_its_rank_its_worth_and_its_sign(w, h):
    def figures(*card):
        return [text for text, *_ in painted(cards.card, w, h, *card).named("fillText")]

    shown = [["A", "1"], *([str(rank)] for rank in range(2, 11)), ["J", "10"], ["Q", "10"], ["K", "10"]]
    for (rank, expected), suit in product(enumerate(shown, 1), "SHDC"):
        assert figures(rank, suit) == expected
        notes = painted(cards.card, w, h, rank, suit)
        bars = ["level" if across > down else "upright" for *_, across, down in notes.named("fillRect")]
        assert bars == (["level"] if suit in "HD" else ["level", "upright"])
    assert (figures(1, "S", 11), figures(1, "S", 0)) == (["A", "11"], ["A", "1/11"])


def shape(painter, *arguments):
    return tuple(painted(painter, 100, 140, *arguments).points)


def test_what_must_be_told_apart_differs_in_shape():
    assert len({shape(cards.card, rank, suit) for rank in range(1, 14) for suit in "SHDC"}) == 52
    assert len({shape(wood.ring, kind) for kind in ("open", "picked", "refused")} | {shape(hint.marker)}) == 4
    assert shape(cards.glow) != shape(hint.marker)
    assert all(shape(marble.marble, colour, 0) != shape(marble.marble, colour, 1) for colour in range(12))


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_contrast_is_measured_as_wcag_does():
    assert contrast("#000000", WHITE) == pytest.approx(21)
    assert contrast("#767676", WHITE) == pytest.approx(4.54, abs=0.005)


@pytest.mark.parametrize("dark", [False, True])
def test_writing_stands_out_from_the_palest_thread_and_the_darkest_grain(dark):
    assert all(contrast(CREAM, mix(baize, WHITE, 2 * felt.SHEEN)) >= 4.5 for baize in felt.BAIZE[dark])
    assert all(contrast(wood.BURNT, mix(oak, wood.GRAIN, 0.35)) >= 4.5 for oak in wood.OAK[dark])
    assert contrast(wood.BURNT, wood.PLAIN) >= 15


def fills(painter, *arguments):
    """The opaque colours of each fill that a painter makes, in order. A gradient has several."""
    found, colours = [], []
    for name, *values in painted(painter, *arguments).calls:
        if name.startswith("create"):
            colours = []
        elif name == "addColorStop":
            colours = [*colours, values[1]]
        elif name == "fillStyle" and values != ["gradient"]:
            colours = values
        elif name == "fill":
            found.append([colour for colour in colours if len(colour) == 7])
    return [each for each in found if each]


def least_contrast(inks, grounds):
    return min(contrast(ink, ground) for ink, ground in product(inks, grounds))


def test_pips_stand_out_from_what_they_are_painted_on():
    """Painted numerals are measured pixel by pixel, in tests/browser/test_table_text.py."""
    _sides, face, _lip, pip = fills(dice.die, 60, 60, 1)
    assert least_contrast(pip, face) >= 4.5
    oak = [mix(colour, wood.GRAIN, 0.35) for dark in (False, True) for colour in wood.OAK[dark]]
    assert least_contrast(fills(wood.mark, 40, 19, 1)[-1], oak) >= 4.5
    for suit in "SHDC":
        paper, panel, *_rest, pip = fills(cards.card, 100, 140, 2, suit)
        assert least_contrast(pip, paper + panel) >= 4.5


def test_inks_and_the_first_two_marbles_stand_out():
    assert all(contrast(suits.ink(suit), cards.PAPER) >= 4.5 for suit in "SHDC")
    assert contrast(COLOURS[0].glass, COLOURS[1].glass) >= 3
    assert len(dict(COLOURS)) == len(set(dict(COLOURS).values())) == 12


@pytest.mark.parametrize("path", drawings())
def test_a_picture_is_current_small_and_needs_no_font_or_style(path):
    text = (ASSETS / path).read_text(encoding="utf-8")
    assert text == drawings()[path], "run: python -m tools.pictures"
    assert len(text) < 7000
    assert ElementTree.fromstring(text).get("viewBox") == ("0 0 512 512" if "icon" in path else "0 0 480 270")
    assert "<text" not in text and "style" not in text


@pytest.mark.parametrize(
    ("path", "size"),
    [
        ("icons/icon-192.png", (192, 192)),
        ("icons/icon-512.png", (512, 512)),
        ("icons/maskable-512.png", (512, 512)),
        ("icons/apple-touch-icon.png", (180, 180)),
        ("pictures/preview.png", (1200, 630)),
    ],
)
def test_a_bitmap_has_the_size_that_its_readers_expect(path, size):
    png = (ASSETS / path).read_bytes()
    assert struct.unpack(">II", png[16:24]) == size
    assert len(png) < size[0] * size[1] / 2
