"""The screen, as the shell uses it. Pages do not call it: they give markup, and ask the shell for the rest."""

from collections.abc import Callable, Mapping
from typing import Protocol

from game.views.markup.html import Child, Html
from game.views.scenes.scene import Piece, Scene, Viewport
from game.views.shell.dialog import Dialog


class Stage(Protocol):
    """Where a page's scene is shown."""

    @property
    def viewport(self) -> Viewport: ...

    def draw(self, *, animate: bool = True) -> None: ...

    def throw(self, pieces: list[Piece]) -> None:
        """Send pieces, such as confetti, across the stage."""


class Screen(Protocol):
    @property
    def stage(self) -> Stage | None: ...

    @property
    def window(self) -> Viewport: ...

    @property
    def hidden(self) -> bool:
        """Whether another tab or app is in front."""

    @property
    def lively(self) -> bool:
        """Whether the player allows animation."""

    def set_theme(self, theme: str) -> None: ...

    def set_size(self, size: str) -> None: ...

    # A page

    def start_loading(self) -> None: ...

    def clear(self, *, front: bool) -> None:
        """Remove the last page. The next is the `front` page, or any other."""

    def show(self, regions: Mapping[str, Html], scene: Callable[[Viewport], Scene], *, fills_window: bool) -> None:
        """Bring the elements with these ids up to date with their markup, and draw the stage if there is one."""

    def finish_loading(self, title: str) -> None: ...

    def measure_stage(self) -> None: ...

    # Dialogs and messages

    def show_dialog(self, dialog: Dialog) -> None:
        """Open it, or bring it up to date."""

    def close_dialog(self, dialog: Dialog) -> None: ...

    def notify(self, message: str, action: Child = None, *, lasting: bool = False) -> None: ...

    def withdraw(self, message: str) -> None: ...

    def announce(self, text: str) -> None: ...

    # What markup cannot say. `Shell` describes each, but for `click`, which opens a file field.

    def focus(self, *selectors: str) -> None: ...

    def scroll_to(self, selector: str, *, to_top: bool) -> bool: ...

    def reveal(self, selector: str, share: float = 0.4) -> None: ...

    def text_in(self, box_id: str) -> str: ...

    def set_text(self, box_id: str, text: str) -> None: ...

    def click(self, element_id: str) -> None: ...

    def guard_second_tap(self, *, unasked: bool = False) -> None: ...
