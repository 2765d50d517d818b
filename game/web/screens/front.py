"""The front page. It is plain HTML in index.html; Python only adds what depends on the saves."""

from collections.abc import Callable
from functools import partial

from game.web import front
from game.web.device import dom
from game.web.shell.screen import Screen


class FrontScreen(Screen):
    async def open(self) -> None:
        front.fill(self.app)

    def __getattr__(self, name: str) -> Callable[[dom.Element], object]:
        return partial(getattr(front, name), self.app)
