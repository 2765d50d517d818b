"""Statistics worked out from the summaries of finished games."""

from collections.abc import Iterable, Sequence
from math import exp, factorial, inf
from typing import NamedTuple

from game import catalog
from game.core.messages import N_
from game.core.seats import LONE, shown_name
from game.data.games.summary import SeatSummary, Summary
from game.data.players.profiles import GUEST, Roster

KINDS = PLAIN, DAILY, HINTED, OWN_DICE, REPLAYED, HANDICAP = (
    "plain",
    N_("daily"),
    N_("hinted"),
    N_("own dice"),
    N_("replayed"),
    N_("handicap"),
)
TOTAL_CHANCES = tuple((6 - abs(total - 7)) / 36 for total in range(2, 13))
FACE_CHANCES = (1 / 6,) * 6
MOST_POINTS = 40  # On a chart.
ENOUGH_ROLLS = 180  # So that even a 2 is expected five times, as the chi-squared test needs.


class Entry(NamedTuple):
    """One seat of one game."""

    game: Summary
    seat: SeatSummary


class Player(NamedTuple):
    key: str
    name: str
    colour: int
    entries: list[Entry]  # Oldest first.


class Group(NamedTuple):
    """Games that can fairly be compared."""

    game: str
    size: int
    kind: str
    level: int = 0
    scoring: str = ""


class Figures(NamedTuple):
    played: int
    won: int
    best: int
    mean: float


class Point(NamedTuple):
    """A run of games on a chart, numbered from 1."""

    first: int
    last: int
    day: str
    value: float


def players(summaries: Iterable[Summary], roster: Roster) -> list[Player]:
    """Every profile, then every guest who has finished a game. Computer and erased players keep no statistics.

    A merge can leave a player with two seats in one game. It then counts once, with the better result.
    """
    found = {profile.id: Player(profile.id, profile.shown, profile.colour, []) for profile in roster.choices}
    for summary in sorted(summaries, key=lambda summary: summary.ended):
        best: dict[str, SeatSummary] = {}
        for seat in summary.seats if summary.complete else ():
            if not seat.strength and seat.profile not in roster.erased:
                key = roster.player_key(seat.profile, seat.name)
                best[key] = max(best.get(key, seat), seat, key=lambda each: (each.won, each.score))
        for key, seat in best.items():
            if key not in found:
                found[key] = Player(key, shown_name(as_now(seat, roster).name), seat.colour, [])
            found[key].entries.append(Entry(summary, seat))
    return list(found.values())


def as_now(seat: SeatSummary, roster: Roster) -> SeatSummary:
    """The seat with its player's name and colour of today. It keeps the name it had if its player has no other."""
    profile = roster.resolve(seat.profile) if seat.profile else None
    if profile is None or not (profile.name or profile.number):
        return seat
    return seat._replace(name=profile.shown if profile.name or seat.name == LONE else seat.name, colour=profile.colour)


def first_shown(summaries: Iterable[Summary], roster: Roster) -> str:
    """The key of the player on whom Statistics opens. It is the player now, and never another of the device's.

    If the device's only player has no name and no games, it is the guest who last played here.
    """
    games = sorted(summaries, key=lambda summary: summary.ended, reverse=True)
    keys = [
        roster.player_key(seat.profile, seat.name)
        for game in ([] if roster.choices else games)
        for number, seat in enumerate(game.seats)
        if not seat.strength and number not in game.away
    ]
    return roster.me if roster.me in keys else next((key for key in keys if key.startswith(GUEST)), roster.me)


def kind_of(summary: Summary, seat: SeatSummary) -> str:
    if summary.own_dice:
        return OWN_DICE
    if seat.hints:
        return HINTED
    if summary.handicap:
        return HANDICAP
    return DAILY if summary.daily else REPLAYED if summary.attempt > 1 else PLAIN


def grouped(entries: Iterable[Entry]) -> dict[Group, list[Entry]]:
    groups: dict[Group, list[Entry]] = {}
    for entry in entries:
        game = entry.game
        groups.setdefault(Group(game.game, game.size, kind_of(*entry), game.level, game.scoring), []).append(entry)
    games = list(catalog.GAMES)
    order = sorted(
        groups,
        key=lambda group: (
            games.index(group.game),
            group.level or inf,
            group.scoring,
            KINDS.index(group.kind),
            group.size,
        ),
    )
    return {group: groups[group] for group in order}


def figures(entries: Sequence[Entry]) -> Figures:
    scores = [seat.score for _game, seat in entries]
    return Figures(len(scores), sum(seat.won for _game, seat in entries), max(scores), sum(scores) / len(scores))


def trend(entries: Sequence[Entry], measure: str) -> list[Point]:
    """A seat's "accuracy", "pace" or "score" over time. Past `MOST_POINTS`, each is the mean of a run of games."""
    known = [
        Point(number, number, summary.day, value)
        for number, (summary, seat) in enumerate(entries, 1)
        if (value := getattr(seat, measure)) >= 0 or measure == "score"
    ]
    count = min(MOST_POINTS, len(known))
    runs = (known[len(known) * k // count : len(known) * (k + 1) // count] for k in range(count))
    return [Point(run[0].first, run[-1].last, run[-1].day, sum(one.value for one in run) / len(run)) for run in runs]


def rolls_seen(summaries: Iterable[Summary], *, own_dice: bool) -> tuple[list[int], list[int]]:
    """How often each total of two dice, and each face, came up.

    A seed's dice count once however often they were played. A Daily Plink's do not count, as its seed is selected.
    """
    deals: dict[str, Summary] = {}
    for summary in summaries:
        if summary.faces and summary.own_dice == own_dice and not summary.daily:
            key = summary.id if own_dice else summary.deal
            if key not in deals or sum(summary.faces) > sum(deals[key].faces):
                deals[key] = summary
    totals = zip([0] * 11, *(summary.totals for summary in deals.values()), strict=True)
    faces = zip([0] * 6, *(summary.faces for summary in deals.values()), strict=True)
    return list(map(sum, totals)), list(map(sum, faces))


def chance_of_unevenness(totals: Sequence[int]) -> float | None:
    """The chance that fair dice give totals at least this uneven: Pearson's test, with ten degrees of freedom."""
    rolls = sum(totals)
    if rolls < ENOUGH_ROLLS:
        return None
    half = sum((seen - rolls * p) ** 2 / (rolls * p) for seen, p in zip(totals, TOTAL_CHANCES, strict=True)) / 2
    return exp(-half) * sum(half**k / factorial(k) for k in range(5))
