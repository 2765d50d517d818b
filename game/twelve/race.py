"""The rules of the race: dealing, claiming, extras, challenges and the result."""

import math
from collections.abc import Iterator

from game.core.chance import Stream
from game.core.errors import BadOption, IllegalAction
from game.core.messages import _
from game.core.options import Option
from game.core.protocol import Result, Setup
from game.twelve import actions, discards, levels, plays
from game.twelve.actions import Action
from game.twelve.cards import DECK, HAND_SIZE
from game.twelve.state import Cards, GameState, Handicap, Played, Player, Race, RaceRules, Refused
from game.twelve.strength import BEGINNERS, FREE_BEGINNERS, strength_in

HANDS = 10
SHORTENED = "hands"  # An option that no query can set: a class contest deals only so many.
HOLD = 2000  # How many milliseconds a player must wait after a claim that the referee refuses.
HINT_STEPS = 3
TEAMS = ((0, 1), (2, 3))
TIMED = Option("timed", True)
HURRY = Option("hurry", True)  # Off, there is no clock whatever `TIMED` says, and computer players wait for people.
DELAY = Option("delay", 0, numbers=range(61))
HEADSTART = Option("headstart", 0, numbers=range(100))
_FIRST_RACE, _SECOND_RACE = zip(*TEAMS, strict=True)


def deal(seed: str, number: int = 0) -> tuple[Cards, tuple[Cards, ...]]:
    """The two extras and the ten hands of a seed's first (0) or second (1) race."""
    cards = tuple(Stream(seed, f"deck{number + 1}").shuffled(DECK))
    return cards[:2], tuple(cards[at : at + HAND_SIZE] for at in range(2, len(cards), HAND_SIZE))


def start(setup: Setup) -> GameState:
    options = setup.options
    count = len(setup.seats)
    teams = bool(options["teams"])
    if teams != (count == 4):
        raise BadOption(
            _("Teams is for four players, not {count}.", count=count)
            if teams
            else _("Four players play as Teams (teams=on).")
        )
    if count == 1 and setup.seats[0].has_handicap:
        raise BadOption(_("A handicap (delay or headstart) needs at least two players."))
    level = levels.LEVELS[int(options["level"])]
    interval = discards.interval_from(options["interval"])
    rules = RaceRules(
        setup.seed,
        challenge=options["check"] == "challenge" and count > 1,  # Alone, there is nobody to challenge you.
        interval=interval,
        limit=None if options["limit"] == "none" and level.is_full else level.highest,
        wait=int(options["wait"]) * 1000,
        extras=bool(options["extras"]) and level.is_full,
        teams=teams,
        timed=bool(options[TIMED.name] and options[HURRY.name]),
        unhurried=not options[HURRY.name],
        level_number=level.number,
        hands=int(options.get(SHORTENED, HANDS)),
        rival=strength_in(setup, (BEGINNERS if interval else FREE_BEGINNERS)[level.number]),
        handicaps=tuple(
            Handicap(seat.handicap(DELAY.name) * 1000, seat.handicap(HEADSTART.name)) for seat in setup.seats
        ),
    )
    people = frozenset(number for number, seat in enumerate(setup.seats) if not seat.is_bot)
    return GameState(rules, (_new_race(rules, 0, _FIRST_RACE if teams else tuple(range(count))),), people)


def _new_race(rules: RaceRules, number: int, seats: tuple[int, ...]) -> Race:
    extras: Cards = ()
    if rules.level.is_full:
        extras, hands = deal(rules.seed, number)
    else:
        hands = tuple(levels.dealt_hand(rules.level_number, rules.seed, number, place) for place in range(HANDS))
    players = tuple(
        Player(seat, hands[k], k, dealt=rules.handicaps[seat].delay, handicap=rules.handicaps[seat])
        for k, seat in enumerate(seats)
    )
    return Race(players, hands[len(seats) : rules.hands], extras if rules.extras else ())


def open_to_challenge(state: GameState, seat: int) -> list[tuple[int, int]]:
    """The (seat, index) of every play that `seat` may challenge now, the latest last."""
    if not state.rules.challenge or state.race.phase == "done":
        return []
    others = (player for player in state.race.players if player.seat != seat)
    found = ((p.ended, o.seat, k) for o in others for k, p in enumerate(o.done) if p.play and not p.verdict)
    return [(other, index) for _ended, other, index in sorted(found)]


