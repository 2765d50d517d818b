"""The pages of a game by link: a turn's link as it arrives, and the game as it is saved here."""

from game import routes
from game.core.errors import TableError
from game.core.messages import _
from game.data.games import history
from game.data.games.saves import Save
from game.data.pacing import paced
from game.features.by_link import arrival, link_game, moves, seating, turn_links
from game.features.by_link.arrival import Relation
from game.features.by_link.link_game import LinkGame
from game.features.by_link.link_status import NEVER, LinkStatus
from game.features.by_link.mode import LinkMode
from game.features.by_link.turn_links import TurnLink
from game.views.pages.game_page import GamePage
from game.views.shell.shell import Shell


class LinkGamePage(GamePage):
    async def open(self) -> None:
        saved = await _find(self.shell, self.arguments["game"], self.arguments["id"])
        if saved is None:
            raise TableError(_("That game isn’t on this device. To play in it, open a link made by “Send my turn”."))
        await self.play_by_link(LinkGame(self.data, saved))

    async def play_by_link(self, active: LinkGame) -> None:
        await active.file()
        self.shell.rewrite(game=active.id)
        self.play(LinkMode(self.shell, active))


class ArrivingTurnPage(LinkGamePage):
    async def open(self) -> None:
        link = (await paced(turn_links.unpacking(self.arguments["payload"])))[-1]
        if active := await _open_link(self.shell, link):
            await self.play_by_link(active)
            self.shell.rewrite(str(active.route))
        else:
            self.shell.go(routes.HOME.address(), replace=True)


async def _find(shell: Shell, game: str, game_id: str) -> Save | None:
    filed = await history.find(shell.data, game_id)
    return link_game.find(shell.data, game, game_id) or (filed if filed and filed.match.result else None)


async def _open_link(shell: Shell, link: TurnLink) -> LinkGame | None:
    data = shell.data
    saved = await _find(shell, link.match.game.name, link.game_id)
    if saved is None:
        return await _join(shell, link)
    here = LinkGame(data, saved)
    relation = arrival.relation(link, saved, here.status.seats)
    if relation != "next":
        asks = relation in ("fork", "ours") and not saved.match.result
        agreed = asks and await _ask_to_follow_link(shell, link, saved, here.status, relation)
        if saved.slot and saved.slot.stale:  # Another tab has changed the game meanwhile.
            return await _open_link(shell, link)
        if not agreed:
            here.notice = _why_unchanged(link, here, relation, over=bool(saved.match.result))
            return here
    return LinkGame(data, arrival.save_link(data, link, here.status, saved))


async def _join(shell: Shell, link: TurnLink) -> LinkGame | None:
    """Save a game that is new to this device. Whoever opened the link may be any of its players, even the sender."""
    match = link.match
    game = match.game
    people = turn_links.people(match.setup)
    current = shell.data.roster().current
    seats = frozenset(seat for seat in people if match.setup.seats[seat].name.casefold() == current.name.casefold())
    others = people - link.senders
    if not seats or seats != others:
        senders = seating.names(match.setup, link.senders)
        intro = _("This game of {game} was sent by {names}.", game=game.title, names=senders)
        likely = seats or others.intersection(game.may_act(match.state)) or (others if len(others) == 1 else seats)
        if not (seats := await seating.ask(shell, match.setup, intro, likely)):
            return None
        if await _find(shell, game.name, link.game_id):
            return await _open_link(shell, link)
    return LinkGame(shell.data, arrival.save_link(shell.data, link, LinkStatus(seats), None))


async def _ask_to_follow_link(
    shell: Shell, link: TurnLink, saved: Save, status: LinkStatus, relation: Relation
) -> bool:
    if relation == "ours":
        title = _("Did you play on another device?")
        text = _(
            "This link has moves for {names} that weren’t made here. Go on from it if they are yours. If you are in "
            "the wrong seat, abandon the game here and open the link again.",
            names=seating.names(link.match.setup, status.seats),
        )
    else:
        title = _("This link doesn’t follow your game")
        text = _(
            "It differs from move {number} on, so a turn was taken back or played twice. Keep your game and send "
            "it again, or swap your version for the link’s.",
            number=moves.count_in_common(saved.match.actions, link.match.actions) + 1,
        )
    return await shell.confirm(title, text, _("Go on from the link"), _("Keep my game"))


def _why_unchanged(link: TurnLink, here: LinkGame, relation: Relation, *, over: bool) -> str:
    if relation in ("fork", "ours"):
        if over:
            return _("That link doesn’t follow this game, which is over. Its result stands.")
        return _("That link was left aside. Your game is as it was.")
    if relation == "old":
        return _("That link is from earlier in this game. Here is where it stands now.")
    if over and not here.replaying:
        return _("That link is the end of this game, which is in your history already.")
    if relation == "own":
        others = turn_links.people(link.match.setup) - link.senders
        return _("That is your own link. Send it to {names}.", names=seating.names(link.match.setup, others))
    if here.replaying or here.status.received == NEVER:  # If no link has come before, both sides began this rematch.
        return ""
    return _("You have opened that link before. Here is where the game stands.")
