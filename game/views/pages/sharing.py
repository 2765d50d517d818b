"""What can be shared, and the dialog that shares it: by the system's share sheet, the clipboard or a QR code."""

from collections.abc import Awaitable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from game import catalog, routes
from game.core.errors import TableError
from game.core.match import Match
from game.core.messages import _, sentences
from game.core.protocol import Setup
from game.data import links
from game.views.kit.kit import kit_for
from game.views.markup.html import Child, Html, h, rich
from game.views.markup.widgets import button, icon, link
from game.views.pages import qr_code
from game.views.pages.result_text import describe_result
from game.views.shell.inputs import Input
from game.views.shell.shell import Shell

S = TypeVar("S")

_BUILD_COMMAND = "./run build DIR"


class Shareable(NamedTuple):
    """A `route` of the app under a `message`."""

    title: str
    intro: str  # What the other person gets.
    message: str
    route: str
    symbol: str  # The name of its icon.
    as_text: bool = False  # The message is the point, and the address only its last line.
    play_label: str = ""  # The words on a link that opens it, if whoever hands it out may want to play it too.
    embed: str = ""  # The route of the embed maker for it.


def deal(setup: Setup) -> Shareable:
    """A deal that nobody has played yet."""
    game = catalog.find(setup.game)
    route = routes.CHALLENGE.address(links.pack(Match(game, links.for_another(setup, keep_players=True))))
    if game.seeded(setup):
        intro = _("Everyone who opens this link gets the same deal and options. Only their first try counts.")
    else:
        intro = _("Everyone who opens this link gets the same options. Only their first try counts.")
    message = _("Try this game of {game}.", game=game.title)
    kit = kit_for(setup.game)
    return Shareable(kit.share_deal_label(), intro, message, route, "flag", play_label=kit.play_deal_label())


def position(fields: Mapping[str, str]) -> Shareable:
    intro = _("They get this position as a puzzle, with the answer hidden.")
    message = _("Can you find the best move?")
    route = routes.PUZZLE.address(fields=fields)
    embed = routes.EMBED.address(fields=fields)
    return Shareable(_("Share or embed this position"), intro, message, route, "hint", embed=embed)


def challenge(match: Match[S], reply_of: str = "") -> Shareable:
    """`reply_of` is the id of a game that itself came from a link."""
    intro = _("They play the same deal, and then see their result beside yours.")
    message = sentences(describe_result(match).mine(match.game.title), _("Can you do better with the same deal?"))
    mark = {links.REPLY: links.mark_of(reply_of)} if reply_of else {}
    route = routes.CHALLENGE.address(links.pack(match), fields=mark)
    return Shareable(_("Dare a friend"), intro, message, route, "flag")


def reply(match: Match[S], game_id: str) -> Shareable:
    intro = _("Whoever dared you sees your first try beside theirs. Anyone else gets the deal to play.")
    return challenge(match, game_id)._replace(title=_("Answer the dare"), intro=intro)


def replay(match: Match[S]) -> Shareable:
    intro = _("They watch this game move by move, with the players’ names.")
    message = _("Have a look at this game of {game}.", game=match.game.title)
    return Shareable(_("Send a replay"), intro, message, routes.REPLAY.address(links.pack(match)), "fast")


async def share(shell: Shell, shareable: Shareable) -> None:
    """Returns when the dialog is closed."""
    await ShareDialog(shell, shareable).dialog.answer()


async def share_one_of(shell: Shell, shareables: Sequence[Shareable]) -> None:
    if chosen := await choose(shell, shareables):
        await share(shell, chosen)


async def choose(shell: Shell, shareables: Sequence[Shareable]) -> Shareable | None:
    """Ask which to share, if there is a choice."""
    if len(shareables) == 1:
        return shareables[0]
    ways = (way(str(at), each.symbol, each.title, each.intro) for at, each in enumerate(shareables))
    answer = await shell.dialog(_("Share"), h("ul.ways", ways)).answer()
    return shareables[int(answer)] if answer else None


