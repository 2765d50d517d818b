"""Import. What it carries follows from the declarations in `game.data.declared`."""

from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.data import bundle, declared, exports, holdings
from game.data.bundle import Bundle
from game.data.device_data import DeviceData
from game.data.exports import Progress
from game.data.games.history import GAMES
from game.data.pacing import paced
from game.data.players import profiles
from game.data.players.profiles import ROSTER, Profile, Roster

AskWhichAreSame = Callable[[Sequence[Profile]], Awaitable[Collection[Profile]]]
"""Given the newcomers who have a namesake here, or no name, it says which are that namesake, or the player now."""
AskToMerge = Callable[[Profile, Profile], Awaitable[bool]]
"""Given two players here who are one in the file, it says whether to merge the first into the second."""


class Imported(NamedTuple):
    players: int
    kept: dict[str, int]  # By the name of each kind.
    refused: dict[str, int]  # What the device had no room for.
    known: int  # Finished games that were here already.
    clashes: Sequence[str]  # A sentence for each value that was left out because another is in its place.
    merged: Sequence[tuple[Profile, Profile]]  # Each player here who was merged, and into whom.
    still_removed: Sequence[Profile]  # Those who play in the file, but were removed here.


async def import_file(
    data: DeviceData, content: bytes, progress: Progress, ask: AskWhichAreSame, ask_to_merge: AskToMerge
) -> Imported:
    """Add a file's contents. All of it is checked, and every question answered, before anything is written."""
    arrived = await exports.read(content)
    total = sum(map(len, arrived.values.values()))
    await paced(exports.check(arrived), lambda done: progress(done, total))
    merges = {pair: await ask_to_merge(*pair) for pair in data.roster().possible_merges(arrived.players)}
    players = await _add_players(data, arrived, ask, merges)
    bundle.move_clock_past(data, arrived.values)
    added = {name: await kind.add(data, arrived.values[name]) for name, kind in declared.kinds().items()}
    kept = {name: len(each.kept) for name, each in added.items()}
    refused = {name: len(each.refused) for name, each in added.items()}
    known = len(arrived.values[GAMES.name]) - kept[GAMES.name] - refused[GAMES.name]
    clashes = [clash for each in added.values() for clash in each.clashes]
    merged = [pair for pair, is_wanted in merges.items() if is_wanted]
    return Imported(players, kept, refused, known, clashes, merged, _still_removed(data.roster(), arrived.players))


def _still_removed(roster: Roster, arrived: Sequence[Profile]) -> list[Profile]:
    playing = {profile.id for profile in arrived if not profile.removed}
    return [profile for profile in roster.everyone if profile.removed and not playing.isdisjoint(profile.ids)]


def _with_merges(roster: Roster, merges: Mapping[tuple[Profile, Profile], bool]) -> Roster:
    """The players are looked up again, since an earlier merge or another tab may have changed them."""
    for pair, is_wanted in merges.items():
        gone, kept = (roster.resolve(profile.id) for profile in pair)
        if gone is None or kept is None or gone == kept:
            continue
        if not is_wanted:
            roster = roster.kept_apart(gone, kept)
        elif gone.removed:
            roster = roster.merged(gone._replace(name=""), kept)  # Their name may have been taken since.
        elif kept.removed:
            roster = roster.merged(kept._replace(name=""), gone)
        else:
            roster = roster.merged(gone, kept)
    return roster


async def _add_players(
    data: DeviceData, arrived: Bundle, ask: AskWhichAreSame, merges: Mapping[tuple[Profile, Profile], bool]
) -> int:
    """Returns how many are new. If storage is full this raises, as their things would have no owner."""
    is_blank = await holdings.is_blank(data)
    same = {} if is_blank else await _same_players(data, arrived, ask)
    before = data.roster()
    roster = _with_merges(before, merges).joined_by(arrived.players, same, may_merge=False)
    known = {each for profile in before.everyone for each in profile.ids}
    new = [profile for profile in roster.profiles if profile.id not in known]
    is_in_file = any(not known.isdisjoint(profile.ids) for profile in arrived.players)
    if is_blank and new and not is_in_file:
        roster = _taken_over(roster, before.current, arrived.players, new)
    profiles.check_limit(roster.profiles)
    if roster != before:
        ROSTER.open(data, profiles.NAME).write(roster, may_wait=False)
    return sum(bool(profile.name) or not is_blank for profile in new)


def _taken_over(roster: Roster, blank: Profile, arrived: Sequence[Profile], new: Sequence[Profile]) -> Roster:
    """A new device needs no player of its own, so that one becomes the file's unnamed player, or else its first."""
    own = {profile.id for profile in arrived if not (profile.name or profile.number)}
    heir = next((profile for profile in new if profile.id in own), new[0])
    return roster.merged(roster.resolve(blank.id) or blank, heir)._replace(chosen=new[0].id)


async def _same_players(data: DeviceData, arrived: Bundle, ask: AskWhichAreSame) -> dict[str, str]:
    """By the id of each newcomer who is someone here, that player's id."""
    same = {}
    unsure = {}
    with_things = set().union(*await paced(_players_of_each_thing(arrived)))
    for newcomer, local in data.roster().possible_matches(arrived.players):
        if not newcomer.name and with_things.isdisjoint(newcomer.ids):
            same[newcomer.id] = local.id
        elif not newcomer.name and (owner := await _owner_here(data, arrived, newcomer)):
            same[newcomer.id] = owner
        else:
            unsure[newcomer] = local.id
    answer = await ask(list(unsure)) if unsure else ()
    return same | {newcomer.id: unsure[newcomer] for newcomer in answer}


def _players_of_each_thing(arrived: Bundle) -> Iterator[set[str]]:
    for name, values in arrived.values.items():
        kind = declared.kinds()[name]
        for key, value in values.items() if kind.counted else ():
            yield holdings.players_in(kind, key, value)


async def _owner_here(data: DeviceData, arrived: Bundle, player: Profile) -> str:
    """Who has this player's first game on this device, or "". That shows who they are without asking."""
    for key, game in arrived.values[GAMES.name].items():
        if player.id in game.record.profiles:
            here = (await GAMES.read(data, key)).get(key)
            owners = dict(zip(game.record.profiles, here.record.profiles if here else (), strict=False))
            owner = data.roster().resolve(owners.get(player.id, ""))  # None if they have been erased.
            return owner.id if owner else ""
    return ""
