"""A class contest of cards: one solo race, of as many hands as the teacher likes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.classroom import Account, Examiner, Line, Marked, Question
from game.core.errors import quoted
from game.core.match import Match
from game.core.messages import N_, _, either, ngettext, number, sentences
from game.core.options import Option
from game.core.protocol import Setup
from game.core.query import read_setup
from game.core.seats import Seat
from game.twelve import discards, plays, race, skills
from game.twelve.cards import discard_worth
from game.twelve.game import GAME
from game.twelve.levels import LEVELS
from game.twelve.position import CardPosition
from game.twelve.practice import TRAINER, best_answers
from game.twelve.solver import Answer
from game.twelve.state import GameState, Refused

# With `gain`, 0% is the score for throwing in every hand, so a right play counts even if discards outweigh it.
PERCENT = Option("percent", "score", words=("score", "gain"))


class _Hand(NamedTuple):
    position: CardPosition
    made: Answer | None  # None if the pupil stopped before finishing it.
    refused: Sequence[Refused] = ()
    hinted: bool = False


class CardExaminer(Examiner[GameState]):
    level_label = N_("Level")
    count_label = N_("Hands")
    counts = range(1, race.HANDS + 1)
    usual_count = 5
    usual_level = 3
    has_clock = has_calculator = has_sums = True
    options = (discards.OPTION, PERCENT)
    topic = N_("Finding the best play")
    stopping_text = N_(
        "Hands that you have not played count as thrown in, and win no points. You can’t go on afterwards."
    )

    def __init__(self, *, counts_gain: bool) -> None:
        self._counts_gain = counts_gain

    def for_rules(self, rules: Mapping[str, str]) -> "CardExaminer":
        return _GAIN_EXAMINER if rules.get(PERCENT.name) == "gain" else EXAMINER

    def missed_text(self, count: int, total: int) -> str:
        return ngettext(
            "In {count} of the {n} hand that was played.",
            "In {count} of the {n} hands that were played.",
            total,
            count=count,
        )

    def levels(self) -> Mapping[int, str]:
        return {n: _("Level {level}: {name}", level=n, name=level.name) for n, level in LEVELS.items()}

    def new_rules(self, levels: Iterable[int]) -> dict[str, str]:
        are_full = {LEVELS[level].is_full for level in levels}
        below = {"interval": discards.FREE} if False in are_full else {}
        return below | ({PERCENT.name: "gain"} if True in are_full else {})

    def rounds(
        self, seed: str, pupil: Seat, level: int, count: int, *, timed: bool, rules: Mapping[str, str]
    ) -> list[Setup]:
        """A pupil who picks level 6 plays the authors' game, whatever the rules of the lower levels."""
        fields = {"seed": seed, "players": "1", "extras": "off", "level": str(level)}
        if "interval" in rules and not LEVELS[level].is_full:
            fields["interval"] = rules["interval"]
        solo = read_setup(GAME, fields)
        return [solo._replace(seats=(pupil,), options={**solo.options, "timed": timed, race.SHORTENED: count})]

    def mark(self, match: Match[GameState]) -> Marked:
        """A hand that was not finished counts as thrown in, so nobody gains by stopping before their discards."""
        (player,) = match.state.players
        interval = match.state.rules.interval
        hands = _hands(match.state)

        def net(answers: Iterable[Answer]) -> int:
            return -(-sum(answer.scaled_net(interval) for answer in answers) // (interval or 1))

        thrown_in = [Answer((), 0, discard_worth(hand.position.hand)) for hand in hands]
        score = net(hand.made or nothing for hand, nothing in zip(hands, thrown_in, strict=True))
        best = net(_best(hand.position).answer for hand in hands)
        questions = [_question(hand) for hand in hands if hand.made or hand.refused]
        best_of_played = net(
            _best(hand.position).answer if hand.made else nothing
            for hand, nothing in zip(hands, thrown_in, strict=True)
        )
        zero = net(thrown_in) if self._counts_gain else 0
        return Marked(score, best, questions, player.hints, zero, unplayed=best - best_of_played)

    def accounts(self, matches: Sequence[Match[GameState]]) -> list[Account]:
        hands = (hand for match in matches for hand in _hands(match.state))
        return [
            Account(_("Hand {number}", number=place), hand.position.fields, list(_lines(hand)))
            for place, hand in enumerate(hands, 1)
        ]


def _hands(state: GameState) -> list[_Hand]:
    (player,) = state.players
    hands = []
    for played in player.done:
        made = Answer(played.play, played.claim, discard_worth(played.discards))
        hands.append(_Hand(CardPosition.of(played.cards, state.rules), made, played.refused, played.hinted))
    if player.hand:
        hands.append(_Hand(CardPosition.of(player.hand, state.rules), None, player.refused, player.hint_step > 0))
    return hands + [_Hand(CardPosition.of(cards, state.rules), None) for cards in state.race.deck]


class _Best(NamedTuple):
    answer: Answer  # The easiest of the best. It is throwing in if the hand has no play.
    skills: Sequence[str]  # Those that every best play needs, the most advanced first. Facts are left out.


@lru_cache(maxsize=256)  # A whole class has the same hands.
def _best(position: CardPosition) -> _Best:
    answers = best_answers(position) or [position.thrown_in]
    needs = [skills.skills_of(answer.play) for answer in answers]
    return _Best(answers[0], [skill for skill in reversed(skills.NAMES) if all(skill in each for each in needs)])


def _question(hand: _Hand) -> Question:
    position = hand.position
    best = _best(position)
    causes = (skills.suspects(*refused) for refused in hand.refused)
    slips = [each[0] if len(each) == 1 else "" for each in causes]
    if hand.made is None:
        return Question(position.fields, is_best=False, slips=slips)
    used = skills.skills_of(hand.made.play)
    missed = best.answer.scaled_net(position.interval) - hand.made.scaled_net(position.interval)
    # A pupil who picked the best play's cards and claimed the wrong total did not overlook it.
    was_tried = any(plays.total(play) == best.answer.total for play, _claim in hand.refused) and bool(best.answer.play)
    overlooked = missed >= (position.interval or 1) and not was_tried  # Less than a point is only a matter of discards.
    needed = next((skill for skill in best.skills if not (overlooked and skill in used)), "")
    return Question(position.fields, not missed, overlooked, needed, used, slips)


def _equation(answer: Answer) -> str:
    return f"{plays.expression(answer.play)} = {answer.total}"


def _lines(hand: _Hand) -> Iterator[Line]:
    for play, claim in hand.refused:
        total = number(plays.total(play))
        written = plays.expression(play)
        said = _("Claimed {claim} for {sum}, which makes {total}.", claim=claim, sum=written, total=total)
        names = [TRAINER.skill_name(skill) for skill in skills.suspects(play, claim)]
        if len(names) == 1:
            said = sentences(said, _("The slip: {skill}.", skill=names[0]))
        elif names:
            said = sentences(said, _("The slip could be in {skills}.", skills=either(map(quoted, names))))
        yield Line(said, "wrong")
    best = _best(hand.position).answer
    if hand.made is None:
        yield Line(_("Not played."))
    elif hand.made.play:
        yield Line(_equation(hand.made), "right")
    else:
        yield Line(_("Thrown in.")) if best.play else Line(_("Thrown in, rightly: it has no play."), "right")
    if hand.hinted:
        yield Line(_("With a hint."))
    if hand.made and not _question(hand).is_best:
        largest_first = tuple(sorted(best.play, key=plays.term_value, reverse=True))
        yield Line(_("The best play was {sum}.", sum=_equation(best._replace(play=largest_first))))


EXAMINER = CardExaminer(counts_gain=False)
_GAIN_EXAMINER = CardExaminer(counts_gain=True)
