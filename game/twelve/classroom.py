"""A class contest of cards: one solo race, of as many hands as the teacher likes."""

from collections.abc import Iterable, Mapping

from game.core.classroom import Examiner, Marked, Question
from game.core.match import Match
from game.core.messages import N_, _
from game.core.protocol import Setup
from game.core.query import read_setup
from game.core.seats import Seat
from game.twelve import discards, race, review
from game.twelve.game import GAME
from game.twelve.levels import LEVELS
from game.twelve.position import CardPosition
from game.twelve.practice import task_for
from game.twelve.review import Hand
from game.twelve.skills import skills_of
from game.twelve.state import GameState


class CardExaminer(Examiner[GameState]):
    level_label = N_("Level")
    count_label = N_("Hands")
    counts = range(1, race.HANDS + 1)
    usual_count = 5
    usual_level = 3
    has_clock = has_calculator = True
    options = (discards.OPTION,)

    def levels(self) -> Mapping[int, str]:
        return {n: _("Level {level}: {name}", level=n, name=level.name) for n, level in LEVELS.items()}

    def new_rules(self, levels: Iterable[int]) -> dict[str, str]:
        return {} if all(LEVELS[level].is_full for level in levels) else {"interval": discards.FREE}

    def rounds(
        self, seed: str, pupil: Seat, level: int, count: int, *, timed: bool, rules: Mapping[str, str]
    ) -> list[Setup]:
        """A pupil who picks level 6 plays the authors' game, whatever the rules of the lower levels."""
        fields = {"seed": seed, "players": "1", "extras": "off", "level": str(level)}
        solo = read_setup(GAME, fields if LEVELS[level].is_full else {**fields, **rules})
        return [solo._replace(seats=(pupil,), options={**solo.options, "timed": timed, race.SHORTENED: count})]

    def mark(self, match: Match[GameState]) -> Marked:
        dealt = GAME.start(match.setup)
        (player,) = match.state.players
        interval = dealt.rules.interval
        positions = [CardPosition.of(hand, dealt.rules) for hand in (dealt.race.players[0].hand, *dealt.race.deck)]
        best = sum((each.best or each.thrown_in).scaled_net(interval) for each in positions)
        score = player.net(interval)
        return Marked(
            score, max(score, -(-best // (interval or 1))), list(map(_question, review.review(match))), player.hints
        )


def _question(hand: Hand) -> Question:
    task = task_for(hand.position)
    is_best = not hand.missed
    right = is_best or (hand.position.interval is None and hand.made.points > 0)
    slips = [skills_of(refused.play) for refused in hand.played.refused]
    return Question(task._replace(skills=skills_of(hand.made.play)) if right else task, right, is_best, slips)


EXAMINER = CardExaminer()
