"""Whose each result of a contest is, the name that is shown for it, and whether it counts."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.errors import TableError
from game.core.messages import _
from game.data.device_data import DeviceData
from game.features.classroom.class_lists import classes, decisions
from game.features.classroom.class_lists.classes import Member, SchoolClass
from game.features.classroom.class_lists.decisions import Decisions, value_of
from game.features.classroom.class_lists.matching import ASK, VISITOR, Matcher, answer_key
from game.features.classroom.class_lists.names import match_key, numbered, tidy_full_name
from game.features.classroom.contests.contest import Entry

# The matters that are decided for a result. A decision's key is one of these, a slash, and the result's id.
_NAME = "name"  # Its corrected name.
_NUMBER = "number"  # The number after its name.
_PUPILS = "pupils"  # Whether the results under its name are from one pupil or from several.
_COUNTS = "counts"  # Of one pupil's results, the one for which this was last decided counts.
_ONE = "one"
_SEVERAL = "several"
_DAY = 24 * 60 * 60 * 1000


class Result(NamedTuple):
    entry: Entry
    name: str  # To show: the name on the class's list, or else as typed or corrected. A second Ann is “Ann (2)”.
    pupil_id: str  # In the class, or "". Of the results that count, no two have the same.
    counts: bool  # False if another result from the same pupil counts instead.
    written: str  # The name as it was typed, or corrected.
    owner: str  # Equal for the results under one name.
    time: int  # When it was handed in.
    number: int = 1
    is_doubtful: bool = False  # The teacher has yet to say which of the class's pupils it is from.
    may_repeat: bool = False  # The teacher has yet to say whether the results under its name are from one pupil.


def results_of(
    data: DeviceData, contest_id: str, handed_in: Iterable[tuple[Entry, int]], matcher: Matcher | None = None
) -> list[Result]:
    """A `Result` for each entry and the time when it was handed in. They must come in that order, and stay in it.

    For many contests of one class, make its `Matcher` once and pass it.
    """
    decided = decisions.of_contest(data, contest_id)
    if matcher is None and (group := classes.find(data, value_of(decided, decisions.CLASS))):
        matcher = Matcher(group)
    if matcher and not matcher.members:
        matcher = None
    results = [_identified(entry, time, decided, matcher) for entry, time in handed_in]
    results = _with_numbers(results, decided)
    settled = {each.entry.id: each for same in namesakes(results) for each in _settled(same, decided)}
    return [settled.get(each.entry.id, each) for each in results]


def namesakes(results: Iterable[Result]) -> list[list[Result]]:
    """Each set of two or more results under one name."""
    by_owner: dict[str, list[Result]] = {}
    for each in results:
        by_owner.setdefault(each.owner, []).append(each)
    return [same for same in by_owner.values() if len(same) > 1]


def without_result(group: SchoolClass, results: Iterable[Result]) -> list[Member]:
    found = {each.pupil_id for each in results}
    return [each for each in group.pupils if each.id not in found]


def missing(group: SchoolClass, results: Sequence[Result]) -> list[Member]:
    """Those with no result, except any who joined the class more than a day after most results were handed in."""
    pupils = without_result(group, results)
    if not results:
        return pupils
    collected = sorted(each.time for each in results)[len(results) // 2]
    return [each for each in pupils if each.joined <= collected + _DAY]


def _identified(entry: Entry, time: int, decided: Decisions, matcher: Matcher | None) -> Result:
    written = value_of(decided, f"{_NAME}/{entry.id}") or entry.name
    whose = matcher.whose(written, entry.contest.id, entry.id, time) if matcher else VISITOR
    if matcher and (member := matcher.members.get(whose)):
        return Result(entry, member.name, member.id, True, written, member.id, time)
    return Result(entry, written, "", True, written, f"={match_key(written)}", time, is_doubtful=whose == ASK)


def _key(matter: str, result: Result) -> str:
    return f"{matter}/{result.entry.id}"


def _decided(decided: Decisions, matter: str, result: Result) -> str:
    """A decision about namesakes lapses if the result has since become someone else's."""
    value, _space, owner = value_of(decided, _key(matter, result)).partition(" ")
    return value if owner == result.owner else ""


def _decide(data: DeviceData, matter: str, values: Sequence[tuple[Result, object]]) -> None:
    if values:
        contest_id = values[0][0].entry.contest.id
        decisions.decide(data, contest_id, {_key(matter, each): f"{value} {each.owner}" for each, value in values})


