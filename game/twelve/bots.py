"""Computer players for Multiple of Twelve, who think as people do: slowly, and not of everything.

A bot's thoughts about a hand depend on the seed and that hand's cards alone, and its times count from the deal. So
asking again gives the same plan, whatever the others have done meanwhile and however often the screen asks.
In an unhurried game the times count from when the people finished their hands, and "Your match" also allows for how
its own earlier hands went.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.chance import Stream
from game.core.seats import LEGEND, YOUR_MATCH
from game.twelve import actions, rival, solver
from game.twelve.actions import Action
from game.twelve.cards import HAND_SIZE
from game.twelve.plays import HIGHEST_TOTAL, Play, Term, cards_in, term_value, total
from game.twelve.position import CardPosition
from game.twelve.race import open_to_challenge
from game.twelve.state import Cards, GameState, Played, Player, RaceRules


class Mind(NamedTuple):
    """How a computer player of one strength thinks. Times are in seconds."""

    look: float  # The time to read a new hand.
    step: float  # For each unit of a play's `effort`.
    patience: float  # Before giving up on a hand in which it sees nothing.
    notices: float  # The chance of noticing each total that the hand can make.
    reach: int  # The highest total that it can notice.
    content: int  # It settles for a total up to this if it sees one, and else for the smallest.
    slips: float  # Under Challenge, the share of its claims that are wrong.
    catches: float  # The share of other players' near misses that it challenges.
    doubts: float  # The share of their correct claims that it challenges.
    checking: float  # How long checking a claim takes it.


MINDS = {
    1: Mind(28, 4.0, 40, notices=0.60, reach=48, content=24, slips=0.15, catches=0.40, doubts=0.03, checking=9),
    2: Mind(14, 2.4, 28, notices=0.70, reach=108, content=60, slips=0.10, catches=0.65, doubts=0.02, checking=7),
    3: Mind(8, 1.4, 20, notices=0.80, reach=240, content=108, slips=0.05, catches=0.85, doubts=0.01, checking=5),
    4: Mind(4, 0.9, 13, notices=0.95, reach=348, content=348, slips=0.02, catches=0.98, doubts=0.00, checking=3),
}
_BEGINNERS_CARDS = 3
_AFTER_PEOPLE = 1200  # In an unhurried game, the milliseconds that each of its moves takes.


class Thought(NamedTuple):
    """The outcome of thinking about some cards: a claim, or no play at all."""

    takes: int  # Milliseconds.
    claim: int = 0
    play: Play = ()


def plan(state: GameState, seat: int, strength: int) -> Action | None:
    """The bot's next action and its time, if nothing else happens first."""
    race = state.race
    player = race.player(seat)
    if player is None or race.phase == "done":
        return None
    intended = list(_challenges(state, seat, _mind(strength, state.rules)))
    waits_for = _people_to_wait_for(state, seat)
    if player.hand and not any(person.hand and len(person.done) <= len(player.done) for person in waits_for):
        move = _matched_move(state, player) if strength == YOUR_MATCH else _move(state, player, strength)
        intended.append(move._replace(time=_time_after(waits_for, player)) if waits_for else move)
    first = min(intended, key=lambda action: action.time, default=None)
    return first._replace(time=max(first.time, race.clock)) if first else None


def _people_to_wait_for(state: GameState, seat: int) -> list[Player]:
    """A bot that has taken over a person's seat waits for nobody, since two of those would wait for each other."""
    if not state.rules.unhurried or seat in state.people:
        return []
    return [player for player in state.race.players if player.seat in state.people]


def _time_after(people: list[Player], player: Player) -> int:
    """When a bot moves, now that each person has finished more hands than it has, or has none left."""
    finished = (person.done[: len(player.done) + 1][-1].ended for person in people)
    return max(player.dealt, *finished) + _AFTER_PEOPLE * (1 + len(player.taken))


def _mind(strength: int, rules: RaceRules) -> Mind:
    """The `Mind` for a strength. "Your match" checks claims like the fixed strength nearest to its skill."""
    return MINDS[max(1, round(LEGEND * rules.rival.skill / 100)) if strength == YOUR_MATCH else strength]


def effort(play: Play) -> float:
    """How hard a play is to do in one's head: an added card is 1, and the rest are harder."""
    return sum(map(_term_effort, play)) + total(play) / 72


def _term_effort(term: Term) -> float:
    if len(term) == 1:
        return 1.0 if term_value(term) > 0 else 1.3
    return 1.5 if any(pick.value in (1, 2, 5, 10) for pick in term) else 2.5


def _move(state: GameState, player: Player, strength: int) -> Action:
    """The bot's next move. Its time is one thought for the dealt hand, plus one for each extra taken since."""
    rules = state.rules
    time = player.dealt
    for held in range(HAND_SIZE, len(player.hand) + 1):
        thought = _think(player.hand[:held], strength, rules)
        time += thought.takes
        if not thought.play:
            time = max(time, state.stuck_at(player))
    if thought.play:
        return Action(max(time, player.held_until), player.seat, actions.CLAIM, (thought.claim,), thought.play)
    extra = _helpful_extra(state, player, strength)
    if extra is None:
        return Action(time, player.seat, actions.THROW_IN)
    return Action(time, player.seat, actions.EXTRA, (extra,))


