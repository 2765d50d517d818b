"""Export, import and erasing: the only work that touches both the store and the database."""

import asyncio
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from game.club import exports as parcel
from game.club import profiles, record
from game.club.damaged import SetAside
from game.club.record import Record
from game.table.errors import TableError
from game.web import history, players, saving
from game.web.device import database
from game.web.device.database import Unavailable
from game.web.device.timers import now

T = TypeVar("T")
Progress = Callable[[int, int], None]


class Imported(NamedTuple):
    games: int
    known: int  # Finished games that were here already.
    in_progress: int
    players: int


async def _patiently(work: Iterable[T], total: int, progress: Progress) -> list[T]:
    """All of `work`, with a pause every few frames so that the page goes on answering."""
    done, since = [], now()
    for item in work:
        done.append(item)
        if now() - since > 50:
            progress(len(done), total)
            await asyncio.sleep(0.001)
            since = now()
    return done


async def export(progress: Progress) -> str:
    """Everything, as a file's text. Each game is replayed first, so that the file can always be imported."""

    def sound(game_id: str, text: str) -> Record | SetAside:
        try:
            record.replay(game := record.loads(text))
        except TableError as error:
            return SetAside("A finished game", str(error), {game_id: text})
        return game if game.ended else SetAside("A finished game", "It has no “ended”.", {game_id: text})

    texts = await history.read(database.GAMES) | history.waiting()
    found = await _patiently(map(sound, texts, texts.values()), len(texts), progress)
    games = sorted((game for game in found if isinstance(game, Record)), key=lambda game: game.ended)
    unreadable = [item for item in found if isinstance(item, SetAside)]
    return parcel.write(parcel.gather(saving.store(), games, unreadable, saving.now()))


async def take_in(data: bytes, progress: Progress) -> Imported:
    """Merge a file. All of it is checked before anything is written."""
    arrived, store = parcel.read(data), saving.store()
    digests = await _patiently(parcel.checked(arrived), len(arrived.games), progress)
    before = players.roster()
    added = len((profiles.load(store) if arrived.players else before).merged(arrived.players).profiles)
    known, has_database = set(history.waiting()), True
    try:
        known.update(await database.ids())
    except Unavailable:
        has_database = False
    new = {game.id: (game, digest) for game, digest in zip(arrived.games, digests, strict=True) if game.id not in known}
    if has_database:
        await database.write(row for pair in new.values() for row in history.rows(*pair))
    else:
        for game, _ in new.values():
            store.set(history.WAITING + game.id, record.dumps(game))
    resumed = parcel.merge_into(store, arrived, known | new.keys(), saving.now())
    return Imported(len(new), len(arrived.games) - len(new), resumed, added - len(before.profiles))


async def erase() -> None:
    """Remove everything of ours, and nothing of another site on this origin."""
    await database.destroy()
    store = saving.store()
    for key in store.keys(""):
        store.remove(key)
