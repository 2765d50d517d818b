"""Where a device stores things, and what it does with a value that can't be read."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.core.messages import _, template
from game.data.store import validation
from game.data.store.clock import Clock, ForwardClock
from game.data.store.database import Database
from game.data.store.key_value import NotSaved, Store
from game.data.store.validation import Damaged, TooNew

SET_ASIDE = "set-aside"


class SetAside(NamedTuple):
    """Damaged data. It is never deleted, so that it can still be exported and repaired."""

    what: str  # In English. It is translated as it is shown.
    why: str
    data: Mapping[str, str]  # The stored texts, by key, exactly as they were found.

    @property
    def key(self) -> str:
        return validation.fingerprint(validation.serialize(sorted(self.data.items())))


def read_set_aside(item: dict[str, Any]) -> SetAside:
    data = validation.field(item, "data", dict)
    if not all(isinstance(text, str) for text in data.values()):
        raise Damaged(_("Its “data” should hold only text."))
    return SetAside(validation.field(item, "what", str), validation.field(item, "why", str), data)


class Storage(ABC):
    """The part of `DeviceData` that documents and logs need."""

    def __init__(
        self, store: Store, quiet_store: Store, database: Database, clock: Clock, notify: Callable[[str], None]
    ) -> None:
        """`quiet_store` shares its backing with `store`, but gives no warning when a value has to wait in memory."""
        self.store = store
        self.quiet_store = quiet_store
        self.database = database
        self.clock = ForwardClock(clock, quiet_store)
        self._notify = notify
        self._told: set[str] = set()

    @abstractmethod
    def ids_of(self, player: str) -> Sequence[str]:
        """A player's own id, and then those of the players merged into them. "" means the player now."""

    @abstractmethod
    def id_lookup(self) -> Callable[[str], Sequence[str]]:
        """`ids_of` for the players in many keys. It reads the list of players only once."""

    def tell(self, message: str) -> None:
        """Show a notice about stored data, unless it has already been shown on this visit."""
        if message not in self._told:
            self._told.add(message)
            self._notify(message)

    def set_aside(self, what: str, error: Damaged | TooNew, texts: Mapping[str, str]) -> bool:
        """Tell the player of a value that can't be read, and copy it if it is damaged.

        Delete the original only if this returns True.
        """
        name = template(what)
        if isinstance(error, Damaged):
            item = SetAside(what, str(error), texts)
            text = validation.serialize({"version": validation.VERSION, **item._asdict()})
            with suppress(NotSaved):
                self.store.set(f"{SET_ASIDE}/{item.key}", text)
                news = _("{what} was damaged, so it has been set aside (see Your data). {why}", what=name, why=error)
                self.tell(news)
                return True
        self.tell(_("{what} can't be opened. {why}", what=name, why=error))
        return False
