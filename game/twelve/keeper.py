"""Keeps the score of a Multiple of Twelve that is played with real cards, from its claims and discard piles.

Entries: ``c0:120`` seat 0 claims 120 (0 is a hand thrown in), ``c0:120:1:6D*10H+6S*10C`` the same once seat 1 has
disputed that play, ``p1:A.10.K.X`` seat 1's pile (X is a joker), ``l1`` seat 1 has left, and ``f`` all is counted.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.core.errors import IllegalAction, InvalidAction, quoted
from game.core.messages import _
from game.core.options import whole_number
from game.core.protocol import Setup
from game.twelve import plays, race
from game.twelve.cards import DECK, MAX_HAND, RANKS, SUITS, Card
from game.twelve.plays import Play, Term
from game.twelve.state import GameState, Played, Player, Race

JOKER = "X"
FINISH = "f"
_JOKERS = 2  # One is owed for each of the two extras.
_DEALT = MAX_HAND - _JOKERS


class Claim(NamedTuple):
    seat: int
    total: int
    by: int = 0  # Who disputed it, if it has a play.
    play: Play = ()

    @property
    def verdict(self) -> Literal["", "upheld", "struck"]:
        if not self.play:
            return ""
        return "upheld" if not self.broken and plays.total(self.play) == self.total else "struck"

    @property
    def broken(self) -> Term:
        """The first product that the rules forbid: red × black, or three cards or more."""
        return next((term for term in self.play if len(term) > 2 or len({pick.card.red for pick in term}) > 1), ())

    @property
    def fewest_used(self) -> int:
        """How many of the hand's cards are sure not to have been discarded."""
        if not self.total or self.verdict == "struck":
            return 0
        return len(plays.cards_in(self.play)) or 1

    @property
    def played(self) -> Played:
        """The claim as a finished hand. It holds no cards, since the discarded ones are counted in the pile."""
        return Played(0, (), self.play, self.total, 0, 0, verdict=self.verdict)

    def __str__(self) -> str:
        return f"c{self.seat}:{self.total}" + (f":{self.by}:{plays.encode(self.play)}" if self.play else "")


class Pile(NamedTuple):
    seat: int
    ranks: tuple[str, ...] = ()  # Jokers included.

    @property
    def cards(self) -> tuple[Card, ...]:
        """A suit makes no difference in a pile, so all are spades."""
        return tuple(Card(RANKS.index(rank) + 1, "S") for rank in self.ranks if rank != JOKER)

    def __str__(self) -> str:
        return f"p{self.seat}:{'.'.join(self.ranks)}"


class Leave(NamedTuple):
    seat: int

    def __str__(self) -> str:
        return f"l{self.seat}"


def _read(text: str, seats: int) -> Claim | Pile | Leave | None:
    """Parse one entry. The entry that finishes the game gives None."""
    if text == FINISH:
        return None
    kind = text[:1]
    (first, *rest) = text[1:].split(":")
    seat = whole_number(first)
    if seat is not None and seat < seats and kind == "l" and not rest:
        return Leave(seat)
    if seat is not None and seat < seats and rest:
        ranks = tuple(rest[0].split("."))
        total = whole_number(rest[0])
        if kind == "p" and len(rest) == 1 and set(ranks) <= {*RANKS, JOKER}:
            return Pile(seat, ranks)
        if kind == "c" and total is not None and len(rest) == 1:
            return Claim(seat, total)
        if kind == "c" and total and len(rest) == 3 and rest[2] and (by := whole_number(rest[1])) is not None:
            return Claim(seat, total, by, plays.decode(rest[2]))
    raise InvalidAction(_("{entry} is not an entry of this game.", entry=quoted(text)))


