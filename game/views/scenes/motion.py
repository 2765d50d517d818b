"""Animation, worked out from the pieces of one scene and the next. It never delays the game."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.views.scenes.scene import Art, Box, Motion, Piece

HIT = 450  # Milliseconds until a piece that is shot reaches its target.
_REBOUND = 650


class Pose(NamedTuple):
    """A piece at one instant: its art, painted at the size of `piece.box`, is drawn into `box`."""

    piece: Piece
    art: Art
    box: Box
    alpha: float = 1


def _between(start: Box, end: Box, t: float) -> Box:
    x, y, w, h, turn = start
    spin = (end.turn - turn + 180) % 360 - 180
    return Box(x + (end.x - x) * t, y + (end.y - y) * t, w + (end.w - w) * t, h + (end.h - h) * t, turn + spin * t)


def _scaled(box: Box, factor: float) -> Box:
    return box.middle(box.w * factor, box.h * factor)


def _ease(t: float) -> float:
    return 1 - (1 - t) ** 3


def _bounce(t: float) -> float:
    """Height above the table: a fall, and then one small hop."""
    return 1 - (t / 0.6) ** 2 if t < 0.6 else 0.14 * math.sin(math.pi * (t - 0.6) / 0.4)


def _slide(piece: Piece, start: Box, t: float) -> Pose:
    return Pose(piece, piece.art, _between(start, piece.box, _ease(t)))


def _deal(piece: Piece, start: Box, t: float) -> Pose:
    return Pose(piece, piece.art, _between(start, piece.box, _ease(t)), min(1, t * 8))


def _drop(piece: Piece, _: Box, t: float) -> Pose:
    height = _bounce(t)
    box = _scaled(piece.box.moved(0, -piece.box.h * 0.7 * height), 1 + 0.45 * height)
    return Pose(piece, piece.art, box, min(1, t * 5))


def _tumble(piece: Piece, start: Box, t: float) -> Pose:
    """A die bounces in, showing other faces until it is nearly still."""
    painter, face = piece.art
    left = 1 - _ease(t)
    box = _scaled(_between(piece.box, start, left), 1 + 0.3 * abs(math.cos(t * 2.5 * math.pi)) * (1 - t))
    shown = (face + int(t * 9) * 5) % 6 + 1 if t < 0.6 else face
    return Pose(piece, (painter, shown), box._replace(turn=piece.box.turn - 400 * left))


def possible_art(piece: Piece) -> list[Art]:
    """Every picture that a piece may show while it moves."""
    tumbles = piece.enter and piece.enter.kind == "tumble"
    painter, *_arguments = piece.art
    return [(painter, face) for face in range(1, 7)] if tumbles else [piece.art]


def _fly(piece: Piece, end: Box, t: float) -> Pose:
    return Pose(piece, piece.art, _between(piece.box, end, _ease(t)), min(1, (1 - t) * 4))


def _knock(piece: Piece, end: Box, t: float) -> Pose:
    box = _between(piece.box, end, t).moved(0, -piece.box.h * 1.1 * math.sin(math.pi * t))
    return Pose(piece, piece.art, box._replace(turn=500 * t), min(1, (1 - t) * 4))


def _fade(piece: Piece, _: Box, t: float) -> Pose:
    return Pose(piece, piece.art, _scaled(piece.box, 1 + 0.2 * t), 1 - t)


def _flutter(piece: Piece, start: Box, t: float) -> Pose:
    """Confetti: thrown up and out, and then falling to its place below the screen."""
    end = piece.box
    x = start.x + (end.x - start.x) * _ease(t) + math.sin(t * 14 + end.x) * end.w
    y = start.y + (end.y - start.y) * t * t - start.h * math.sin(math.pi * min(1, t * 1.15))
    return Pose(piece, piece.art, Box(x, y, end.w, end.h, end.turn * t))


def _topple(piece: Piece, start: Box, t: float) -> Pose:
    """Knocked up and away, it turns over once, lands and hops."""
    flight = min(1, t / 0.8)
    hop = 0.12 * math.sin(math.pi * (t - 0.8) / 0.2) if flight == 1 else 0
    lift = 5.2 * flight * (1 - flight) + hop
    box = _between(start, piece.box, flight).moved(0, -piece.box.h * lift)
    return Pose(piece, piece.art, box._replace(turn=(piece.box.turn + 360) * flight))


def _shoot(piece: Piece, target: Box, t: float) -> Pose:
    """It flies in from the player's side, strikes `target`, and drops to its place."""
    elapsed = t * (HIT + _REBOUND)
    if elapsed > HIT:
        return Pose(piece, piece.art, _between(piece.box, target, _bounce((elapsed - HIT) / _REBOUND)))
    start = _scaled(target.moved(-3 * target.w, 9 * target.h), 2)
    return Pose(piece, piece.art, _between(start, target, (elapsed / HIT) ** 2), min(1, t * 10))


