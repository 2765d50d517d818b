"""Finished games: filing them, finding them, and mending or setting aside what is damaged.

They live in the database. A game that the database won't take waits in the store until it will.
"""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from js import Boolean, navigator

from game.club import reading, record, summary
from game.club.reading import Damaged, TooNew
from game.club.record import Record
from game.club.routes import Route
from game.club.summary import Summary
from game.table.errors import TableError
from game.table.match import Match
from game.web import players, saving
from game.web.device import database
from game.web.device.database import GAMES, SUMMARIES, Unavailable

if TYPE_CHECKING:
    from game.club.dailies import Diary
    from game.web.app import App

WAITING = "unfiled/"


def rows(game: Record, digest: Summary) -> list[tuple[str, str, str | None]]:
    return [(GAMES, game.id, record.dumps(game)), (SUMMARIES, game.id, summary.dumps(digest))]


def waiting(prefix: str = "") -> dict[str, str]:
    store = saving.store()
    return {key.removeprefix(WAITING): store.get(key) or "" for key in store.keys(WAITING + prefix)}


async def read(shelf: str, prefix: str = "") -> dict[str, str]:
    try:
        return await database.read(shelf, prefix)
    except Unavailable as error:
        if str(error):
            saving.tell(f"Your earlier games can't be shown. {error}")
        return {}


async def file(game: Record, match: Match[Any]) -> None:
    try:
        if game.id not in await database.read(GAMES, game.id):
            await database.write(rows(game, summary.summarise(game, match)))
    except Unavailable:
        saving.store().set(WAITING + game.id, record.dumps(game))


def ask_to_keep() -> None:
    """Ask the browser not to evict our storage. Some ask the player, so this waits for a player who has a stake."""
    storage = getattr(navigator, "storage", None)
    if storage and hasattr(storage, "persist"):
        storage.persist().catch(Boolean)


async def find(game_id: str) -> tuple[Record, Match[Any]] | None:
    """A finished game, or None. If it can't be read, the player has been told why."""
    if not reading.is_tag(game_id):
        return None
    text = (await read(GAMES, game_id) | waiting(game_id)).get(game_id)
    if text is None:
        return None
    try:
        game = record.loads(text)
        if game.id != game_id or not game.ended:
            raise Damaged("It is not the finished game that it was filed as.")
        return game, record.replay(game)
    except TooNew as error:
        saving.tell(f"A finished game can't be opened. {error}")
    except Damaged as error:
        await _set_aside(game_id, text, str(error))
    return None


async def _set_aside(game_id: str, text: str, why: str) -> None:
    from game.club import damaged as aside

    saving.tell(f"A finished game was damaged, so it has been set aside (see Your data). {why}")
    if aside.put(saving.store(), aside.SetAside("A finished game", why, {game_id: text})):
        saving.store().remove(WAITING + game_id)
        with suppress(Unavailable):
            await database.write((shelf, game_id, None) for shelf in database.SHELVES)


async def summaries(prefix: str = "") -> list[Summary]:
    """The summaries of the games whose ids begin with `prefix`. Any that are missing or damaged are rebuilt."""
    found = {key: summary.loads(text) for key, text in (await read(SUMMARIES, prefix)).items()}
    with suppress(Unavailable):
        if not prefix and await database.size() != len(found):
            found = {key: found.get(key) for key in await database.ids()}
    for key in {*(key for key, digest in found.items() if digest is None), *waiting(prefix)}:
        game = await find(key)
        found[key] = digest = game and summary.summarise(*game)
        if game and digest:
            with suppress(Unavailable):
                await database.write(rows(game[0], digest))
                saving.store().remove(WAITING + key)
    return [digest for digest in found.values() if digest]


async def judge(digest: Summary) -> Summary | None:
    """The summary with its accuracies, which are worked out when first wanted and then kept."""
    from game.web.device import files

    game = await find(digest.id)
    if game is None:
        return None
    if digest.game == "duel":
        from game.dozen.hints import files_needed

        for path in files_needed(game[1].state):
            await files.need_file(path)
    digest = summary.judged(digest, game[1])
    with suppress(Unavailable):
        await database.write([(SUMMARIES, digest.id, summary.dumps(digest))])
    return digest


async def diary(day: str = "", player: str = "") -> "Diary":
    """A player's dailies, by default the current one's: all of them, or one date's."""
    from game.club.dailies import Diary

    return Diary(await summaries(f"daily-{day}"), players.roster(), player)


async def match_for(app: "App", route: Route) -> Match[Any]:
    """The finished game that ``#/review/<id>`` or ``#/shared/<payload>`` names."""
    saving.attach(app)
    key = "/".join(route.parts[1:])
    if route.parts[0] == "shared":
        from game.club import links
        from game.club.pacing import paced

        match, owner = (await paced(links.unpacking(key)))[-1], ""
        if match.result is None:
            raise TableError("This link holds a deal that nobody has played yet, so there is nothing to review.")
    else:
        game = await find(key)
        if game is None:
            raise TableError("That game isn't in this device's history. To pass a game on, use “Share this game”.")
        match, seat = game[1], game[1].setup.seats[0]
        owner = game[0].daily and players.roster().player_key(seat.profile, seat.name, game[0].started)
        if match.result is None:
            raise TableError("That game was given up, so it has no review.")
    if match.setup.seed.startswith("daily-"):
        await _refuse_spoiler(match, owner)
    return match


async def _refuse_spoiler(match: Match[Any], owner: str) -> None:
    """A daily's review waits for whoever played it here to finish, and today's for whoever is looking too."""
    from game.club import dailies

    game, day = match.setup.game, dailies.day_dealt_by(match.setup)
    for player in [owner] * bool(owner) + [players.roster().me] * (day >= saving.today()):
        if not (await diary(day, player)).standing(game, day).over:
            raise TableError(f"No spoilers! The review of {dailies.title(game, day)} waits until that daily is over.")
