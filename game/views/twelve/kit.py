"""The kit of Multiple of Twelve."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from game.core.late import late
from game.core.match import Match
from game.core.messages import _
from game.core.protocol import Setup
from game.core.seats import Seat
from game.data.preferences import Preferences
from game.twelve import discards
from game.twelve.levels import FULL
from game.twelve.state import GameState
from game.views.kit.kit import Kit
from game.views.markup.html import Child, Html, rich
from game.views.markup.widgets import clock_text
from game.views.scenes.scene import Viewport

if TYPE_CHECKING:
    from game.core.learn import Stage
    from game.play.active_game import ActiveGame
    from game.views.kit.coach import CoachForm
    from game.views.kit.daily import DailyKit
    from game.views.kit.keeper import Scorepad
    from game.views.kit.printing import Papers
    from game.views.kit.puzzle import Puzzle
    from game.views.kit.review import Review
    from game.views.kit.table import Table, TableMode
    from game.views.markup.forms import Offered
    from game.views.shell.shell import Shell
    from game.views.twelve import aloud, coach, daily, handicaps, options, practice, rules
    from game.views.twelve.game import places, table
    from game.views.twelve.keeper import scorepad
    from game.views.twelve.learn import puzzles
    from game.views.twelve.printing import papers
    from game.views.twelve.review import hands
else:  # The front page loads this kit for its titles, and must not wait for the whole card game.
    aloud = late("game.views.twelve.aloud")
    coach = late("game.views.twelve.coach")
    daily = late("game.views.twelve.daily")
    handicaps = late("game.views.twelve.handicaps")
    options = late("game.views.twelve.options")
    papers = late("game.views.twelve.printing.papers")
    places = late("game.views.twelve.game.places")
    practice = late("game.views.twelve.practice")
    puzzles = late("game.views.twelve.learn.puzzles")
    hands = late("game.views.twelve.review.hands")
    rules = late("game.views.twelve.rules")
    scorepad = late("game.views.twelve.keeper.scorepad")
    table = late("game.views.twelve.game.table")


class CardKit(Kit[GameState]):
    has_calculator = True
    measure = "pace"

    def table(self, shell: "Shell", active: "ActiveGame[GameState]", mode: "TableMode") -> "Table[GameState]":
        return table.RaceTable(shell, active, mode)

    def rules(self) -> Child:
        return rules.twelve()

    def papers(self) -> "Papers":
        return papers.papers()

    async def review(self, match: Match[GameState]) -> "Review":
        return hands.CardReview(match)

    def puzzle(self, fields: Mapping[str, str]) -> "Puzzle":
        return practice.CardPuzzle(fields)

    def stage_puzzle(self, stage: "Stage", fields: Mapping[str, str], number: int) -> "Puzzle":
        return puzzles.stage_puzzle(stage, fields, number)

    def coach_form(self, fields: Mapping[str, str]) -> "CoachForm":
        return coach.coach_form(fields)

    def scorepad(self) -> "type[Scorepad]":
        return scorepad.CardPad

    def daily(self) -> "DailyKit[GameState]":
        return daily.DailyTwelve()

    def rule_fields(self, fields: Mapping[str, str], seats: Sequence[Seat]) -> Child:
        return options.rule_fields(fields, seats)

    def handicap_fields(self, number: int, seat: Seat) -> Child:
        return handicaps.fields(number, seat)

    def handicap_words(self, seat: Seat) -> str:
        return handicaps.describe_for_all(seat)

    def seat_counts(self) -> Mapping[int, str]:
        return {1: _("Solo"), 2: _("Two"), 3: _("Three"), 4: _("Teams")}

    def seating_note(self, count: int) -> Child:
        return options.seating_note(count)

    def for_voice(self, text: str) -> str:
        return aloud.without_suits(text)

    def seat_role(self, number: int, count: int) -> str:
        return _("Team {team}, game {game}", team=number // 2 + 1, game=number % 2 + 1) if count == 4 else ""

    def too_crowded(self, viewport: Viewport, seats: Sequence[Seat]) -> str:
        people = sum(not seat.is_bot for seat in seats)
        return _(places.TOO_SMALL) if len(seats) == 3 and not places.fits(viewport, people) else ""

    def settings(self, preferences: Preferences, setup: Setup | None) -> Html:
        return options.settings(preferences, setup)

    def embed_options(self, chosen: Mapping[str, str], seats: int) -> "Sequence[Offered]":
        return options.embedded(seats)

    @property
    def short_title(self) -> str:
        return _("Twelve")

    def tags(self, setup: Setup) -> list[str]:
        level = int(setup.options["level"])
        found = [] if level == FULL.number else [_("Level {level}", level=level)]
        return [*found, _("Handicap")] if any(seat.has_handicap for seat in setup.seats) else found

    def scoring_name(self, scoring: str) -> str:
        if scoring == discards.FREE:
            return _("simple scoring")
        return scoring and _("every {interval} costs a point", interval=scoring)

    def has_decimals(self, scoring: str) -> bool:
        return scoring != discards.FREE

    def size_name(self, size: int) -> str:
        return {1: _("Solo"), 2: _("Two players"), 3: _("Three players")}.get(size) or _("Teams")

    def can_be_won(self, size: int) -> bool:
        return size > 1

    def figures(self, match: Match[GameState]) -> dict[str, Child]:
        return {_("Time"): clock_text(match.facts.clock)} if match.state.rules.timed else {}

    def close_win(self, name: Html | None) -> Html:
        if name is None:
            return rich("You win the dare on time")
        return rich("{name} wins the dare on time", name=name)


KITS = {"twelve": CardKit}
