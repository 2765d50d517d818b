"""The kit."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.dozen.state import DiceState
from game.table.late import late
from game.table.match import Match
from game.views.common.kit import Kit

if TYPE_CHECKING:
    from game.views.common.question import Question
    from game.views.common.walk import Walk
    from game.views.dozen import coach, review
else:
    coach = late("game.views.dozen.coach")
    review = late("game.views.dozen.review")


class DiceKit(Kit[DiceState]):
    async def walk(self, match: Match[DiceState]) -> "Walk":
        return await review.walk(match)

    def question(self, fields: Mapping[str, str]) -> "Question":
        return coach.question(self.game.name, fields)


KITS = dict.fromkeys(("plink", "duel", "shootout"), DiceKit)