def last_open_play(state: GameState, seat: int) -> tuple[int, int] | None:
    """The latest play that `seat` may challenge and that is still its player's last, as the table shows it."""
    lasts = {(player.seat, len(player.done) - 1) for player in state.race.players}
    return next((play for play in reversed(open_to_challenge(state, seat)) if play in lasts), None)


def legal(state: GameState) -> Iterator[str]:
    """One of each kind of legal action, at the earliest time that allows it, and every true claim.

    The full list has no end: any later time would do, and so would any claim for any play.
    """
    race = state.race
    if state.between_races:
        yield str(Action(race.clock, 0, actions.NEXT_RACE))
    if race.phase == "sheet":
        yield str(Action(race.clock, race.players[0].seat, actions.ACCEPT))
        yield from (str(Action(race.clock, seat, actions.AGREE)) for seat in state.yet_to_accept[:-1])
    for player in race.players:
        seat = player.seat
        yield from (str(Action(race.clock, seat, actions.CHALLENGE, which)) for which in open_to_challenge(state, seat))
        if not player.hand:
            continue
        seen = max(race.clock, player.dealt)
        free = max(seen, player.held_until)
        stuck = max(seen, state.stuck_at(player))
        yield str(Action(stuck, seat, actions.THROW_IN))
        yield from (str(Action(stuck, seat, actions.EXTRA, (k,))) for k, card in enumerate(race.extras) if card)
        if player.hint_step < HINT_STEPS:
            yield str(Action(seen, seat, actions.HINT))
        for play in plays.every_play(player.hand):
            if plays.scores(amount := plays.total(play), state.rules.limit) and state.rules.level.allows(play):
                yield str(Action(free, seat, actions.CLAIM, (amount,), play))


def apply(state: GameState, text: str) -> GameState:
    action = actions.read_action(text)
    race = state.race
    if action.verb == actions.NEXT_RACE:
        if not state.between_races:
            raise IllegalAction(_("A second game starts only in Teams, once the first is over."))
        if action.seat not in _FIRST_RACE + _SECOND_RACE:
            raise IllegalAction(_not_playing(action.seat))
        return state._replace(races=(race, _new_race(state.rules, 1, _SECOND_RACE)))
    if race.phase == "done":
        raise IllegalAction(_("The game is over."))
    if action.time < race.clock:
        raise IllegalAction(_("The clock can't run backwards."))
    player = race.player(action.seat)
    if player is None:
        raise IllegalAction(_not_playing(action.seat))
    if action.verb not in (actions.CHALLENGE, actions.AGREE, actions.ACCEPT):
        check_hand(player, action.time)
    race = _MOVES[action.verb](state, player, action)
    return GameState(state.rules, (*state.races[:-1], race._replace(clock=action.time)), state.people)


def check_hand(player: Player, time: int) -> None:
    """Raise unless the player has cards that they can see."""
    if not player.hand:
        raise IllegalAction(_("The cards have run out, so there is no hand to play."))
    if player.is_face_down(time):
        raise IllegalAction(_("Your handicap keeps this hand face down for now."))


def _not_playing(seat: int) -> str:
    return _("Seat {number} is not playing in this game.", number=seat + 1)


def check_claim(claim: int, rules: RaceRules) -> None:
    highest = rules.limit or plays.HIGHEST_TOTAL
    if not plays.scores(claim, highest):
        raise IllegalAction(
            _("A claim is a multiple of twelve from 12 to {highest}, and {claim} is not.", highest=highest, claim=claim)
        )


def _claim(state: GameState, player: Player, action: Action) -> Race:
    (claim,) = action.numbers
    _check_free(player, action.time)
    check_claim(claim, state.rules)
    plays.check_play(action.play, player.hand)
    state.rules.level.check_play(action.play)
    if not state.rules.challenge and plays.total(action.play) != claim:
        refused = (*player.refused, Refused(action.play, claim))
        return state.race.with_player(player._replace(held_until=action.time + HOLD, refused=refused))
    return _finish_hand(state, player, action, claim)


def _throw_in(state: GameState, player: Player, action: Action) -> Race:
    _check_stuck(state, player, action.time)
    return _finish_hand(state, player, action, 0)


def _finish_hand(state: GameState, player: Player, action: Action, claim: int) -> Race:
    race = state.race
    played = Played(
        player.number,
        player.hand,
        action.play,
        claim,
        player.dealt,
        action.time,
        player.hint_step > 0,
        refused=player.refused,
    )
    player = player._replace(
        hand=race.deck[0] if race.deck else (),
        number=state.rules.hands - len(race.deck),
        dealt=action.time + (player.handicap.delay if race.deck else 0),
        hint_step=0,
        taken=(),
        refused=(),
        done=(*player.done, played),
    )
    race = race.with_player(player)._replace(deck=race.deck[1:])
    if any(other.hand for other in race.players):
        return race
    return race._replace(phase="sheet" if state.rules.challenge else "done")


