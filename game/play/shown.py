"""The game that a page of the browser's history last showed, which a reload or a Continue link comes back to."""

from typing import TYPE_CHECKING, NamedTuple

from game.core.errors import TableError
from game.core.late import late
from game.core.messages import _
from game.data.device_data import DeviceData
from game.data.games import saves
from game.data.games.saves import Save

if TYPE_CHECKING:
    from game.data.games import history
else:
    history = late("game.data.games.history")


class Gone(TableError):
    """A page raises this as it opens, so the player goes to the front page."""

    def __init__(self) -> None:
        super().__init__(_("That game is not here any more. It may have been ended or erased in another tab."))


class LastShown(NamedTuple):
    game: str = ""  # Its id. Empty on arriving afresh.
    by_back: bool = False  # The browser changed the address, as Back does, so the player may have changed too.
    was_stale: bool = False  # The page is opening again because another tab changed its game.

    @property
    def came_back(self) -> bool:
        """Whether Back or Forward led to a game's page. A typed address is `by_back` too, but has shown no game."""
        return self.by_back and bool(self.game)

    async def find(self, data: DeviceData, place: str) -> Save | None:
        """The game, in progress or finished, whoever owns it. None if it was abandoned."""
        if not self.game:
            return None
        if found := saves.find_id(data, place, self.game):
            return found
        filed = await history.find(data, self.game)
        return filed if filed and filed.match.result else None

    async def reopen(self, data: DeviceData, place: str) -> Save | None:
        """As `find`, but raises `Gone` rather than let the player take another game for the one that has gone."""
        found = await self.find(data, place)
        if found or not self.game or self.by_back:
            return found
        if self.was_stale or ((other := saves.find(data, place)) and other.touched):
            raise Gone
        return None

    def is_barred(self, data: DeviceData, found: Save) -> bool:
        """After a change of player, Back must not reopen the previous player's game. A reload may."""
        return self.by_back and saves.belongs_to_another(found.match.setup, data.roster())
