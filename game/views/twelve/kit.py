"""The kit."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.table.late import late
from game.table.match import Match
from game.twelve.state import Meet
from game.views.common.kit import Kit

if TYPE_CHECKING:
    from game.views.common.question import Question
    from game.views.common.walk import Walk
    from game.views.twelve import coach, review
else:
    coach = late("game.views.twelve.coach")
    review = late("game.views.twelve.review")


class CardKit(Kit[Meet]):
    async def walk(self, match: Match[Meet]) -> "Walk":
        return await review.walk(match)

    def question(self, fields: Mapping[str, str]) -> "Question":
        return coach.question(self.game.name, fields)


KITS = {"twelve": CardKit}
