"""The review of a finished game, from this device's history or from a link."""

import asyncio
from typing import Any

from game.club.pacing import paced
from game.table.errors import TableError
from game.table.match import Match
from game.views.common import charts
from game.views.common import walk as review
from game.views.common.walk import Walk
from game.web import history
from game.web.device import dom, files
from game.web.screens.staged import StagedScreen
from game.web.shell.dialog import Dialog


async def _walk(match: Match[Any]) -> Walk:
    if match.setup.game == "twelve":
        from game.views.twelve.review import CardWalk

        return CardWalk(match)
    from game.dozen.hints import files_needed
    from game.dozen.review import Review, steps
    from game.views.dozen.review import DiceWalk

    for path in files_needed(match.state):
        await files.need_file(path)
    return DiceWalk(match, Review(match.game.start(match.setup), await paced(steps(match))))


class ReviewScreen(StagedScreen):
    title = "Review"
    walk: Walk

    async def open(self) -> None:
        match = await history.match_for(self.app, self.route)
        self.title = f"Review: {match.game.title}"
        await asyncio.sleep(0)
        try:
            self.walk = await _walk(match)
        except TableError as error:
            self.show(review.unavailable(match.game.title, str(error)))
            return
        self.lay_out(review.frame(self.walk), self.walk.scene)
        self.update(verdict=review.verdict(self.walk))
        self._show_step()
        await asyncio.sleep(0)  # The table can be painted before the chart under it is made.
        self._show_seat()

    def press(self, key: str) -> None:
        self._show_step(self.walk.press(key))

    def drag(self, key: str, onto: str) -> None:
        self._show_step(self.walk.drag(key, onto))

    def do_step(self, element: dom.Element) -> None:
        self._go(self.walk.at + int(dom.attribute(element, "data-by")))

    def do_show(self, element: dom.Element) -> None:
        self._go(int(dom.attribute(element, "data-at")))
        dom.find(".walk").scrollIntoView()
        dom.focus(dom.find("#place"))

    def do_mistake(self, _: dom.Element = None) -> None:
        if (at := self.walk.next_mistake()) is not None:
            self._go(at)
            dom.find(".walk").scrollIntoView(dom.js_object(block="nearest"))

    def do_retry(self, _: dom.Element = None) -> None:
        if self.walk.grades[self.walk.at]:
            self._go(self.walk.at, trying=not self.walk.trying)
            dom.find(".walk").scrollIntoView(dom.js_object(block="nearest"))
            if self.walk.trying:
                dom.focus(dom.find("#felt button") or dom.find("#step button"))
            else:
                dom.focus(dom.find("#retry"))

    def do_choose(self, element: dom.Element) -> None:
        walk = self.walk
        walk.seat = int(element.value)
        self._show_seat()
        accuracy = walk.accuracy(walk.seat)
        figure = "" if accuracy is None else f"Accuracy {review.accuracy_text(accuracy)}. "
        self.app.announce(f"{walk.seats[walk.seat].name}. {figure}{review.tally(walk)}")

    async def do_share(self, _: dom.Element) -> None:
        from game.web import sharing

        await sharing.share_game(self.app, self.walk.match)

    def do_keys(self, _: dom.Element = None) -> None:
        Dialog(self.app, "Keys", review.keys())

    def do_reload(self, _: dom.Element) -> None:
        self.app.reload()

    def notice(self, event: dom.Event) -> None:
        """The slider moves through the game as it is dragged and keeps the shortcuts; the chart goes to a roll."""
        if event.type == "input" and event.target.id == "place":
            self._go(int(event.target.value) - 1)
        elif event.type == "keydown" and event.target.id == "place":
            if not (event.key.startswith("Arrow") or event.ctrlKey or event.altKey or event.metaKey) and self.key(
                event
            ):
                event.preventDefault()
        elif event.type == "click" and (plot := event.target.closest(".plot > svg:has(.cursor)")):
            bounds = plot.getBoundingClientRect()
            self._go(round((event.clientX - bounds.left) / bounds.width * len(self.walk.owners)) - 1)

    def key(self, event: dom.Event) -> bool:
        if not self.stage or event.target.closest(".scroller"):
            return False
        if event.key in ("ArrowLeft", "ArrowRight"):
            self._go(self.walk.at + (1 if event.key == "ArrowRight" else -1))
        elif event.key in ("?", "؟"):
            self.do_keys()
        elif event.code in ("KeyM", "KeyT") and event.target.closest(".walk"):
            (self.do_mistake if event.code == "KeyM" else self.do_retry)()
        else:
            return False
        return True

    def _go(self, at: int, *, trying: bool = False) -> None:
        self.walk.go(at, trying=trying)
        self._show_step(self.walk.spoken())

    def _show_seat(self) -> None:
        self.update(verdict=review.verdict(self.walk), report=self.walk.report())
        self._show_step()

    def _show_step(self, spoken: str = "") -> None:
        walk, slider = self.walk, dom.find("#place")
        self.update(step=walk.panel(), moves=review.moves(walk))
        slider.value = walk.at + 1
        slider.setAttribute("aria-valuetext", walk.place(walk.at))
        for name, end in (("back", 0), ("on", len(walk.owners) - 1)):
            dom.find(f"#{name}").setAttribute("aria-disabled", "true" if walk.at == end else "false")
        if cursor := dom.find("#report .cursor"):
            for end_name in ("x1", "x2"):
                cursor.setAttribute(end_name, charts.across(walk.at + 1, len(walk.owners) + 1))
        if spoken:
            self.app.announce(spoken)
