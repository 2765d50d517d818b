"""What a won Plink shows over its table: a marble knocks a can off a rail."""

from game.views.art import can, marble
from game.views.scenes.motion import HIT
from game.views.scenes.scene import Box, Motion, Piece, Viewport


def pieces(viewport: Viewport, colour: int) -> list[Piece]:
    """Each piece's own box is where it comes to rest, so with reduced motion the can is already on the ground."""
    scale = min(viewport.w * 0.86 / can.WIDTH, viewport.h * 0.62 / can.HEIGHT, 1.8)
    picture = Box(0, 0, viewport.w, viewport.h * 0.86).middle(can.WIDTH * scale, can.HEIGHT * scale)

    def at(x: float, y: float, w: float, h: float, turn: float = 0) -> Box:
        return Box(picture.x + x * scale, picture.y + y * scale, w * scale, h * scale, turn)

    standing = at(104, can.RAIL - 54, 40, 56)
    return [
        Piece("fence", (can.fence,), picture),
        Piece("can", (can.can,), at(214, 162, 40, 56, 98), enter=Motion("topple", standing, HIT)),
        Piece("shot", (marble.marble, colour, 0), at(92, 188, 20, 20), enter=Motion("shoot", at(88, 72, 20, 20))),
    ]
