"""Handing out a link or a result: by the system's share sheet, else the clipboard, else text to select."""

import asyncio
from typing import TYPE_CHECKING, Any

from js import URL, navigator, window
from pyodide.ffi import JsException

from game import catalog
from game.club import dailies, links
from game.table.errors import TableError
from game.table.match import Match
from game.table.protocol import Setup
from game.views.common.html import h
from game.views.pages import daily as daily_views
from game.views.pages import sharing as club
from game.web import history, saving
from game.web.device import dom, files
from game.web.shell.dialog import Dialog

if TYPE_CHECKING:
    from game.web.app import App

_MOST_IN_A_CODE = 2900  # Bytes in the largest QR code.


async def share_deal(app: "App", setup: Setup) -> None:
    """A link to a deal that nobody has played yet."""
    game = catalog.find(setup.game)
    route = f"#/challenge/{links.pack(Match(game, links.for_another(setup, keep_company=True)))}"
    same = "options" if setup.options.get("dice") == "own" else f"{_stuff(setup)} and options"
    intro = f"Everyone who opens this link gets the same {same}. Only their first attempt counts."
    await _Sheet(app, "Share this deal", intro, f"Play this deal of {game.title}.", route, play=True).show()


async def challenge_friend(app: "App", match: Match[Any]) -> None:
    stuff = _stuff(match.setup)
    intro = f"Your friend gets the same {stuff}, then sees your two results side by side."
    message = f"I {club.boast(match)} at {match.game.title}. Can you do better with the same {stuff}?"
    await _Sheet(app, "Challenge a friend", intro, message, f"#/challenge/{links.pack(match)}").show()


async def share_game(app: "App", match: Match[Any]) -> None:
    intro = "This link opens the game's review, move by move. It holds the players' names."
    message = f"Have a look at this game of {match.game.title}."
    await _Sheet(app, "Share this game", intro, message, f"#/shared/{links.pack(match)}").show()


async def share_daily(app: "App", standing: dailies.Standing) -> None:
    game = await history.find(standing.tries[0].id) if standing.game == "twelve" else None
    marks = dailies.hand_marks(standing.day, game[1].state) if game and game[1].result else []
    today = saving.today()
    address = full_address("#/daily" if standing.day == today else f"#/daily/{standing.day}")
    text = daily_views.share_text(standing, marks, (await history.diary()).streak(today), address)
    await _Sheet(app, "Share your result", "This gives nothing away, so post it anywhere.", text).show()


def _stuff(setup: Setup) -> str:
    return "cards" if setup.game == "twelve" else "dice"


def full_address(route: str) -> str:
    """A route of the full app, also from an embed."""
    page = "index.html" if window.location.pathname.endswith("/index.html") else "./"
    return f"{URL.new(page, window.location.href).href}{route}"


def _on_loopback() -> bool:
    host = str(window.location.hostname)
    return host in ("localhost", "[::1]", "0.0.0.0") or host.endswith(".localhost") or host.startswith("127.")


class _Sheet:
    """The sharing dialog. With a `route` it shares that link under `message`; without one, the message alone."""

    def __init__(
        self, app: "App", title: str, intro: str, message: str, route: str = "", *, play: bool = False
    ) -> None:
        self.app = app
        self.message = message
        self.url = route and full_address(route)
        body = club.share_sheet(
            intro,
            self.url or message,
            can_share=bool(getattr(navigator, "share", None)),
            code=bool(route),
            local=_on_loopback(),
            play=route * play,
        )
        self.dialog = Dialog(app, title, body, owner=self, kind="share")

    async def show(self) -> None:
        if self.url:
            self.app.spawn(self._draw_code())
        await self.dialog.answer()

    async def _draw_code(self) -> None:
        place = dom.find("#qr", self.dialog.element)
        try:
            if len(self.url) > _MOST_IN_A_CODE:
                raise TableError("This game is too long for one.")
            await asyncio.sleep(0.05)  # Let the dialog be painted first.
            await files.need_package("segno")
        except TableError as error:
            dom.fill(place, h("p.note", f"There is no QR code, but the link works. {error}"))
            return
        import segno

        code = segno.make_qr(self.url, error="L", mask=None if len(self.url) < 400 else 2)  # Trying all is slow.
        dom.fill(place, club.qr_code([[bool(module) for module in row] for row in code.matrix]))

    async def do_share(self, element: dom.Element) -> None:
        try:
            await navigator.share(dom.js_object(text=self.message, **{"url": self.url} if self.url else {}))
        except JsException as error:
            if getattr(error, "name", "") != "AbortError":  # That one is the player closing the sheet.
                await self.do_copy(element)

    async def do_copy(self, _: dom.Element) -> None:
        try:
            await navigator.clipboard.writeText(self.url or self.message)
        except (JsException, AttributeError):
            box = dom.find("#share-text", self.dialog.element)
            box.focus()
            box.select()
            self._say("This browser won't copy it for you. It is selected, ready for you to copy.")
        else:
            self._say("Copied. Paste it into a message.")

    def do_enlarge(self, element: dom.Element) -> None:
        element.textContent = "Shrink" if self.dialog.element.classList.toggle("projected") else "Enlarge"

    def _say(self, words: str) -> None:
        dom.find("#share-done", self.dialog.element).textContent = words
        self.app.announce(words)
