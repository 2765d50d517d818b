"""The parts that every table shares: the felt, the title, the prompt line, tool buttons and confetti."""

from game.core.chance import Stream
from game.core.messages import _, sentences
from game.views.art import felt
from game.views.markup.html import Child, h
from game.views.markup.widgets import glyph, icon, key_cap
from game.views.markup.words import Line
from game.views.scenes.scene import Box, Control, Motion, Piece, Scene, Sketch, Viewport, reused

TARGET = 44  # The smallest size of a touch target, in pixels.
_LEAST_FOR_SPEAKER = 38  # The button may reach into the gaps above and below its line.


def on_felt(viewport: Viewport, zoom: float = 1) -> Sketch:
    """A new sketch, covered in felt."""
    sketch = Sketch(viewport, zoom)
    sketch.paint((felt.plain if viewport.large else felt.felt, viewport.dark), sketch.area)
    return sketch


@reused
def tool(sketch: Sketch, press: str, box: Box, symbol: str, label: str, *, pressed: bool | None = None) -> None:
    """A button that is only a picture."""
    picture = glyph("?") if symbol == "?" else icon(symbol)
    size = sketch.capped(20, 28) if symbol == "?" else sketch.capped(17, 22)
    sketch.button(press, box, "tool", picture, size=size, label=label, pressed=pressed)


def captioned(picture: Child, caption: Child, key: str = "") -> list[Child]:
    """The inside of a tool button: a picture over a word, and its key."""
    return [picture, h("small", caption), key_cap(key)]


def bar_height(text: float) -> float:
    """The height of a table's top bar, for a text size."""
    return max(TARGET, 38 * text)


@reused
def draw_title(sketch: Sketch, box: Box, title: str, subtitle: str) -> None:
    """With large text the subtitle is nearly as large as the title, so that a long title does not shrink it."""
    css, size = ("title even", 12) if subtitle and sketch.viewport.text >= 1.5 else ("title", 18)
    sketch.text("title", box, css, h("span", title), subtitle and h("small", subtitle), size=size)


@reused
def draw_line(sketch: Sketch, box: Box, line: Line, key: str = "prompt", size: float = 17) -> None:
    # The sign marks an error for those who can't tell it by its colour.
    sign = h("span.sign", "!", aria_hidden=True) if line.tone == "alarm" else None
    sketch.text(key, box, f"prompt {line.tone}", sign, h("span", line.text), size=size, says=line.text)


def lines_of(scene: Scene) -> str:
    """What the table is telling its players now."""
    return sentences(*dict.fromkeys(control.says for control in scene.controls))


def with_speaker(scene: Scene) -> Scene:
    """The scene with a Read aloud button, which takes its room from the first upright line that is tall enough."""
    for at, line in enumerate(scene.controls):
        if line.says and not line.box.turn and line.box.h >= _LEAST_FOR_SPEAKER:
            side = max(TARGET, min(line.box.h, line.size * 3, line.box.w / 5))
            place, rest = line.box.columns(side, None, gap=4)
            speaker = Control(
                "speak",
                place.middle(side, side),
                "tool",
                icon("speaker"),
                min(line.size, side / 2),
                _("Read aloud"),
                "speak",
                group=line.group,
            )
            return scene._replace(
                controls=[*scene.controls[:at], speaker, line._replace(box=rest), *scene.controls[at + 1 :]]
            )
    return scene


def confetti(viewport: Viewport, amount: int) -> list[Piece]:
    """Scraps of paper that burst from the middle of the table and fall off the bottom."""
    luck = Stream("confetti", "scatter")
    size = round(max(14, min(viewport.w, viewport.h) / 24))
    return [
        Piece(
            "",
            (felt.confetti, k % 14),
            Box(viewport.w * luck.unit(), viewport.h + size, size, size, luck.below(1400) - 700),
            enter=Motion(
                "flutter", Box(viewport.w / 2, viewport.h / 2, 0, viewport.h * (0.2 + 0.5 * luck.unit())), k * 9
            ),
        )
        for k in range(amount)
    ]