def _with_numbers(results: Sequence[Result], decided: Decisions) -> list[Result]:
    """A result keeps a number that was stored for it. The others take the lowest that is free, pupils first.

    Of the results under one pupil's name, the one begun first has the plain name.
    """
    stored = [_decided(decided, _NUMBER, each) for each in results]
    shown: set[str] = set()
    taken: set[tuple[str, int]] = set()
    last: dict[str, int] = {}
    done = list(results)
    undated = {each.owner for each in results if not each.entry.began}
    began = [each.entry.began if each.pupil_id and each.owner not in undated else 0 for each in results]
    for at in sorted(range(len(results)), key=lambda at: (not stored[at], not results[at].pupil_id, began[at])):
        each = results[at]
        is_stored = stored[at].isdecimal() and len(stored[at]) < 6
        number = int(stored[at]) if is_stored else last.get(each.owner, 1)
        while (each.owner, number) in taken or numbered(each.name, number).casefold() in shown:
            number += 1
        if not is_stored:
            last[each.owner] = number
        if number != 1:
            done[at] = each._replace(name=numbered(each.name, number), number=number)
        taken.add((each.owner, number))
        shown.add(done[at].name.casefold())
    return done


def _settled(same: Sequence[Result], decided: Decisions) -> list[Result]:
    """Results under one name. They all count until the teacher says that they are one pupil's."""
    one_pupil = [each for each in same if _decided(decided, _PUPILS, each) == _ONE]
    is_open = any(not _decided(decided, _PUPILS, each) and not each.is_doubtful for each in same)
    first = _counting(one_pupil or same, decided)
    settled = []
    for each in same:
        if each not in one_pupil:
            settled.append(each._replace(pupil_id=each.pupil_id if each is first else "", may_repeat=is_open))
        else:  # The one that counts has the plain name, which is the lowest-numbered.
            plain = min(one_pupil, key=lambda result: result.number)
            named = plain if each is first else first if each is plain else each
            settled.append(each._replace(name=named.name, counts=each is first, may_repeat=is_open))
    return settled


def _counting(same: Sequence[Result], decided: Decisions) -> Result:
    """The teacher's choice, or else the one begun first. If one has no such time, the one handed in first."""
    if chosen := [each for each in same if _decided(decided, _COUNTS, each)]:
        return max(chosen, key=lambda each: decided[_key(_COUNTS, each)].time)
    return min(same, key=lambda each: each.entry.began) if all(each.entry.began for each in same) else same[0]


# What the teacher decides


def keep_numbers(data: DeviceData, results: Sequence[Result], leaving: Entry) -> None:
    """Call it before a result is removed or renamed, so that Ann (2) does not become Ann."""
    gone = next((each for each in results if each.entry.id == leaving.id), None)
    if gone and gone.counts and any(not each.counts and each.owner == gone.owner for each in results):
        return  # The same pupil's other result takes its place, and its name.
    others = [each for each in results if each is not gone and each.counts and each.number > 1]
    _decide(data, _NUMBER, [(each, each.number) for each in others if each.name == numbered(each.written, each.number)])


def correct_name(data: DeviceData, results: Sequence[Result], result: Result, text: str) -> None:
    name = tidy_full_name(text)
    if not name:
        raise TableError(_("Type the pupil’s name."))
    keep_numbers(data, results, result.entry)
    decisions.decide(data, result.entry.contest.id, {_key(_NAME, result): name})


def _answer_key(result: Result) -> str:
    return answer_key(result.written, result.entry.contest.id, result.entry.id)


def say_whose(data: DeviceData, group: SchoolClass, results: Sequence[Result], result: Result, whose: str) -> None:
    """`whose` is a pupil's id or `VISITOR`. If two Marías have both typed “María”, the other is still asked about."""
    is_shared = len(Matcher(group).fitting(result.written)) > 1
    others = [each for each in results if is_shared and each.is_doubtful and each.owner == result.owner]
    classes.answer(data, group.id, dict.fromkeys(map(_answer_key, others), ASK) | {_answer_key(result): whose})


def say_one_pupil(data: DeviceData, same: Sequence[Result]) -> None:
    _decide(data, _PUPILS, [(each, _ONE) for each in same])


def say_several_pupils(data: DeviceData, group: SchoolClass | None, same: Sequence[Result]) -> None:
    """If they had all been taken for one pupil of the class, the teacher is then asked whose each is."""
    if group and group.member(same[0].owner):
        classes.answer(data, group.id, dict.fromkeys(map(_answer_key, same), ASK))
        _decide(data, _PUPILS, [(each, "") for each in same])
    else:
        _decide(data, _PUPILS, [(each, _SEVERAL) for each in same])


def count_instead(data: DeviceData, result: Result) -> None:
    _decide(data, _COUNTS, [(result, _COUNTS)])
