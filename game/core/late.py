"""Import a module on first use, for a quick start. Write the real import too, for mypy and the import rules:

if TYPE_CHECKING:
    from game.dozen import bots
else:
    bots = late("game.dozen.bots")
"""

from importlib import import_module
from typing import Any


class _Late:
    def __init__(self, name: str) -> None:
        self._late_name = name

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("__"):  # Tools that inspect a module's names must not cause imports.
            raise AttributeError(attribute)
        return getattr(import_module(self._late_name), attribute)


def late(name: str) -> Any:
    """A stand-in for a module, which imports it when one of its names is first used."""
    return _Late(name)
