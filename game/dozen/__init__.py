"""The Dirty Dozen: Plink the Can, The Duel and Shoot Out.

The names in `__all__` are public. Each is imported on first use, so that opening a game loads no solver.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["duel_win_chance", "fills", "plink_win_chance", "points_to_come"]

_HOMES = {"duel_win_chance": "duel_odds", "fills": "board", "plink_win_chance": "odds", "points_to_come": "odds"}

if TYPE_CHECKING:
    from game.dozen.board import fills
    from game.dozen.duel_odds import duel_win_chance
    from game.dozen.odds import plink_win_chance, points_to_come
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
