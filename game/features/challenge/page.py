"""The page on which a challenge or a shared deal is played."""

from collections.abc import Sequence

from game.core.messages import _
from game.data.games.challenges import merit
from game.features.by_link import starting
from game.features.challenge import comparison
from game.features.challenge.challenge_game import ChallengeGame, open_challenge
from game.features.game.page import PlainMode
from game.play.active_game import Destination
from game.views.kit.goal import Goal
from game.views.kit.table import Invitation
from game.views.markup.html import Child
from game.views.pages import sharing
from game.views.pages.game_page import GamePage
from game.views.shell.shell import Shell


class ChallengeMode(PlainMode):
    active: ChallengeGame

    def __init__(self, shell: Shell, active: ChallengeGame) -> None:
        super().__init__(shell, active)
        self._counts = active.record.attempt == 1
        self._label = comparison.label(active.rival, practice=not self._counts)
        self.invitation = Invitation(comparison.sender_name(active.rival), self._counts, active.rival)

    @property
    def label(self) -> str:
        return self._label

    def cost_of_abandoning(self) -> str:
        if self._counts:
            return _("It can’t be continued afterwards, and it is the try that counts. Any other is practice.")
        return super().cost_of_abandoning()

    def full_app_address(self) -> None:
        """The full app begins the challenge afresh, from the link."""

    def result_news(self) -> Child:
        return comparison.verdict(self.active)

    def goal(self) -> Goal:
        """A player who is behind can practise the deal. For anyone else it has nothing more to offer."""
        match = self.active.match
        mine = merit(match)
        theirs = merit(self.active.rival)
        if mine is None:
            return Goal(_("Now that you know what comes, can you do better?"))
        if theirs and mine < theirs:
            return Goal(_("Now that you know what comes, can you beat that result?"))
        line = _("Play a new game, and dare a friend to beat you.")
        return Goal(line, self.kit.new_deal_label(), self.active.address_of_new(match.setup))

    async def look_back(self) -> None:
        """The result to beat is in the link."""

    @property
    def again_label(self) -> str:
        return self.kit.practise_deal_label()

    async def shareables(self) -> Sequence[sharing.Shareable]:
        """It passes on the try that counted, whichever was played last."""
        active = self.active
        match = active.match
        if not match.game.seeded(match.setup):
            return await super().shareables()
        if active.counted is None:
            return [sharing.deal(match.setup), sharing.replay(match)]
        make = sharing.reply if active.rival.result and not active.is_own else sharing.challenge
        return [make(active.counted.match, active.counted.record.id), sharing.replay(match)]


class ChallengePage(GamePage):
    async def open(self) -> None:
        found = await open_challenge(self.data, self.route, self.shell.shown)
        if isinstance(found, ChallengeGame) and self._is_new_for_several(found):
            found = await starting.ask_how_to_play(self.shell, found) or found
        if isinstance(found, Destination):
            self.shell.go(*found, replace=True)
        else:
            self.shell.rewrite(game=found.id)
            self.play(await ChallengeMode(self.shell, found).offer_introduction())

    def _is_new_for_several(self, active: ChallengeGame) -> bool:
        return active.could_go_by_link and not active.resumed and self.shell.shown.game != active.id
