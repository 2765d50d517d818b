"""Multiple of Twelve, as the rest of the program sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from game.core.late import late
from game.core.match import Match
from game.core.messages import _
from game.core.options import Option, Value
from game.core.protocol import Facts, Matchmaker, Plan, RealTimeGame, Result, Setup
from game.core.seats import YOUR_MATCH
from game.twelve import actions, discards, levels, race, strength
from game.twelve.state import GameState

if TYPE_CHECKING:
    from game.twelve import bots, matching, review
else:
    bots = late("game.twelve.bots")
    matching = late("game.twelve.matching")
    review = late("game.twelve.review")


class Twelve(RealTimeGame[GameState]):
    name = "twelve"
    seats = range(1, 5)
    usual_seats = 2
    options = (
        Option("check", "referee", words=("referee", "challenge")),
        discards.OPTION,
        Option("limit", "144", words=("144", "none")),
        Option("wait", 10, numbers=range(61)),
        Option("extras", True),
        Option("teams", False),
        race.TIMED,
        race.HURRY,
        levels.OPTION,
        strength.PACE,
        strength.SKILL,
    )
    daily_tries = 1
    bots = range(1, YOUR_MATCH + 1)
    levels = levels.OPTION
    strengths = (strength.PACE, strength.SKILL)
    handicaps = (race.DELAY, race.HEADSTART)
    seating_options = ("teams",)

    @property
    def title(self) -> str:
        return _("Multiple of Twelve")

    @property
    def daily_title(self) -> str:
        return _("Daily Twelve")

    def start(self, setup: Setup) -> GameState:
        return race.start(setup)

    def legal(self, state: GameState) -> Iterable[str]:
        return race.legal(state)

    def apply(self, state: GameState, action: str) -> GameState:
        return race.apply(state, action)

    def result(self, state: GameState) -> Result | None:
        return race.result(state)

    def may_act(self, state: GameState) -> Sequence[int]:
        if state.between_races:
            return [seat for team in race.TEAMS for seat in team]
        return [player.seat for player in state.race.players if state.race.phase != "done"]

    def action_for(self, state: GameState, seat: int, intent: str, time: int) -> str:
        """Each person accepts the score sheet separately, and only the last acceptance makes it final."""
        super().action_for(state, seat, intent, time)
        if intent == actions.ACCEPT and state.yet_to_accept not in ([], [seat]):
            intent = actions.AGREE
        return f"{max(time, state.race.clock)}:{seat}:{intent}"

    def mover(self, state: GameState, action: str) -> int:
        return actions.read_action(action).seat

    def is_hint(self, intent: str) -> bool:
        return intent == actions.HINT

    def plan(self, state: GameState, seat: int, strength: int) -> Plan | None:
        action = bots.plan(state, seat, strength)
        if action is None and seat in state.yet_to_accept:  # The bot has taken over a person's seat.
            return Plan(actions.ACCEPT, state.race.clock)
        return action and Plan(actions.intent(action.verb, *action.numbers, play=action.play), action.time)

    def matchmaker(self) -> Matchmaker:
        return matching

    def under_way(self, state: GameState) -> bool:
        return state.race.phase == "racing"

    def timed(self, state: GameState) -> bool:
        return state.rules.timed

    def unhurried(self, state: GameState) -> bool:
        return state.rules.unhurried

    def allowed_in_pause(self, intent: str) -> bool:
        return intent.startswith(actions.CHALLENGE)

    def busy(self, state: GameState) -> Sequence[int]:
        return [player.seat for player in state.race.players if player.hand]

    def moments(self, state: GameState, seat: int, time: int) -> Iterator[int]:
        """The end of a hold, and each second of the waits to see a hand and to count as stuck."""
        if player := state.race.player(seat):
            yield player.held_until
            if (wait := state.stuck_at(player) - time) > 0:
                yield time + (wait - 1) % 1000 + 1

    def seats_for(self, options: Mapping[str, Value]) -> int:
        return 4 if options["teams"] else self.usual_seats

    def reseated(self, options: Mapping[str, Value], count: int, gone: int | None = None) -> dict[str, Value]:
        return {**options, "teams": count == 4, "timed": count > 1 or options["timed"]}

    def options_at(self, level: int) -> dict[str, Value]:
        return {discards.OPTION.name: discards.option_value(discards.interval_at(levels.LEVELS[level]))}

    def with_clock(self, options: Mapping[str, Value], asked: Mapping[str, str], *, on: bool) -> dict[str, Value]:
        if race.HURRY.name in asked:
            return dict(options)
        asked_for_clock = race.TIMED.name in asked and bool(options[race.TIMED.name])
        return {**options, race.HURRY.name: on or asked_for_clock}

    def sides(self, setup: Setup) -> Sequence[Sequence[int]]:
        return race.TEAMS if setup.options["teams"] else super().sides(setup)

    def clock(self, state: GameState) -> int:
        return state.race.clock

    def facts(self, setup: Setup, actions: Sequence[str], state: GameState) -> Facts:
        clock = sum(each.clock for each in state.races)
        paces = {
            player.seat: round(sum(hand.ended - hand.dealt for hand in player.done) / len(player.done) / 1000, 2)
            for player in state.players
            if player.done
        }
        worths = {
            player.seat: round((player.gross - player.pile / discards.USUAL) / len(player.done), 2)
            for player in state.players
            if player.done
        }
        interval = state.rules.interval
        return Facts(
            len(setup.seats),
            clock=clock,
            paces={} if state.rules.unhurried else paces,
            tiebreak=clock // 1000 if state.rules.timed else 0,
            level=0 if state.rules.level.is_full else state.rules.level_number,
            worths=worths,
            scoring="" if interval == discards.USUAL else str(discards.option_value(interval)),
            points={player.seat: round(player.gross / len(player.done), 2) for player in state.players if player.done},
        )

    def accuracies(self, setup: Setup, actions: Sequence[str]) -> Sequence[float | None]:
        hands = review.review(Match(self, setup, actions))
        return [review.accuracy_of(hands, seat) for seat in range(len(setup.seats))]

    def daily_fields(self, day: str) -> Mapping[str, str]:
        return {**super().daily_fields(day), "players": "1", "extras": "off"}


GAME = Twelve()
