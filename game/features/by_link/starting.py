"""The two ways in which a game becomes one by link: from its menu, and from a shared deal."""

from game import routes
from game.core.messages import _
from game.core.protocol import Setup
from game.core.query import split_query
from game.core.seats import Seat, named
from game.data.games import record, saves
from game.data.players.seating import USUAL_RIVAL
from game.features.by_link import link_game, seating, turn_links
from game.features.by_link.link_status import LinkStatus
from game.play.active_game import Destination, SavedGame
from game.views.markup.html import h
from game.views.pages.sharing import way
from game.views.shell.shell import Shell


async def change_seats(shell: Shell, active: SavedGame) -> None:
    """Ask who plays on this device, and go on by link with the others."""
    if onward := await _go_by_link(shell, active):
        shell.go(*onward, replace=True)


async def _go_by_link(shell: Shell, active: SavedGame) -> Destination | None:
    """Save the game as one by link, and give its address. None if the player cancels."""
    intro = _("Everyone else plays on their own device, whenever they like. After each turn, you send them a link.")
    seats = await seating.ask(shell, active.match.setup, intro)
    if not seats or active.match.result:
        return None
    return link_game.destination(link_game.save_game(shell.data, active.match, LinkStatus(seats), active.as_saved()))


async def ask_how_to_play(shell: Shell, active: SavedGame) -> Destination | None:
    """Ask how to play a new deal that seats several people. None if they all play it on this device."""
    setup = active.match.setup
    deal = active.record.deal
    for head in saves.in_progress(shell.data):
        if head.record.deal == deal and link_game.find(shell.data, setup.game, head.record.id):
            active.discard()
            return Destination(head.address, head.record.id)
    ways = (
        way("link", "share", _("Take turns by link"), _("You play one seat, and send each turn to the others.")),
        way("bots", "fast", _("Play the computer"), _("Computer players take the other seats.")),
        way("here", "list", _("Play on this device"), _("Everyone is here, and you pass it round.")),
    )
    title = _("How will you play {game}?", game=active.match.game.title)
    while (answer := await shell.dialog(title, h("ul.ways", ways)).answer()) == "link":
        if onward := await _go_by_link(shell, active):
            return onward
    if answer == "here":
        return None
    active.discard()
    return Destination(_against_bots(setup) if answer else routes.HOME.address())


def _against_bots(setup: Setup) -> str:
    mine = min(turn_links.people(setup))
    seats = [
        Seat("", seat.strength or (0 if number == mine else USUAL_RIVAL), seat.colour)
        for number, seat in enumerate(setup.seats)
    ]
    return routes.GAME.address(setup.game, fields=split_query(record.setup_query(setup._replace(seats=named(seats)))))
