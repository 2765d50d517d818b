"""The sizes that are promised, and what it is for a table to fit one."""

from itertools import combinations

UPRIGHT = [(320, 568), (360, 640), (360, 800), (390, 844), (500, 500), (768, 1024), (800, 1280), (1440, 2560)]
SIZES = [*UPRIGHT, *((h, w) for w, h in UPRIGHT)]


def on_screen(box):
    return box.middle(box.h, box.w) if box.turn % 180 else box


def check(scene, w, h, touch=True, least=30):
    """Every control is in view, no two buttons overlap, and on a 360-pixel phone each is at least 44 pixels."""
    assert len({control.key for control in scene.controls}) == len(scene.controls)
    assert len({piece.key for piece in scene.pieces}) == len(scene.pieces)
    for item in (*scene.controls, *scene.pieces):
        box = on_screen(item.box)
        assert box.x > -1 and box.y > -1 and box.x + box.w < w + 1 and box.y + box.h < h + 1, item.key
    buttons = [(control.key, on_screen(control.box)) for control in scene.controls if control.press]
    for key, box in buttons:
        assert min(box.w, box.h) >= (43.99 if touch and min(w, h) >= 360 and max(w, h) >= 640 else least), key
    for (one, a), (other, b) in combinations(buttons, 2):
        overlap = min(min(a.x + a.w, b.x + b.w) - max(a.x, b.x), min(a.y + a.h, b.y + b.h) - max(a.y, b.y))
        assert overlap < 0.5, (one, other)
