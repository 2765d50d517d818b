"""Write the PNG icons and the link preview: `python -m tools.bitmaps NODE_MODULES`.

NODE_MODULES is a folder in which npm has installed the game's two @fontsource packages. Pillow must be installed.
"""

import argparse
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from game.views.art import cards, dice, felt, marble, wood
from game.views.art.canvas import Canvas
from game.views.art.colours import CREAM, GOLD, channels
from tools.easel import easel, paint
from tools.pictures import ASSETS, icon

# Pixels along a side, corner radius out of 512, and the board's scale. Phones cut the square ones to shape themselves.
ICONS = {
    "icon-192.png": (192, 108, 1),
    "icon-512.png": (512, 108, 1),
    "maskable-512.png": (512, 0, 0.86),
    "apple-touch-icon.png": (180, 0, 1),
}


def lay(ctx: Canvas, painter: Callable[..., None], box: tuple[float, ...], *arguments: object, tilt: float = 0) -> None:
    """Paint a piece whose `box` is its centre, width and height."""
    x, y, w, h = box
    ctx.save()
    ctx.translate(x, y)
    ctx.rotate(tilt)
    ctx.translate(-w / 2, -h / 2)
    painter(ctx, w, h, *arguments)
    ctx.restore()


def duel_board(ctx: Canvas, w: float, h: float) -> None:
    """The board in the middle of a Duel."""
    wood.board(ctx, w, h, False)
    owners = {1: 0, 3: 1, 4: 0, 6: 1, 8: 0, 9: 1, 11: 0}
    for number in range(1, 13):
        x, y = w / 2 + ((number - 1) % 6 - 2.5) * 92, h / 2 + (number > 6) * 134 - 69
        lay(ctx, wood.numeral, (x, y - 46, 60, 23), number)
        lay(ctx, wood.hole, (x, y, 64, 64))
        lay(ctx, wood.mark, (x, y + 49, 50, 24), number)
        if number in owners:
            lay(ctx, marble.marble, (x, y - 1, 55, 55), owners[number], owners[number])


def preview(ctx: Canvas) -> None:
    """The title over both games."""
    felt.felt(ctx, 1200, 630, False)
    lay(ctx, duel_board, (352, 418, 610, 320), tilt=-0.04)
    for place, (rank, suit) in enumerate(((6, "D"), (2, "C"), (7, "H"), (12, "S")), -2):
        turn = place + 0.5
        lay(ctx, cards.card, (925 + turn * 84, 376 + turn**2 * 9, 170, 238), rank, suit, tilt=turn * 0.15)
    lay(ctx, dice.die, (735, 562, 76, 76), 6, tilt=-0.25)
    lay(ctx, dice.die, (836, 568, 76, 76), 6, tilt=0.2)
    ctx.textAlign = "center"
    ctx.font = '112px "Alfa Slab One"'
    for colour, baseline in (("#0a2419", 142), (CREAM, 136)):
        ctx.fillStyle = colour
        ctx.fillText("Table Twelve", 600, baseline, 1100)
    ctx.font = "800 36px Nunito"
    ctx.fillStyle = GOLD
    ctx.fillText("Dice, marbles and cards, in your browser", 600, 198, 1100)


def photograph(page: Page, drawing: str, side: int) -> bytes:
    """An SVG as a square PNG."""
    page.set_viewport_size({"width": side, "height": side})
    page.set_content(f'<body style="margin: 0; display: grid">{drawing}')
    return page.screenshot(omit_background=True)


def save(png: bytes, path: Path) -> None:
    """Write a picture in 256 colours, which makes it several times smaller."""
    image = Image.open(BytesIO(png)).convert("RGBA")
    flat = image.convert("RGB")
    small = flat.quantize(palette=flat.quantize(248, Image.Quantize.MAXCOVERAGE, kmeans=4))
    alpha = image.getchannel("A")
    clear = alpha.point([255] * 248 + [0] * 8)
    if clear.getbbox():  # The last eight colours are the felt fading out, for smooth corners.
        palette = [*(small.getpalette() or []), *[0] * 744][:744]
        small.putpalette(palette + [*channels(felt.BAIZE[False][2])] * 8)
        fading = alpha.point([248 + level // 32 for level in range(256)])
        small.paste(Image.frombytes("P", image.size, fading.tobytes()), mask=clear)
        small.info["transparency"] = bytes([255] * 248 + list(range(0, 256, 32)))
    small.save(path, optimize=True)


def main() -> None:
    """Draw and save them all."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("node_modules", type=Path)
    with easel(parser.parse_args().node_modules) as page:
        save(paint(page, preview, 1200, 630), ASSETS / "pictures/preview.png")
        for name, (side, corner, size) in ICONS.items():
            save(photograph(page, icon(corner, size), side), ASSETS / "icons" / name)


if __name__ == "__main__":
    main()
