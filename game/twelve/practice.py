"""Card puzzles. Their difficulty is a model of a hand's features, and has not been calibrated on people."""

from collections.abc import Iterator, Mapping
from itertools import count
from math import log2

from game.core.chance import Stream
from game.core.errors import BadOption
from game.core.match import Match
from game.core.messages import N_, _
from game.core.practice import FACTS, Finding, Task, Trainer
from game.twelve import levels, plays, review, skills
from game.twelve.bots import effort
from game.twelve.cards import HAND_SIZE, Card
from game.twelve.levels import LEVELS, Level
from game.twelve.position import CardPosition
from game.twelve.solver import Answer
from game.twelve.state import GameState

USUAL = {1: 530, 2: 610, 3: 790, 4: 930, 5: 1040, 6: 1170}  # About the median difficulty of each level's hands.
_TRIES = 14
_PATIENCE = 40  # Tries, after which a rare fact need not be the best play by a clear lead.
_NEAR_ENOUGH = 40
_CLEAR_LEAD = 0.5  # Net points by which a made puzzle's answer beats every worse one.
_GENTLE_START = 80  # A first puzzle is this much easier, so that a set begins with a success.
_HANDS_A_LEVEL = 3  # In a Sprint.
_MISSES_A_GAME = 2


def best_answers(position: CardPosition) -> list[Answer]:
    """The best answers, the easiest first."""
    answers = position.answers
    interval = position.interval
    best = (answer for answer in answers if answer.scaled_net(interval) == answers[0].scaled_net(interval))
    return sorted(best, key=lambda answer: effort(answer.play))


def difficulty(position: CardPosition) -> int:
    """Harder for a long sum, a large hand, more kinds of term to consider, and lesser totals that tempt."""
    best = best_answers(position)
    work = effort(best[0].play) if best else 6
    tempting = len({answer.total for answer in position.answers}) - 1
    search = (
        60 * len(position.hand)
        + 100 * max(0, len(position.hand) - HAND_SIZE)
        + 75 * position.level_number
        + 55 * max(0, tempting)
    )
    return round(80 * work + search - 40 * log2(len(best) or 1) - 100)


def task_for(position: CardPosition, skill: str = "") -> Task:
    """Of equally good answers, the easiest gives the skills, or the easiest that needs `skill`."""
    needs = [skills.skills_of(answer.play) for answer in best_answers(position)] or [()]
    return Task(position.fields, difficulty(position), next((tags for tags in needs if skill in tags), needs[0]))


def read_puzzle(fields: Mapping[str, str]) -> CardPosition:
    position = CardPosition.read(fields)
    if not position.hand:
        raise BadOption(_("This puzzle has no cards. Give some, as in hand=6D,10H,6S,10C,2H."))
    return position