def _take_extra(state: GameState, player: Player, action: Action) -> Race:
    race = state.race
    (index,) = action.numbers
    if index >= len(race.extras):
        raise IllegalAction(_("There is no such extra in this game."))
    card = race.extras[index]
    if card is None:
        raise IllegalAction(_("Too late: that extra has been taken, and it isn't replaced."))
    _check_stuck(state, player, action.time)
    hand = (*player.hand, card)
    taken = (*player.taken, index)
    race = race.with_player(player._replace(hand=hand, taken=taken, jokers=player.jokers + 1, hint_step=0))
    return race._replace(extras=tuple(None if extra == card else extra for extra in race.extras))


def _hint(state: GameState, player: Player, _action: Action) -> Race:
    if player.hint_step == HINT_STEPS:
        raise IllegalAction(_("That is the whole hint: there is no more to tell."))
    return state.race.with_player(player._replace(hint_step=player.hint_step + 1, hints=player.hints + 1))


def _challenge(state: GameState, player: Player, action: Action) -> Race:
    race = state.race
    (seat, index) = action.numbers
    if not state.rules.challenge:
        raise IllegalAction(_("The referee checks every claim in this game, so there is nothing to challenge."))
    other = race.player(seat)
    if other is None or (seat, index) not in open_to_challenge(state, player.seat):
        raise IllegalAction(_("Only an opponent's play can be challenged, and each only once."))
    played = other.done[index]
    right = plays.total(played.play) == played.claim
    judged = played._replace(verdict="upheld" if right else "struck")
    other = other._replace(done=(*other.done[:index], judged, *other.done[index + 1 :]))
    player = player._replace(wrong_challenges=player.wrong_challenges + right)
    race = race.with_player(_without_debt(other, state.rules)).with_player(_without_debt(player, state.rules))
    return race._replace(agreed=frozenset())  # The score sheet has changed, so everyone must accept it again.


def _without_debt(player: Player, rules: RaceRules) -> Player:
    """With no interval, wrong challenges cost only the points that a player has, so a right sum always scores."""
    if rules.interval:
        return player
    return player._replace(wrong_challenges=min(player.wrong_challenges, player.gross + player.handicap.headstart))


def _agree(state: GameState, player: Player, _action: Action) -> Race:
    _check_sheet(state)
    if player.seat not in state.yet_to_accept:
        raise IllegalAction(_("You have accepted the score sheet already."))
    if state.yet_to_accept == [player.seat]:
        return state.race._replace(phase="done")
    return state.race._replace(agreed=state.race.agreed | {player.seat})


def _accept(state: GameState, _player: Player, _action: Action) -> Race:
    _check_sheet(state)
    return state.race._replace(phase="done")


def _check_sheet(state: GameState) -> None:
    if state.race.phase != "sheet":
        raise IllegalAction(_("The score sheet comes when every hand has been played."))


def _check_free(player: Player, time: int) -> None:
    if time < player.held_until:
        raise IllegalAction(_("A wrong claim holds you for two seconds. Check your sum!"))


def _check_stuck(state: GameState, player: Player, time: int) -> None:
    _check_free(player, time)
    if time < state.stuck_at(player):
        seconds = math.ceil((state.stuck_at(player) - time) / 1000)
        raise IllegalAction(
            _("Keep looking! Extras and throwing in are for stuck players: {seconds} s to go.", seconds=seconds)
        )


_MOVES = {
    actions.CLAIM: _claim,
    actions.EXTRA: _take_extra,
    actions.THROW_IN: _throw_in,
    actions.HINT: _hint,
    actions.CHALLENGE: _challenge,
    actions.AGREE: _agree,
    actions.ACCEPT: _accept,
}


def result(state: GameState) -> Result | None:
    if state.race.phase != "done" or state.between_races:
        return None
    nets = tuple(player.net(state.rules.interval) for player in state.players)
    sides: tuple[tuple[int, ...], ...] = TEAMS if state.rules.teams else tuple((seat,) for seat in range(len(nets)))
    sums = [sum(nets[seat] for seat in side) for side in sides]
    best = [side for side, points in zip(sides, sums, strict=True) if points == max(sums)]
    winners = () if len(best) == len(sides) else tuple(seat for side in best for seat in side)
    return Result(nets, winners, tuple(player.hints for player in state.players))
