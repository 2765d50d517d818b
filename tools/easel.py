"""Paint outside the app: record painters' calls as JavaScript, and replay them in headless Chromium."""

import base64
import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from playwright.sync_api import Page, sync_playwright

from game.views.art.canvas import Canvas

FONTS = (
    ("Nunito", 800, "nunito/files/nunito-latin-800-normal.woff2"),
    ("Alfa Slab One", 400, "alfa-slab-one/files/alfa-slab-one-latin-400-normal.woff2"),
)


class _Scribe:
    """Stands in for a JavaScript object, and writes down what is done to it."""

    _name: str
    _lines: list[str]

    def __init__(self, name: str, lines: list[str]) -> None:
        vars(self).update(_name=name, _lines=lines)

    def __setattr__(self, key: str, value: object) -> None:
        self._lines.append(f"{self._name}.{key} = {_spelt(value)};")

    def __getattr__(self, method: str) -> Callable[..., "_Scribe"]:
        def call(*arguments: object) -> _Scribe:
            result = f"made{len(self._lines)}"
            keep = f"const {result} = " if method.startswith("create") else ""
            self._lines.append(f"{keep}{self._name}.{method}({', '.join(map(_spelt, arguments))});")
            return _Scribe(result, self._lines)

        return call


def _spelt(value: object) -> str:
    return value._name if isinstance(value, _Scribe) else json.dumps(value)


def script(scene: Callable[[Canvas], None]) -> str:
    """JavaScript that paints `scene` on a context called `ctx`."""
    lines: list[str] = []
    scene(cast(Canvas, _Scribe("ctx", lines)))
    return "\n".join(lines)


@contextmanager
def easel(node_modules: Path) -> Iterator[Page]:
    """A blank page that has the game's fonts."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for family, weight, file in FONTS:
            data = base64.b64encode((node_modules / "@fontsource" / file).read_bytes()).decode()
            face = f"new FontFace('{family}', 'url(data:font/woff2;base64,{data})', {{weight: {weight}}})"
            page.evaluate(f"async () => {{ document.fonts.add(await {face}.load()); }}")
        yield page


def paint(page: Page, scene: Callable[[Canvas], None], w: int, h: int, ratio: float = 1) -> bytes:
    """`scene` as a PNG, with `ratio` pixels to each of its own."""
    address: str = page.evaluate(f"""() => {{
        const canvas = Object.assign(document.createElement("canvas"), {{width: {w * ratio}, height: {h * ratio}}});
        const ctx = canvas.getContext("2d");
        ctx.scale({ratio}, {ratio});
        {script(scene)}
        return canvas.toDataURL();
    }}""")
    return base64.b64decode(address.partition(",")[2])
