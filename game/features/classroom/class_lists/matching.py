"""Finding the pupil of a class whom a typed name means."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from game.features.classroom.class_lists.classes import Member, SchoolClass
from game.features.classroom.class_lists.decisions import value_of
from game.features.classroom.class_lists.names import match_key, words_of

# The answers to “Whose result is this?”, besides a pupil's id.
VISITOR = "-"  # Nobody in the class.
ASK = "?"  # The name alone can't say, this time.

_ALIKE = 0.7
_MOST_SUGGESTED = 4


def answer_key(name: str, contest_id: str, entry_id: str) -> str:
    """An answer is about one result. It holds the name too, so that it serves other results with that name."""
    return f"{contest_id}/{entry_id}/{match_key(name)}"


class _Fits(NamedTuple):
    whole: list[Member]  # It is their whole name.
    short: list[Member]  # It is their given name, perhaps with some of the rest.
    second: list[Member]  # It is a later part of their given name, as María is of Ana María.


class Matcher:
    """Make one for a class, and use it for all its contests: it works out each name only once."""

    def __init__(self, group: SchoolClass) -> None:
        self.group = group
        self.members = {each.id: each for each in group.members}
        self._fits: dict[str, _Fits] = {}
        self._answered: dict[str, set[str]] = {}  # By a name's key: all that the teacher has answered for it.
        for key, answer in group.answers.items():
            if answer.value == VISITOR or answer.value in self.members:
                self._answered.setdefault(key.split("/", 2)[-1], set()).add(answer.value)

    def whose(self, name: str, contest_id: str, entry_id: str, time: int) -> str:
        """A pupil's id, `VISITOR` or `ASK`, for a result that was handed in at `time`."""
        answer = value_of(self.group.answers, answer_key(name, contest_id, entry_id))
        if answer in (VISITOR, ASK) or answer in self.members:
            return answer
        fits = self._fitting(name)
        whole = _in_class_at(fits.whole, time)
        short = _in_class_at(fits.short, time)
        second = _in_class_at(fits.second, time)
        if not (whole or short):  # They may have been added since. One who has left needs their whole name.
            whole = fits.whole
            short = [each for each in fits.short if not self._had_left(each.id, time)]
            second = fits.second
        fitting = {each.id for each in whole or short}
        if len(whole) == 1 and len(words_of(whole[0].full_name)) > 1:
            return whole[0].id
        if len(words_of(name)) == 1:  # “Ann” may be the Ann who is listed with no surname, or Ann Lee.
            fitting |= {each.id for each in (*short, *second) if whole or short}
        answered = {each for each in self._answered.get(match_key(name), ()) if not self._had_left(each, time)}
        possible = answered | fitting if len(fitting) == 1 else answered
        return possible.pop() if len(possible) == 1 else ASK

    def _had_left(self, member_id: str, time: int) -> bool:
        return member_id in self.members and 0 < self.members[member_id].left < time

    def fitting(self, name: str) -> list[Member]:
        """The pupils who might type this very name."""
        return [each for some in self._fitting(name) for each in some if not each.left]

    def suggested(self, name: str) -> list[Member]:
        """The pupils whom a doubtful name most likely means."""
        answered = self._answered.get(match_key(name), ())
        known = [*self.fitting(name), *(each for each in self.group.members if each.id in answered and not each.left)]
        if known:
            return list(dict.fromkeys(known))
        likeness = {each: _likeness(name, each.full_name) for each in self.group.members if not each.left}
        alike = [each for each in likeness if likeness[each] >= _ALIKE]
        return sorted(alike, key=lambda each: -likeness[each])[:_MOST_SUGGESTED]

    def _fitting(self, name: str) -> _Fits:
        if name not in self._fits:
            typed = words_of(name)
            key = match_key(name)
            fits = self._fits[name] = _Fits([], [], [])
            for member in self.group.members:
                names = [words_of(each) for each in (member.full_name, *member.former)]
                if any("".join(words) == key or sorted(words) == sorted(typed) for words in names):
                    fits.whole.append(member)
                elif key == match_key(member.given) or any(_is_short_for(typed, words) for words in names):
                    fits.short.append(member)
                elif key in words_of(member.given):
                    fits.second.append(member)
        return self._fits[name]


def _in_class_at(members: Iterable[Member], time: int) -> list[Member]:
    return [each for each in members if each.joined <= time and not 0 < each.left < time]


def _is_short_for(typed: Sequence[str], words: Sequence[str]) -> bool:
    """Whether it is the first word and then some of the others, in order, each whole or as its initial."""
    key = "".join(typed)
    if not key.startswith(words[0]):
        return False
    if any(key == "".join(words[:count]) for count in range(1, len(words))):
        return True
    rest = iter(words[1:])
    return typed[0] == words[0] and all(any(part in (word, word[0]) for word in rest) for part in typed[1:])


def _likeness(typed: str, listed: str) -> float:
    """From 0 to 1. It is high for a slip in typing, for the start of a name, and for a word in common."""
    whole = SequenceMatcher(None, match_key(typed), match_key(listed)).ratio()
    by_word = (
        0.8 if len(part) > 2 and word.startswith(part) else 0.9 * SequenceMatcher(None, part, word).ratio()
        for part in words_of(typed)
        for word in words_of(listed)
        if part[0] == word[0] or part[-1] == word[-1]
    )
    return max([whole, *by_word])