class CardTally:
    """The game that results from the entries. Raises TableError if one deck could not have produced them."""

    def __init__(self, setup: Setup, entries: Sequence[str]) -> None:
        count = len(setup.seats)
        if count < 2:
            raise IllegalAction(_("The scorekeeper is for two players or more."))
        self.rules = race.start(setup).rules
        self.games: list[tuple[int, ...]] = (
            list(zip(*race.TEAMS, strict=True)) if self.rules.teams else [tuple(range(count))]
        )
        self.entries = [_read(text, count) for text in entries]
        self.left = frozenset(entry.seat for entry in self.entries if isinstance(entry, Leave))
        once = [entry and entry.seat for entry in self.entries if not isinstance(entry, Claim | Leave)]
        if len(set(once)) < len(once):
            raise InvalidAction(_("A player’s discards, or the finish, are entered twice."))
        for seats in self.games:
            self._check_claims(seats)
            self._check_cards(seats)
        phase: Literal["racing", "done"] = "done" if None in self.entries else "racing"
        races = (Race(tuple(map(self._player, seats)), (), (), phase=phase) for seats in self.games)
        self.state = GameState(self.rules, tuple(races))

    @property
    def totals(self) -> range:
        """What may be claimed."""
        return range(12, (self.rules.limit or plays.HIGHEST_TOTAL) + 1, 12)

    def claims(self, *seats: int) -> dict[int, Claim]:
        """The claims, by their index among the entries."""
        return {at: each for at, each in enumerate(self.entries) if isinstance(each, Claim) and each.seat in seats}

    def pile(self, seat: int) -> Pile:
        return next((each for each in self.entries if isinstance(each, Pile) and each.seat == seat), Pile(seat))

    def game_of(self, seat: int) -> tuple[int, ...]:
        """The seats that share a deck with this one."""
        return next(seats for seats in self.games if seat in seats)

    def beyond_dealt(self, seat: int) -> int:
        """How many more cards a pile holds, jokers apart, than the seat's hands can have left without extras."""
        most = sum(_DEALT - claim.fewest_used for claim in self.claims(seat).values())
        return max(0, len(self.pile(seat).cards) - most)

    def jokers(self, seat: int) -> int:
        return self.pile(seat).ranks.count(JOKER)

    def too_many(self, seat: int) -> int:
        """How many cards of a pile neither the seat's hands nor the extras that were left for it can have given."""
        if not self.claims(seat):
            return len(self.pile(seat).ranks)
        rivals = (other for other in self.game_of(seat) if other != seat)
        taken = sum(max(self.beyond_dealt(other), self.jokers(other)) for other in rivals)
        return max(0, self.beyond_dealt(seat) - max(0, _JOKERS - taken))

    def _check_claims(self, seats: tuple[int, ...]) -> None:
        claims = self.claims(*seats).values()
        if len(claims) > race.HANDS:
            raise IllegalAction(_("There is no eleventh hand: the deck makes ten. Change or remove an entry."))
        for claim in claims:
            if claim.total:
                race.check_claim(claim.total, self.rules)
            if claim.play:
                check_shown(claim.play)
                if claim.by == claim.seat or claim.by not in seats:
                    raise IllegalAction(_("Only an opponent's play can be challenged, and each only once."))

    def _check_cards(self, seats: tuple[int, ...]) -> None:
        claims = self.claims(*seats).values()
        for card, times in Counter(card for claim in claims for card in plays.cards_in(claim.play)).items():
            if times > 1:
                raise IllegalAction(_("The {card} is in another challenged play already.", card=card.name))
        piled = Counter(rank for seat in seats for rank in self.pile(seat).ranks)
        if piled.pop(JOKER, 0) > _JOKERS:
            raise IllegalAction(_("There is no third joker: the game has two."))
        stood = (card for claim in claims if claim.verdict == "upheld" for card in plays.cards_in(claim.play))
        for rank, times in (piled + Counter(RANKS[card.rank - 1] for card in stood)).items():
            if times > len(SUITS):
                raise IllegalAction(
                    _("There is no fifth {rank}: the discards and the checked plays hold the other four.", rank=rank)
                )

    def _player(self, seat: int) -> Player:
        pile = self.pile(seat)
        done = (*(claim.played for claim in self.claims(seat).values()), Played(0, pile.cards, (), 0, 0, 0))
        disputes = self.claims(*self.game_of(seat)).values()
        wrong = sum(claim.verdict == "upheld" and claim.by == seat for claim in disputes)
        return Player(seat, (), 0, done=done, jokers=self.jokers(seat), wrong_challenges=wrong)


def check_shown(play: Play) -> None:
    """Raise unless some hand could hold these cards. A play that breaks a rule can still be shown, and is struck."""
    plays.check_play(tuple((pick,) for term in play for pick in term), DECK)
    if len(plays.cards_in(play)) > MAX_HAND:
        raise IllegalAction(_("A hand has at most seven cards. Remove one first."))