def way(answer: str, symbol: str, title: str, note: str) -> Html:
    """One item of a dialog's ``ul.ways``. It closes the dialog with `answer`."""
    choice = h("button", title, type="button", data_close=answer, aria_describedby=f"way-{answer}")
    return h("li", icon(symbol), choice, h("p.note", note, id=f"way-{answer}"))


class ShareDialog:
    def __init__(self, shell: Shell, shareable: Shareable) -> None:
        self._shell = shell
        self._clipboard = shell.devices.clipboard
        self.shareable = shareable
        self._url = shell.devices.browser.site_address() + shareable.route
        self._text = f"{shareable.message}\n{self._url}" if shareable.as_text else self._url
        self._code = h("p.note", _("Drawing the QR code…"))
        self._has_code = False
        self._enlarged = False
        self._report = ""
        self.dialog = shell.dialog(shareable.title, self._body(), owner=self, kind="share")
        if not shareable.as_text:
            shell.timers.spawn(self._draw_code())

    def _body(self) -> Child:
        shareable = self.shareable
        if shareable.as_text:
            box = h("textarea.share-text", self._text, id="share-text", readonly=True, rows=self._text.count("\n") + 2)
        else:
            box = h("input.share-text", type="text", id="share-text", readonly=True, value=self._text)
        can_share = self._clipboard.can_share()
        buttons = (
            can_share and button(_("Share…"), "share", "primary"),
            button(_("Copy") if shareable.as_text else _("Copy link"), "copy", "" if can_share else "primary"),
            shareable.play_label and link(shareable.play_label, shareable.route),
            shareable.embed and link(_("Embed in a post"), shareable.embed),
        )
        main = h(
            "div.share-main",
            h("label", _("Your result") if shareable.as_text else _("Link"), for_="share-text"),
            box,
            h("div.actions", buttons),
            h("p.note.share-done", self._report, id="share-done"),
            self._shell.devices.browser.is_local() and h("p.note.local", _local_link()),
        )
        enlarge = button(_("Shrink") if self._enlarged else _("Enlarge"), "enlarge", "small", id="enlarge")
        code = not shareable.as_text and h("div.qr", self._code, self._has_code and enlarge, id="qr")
        return h("p", shareable.intro), h("div.share-body", code, main)

    async def _draw_code(self) -> None:
        try:
            if len(self._url) > qr_code.MOST_IN_A_CODE:
                raise TableError(_("It is too long for one."))
            self._code = await qr_code.draw(self._shell, self._url, _("QR code of the link"))
            self._has_code = True
        except TableError as error:
            self._code = h("p.note", sentences(_("There is no QR code, but the link works."), str(error)))
        self.dialog.update(self._body())

    # WebKit shares and copies only during the press itself, so these two begin before they wait.

    def do_share(self, _button: Input) -> object:
        if self.shareable.as_text:
            return self._copy_unless(self._clipboard.share(self._text))
        return self._copy_unless(self._clipboard.share(self.shareable.message, self._url))

    def do_copy(self, _button: Input) -> object:
        return self._report_on(self._clipboard.copy("share-text"))

    async def _copy_unless(self, shared: Awaitable[bool]) -> None:
        if not await shared:
            await self._report_on(self._clipboard.copy("share-text"))

    async def _report_on(self, copied: Awaitable[bool]) -> None:
        self._report = qr_code.copy_report(copied=await copied)
        self.dialog.update(self._body())
        self._shell.announce(self._report)

    def do_enlarge(self, _button: Input) -> None:
        self._enlarged = not self._enlarged
        self.dialog.kind = "share projected" if self._enlarged else "share"
        self.dialog.show(self._body())


def _local_link() -> Html:
    return rich(
        "This link will only work on this computer, where the game is running. To publish it for others, run {command} "
        "and put that folder on any static host, such as GitHub Pages (see docs/publishers/publishing.md).",
        command=h("code", _BUILD_COMMAND),
    )
