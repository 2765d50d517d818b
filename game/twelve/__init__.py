"""Multiple of Twelve: a card race of mental arithmetic.

The names in `__all__` are public. Each is imported on first use, so that opening a game loads no solver.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["best_net", "totals"]

if TYPE_CHECKING:
    from game.twelve.solver import best_net, totals
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.solver"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
