"""All that a device keeps, behind one object that is handed to whatever needs it."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.core.chance import fresh_seed
from game.data.players import profiles
from game.data.players.profiles import ROSTER, Profile, Roster
from game.data.store.clock import Clock
from game.data.store.database import Database
from game.data.store.key_value import Backing, NotSaved, Store
from game.data.store.storage import Storage
from game.data.store.validation import fingerprint


class DeviceData(Storage):
    def __init__(
        self,
        backing: Backing,
        format_1: Backing,
        database: Database,
        clock: Clock,
        notify: Callable[[str], None],
        warn_unsaved: Callable[[], None],
        frame: str = "",
    ) -> None:
        """`format_1` is where releases 1.0 and 1.1 store things. `frame` is added to the names of an embed's slots."""
        super().__init__(Store(backing, warn_unsaved), Store(backing), database, clock, notify)
        self.format_1 = format_1
        self.frame = frame
        self._own_id = ""  # The id that this tab gave the device's first player, if it found none.
        self._last_read: tuple[str, Roster] | None = None

    def roster(self) -> Roster:
        """The players. There is always one: on a first visit, this makes them."""
        text = self.store.get(profiles.KEY)
        if self._last_read and self._last_read[0] == text:
            return self._last_read[1]
        document = ROSTER.open(self, profiles.NAME)
        roster = document.value
        if roster is None:
            self._own_id = self._own_id or fresh_seed()
            roster = profiles.salvaged(text or "") or Roster((Profile(self._own_id),), first=self._own_id)
        elif self._own_id and not roster.knows(self._own_id) and (first := roster.resolve(roster.first)):
            roster = roster.merged(Profile(self._own_id), first)  # Another tab made a first player at the same moment.
        if roster == document.value:
            self._last_read = text or "", roster
        elif not document.error:
            with suppress(NotSaved):  # The id stays in memory, and the next call tries again.
                document.write(roster, may_wait=False)
        return roster

    def save_roster(self, roster: Roster) -> None:
        """Raises `NotSaved` if storage is full. Where it has never taken a roster, this one waits in memory."""
        is_stored = self.store.get(profiles.KEY) is not None and ROSTER.is_saved(self, profiles.NAME)
        ROSTER.open(self, profiles.NAME).write(roster, may_wait=not is_stored)

    def choose(self, profile_id: str) -> None:
        """Set the player now."""
        roster = self.roster()
        if roster.player_key(profile_id, "") != roster.me:
            ROSTER.put(self, profiles.NAME, roster._replace(chosen=profile_id))

    def forget_players(self) -> None:
        """Call this once everything has been erased, so that the next player gets a new id."""
        self._own_id = ""

    def ids_of(self, player: str) -> Sequence[str]:
        if player.startswith(profiles.GUEST):  # A name may hold any character, and a key may not.
            return [f"guest-{fingerprint(player)}"]
        roster = self.roster()
        profile = roster.resolve(player) if player else roster.current
        return profile.ids if profile else [player]

    def id_lookup(self) -> Callable[[str], Sequence[str]]:
        ids = {each: profile.ids for profile in self.roster().everyone for each in profile.ids}
        return lambda player: ids.get(player, (player,))
