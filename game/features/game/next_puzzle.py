"""Sends a player on to the puzzle that they have begun, or else to a new one that suits them."""

from game import routes
from game.data.games import record, saves
from game.data.progress import past_games
from game.views.kit.kit import kit_for
from game.views.shell.page import Page


class NextPuzzlePage(Page):
    async def open(self) -> None:
        kit = kit_for(self.arguments["game"])
        game = kit.game
        for head in saves.in_progress(self.data):
            if head.record.game == game.name and game.variant(record.setup_of(head.record)) is not game:
                self.shell.go(head.address, head.record.id, replace=True)
                return
        fields = kit.next_puzzle(await past_games.of(self.data, game.name, self.data.roster().me))
        if not self.closed:
            self.shell.go(
                routes.GAME.address(game.name, fields=fields, preferences=self.route.preferences), replace=True
            )
