"""The kits of The Dirty Dozen's three modes."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from game.club.preferences import Preferences
from game.dozen.state import DiceState
from game.table.late import late
from game.table.match import Match
from game.table.messages import _, ngettext
from game.table.protocol import Setup
from game.table.seats import Seat
from game.views.common.html import Child, Html, rich
from game.views.common.kit import Kit

if TYPE_CHECKING:
    from game.play.sitting import Sitting
    from game.views.common.daily import DailyKit
    from game.views.common.forms import Offered
    from game.views.common.paper import Papers
    from game.views.common.puzzle import Puzzle
    from game.views.common.question import Question
    from game.views.common.scorepad import Scorepad
    from game.views.common.shell import Shell
    from game.views.common.table import Occasion, Table
    from game.views.common.walk import Walk
    from game.views.dozen import coach, daily, options, paper, puzzle, review, rules, scorepad, table
else:
    coach = late("game.views.dozen.coach")
    daily = late("game.views.dozen.daily")
    options = late("game.views.dozen.options")
    paper = late("game.views.dozen.paper")
    puzzle = late("game.views.dozen.puzzle")
    review = late("game.views.dozen.review")
    rules = late("game.views.dozen.rules")
    scorepad = late("game.views.dozen.scorepad")
    table = late("game.views.dozen.table")


class DiceKit(Kit[DiceState]):
    def table(self, shell: "Shell", sitting: "Sitting[DiceState]", occasion: "Occasion") -> "Table[DiceState]":
        return table.DiceTable(shell, sitting, occasion, self.tags(sitting.match.setup))

    async def walk(self, match: Match[DiceState]) -> "Walk":
        return await review.walk(match)

    def puzzle(self, fields: Mapping[str, str]) -> "Puzzle":
        return puzzle.DicePuzzle({**fields, "game": self.game.name})

    def question(self, fields: Mapping[str, str]) -> "Question":
        return coach.question(self.game.name, fields)

    def settings(self, preferences: Preferences) -> Html:
        return options.settings(preferences)

    def tags(self, setup: Setup) -> list[str]:
        size = int(setup.options["holes"])
        found = [self.size_name(size)] if size < 12 else []
        return found if self.game.seeded(setup) else [*found, _("own dice")]

    def size_name(self, size: int) -> str:
        return ngettext("{n} hole", "{n} holes", size)

    def size_heading(self) -> str:
        return _("Board")

    def figures(self, match: Match[DiceState]) -> dict[str, Child]:
        return {_("Rolls"): match.state.rolls}


class PlinkKit(DiceKit):
    lesson = "seed=learn-198&holes=6"
    gentle = "holes=7"

    @property
    def short_title(self) -> str:
        return _("Plink")

    def rules(self) -> Child:
        return rules.plink()

    def papers(self) -> "Papers":
        return paper.plink()

    def daily(self) -> "DailyKit[DiceState]":
        return daily.DailyPlink()

    def rule_fields(self, fields: Mapping[str, str], seats: Sequence[Seat]) -> Child:
        return options.plink(fields)


class DuelKit(DiceKit):
    lesson = "seed=learn-13&holes=6&bots=0,1&first=1"
    gentle = "holes=7&bots=0,1"
    together = "holes=7"
    has_margins = False

    @property
    def short_title(self) -> str:
        return _("Duel")

    def rules(self) -> Child:
        return rules.duel()

    def papers(self) -> "Papers":
        return paper.duel()

    def rule_fields(self, fields: Mapping[str, str], seats: Sequence[Seat]) -> Child:
        return options.duel(fields, seats)

    def embed_options(self) -> "Sequence[Offered]":
        return [options.embedded_length()]

    def close_win(self, name: Html | None) -> Html:
        if name is None:
            return rich("You win the challenge on rolls")
        return rich("{name} wins the challenge on rolls", name=name)


class ShootOutKit(DiceKit):
    lesson = "seed=learn-0&holes=7&bots=0,1&first=1&target=30"
    gentle = "bots=0,1&target=100"

    def rules(self) -> Child:
        return rules.shootout()

    def scorepad(self) -> "type[Scorepad]":
        return scorepad.DicePad

    def papers(self) -> "Papers":
        return paper.shootout()

    def rule_fields(self, fields: Mapping[str, str], seats: Sequence[Seat]) -> Child:
        return options.shootout(fields, seats)

    def embed_options(self) -> "Sequence[Offered]":
        return [options.embedded_target()]


KITS = {"plink": PlinkKit, "duel": DuelKit, "shootout": ShootOutKit}
