"""A class's term: each pupil's percentages by week, their trend, and what they should practise next.

Percentages at different games don't compare, so each game that the class has played has a table of its own.
"""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.messages import N_, _, alphabetical
from game.data import days
from game.data.device_data import DeviceData
from game.data.pacing import paced
from game.features.classroom.class_lists import classes
from game.features.classroom.class_lists.classes import CLASSES, SchoolClass
from game.features.classroom.class_lists.decisions import DECISIONS
from game.features.classroom.class_lists.matching import Matcher
from game.features.classroom.contests import attribution, marks
from game.features.classroom.contests.contest_results import CONTESTS, ENTRIES, RESULTS_CHANGED, StoredContest
from game.features.classroom.term import trend
from game.features.classroom.term.summaries import Summary, summaries_of
from game.features.classroom.term.trend import Point

_RESULTS_FOR_ADVICE = 4  # The latest few, so that a fault that has been put right drops out.
_PROGRESS_SECONDS = 0.1  # Between reports.


class Week(NamedTuple):
    """One pupil's week."""

    share: int
    contests: int
    levels: str
    new_level: str  # Its name, if they moved to another this week.
    stopped_early: bool  # They lost marks by leaving hands or boards unplayed.


class Row(NamedTuple):
    name: str
    weeks: dict[str, Week]  # By their Mondays. A missed week is not there.
    shares: dict[str, int]  # By contest.
    average: int | None  # Of the weeks, so a week with several contests counts once.
    trend: str  # A message.
    advice: str
    advice_address: str


class GameTable(NamedTuple):
    title: str
    weeks: Sequence[str]  # The Mondays of the weeks in which the game was played.
    rows: Sequence[Row]  # Every table of a term has the same pupils, in the same order.


class Term(NamedTuple):
    name: str
    contests: Sequence[StoredContest]  # Those with results, each with the day on which it was played, in that order.
    weeks: Sequence[str]  # The Mondays of the weeks that had any.
    games: Sequence[GameTable]  # The game with the most contests is first.
    unsettled: Sequence[StoredContest]  # Those with a question for the teacher.


class _Mark(NamedTuple):
    point: Point
    level_name: str
    summary: Summary


class _Played(NamedTuple):
    stored: StoredContest
    moment: int
    summaries: Sequence[Summary]


def concerns_a_term(key: str) -> bool:
    """Whether a key that another tab has written may change one."""
    return key.partition("/")[0] in (CONTESTS.name, ENTRIES.name, RESULTS_CHANGED.name, DECISIONS.name, CLASSES.name)


def monday_of(day: str) -> str:
    return days.day_of(days.number_of(day) - days.weekday(day))


def _played(stored: StoredContest, summaries: Sequence[Summary], today: str) -> _Played:
    """A contest may be made weeks ahead. It is dated by its middle result, since a few devices' clocks may be wrong."""
    moments = sorted(each.pupil.entry.began or each.time for each in summaries)
    moment = moments[(len(moments) - 1) // 2]
    day = time.strftime("%Y-%m-%d", time.localtime(min(moment // 1000, 2**32)))
    return _Played(stored._replace(day=day if stored.day <= day <= today else stored.day), moment, summaries)


async def _read_contests(
    data: DeviceData, class_id: str, progress: Callable[[int, int], None], is_cancelled: Callable[[], bool]
) -> list[_Played]:
    found = await paced(
        CONTESTS.get(data, key) for key in CONTESTS.keys(data) if classes.class_id_of(data, key) == class_id
    )
    contests = list(filter(None, found))
    texts: dict[str, list[str]] = {}
    for key, text in (await ENTRIES.texts(data)).items():
        texts.setdefault(key.partition("/")[0], []).append(text)
    played = []
    due = 0.0
    for done, stored in enumerate(contests):
        if is_cancelled():
            break
        if time.monotonic() > due:
            progress(done, len(contests))
            due = time.monotonic() + _PROGRESS_SECONDS
        if summaries := await summaries_of(data, stored.contest, texts.get(stored.contest.id, ())):
            played.append(_played(stored, summaries, data.clock.today()))
    return sorted(played, key=lambda each: (each.stored.day, each.moment))


async def read_term(
    data: DeviceData, group: SchoolClass, progress: Callable[[int, int], None], is_cancelled: Callable[[], bool]
) -> Term:
    """`progress` is given how many contests have been read, and how many there are."""
    played = await _read_contests(data, group.id, progress, is_cancelled)
    matcher = Matcher(group)
    names = {each.id: each.name for each in group.pupils}
    by_pupil: dict[tuple[str, str], list[_Mark]] = {}  # By game and pupil.
    unsettled = []

    def add(one: _Played) -> None:
        contest = one.stored.contest
        game = contest.game_title
        level_names = contest.examiner.levels()
        week = monday_of(one.stored.day)
        handed_in = [(each.pupil.entry, each.time) for each in one.summaries]
        results = attribution.results_of(data, contest.id, handed_in, matcher)
        if any(each.is_doubtful or each.may_repeat for each in results):
            unsettled.append(one.stored)
        for result, summary in zip(results, one.summaries, strict=True):
            # A class with no list is whoever hands in.
            pupil = result.pupil_id if group.members else f"{result.owner} {result.number}"
            if pupil and result.counts:
                names.setdefault(pupil, matcher.members[pupil].name if group.members else result.name)
                point = Point(week, result.entry.level, summary.pupil.share, summary.pupil.share_of_played)
                by_pupil.setdefault((game, pupil), []).append(_Mark(point, level_names[point.level], summary))

    await paced(map(add, played))
    contests = [each.stored for each in played]
    pupils = alphabetical(names, names.__getitem__)
    games = []
    for game, _count in Counter(each.contest.game_title for each in contests).most_common():
        rows = await paced(_row(names[pupil], by_pupil.get((game, pupil), [])) for pupil in pupils)
        games.append(GameTable(game, _mondays([each for each in contests if each.contest.game_title == game]), rows))
    return Term(group.name, contests, _mondays(contests), games, unsettled)


def _mondays(contests: Sequence[StoredContest]) -> list[str]:
    return sorted(set(map(monday_of, {each.day for each in contests})))


def _row(name: str, found: Sequence[_Mark]) -> Row:
    if not found:
        return Row(name, {}, {}, None, N_("No results yet"), "", "")
    shares = {each.summary.pupil.entry.contest.id: each.point.share for each in found}
    weeks = _weeks(found)
    average = trend.mean(week.share for week in weeks.values())
    direction = trend.trend([each.point for each in found])
    return Row(name, weeks, shares, average, direction, *_advice(found))


def _weeks(found: Sequence[_Mark]) -> dict[str, Week]:
    by_week: dict[str, list[_Mark]] = {}
    for each in found:
        by_week.setdefault(each.point.week, []).append(each)
    weeks = {}
    level = found[0].point.level
    for monday, some in by_week.items():
        new_level = ""
        for each in some:
            if each.point.level != level:
                new_level = each.level_name
            level = each.point.level
        levels = " · ".join(dict.fromkeys(each.level_name for each in some))
        stopped_early = any(each.summary.pupil.unplayed for each in some)
        weeks[monday] = Week(trend.mean(each.point.share for each in some), len(some), levels, new_level, stopped_early)
    return weeks


def _advice(found: Sequence[_Mark]) -> marks.Advice:
    latest = [each.summary.with_questions() for each in found[-_RESULTS_FOR_ADVICE:]]
    nothing = _("Too little to judge by") if marks.too_little(latest) else _("Nothing stands out")
    return marks.practise_next(latest) or marks.Advice(nothing, "")
