"""The file that holds everything on a device."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from game import routes
from game.core.errors import TableError, quoted
from game.core.messages import _, template
from game.data import bundle, catch_up, declared, migration
from game.data.bundle import Bundle
from game.data.device_data import DeviceData
from game.data.pacing import paced
from game.data.players import profiles
from game.data.players.profiles import ROSTER
from game.data.store import validation
from game.data.store.documents import SET_ASIDE_RECORDS
from game.data.store.kinds import Kind
from game.data.store.storage import SetAside
from game.data.store.validation import Damaged, TooNew

FORMAT = "table-twelve"
MAX_BYTES = 64_000_000


Progress = Callable[[int, int], None]


async def export(data: DeviceData, progress: Progress) -> str:
    """Everything, as a file's text. Whatever an import would refuse goes into it as a set-aside record."""
    players = data.roster().everyone
    texts = {kind: await kind.texts(data) for kind in declared.kinds().values() if kind.exported}
    if await catch_up.changes(data):  # A full device may hold things of format 1 that it could not take in.
        waiting = await migration.not_taken_in(data)
        players = (*players, *waiting.players)
        for kind, stored in texts.items():
            await paced(stored.setdefault(key, kind.dumps(value)) for key, value in waiting.values[kind.name].items())
    values = bundle.new_values()
    if error := ROSTER.open(data, profiles.NAME).error:
        item = SetAside(ROSTER.what, str(error), {profiles.KEY: data.store.get(profiles.KEY) or ""})
        values[SET_ASIDE_RECORDS.name][item.key] = item

    def read_all() -> Iterator[None]:
        for kind, stored in texts.items():
            for key, text in stored.items():
                try:
                    values[kind.name][key] = kind.checked(key, kind.loads(text))
                except TableError as error:
                    if kind.what:
                        item = SetAside(kind.what, str(error), {key: text})
                        values[SET_ASIDE_RECORDS.name][item.key] = item
                yield

    total = sum(map(len, texts.values()))
    await paced(read_all(), lambda done: progress(done, total))
    return "".join(await paced(lines(Bundle(players, values))))


def lines(contents: Bundle) -> Iterator[str]:
    """The file's text, in pieces. It is ASCII, with a line for each player and each value."""
    yield f'{{"format":"{FORMAT}","version":{validation.VERSION},\n"players":['
    yield ",".join("\n" + validation.serialize(player._asdict()) for player in contents.players)
    yield '\n],\n"stored":{'
    for number, name in enumerate(name for name, values in contents.values.items() if values):
        kind = declared.kinds()[name]
        yield f'{"," if number else ""}\n"{name}":{{'
        for count, (key, value) in enumerate(contents.values[name].items()):
            yield f"{',' if count else ''}\n{validation.serialize(key)}:{kind.dumps(value)}"
        yield "\n}"
    yield "\n}}\n"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Damaged(_("It is larger than {most} MB, which no real export is.", most=MAX_BYTES // 1_000_000))


def decode(data: bytes) -> str:
    """The text of a file in any of the encodings that JSON allows."""
    check_size(len(data))
    try:
        return data.decode(json.detect_encoding(data)).strip("\ufeff\0\x1a")
    except UnicodeDecodeError:
        raise Damaged(_("It isn't text in UTF-8 or UTF-16. If you edited it, save it again as UTF-8.")) from None


async def read(data: bytes) -> Bundle:
    """A file's contents, checked for shape. Replaying the games takes longer, and is left to `check`."""
    text = decode(data)
    if not text.lstrip().startswith("{") and routes.CONTEST_RESULTS.address() in text:
        raise Damaged(_("It holds a contest’s results. Open it on that contest’s Collect page."))
    value = validation.parse(text)
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise Damaged(_("It is JSON, but not an export from Table Twelve."))
    top = validation.versioned(value)
    if top["version"] == 1:
        contents = await migration.read_export(top)
    else:
        contents = Bundle(await paced(_read_players(top)), bundle.new_values())
        await paced(_read_values(validation.field(top, "stored", dict), contents))
    if sum(bool(player.name) and not player.removed for player in contents.players) > profiles.MAX_PROFILES:
        raise Damaged(_("It lists more than {most} players.", most=profiles.MAX_PROFILES))
    return contents


def _read_players(top: dict[str, Any]) -> Iterator[profiles.Profile]:
    for number, value in enumerate(validation.field(top, "players", list), 1):
        try:
            yield profiles.profile_from_json(value)
        except Damaged as error:
            raise Damaged(_("Player {number} in it can't be read. {why}", number=number, why=error)) from None


def _read_values(stored: dict[str, Any], contents: Bundle) -> Iterator[None]:
    for name in stored:
        kind = declared.kinds().get(name)
        if kind is None or not kind.exported:
            raise Damaged(_("It holds {name}, which this version of Table Twelve doesn't know.", name=quoted(name)))
        for key, value in validation.field(stored, name, dict).items():
            try:
                contents.values[name][key] = kind.from_json(value)
            except (Damaged, TooNew) as error:
                raise _naming(kind, key, error) from None
            yield


def check(contents: Bundle) -> Iterator[None]:
    """Make the slow checks of each value, such as replaying a game."""
    for name, values in contents.values.items():
        kind = declared.kinds()[name]
        for key, value in values.items():
            try:
                values[key] = kind.checked(key, value)
            except (Damaged, TooNew) as error:
                raise _naming(kind, key, error) from None
            yield


def _naming(kind: Kind[Any], key: str, error: Damaged | TooNew) -> Damaged | TooNew:
    """The error, reworded to say which value of the file is at fault."""
    what = template(kind.what) if kind.what else _("A setting")
    return type(error)(_("{what} in it, {key}, can't be read. {why}", what=what, key=quoted(key, 60), why=error))
