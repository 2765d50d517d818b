"""The kits of The Dirty Dozen's three games."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from game.core.late import late
from game.core.match import Match
from game.core.messages import _, ngettext
from game.core.protocol import Game, Setup
from game.core.seats import Seat
from game.data.preferences import Preferences
from game.dozen.plink import TWO_DICE
from game.dozen.state import DiceState
from game.views.kit.kit import Kit
from game.views.markup.html import Child, Html, rich

if TYPE_CHECKING:
    from game.core.learn import Stage
    from game.data.progress.past_games import PastGame
    from game.dozen import duel_story, winning_line
    from game.play.active_game import ActiveGame, SavedGame
    from game.views.dozen import coach, exercise, keeper, options, plinked_can, practice, results, rules
    from game.views.dozen.daily import outcome
    from game.views.dozen.daily import review as daily_review
    from game.views.dozen.game import table
    from game.views.dozen.open_dice import kit as open_kit
    from game.views.dozen.open_dice import puzzle as open_puzzle
    from game.views.dozen.open_dice import words as open_words
    from game.views.dozen.printing import papers
    from game.views.dozen.review import rolls
    from game.views.kit.coach import CoachForm
    from game.views.kit.daily import DailyKit
    from game.views.kit.goal import Goal
    from game.views.kit.keeper import Scorepad
    from game.views.kit.printing import Papers
    from game.views.kit.puzzle import Puzzle
    from game.views.kit.review import Review
    from game.views.kit.table import Table, TableMode
    from game.views.markup.forms import Offered
    from game.views.scenes.scene import Piece, Viewport
    from game.views.shell.shell import Shell
else:
    coach = late("game.views.dozen.coach")
    daily_review = late("game.views.dozen.daily.review")
    winning_line = late("game.dozen.winning_line")
    exercise = late("game.views.dozen.exercise")
    outcome = late("game.views.dozen.daily.outcome")
    options = late("game.views.dozen.options")
    open_kit = late("game.views.dozen.open_dice.kit")
    open_puzzle = late("game.views.dozen.open_dice.puzzle")
    open_words = late("game.views.dozen.open_dice.words")
    papers = late("game.views.dozen.printing.papers")
    practice = late("game.views.dozen.practice")
    duel_story = late("game.dozen.duel_story")
    plinked_can = late("game.views.dozen.plinked_can")
    results = late("game.views.dozen.results")
    rolls = late("game.views.dozen.review.rolls")
    rules = late("game.views.dozen.rules")
    keeper = late("game.views.dozen.keeper")
    table = late("game.views.dozen.game.table")


class DiceKit(Kit[DiceState]):
    def table(self, shell: "Shell", active: "ActiveGame[DiceState]", mode: "TableMode") -> "Table[DiceState]":
        return table.DiceTable(shell, active, mode, self.tags(active.match.setup))

    async def review(self, match: Match[DiceState]) -> "Review":
        return await rolls.open_review(match)

    def puzzle(self, fields: Mapping[str, str]) -> "Puzzle":
        return practice.DicePuzzle({**fields, "game": self.game.name})

    def stage_puzzle(self, stage: "Stage", fields: Mapping[str, str], number: int) -> "Puzzle":
        return exercise.ExercisePuzzle(stage, fields, shows_how=number == 0)

    def coach_form(self, fields: Mapping[str, str]) -> "CoachForm":
        return coach.DiceCoachForm(self.game.name, fields)

    def settings(self, preferences: Preferences, setup: Setup | None) -> Html:
        return options.settings(preferences, setup)

    def tags(self, setup: Setup) -> list[str]:
        size = int(setup.options["holes"])
        found = [self.size_name(size)] if size < 12 else []
        return found if self.game.seeded(setup) else [*found, _("Own dice")]

    def share_deal_label(self) -> str:
        return _("Share these dice")

    def play_deal_label(self) -> str:
        return _("Play these dice")

    def practise_deal_label(self) -> str:
        return _("Practise these dice")

    def new_deal_label(self) -> str:
        return _("Play with new dice")

    def size_name(self, size: int) -> str:
        return ngettext("{n} hole", "{n} holes", size)

    def size_heading(self) -> str:
        return _("Board")

    def figures(self, match: Match[DiceState]) -> dict[str, Child]:
        return {_("Rolls"): match.state.rolls}

    def luck_note(self, setup: Setup) -> str:
        return results.luck_note(setup)


class PlinkKit(DiceKit):
    @property
    def short_title(self) -> str:
        return _("Plink")

    def rules(self) -> Child:
        return rules.plink()

    def variant(self, game: Game[Any]) -> Kit[Any]:
        return self if game is self.game else open_kit.OpenKit(game)

    def puzzle(self, fields: Mapping[str, str]) -> "Puzzle":
        return open_puzzle.OpenPuzzle(fields) if fields.get("dice") == "open" else super().puzzle(fields)

    def stage_puzzle(self, stage: "Stage", fields: Mapping[str, str], number: int) -> "Puzzle":
        if fields.get("dice") == "open":
            return open_puzzle.OpenPuzzle(fields, _(stage.instruction), shows_how=number == 0)
        return super().stage_puzzle(stage, fields, number)

    def next_puzzle(self, games: "Sequence[PastGame]") -> Mapping[str, str]:
        return results.next_open_dice(games)

    def tags(self, setup: Setup) -> list[str]:
        return [*super().tags(setup), *([_("Open dice")] if setup.options["dice"] == "open" else [])]

    def scoring_name(self, scoring: str) -> str:
        """Open dice is ``open``, or ``open-hard`` if a grade was chosen."""
        if scoring == TWO_DICE:
            return _("always two dice")
        grade = scoring.partition("-")[2]
        if grade in ("easy", "medium", "hard"):
            return " · ".join([_("open dice"), open_words.grade_name(grade)])
        return _("open dice") if scoring else ""

    def papers(self) -> "Papers":
        return papers.plink()

    async def review(self, match: Match[DiceState]) -> "Review":
        if winning_line.has_daily_dice(match.state.rules):
            return daily_review.DailyReview(match)
        return await super().review(match)

    def daily(self) -> "DailyKit[DiceState]":
        return outcome.DailyPlink()

    def rule_fields(self, fields: Mapping[str, str], seats: Sequence[Seat]) -> Child:
        return options.plink(fields)

    def embed_options(self, chosen: Mapping[str, str], seats: int) -> "Sequence[Offered]":
        return options.embedded_plink(chosen)

    def celebration(self, match: Match[DiceState], viewport: "Viewport") -> "list[Piece]":
        return plinked_can.pieces(viewport, match.setup.seats[0].colour) if match.state.winners else []

    def solo_figures(self, match: Match[DiceState], best: dict[str, Child], *, ready: bool) -> dict[str, Child]:
        return results.plink_figures(match, best, ready=ready)

    def solo_goal(self, active: "SavedGame", games: "Sequence[PastGame]") -> "Goal":
        return results.plink_goal(active, games)


class DuelKit(DiceKit):
    together = "holes=7"
    has_margins = False

    @property
    def short_title(self) -> str:
        return _("Duel")

    def rules(self) -> Child:
        return rules.duel()

    def papers(self) -> "Papers":
        return papers.duel()

    def rule_fields(self, fields: Mapping[str, str], seats: Sequence[Seat]) -> Child:
        return options.duel(fields, seats)

    def embed_options(self, chosen: Mapping[str, str], seats: int) -> "Sequence[Offered]":
        return [options.embedded_holes(7)]

    def shown_scores(self, match: Match[DiceState]) -> tuple[int, ...]:
        return duel_story.story(match).most_held

    def close_win(self, name: Html | None) -> Html:
        if name is None:
            return rich("You win the dare on rolls")
        return rich("{name} wins the dare on rolls", name=name)


class ShootOutKit(DiceKit):
    def rules(self) -> Child:
        return rules.shootout()

    def scorepad(self) -> "type[Scorepad]":
        return keeper.DicePad

    def papers(self) -> "Papers":
        return papers.shootout()

    def rule_fields(self, fields: Mapping[str, str], seats: Sequence[Seat]) -> Child:
        return options.shootout(fields, seats)

    def embed_options(self, chosen: Mapping[str, str], seats: int) -> "Sequence[Offered]":
        return [options.embedded_holes(), options.embedded_target()]


KITS = {"plink": PlinkKit, "duel": DuelKit, "shootout": ShootOutKit}
