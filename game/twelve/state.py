"""The state of Multiple of Twelve. Times are milliseconds on a race's own clock, which stops while it is paused."""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.twelve.cards import JOKER_WORTH, Card, discard_worth
from game.twelve.levels import FULL, LEVELS, Level
from game.twelve.plays import Play, cards_in
from game.twelve.strength import BEGINNERS, Strength

Cards = tuple[Card, ...]


class Handicap(NamedTuple):
    delay: int = 0  # For how long each new hand lies face down.
    headstart: int = 0


class RaceRules(NamedTuple):
    seed: str
    challenge: bool  # Claims stand unless challenged; otherwise the referee checks each.
    interval: int | None  # How much in discards costs a point. With None, they cost nothing.
    limit: int | None
    wait: int  # How long a player must have had a hand before counting as stuck.
    extras: bool
    teams: bool
    timed: bool
    level_number: int = FULL.number
    hands: int = 10
    rival: Strength = BEGINNERS[FULL.number]  # The strength of "Your match", if it plays.
    handicaps: tuple[Handicap, ...] = ()  # By seat.
    unhurried: bool = False  # A computer player finishes a hand only after the people have finished theirs.

    @property
    def level(self) -> Level:
        return LEVELS[self.level_number]


class Refused(NamedTuple):
    """A claim that the referee would not allow."""

    play: Play
    claim: int


class Played(NamedTuple):
    """A finished hand. One that was thrown in has no play, and claims 0."""

    number: int  # Which of the ten it was, from 0.
    cards: Cards  # Extras included.
    play: Play
    claim: int
    dealt: int
    ended: int
    hinted: bool = False
    verdict: Literal["", "upheld", "struck"] = ""  # What a challenge found.
    refused: tuple[Refused, ...] = ()  # The claims that came before it.

    @property
    def points(self) -> int:
        return 0 if self.verdict == "struck" else self.claim // 12

    @property
    def discards(self) -> Cards:
        used = () if self.verdict == "struck" else cards_in(self.play)
        return tuple([card for card in self.cards if card not in used])


@lru_cache(maxsize=8)  # Each drawing of a table asks several times.
def _discards(done: tuple[Played, ...]) -> Cards:
    return tuple([card for played in done for card in played.discards])


class Player(NamedTuple):
    seat: int
    hand: Cards  # Empty once the cards have run out. Extras come last.
    number: int
    dealt: int = 0  # When the hand was turned up or, under a handicap, when it will be.
    held_until: int = 0  # The end of the referee's hold.
    hint_step: int = 0  # How much of this hand's hint was given: 1 one card, 2 all the cards, 3 the sum.
    done: tuple[Played, ...] = ()
    jokers: int = 0
    wrong_challenges: int = 0
    hints: int = 0
    taken: tuple[int, ...] = ()  # Which extras are in this hand.
    refused: tuple[Refused, ...] = ()  # The claims refused for this hand so far.
    handicap: Handicap = Handicap()

    def is_face_down(self, time: int) -> bool:
        return bool(self.hand) and time < self.dealt

    @property
    def gross(self) -> int:
        return sum(played.points for played in self.done)

    @property
    def discards(self) -> Cards:
        return _discards(self.done)

    @property
    def pile(self) -> int:
        """The worth of the discard pile, jokers included."""
        return discard_worth(self.discards) + self.jokers * JOKER_WORTH

    def penalty(self, interval: int | None) -> int:
        return self.pile // interval if interval else 0

    def net(self, interval: int | None) -> int:
        return self.gross - self.penalty(interval) - self.wrong_challenges + self.handicap.headstart


class Race(NamedTuple):
    """One race, which uses one deck."""

    players: tuple[Player, ...]
    deck: tuple[Cards, ...]  # The hands not yet drawn. No player or bot may look.
    extras: tuple[Card | None, ...]  # None where one was taken.
    clock: int = 0  # The time of the last action.
    phase: Literal["racing", "sheet", "done"] = "racing"  # On the sheet, plays can still be challenged.
    agreed: frozenset[int] = frozenset()  # The seats that have accepted the current score sheet.

    def player(self, seat: int) -> Player | None:
        for player in self.players:
            if player.seat == seat:
                return player
        return None

    def with_player(self, player: Player) -> "Race":
        players = tuple([player if other.seat == player.seat else other for other in self.players])
        return Race(players, self.deck, self.extras, self.clock, self.phase, self.agreed)


class GameState(NamedTuple):
    """A whole game: one race, or two for Teams (seats 0 and 1 against seats 2 and 3)."""

    rules: RaceRules
    races: tuple[Race, ...]  # Those begun so far.
    people: frozenset[int] = frozenset()  # The seats that no computer plays.

    @property
    def race(self) -> Race:
        return self.races[-1]

    @property
    def players(self) -> list[Player]:
        """Everyone who has played so far, by seat."""
        return sorted((player for race in self.races for player in race.players), key=lambda player: player.seat)

    @property
    def between_races(self) -> bool:
        return self.rules.teams and len(self.races) == 1 and self.race.phase == "done"

    @property
    def yet_to_accept(self) -> list[int]:
        """The people who must still accept the score sheet. Computer players challenge at once, so they needn't."""
        racing = (player.seat for player in self.race.players if self.race.phase == "sheet")
        return [seat for seat in racing if seat in self.people and seat not in self.race.agreed]

    def stuck_at(self, player: Player) -> int:
        """From when this player may take extras or throw the hand in.

        A computer player that waits for people has no other wait, or it would fall behind them.
        """
        wait = 0 if self.rules.unhurried and player.seat not in self.people else self.rules.wait
        return max(player.dealt + wait, player.held_until)