class CardTrainer(Trainer[GameState]):
    subject = "cards"
    title = N_("Cards")
    skills = skills.NAMES
    has_facts = True
    has_sums = True
    options = (levels.OPTION,)
    first_difficulty = USUAL[2]

    def first_for(self, level: int | None) -> int:
        return USUAL[level] - _GENTLE_START if level else self.first_difficulty

    def read_focus(self, fields: Mapping[str, str]) -> dict[str, str]:
        focus = super().read_focus(fields)
        lowest = skills.lowest_level(focus.get("skill", ""))
        if int(focus.get("level", lowest)) < lowest:
            name = self.skill_name(focus["skill"])
            raise BadOption(_("“{skill}” first comes at level {level}.", skill=name, level=lowest))
        return focus

    def make(self, chance: Stream, difficulty: float, focus: Mapping[str, str]) -> Task:
        skill = focus.get("skill", "")
        found = list[Task]()
        for tries in count(1):
            level = LEVELS[int(focus["level"])] if "level" in focus else _level_near(chance, difficulty, skill)
            size = _size(difficulty, level, skill, tries)
            position = CardPosition.at(level, _deal(chance, level, size, skill))
            usable = _is_clear(position) or (tries > _PATIENCE and position.best)
            if usable and (not skill or skill in task_for(position, skill).skills):
                found.append(task_for(position, skill))
            if found and (
                tries >= _TRIES / (3 if size > HAND_SIZE else 1)
                or abs(found[-1].difficulty - difficulty) < _NEAR_ENOUGH
            ):
                break
        return min(found, key=lambda task: abs(task.difficulty - difficulty))

    def task(self, fields: Mapping[str, str], skill: str = "") -> Task:
        return task_for(read_puzzle(fields), skill)

    def returning(self, fields: Mapping[str, str]) -> Mapping[str, str]:
        position = read_puzzle(fields)
        return fields if position.level.is_full else CardPosition.at(position.level, position.hand).fields

    def sprint_task(self, seed: str, number: int) -> Task:
        level = LEVELS[min(len(LEVELS), 1 + number // _HANDS_A_LEVEL)]
        return task_for(CardPosition.at(level, levels.draw_hand(level, Stream(seed, f"sprint{number + 1}"))))

    def findings(self, match: Match[GameState], seat: int) -> Iterator[Finding]:
        hands = [hand for hand in review.review(match) if hand.seat == seat]
        for hand in hands:
            played = hand.played
            task = task_for(hand.position)
            for play, claim in (*played.refused, (played.play, played.claim)):
                right = plays.total(play) == claim
                if play and not (right and played.hinted):
                    yield Finding("played" if right else "refused", task._replace(skills=skills.skills_of(play)))
        missed = filter(_is_worth_another_go, hands)
        for hand in sorted(missed, key=lambda hand: difficulty(hand.position))[:_MISSES_A_GAME]:
            yield Finding("missed", task_for(hand.position))


def _is_worth_another_go(hand: review.Hand) -> bool:
    """Below level 6 it would return as a puzzle that accepts any right sum, so a hand that scored does not."""
    return hand.grade in ("mistake", "blunder") and (hand.position.level.is_full or not hand.made.points)


def _level_near(chance: Stream, difficulty: float, skill: str) -> Level:
    aim = difficulty + 240 * (chance.unit() - 0.5)
    lowest = skills.lowest_level(skill)
    return LEVELS[min((number for number in USUAL if number >= lowest), key=lambda number: abs(USUAL[number] - aim))]


def _size(difficulty: float, level: Level, skill: str, tries: int) -> int:
    """How many cards to deal. Fewer make a puzzle easier, and a rare fact likelier to be the best play."""
    if skill in FACTS and tries > _TRIES:
        return 3 + tries % 2
    if difficulty > USUAL[6] + 220 and level.is_full and not skill:
        return HAND_SIZE + 1
    fewer = (difficulty < USUAL[1] - 80) + (difficulty < USUAL[1] - 160)
    return HAND_SIZE if skill == "products" else HAND_SIZE - fewer


def _deal(chance: Stream, level: Level, size: int, skill: str) -> tuple[Card, ...]:
    """Random cards, apart from any that the skill requires."""
    deck = list(level.deck)
    hand = []
    red = level.red_products and chance.below(2) == 1
    for value in FACTS.get(skill, (11,) if skill == "aces" else ()):
        hand.append(chance.choice([card for card in deck if card.red == red and value in card.values]))
        deck.remove(hand[-1])
    while len(hand) < size:
        hand.append(deck.pop(chance.below(len(deck))))
    return tuple(chance.shuffled(hand))


def _is_clear(position: CardPosition) -> bool:
    """Whether the best answer leads clearly, so that nobody is marked wrong over a small difference in discards."""
    nets = sorted({position.net(answer) for answer in position.answers}, reverse=True)
    return bool(nets) and (len(nets) == 1 or nets[0] - nets[1] >= _CLEAR_LEAD)


TRAINER = CardTrainer()
