"""The options with which each player last started each game."""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from game.core.errors import TableError
from game.core.options import serialize
from game.core.protocol import Game, Setup
from game.core.query import level_fields, level_in, read_setup, seat_field_names, setup_fields
from game.data.players.seating import USUAL_RIVAL
from game.data.store.documents import settings
from game.data.store.storage import Storage

S = TypeVar("S")

OPTIONS = settings("options", per_player=True)


class Remembered(NamedTuple):
    setup: Setup
    profiles: list[str]  # Who sat in each seat, or "". The list may be short.


def _stored(data: Storage, game: Game[S]) -> tuple[dict[str, str], list[str]]:
    try:
        fields, profiles = json.loads(OPTIONS.get(data, game.name) or "")
        read_setup(game, fields)
        return dict(fields), [str(profile) for profile in profiles]
    except (ValueError, TypeError, AttributeError):  # Damaged options are not worth a warning: use the defaults.
        rivals = [str(USUAL_RIVAL)] * (game.usual_seats - 1)
        return {"bots": ",".join(["0", *rivals])} if rivals else {}, []


def _read(game: Game[S], fields: Mapping[str, str]) -> Setup | None:
    try:
        return read_setup(game, fields)
    except TableError:
        return None


def recall(data: Storage, game: Game[S], asked: Mapping[str, str]) -> Remembered:
    """The fields `asked` for, plus whatever of the last set-up is compatible. Raises only if `asked` is invalid.

    The options that go with a level are remembered for that level only. Otherwise they are what the game suggests.
    """
    fields, profiles = _stored(data, game)
    level = level_in(game, {**fields, **asked})
    if level != level_in(game, fields):
        fields = {name: value for name, value in fields.items() if name not in game.options_at(level)}
    fields = level_fields(game, {**fields, **asked}) | fields
    last = read_setup(game, fields)
    kept = dict(asked)
    setup = None if "players" in asked else _read(game, {**fields, **asked})
    if setup and ("bots" not in asked or [s.strength for s in setup.seats] == [s.strength for s in last.seats]):
        return Remembered(setup, profiles)
    for name, value in fields.items():  # The seats differ, so keep only the options that are not about seats.
        if name not in seat_field_names(game) and _read(game, {name: value, **kept}):
            kept = {name: value, **kept}
    setup = read_setup(game, kept)
    if len(setup.seats) != len(last.seats):
        wanted = {name: value for name, value in setup.options.items() if name in asked}
        setup = setup._replace(options=game.reseated(setup.options, len(setup.seats)) | wanted)
    return Remembered(setup, [])


def in_full(game: Game[S], asked: Mapping[str, str]) -> dict[str, str]:
    """The same fields with every default written out, so that `recall` adds nothing to them."""
    setup = read_setup(game, asked)
    return {
        "players": str(len(setup.seats)),
        **{name: serialize(value) for name, value in setup.options.items()},
        **asked,
    }


def remember(data: Storage, game: Game[S], setup: Setup, players: Iterable[str]) -> None:
    """The seed, the strength of "Your match" and the effect of the setting ``clock`` are for one game only."""
    fields = setup_fields(game, setup._replace(options=game.with_clock(setup.options, {}, on=True)))
    for name in level_fields(game, fields):  # Written even if it is the default, or `recall` would replace it.
        fields[name] = serialize(setup.options[name])
    for name in ("seed", *(option.name for option in game.strengths)):
        fields.pop(name, None)
    for player in players:
        OPTIONS.put(data, setup.game, json.dumps([fields, [seat.profile for seat in setup.seats]]), player)


def is_remembered(data: Storage, game: str) -> bool:
    return bool(OPTIONS.get(data, game))