def _matched_move(state: GameState, player: Player) -> Action:
    """The next move of "Your match", which takes no extras and makes no wrong claims."""
    thought = _matched_thought(player.hand, state.rules, player.done)
    time = player.dealt + thought.takes
    if thought.play:
        return Action(time, player.seat, actions.CLAIM, (thought.claim,), thought.play)
    return Action(max(time, state.stuck_at(player)), player.seat, actions.THROW_IN)


@lru_cache(maxsize=32)
def _matched_thought(hand: Cards, rules: RaceRules, done: tuple[Played, ...]) -> Thought:
    """Where discards cost nothing it scores with its first hand, so that a player who makes no play can't draw.

    An unhurried race is decided by five hands or fewer, too few for chance to even out. So there it makes up for each
    of its hands that came out better or worse than its skill.
    """
    chance = _chance_stream(hand, rules)
    takes = rival.time_for(rules.rival, chance)
    position = CardPosition.of(hand, rules)
    answer = rival.choose(position, rules.rival, chance, rival.shortfall(done, rules) if rules.unhurried else 0)
    if not (done or rules.interval or answer.play) and position.answers:
        answer = solver.best_of_each_total(position.answers)[-1]
    return Thought(takes, answer.total, solver.readable(answer.play))


def _chance_stream(hand: Cards, rules: RaceRules) -> Stream:
    return Stream(rules.seed, "bot-" + "".join(card.code for card in hand))


def _helpful_extra(state: GameState, player: Player, strength: int) -> int | None:
    """Which extra to take. They lie face up, so the better players look before they pay for one."""
    offered = {index: card for index, card in enumerate(state.race.extras) if card}
    if strength <= 2:
        return min(offered, default=None)
    claims = {index: _think((*player.hand, card), strength, state.rules).claim for index, card in offered.items()}
    return max((index for index in claims if claims[index]), key=claims.__getitem__, default=None)


@lru_cache(maxsize=32)
def _think(hand: Cards, strength: int, rules: RaceRules) -> Thought:
    mind = MINDS[strength]
    chance = _chance_stream(hand, rules)
    pace = 1000 * (0.8 + 0.4 * chance.unit()) * (1 if len(hand) == HAND_SIZE else 0.6)  # It knows five cards already.
    answers = CardPosition.of(hand, rules).answers
    if strength == 1:  # It keeps only a few cards in its head, and gives no thought to its discards.
        short = (answer for answer in answers if len(cards_in(answer.play)) <= _BEGINNERS_CARDS)
        answers = tuple(sorted(short, key=lambda answer: effort(answer.play)))
    seen = [a for a in solver.best_of_each_total(answers) if chance.unit() < mind.notices and a.total <= mind.reach]
    if not seen:
        return Thought(round(pace * mind.patience))
    answer = next((a for a in seen if a.total <= mind.content), min(seen, key=lambda answer: answer.total))
    thought = Thought(round(pace * (mind.look + mind.step * effort(answer.play))), answer.total, answer.play)
    if rules.challenge and chance.unit() < mind.slips:
        thought = _slip(thought, hand, rules, chance)
    return thought._replace(play=solver.readable(thought.play))


def _slip(thought: Thought, hand: Cards, rules: RaceRules, chance: Stream) -> Thought:
    """A believable mistake: a sum that is out by one or two or, if the hand has none, a claim that is out by twelve."""
    close = (play for amount, _, play in solver.sums(hand) if 0 < abs(amount - thought.claim) <= 2)
    near = list(filter(rules.level.allows, close))
    if near:
        return thought._replace(play=chance.choice(near))
    return thought._replace(claim=thought.claim + (12 if thought.claim < (rules.limit or HIGHEST_TOTAL) else -12))


def _challenges(state: GameState, seat: int, mind: Mind) -> Iterator[Action]:
    players = {player.seat: player for player in state.race.players}
    for other, index in open_to_challenge(state, seat):
        played = players[other].done[index]
        chance = Stream(state.rules.seed, f"bot-check-{seat}-{other}", 2 * index)
        if chance.unit() < _chance_of_challenge(played, mind):
            delay = round(1000 * mind.checking * (0.7 + 0.6 * chance.unit()))
            yield Action(played.ended + delay, seat, actions.CHALLENGE, (other, index))


def _chance_of_challenge(played: Played, mind: Mind) -> float:
    if total(played.play) == played.claim:
        return mind.doubts
    return mind.catches if _is_near_miss(played) else 1


def _is_near_miss(played: Played) -> bool:
    """Whether a wrong claim looks right at a glance. A single card never does, nor does 30 claimed as 144."""
    error = abs(total(played.play) - played.claim)
    return len(cards_in(played.play)) > 1 and error <= min(12, played.claim // 4)
