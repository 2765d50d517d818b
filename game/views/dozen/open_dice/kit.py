"""The kit of a game of open dice, and its part of Plink's options form."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, cast

from game.core.match import Match
from game.core.messages import _, ngettext, number, sentences
from game.dozen.open_dice import dealing, reasoning
from game.dozen.open_dice.game import OpenState
from game.play.active_game import ActiveGame, SavedGame
from game.views.dozen import plinked_can, results, rules
from game.views.dozen.open_dice import words
from game.views.dozen.open_dice.review import OpenReview
from game.views.dozen.open_dice.table import OpenTable
from game.views.kit.goal import Goal
from game.views.kit.kit import Kit
from game.views.kit.table import TableMode
from game.views.markup.forms import Offered
from game.views.markup.html import Child, Html, rich
from game.views.markup.widgets import choices
from game.views.scenes.scene import Piece, Viewport
from game.views.shell.shell import Shell

if TYPE_CHECKING:
    from game.data.progress.past_games import PastGame


class OpenKit(Kit[OpenState]):
    def table(self, shell: Shell, active: ActiveGame[OpenState], mode: TableMode) -> OpenTable:
        return OpenTable(shell, active, mode)

    def rules(self) -> Child:
        return rules.open_dice()

    async def review(self, match: Match[OpenState]) -> OpenReview:
        return OpenReview(match)

    def celebration(self, match: Match[OpenState], viewport: Viewport) -> list[Piece]:
        return plinked_can.pieces(viewport, match.setup.seats[0].colour)

    def shown_scores(self, match: Match[OpenState]) -> tuple[int, ...]:
        """The holes that the player filled."""
        return (len(match.state.puzzle.empty),)

    def solo_figures(self, match: Match[OpenState], best: dict[str, Child], *, ready: bool) -> dict[str, Child]:
        """Every solved board scores the same, so there is no best to beat."""
        return {}

    def solo_goal(self, active: SavedGame, games: "Sequence[PastGame]") -> Goal:
        return results.open_dice_goal(active, games, reasoning.grade_of(cast(OpenState, active.match.state).puzzle))

    def figures(self, match: Match[OpenState]) -> dict[str, Child]:
        return {_("Fills taken back"): match.state.take_backs}

    def close_win(self, name: Html | None) -> Html:
        if name is None:
            return rich("You win the dare: you took back fewer fills")
        return rich("{name} wins the dare: they took back fewer fills", name=name)


def _grades(size: int) -> list[tuple[str, str]]:
    """The grades that a board has, each with its name."""
    return [(each, words.grade_name(each)) for each in (dealing.ANY, *dealing.GRADES) if dealing.how_many(size, each)]


def embedded_grade(size: int) -> Offered:
    return Offered(_("How hard"), "grade", _grades(size), dealing.ANY)


def grade_field(fields: Mapping[str, str]) -> Html:
    """Offers only the grades that the board has, and says how many puzzles there are."""
    size = int(fields["holes"])
    grade = fields["grade"]
    count = dealing.how_many(size, grade)
    note = sentences(
        words.grade_meaning(grade),
        ngettext("There is {count} puzzle.", "There are {count} different puzzles.", count, count=number(count)),
        "" if dealing.how_many(size, "hard") else _("This board is too small for hard puzzles."),
    )
    return choices(_("How hard"), "grade", _grades(size), grade, note)