class _Kind(NamedTuple):
    duration: float  # Milliseconds.
    pose: Callable[[Piece, Box, float], Pose]


_KINDS = {
    "slide": _Kind(130, _slide),
    "deal": _Kind(260, _deal),
    "drop": _Kind(280, _drop),
    "tumble": _Kind(460, _tumble),
    "fly": _Kind(380, _fly),
    "knock": _Kind(480, _knock),
    "topple": _Kind(950, _topple),
    "shoot": _Kind(HIT + _REBOUND, _shoot),
    "fade": _Kind(160, _fade),
    "flutter": _Kind(2200, _flutter),
}


class _Tween(NamedTuple):
    piece: Piece
    kind: str
    other: Box
    start: float
    end: float

    def pose(self, now: float) -> Pose:
        piece, kind, other, start, end = self
        return _KINDS[kind].pose(
            piece, other, 0.0 if now < start else 1.0 if now > end else (now - start) / (end - start)
        )


def _tween(piece: Piece, motion: Motion, now: float) -> _Tween:
    start = now + motion.delay
    return _Tween(piece, motion.kind, motion.box or piece.box, start, start + _KINDS[motion.kind].duration)


class Animator:
    """Follows the pieces from scene to scene, by their keys."""

    def __init__(self) -> None:
        self._resting: dict[str, Pose] = {}
        self._moving: dict[str, _Tween] = {}
        self._transient: list[_Tween] = []  # Pieces that are leaving the scene, and thrown ones such as confetti.

    @property
    def busy(self) -> bool:
        return bool(self._moving or self._transient)

    def update(self, pieces: Iterable[Piece], now: float, *, animate: bool = True) -> None:
        before = self._resting
        self._resting = {piece.key: Pose(piece, piece.art, piece.box) for piece in pieces}
        if not animate:
            self._moving = {}
            self._transient = []
            return
        moving = {}
        for key, (piece, *_) in self._resting.items():
            old = before.get(key)
            tween = self._moving.get(key)
            if old is None:
                if piece.enter:
                    moving[key] = _tween(piece, piece.enter, now)
            elif old.box != piece.box:
                moving[key] = _tween(piece, Motion("slide", tween.pose(now).box if tween else old.box), now)
            elif tween:
                moving[key] = tween._replace(piece=piece)
        self._moving = moving
        gone = (pose.piece for key, pose in before.items() if key not in self._resting)
        self._transient += [_tween(piece, piece.leave, now) for piece in gone if piece.leave]

    def throw(self, pieces: Iterable[Piece], now: float) -> None:
        """Play the pieces' `enter` motions, and then forget them."""
        self._transient += [_tween(piece, piece.enter, now) for piece in pieces if piece.enter]

    def reduce_confetti(self, now: float) -> None:
        """Cancel half of the confetti that has yet to be thrown."""
        waiting = [tween for tween in self._transient if tween.kind == "flutter" and now <= tween.start]
        dropped = set(map(id, waiting[::2]))
        self._transient = [tween for tween in self._transient if id(tween) not in dropped]

    def poses(self, now: float) -> list[Pose]:
        """What to draw, from the bottom up."""
        moving = self._moving = {key: tween for key, tween in self._moving.items() if now < tween.end}
        self._transient = [tween for tween in self._transient if now < tween.end]
        poses = [moving[key].pose(now) if key in moving else pose for key, pose in self._resting.items()]
        return poses + [tween.pose(now) for tween in self._transient if tween.kind != "flutter" or now > tween.start]
