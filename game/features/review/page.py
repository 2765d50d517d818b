"""The review of a finished game, from this device's history or from a link."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from game import routes
from game.core.errors import TableError
from game.core.messages import _, ngettext, sentences
from game.data.games import dailies
from game.data.players import seating
from game.features.review import offers
from game.features.review.spoilers import match_to_review
from game.views.kit.kit import kit_of
from game.views.kit.review import Rating, Review
from game.views.markup import charts, widgets
from game.views.markup.html import Child, Html, h, join
from game.views.markup.keys import kbd
from game.views.markup.remarks import aloud
from game.views.markup.widgets import button, command_button, icon
from game.views.markup.words import who
from game.views.pages import sharing
from game.views.pages.puzzle_page import open_puzzle
from game.views.scenes.scene import Scene, Viewport
from game.views.shell.inputs import Input, Key
from game.views.shell.page import Page

_MOST_SIDE_BY_SIDE = 4
_SHORT_FIGURE = 3  # Characters. A longer figure is set smaller, to fit its dial.
_ARROW_KEYS = {"ArrowLeft": "previous-step", "ArrowRight": "next-step"}
_LETTER_KEYS = {"KeyM": "next-mistake", "KeyT": "retry"}


class ReviewPage(Page):
    review: Review

    _problem = ""  # Why the game's table of odds could not be fetched. If there is a problem, there is no `review`.
    _shows_report = False
    _replay_address: str | None = None

    async def open(self) -> None:
        match, away = await match_to_review(self.data, self.route)
        self._match = match
        self._summaries: dict[int, Html] = {}  # By seat. These and the reports are too slow to make at every step.
        self._reports: dict[tuple[int, tuple[int, ...]], Html] = {}  # By seat, and the steps whose answers are hidden.
        is_daily = dailies.day_dealt_by(match.setup)
        self.title = _("Review: {game}", game=match.game.daily_title if is_daily else match.game.title)
        if self.shell.embedded:
            with suppress(TableError):  # The full app has a history of its own, so the link must carry the game.
                self._replay_address = sharing.replay(match).route
        try:
            await self.shell.fetch(match.game.files_needed(match.state))
            self.review = await kit_of(match).review(match)
        except TableError as error:
            self._problem = str(error)
        else:
            self._begin(away)

    def _begin(self, away: tuple[int, ...]) -> None:
        """Open on the seat of the player now or, failing that, on one that was played here."""
        roster = self.data.roster()
        seats = seating.with_names_now(self._match.setup.seats, roster)
        players = [roster.player_key(seat.profile, seat.name) for seat in seats]
        own_seat = players.index(roster.me) if roster.me in players else None
        self.review.begin([seat._replace(away=number in away) for number, seat in enumerate(seats)], own_seat)

    def opened(self) -> None:
        if not self._problem:
            self.shell.timers.spawn(self._add_report())

    async def _add_report(self) -> None:
        await asyncio.sleep(0)  # The table can be painted before the chart under it is made.
        if not self.closed:
            self._shows_report = True
            self.shell.draw()
            self._scroll_to_question()

    def full_app_address(self) -> str | None:
        return self._replay_address

    def regions(self) -> Mapping[str, Child]:
        """The report is long and seldom changes, so it is a region of its own. So is the cursor on its chart."""
        if not self._shows_report:
            return super().regions()
        review = self.review
        key = (review.seat, review.hidden_steps())
        if key not in self._reports:
            self._reports[key] = review.report()
        cursor = charts.cursor_at(review.at + 1, len(review.steps) + 1)
        return {"screen": self.markup(), "report": self._reports[key], charts.CURSOR_ID: cursor}

    def markup(self) -> Child:
        if self._problem:
            return widgets.page(self.title, _unavailable(self._problem))
        review = self.review
        if review.seat not in self._summaries:
            self._summaries[review.seat] = _summary(review)
        stepper = (
            _transport(review),
            h("header", review.header(), id="heading"),
            widgets.stage("felt", label=_("The table")),
            h("div.step", review.panel(), id="step"),
            h("div.actions", _try_buttons(review), id="moves"),
        )
        return widgets.page(
            self.title,
            self._summaries[review.seat],
            h(f"section.card.stepper.{review.kind}", stepper, aria_label=_("Step through the game")),
            h("div.findings", id="report", data_live="report"),
            h("div.actions", _other_buttons(review), id="onward"),
            wide=True,
        )

    def scene(self, viewport: Viewport) -> Scene:
        return self.review.scene(viewport)

    def key_command(self, key: Key) -> str:
        if self._problem or key.within(".scroller"):
            return ""
        if key.text in _ARROW_KEYS:
            return "" if key.within("#place") else _ARROW_KEYS[key.text]  # The slider moves by itself.
        if key.asks_for_help:
            return "keys"
        return _LETTER_KEYS.get(key.code, "") if key.within(".stepper") else ""

    def repeats(self, command: str) -> bool:
        return command in _ARROW_KEYS.values()

    def press(self, command: str) -> None:
        review = self.review
        actions: dict[str, Callable[[], None]] = {
            "previous-step": partial(self._step, -1),
            "next-step": partial(self._step, 1),
            "next-mistake": self._next_mistake,
            "retry": self._retry,
            "keys": self._show_keys,
        }
        if command in actions:
            actions[command]()
            return
        self._announce(review.press(command))
        if review.attempt and review.attempt.has_verdict:
            self.shell.scroll_to("#step .remark")

    def drag(self, command: str, onto: str) -> None:
        self._announce(self.review.drag(command, onto))

    def _announce(self, text: str) -> None:
        if text:
            self.shell.announce(text)

    def _go(self, at: int) -> None:
        self.review.go(at)
        self.shell.announce(self.review.spoken())

    def _step(self, by: int) -> None:
        self._go(self.review.at + by)
        self._scroll_to_question()

    def _next_mistake(self) -> None:
        if (at := self.review.next_mistake()) is not None:
            self._go(at)
            self.shell.scroll_to(".stepper")
            self._scroll_to_question()

    def _retry(self) -> None:
        """Begin a try, or end it and show the answer."""
        review = self.review
        if not review.can_try:
            return
        if review.trying:
            review.show_answer()
        else:
            review.go(review.at, trying=True)
        self.shell.guard_second_tap()  # The button now means the opposite, so a second tap must not reach it.
        self.shell.announce(review.spoken())
        self.shell.scroll_to("#felt")
        self._scroll_to_question()
        if review.trying:
            self.shell.focus("#felt button", "#step button")
        else:
            self.shell.focus("#retry")

    def _scroll_to_question(self) -> None:
        """On a phone, the question under the table can be off the screen or behind the buttons."""
        if self.review.trying:
            self.shell.timers.frame(self._scroll_drawn_question)

    def _scroll_drawn_question(self) -> None:
        """`shell.scroll_to` would draw the page a second time, which slows stepping."""
        if self.shell.screen.scroll_to("#step > :first-child", to_top=False):
            self.shell.guard_second_tap()  # Something else is now under the finger.

    def _show_keys(self) -> None:
        uses = (
            (("←", "→"), _("Step back and on")),
            (("M",), self.review.next_label()),
            (("T",), _("Try it again, or show the answer")),
            ((_("Tab"), _("Enter")), _("Pick holes or cards, when trying again")),
        )
        rows = ((h("span", kbd(*caps)), use) for caps, use in uses)
        note = h("p.note", _("The letters work while the focus is on the table or its buttons."))
        self.shell.dialog(
            _("Keys"), h("div.keys", widgets.html_table(_("Keys"), (_("Key"), _("What it does")), rows)), note
        )

    def do_slide(self, slider: Input) -> None:
        self._go(int(slider.value) - 1)

    def do_release_slider(self, _slider: Input) -> None:
        self._scroll_to_question()

    def do_chart(self, click: Input) -> None:
        """The chart's first point is the start, before any step."""
        self._go(round(click.across * len(self.review.steps)) - 1)

    def do_show(self, row_button: Input) -> None:
        self._go(int(row_button.data("at")))
        self.shell.scroll_to(".stepper", to_top=True)
        self._scroll_to_question()
        self.shell.focus("#place")

    def do_choose(self, field: Input) -> None:
        review = self.review
        review.choose_seat(int(field.value))
        rating = review.rating()
        figure = (
            _("{title} {figure}.", title=rating.title, figure=rating.figure) if review.decisions(review.seat) else None
        )
        self.shell.announce(sentences(aloud(who(review.seats[review.seat])), figure, _tally(review, rating)))
        self._scroll_to_question()

    async def do_share(self, _button: Input) -> None:
        shareables = [*await offers.in_review(self.data, self.route, self._match)]
        if self.review.can_try and (fields := self.review.coach_fields()):
            shareables.append(sharing.position(open_puzzle(fields).fields))
        if not self.closed:
            await sharing.share_one_of(self.shell, shareables)

    def do_reload(self, _button: Input) -> None:
        self.shell.reload()


def _unavailable(why: str) -> Html:
    buttons = button(_("Try again"), "reload", "primary"), widgets.link(_("Home"), routes.HOME.address())
    text = h("p", sentences(why, _("The game itself is safe.")))
    return h("section.card", h("h2", _("The table of odds is missing")), text, h("div.actions", buttons))


def _transport(review: Review) -> Html:
    """The slider, between the buttons that step back and on."""
    slider = h(
        "input",
        type="range",
        id="place",
        min=1,
        max=len(review.steps),
        value=review.at + 1,
        aria_label=_("Place in the game"),
        aria_valuetext=review.step_name(),
        data_input="slide",
        data_change="release_slider",
    )
    first = review.at == 0
    last = review.at == len(review.steps) - 1
    back = command_button(icon("back"), "previous-step", id="back", aria_label=_("Previous step"), aria_disabled=first)
    on = command_button(icon("next"), "next-step", id="on", aria_label=_("Next step"), aria_disabled=last)
    return h("div.transport", back, slider, on)


def _summary(review: Review) -> Html:
    outcome = h("div", h("h2", review.outcome()), _seat_picker(review))
    return h("section.card.summary", outcome, h("div", _verdict(review), id="verdict"))


def _verdict(review: Review) -> Html:
    """The chosen seat's rating, on a dial and in words."""
    rating = review.rating()
    arc = h("circle.arc", cx=20, cy=20, r=17, pathLength=100, stroke_dasharray=f"{rating.percent:.1f} 100")
    dial = h("svg", h("circle", cx=20, cy=20, r=17), rating.percent > 0 and arc, viewBox="0 0 40 40", aria_hidden=True)
    return h(
        "div.accuracy",
        h("p.dial.long" if len(rating.figure) > _SHORT_FIGURE else "p.dial", dial, h("b", rating.figure)),
        h("div", h("h3", rating.title), h("p.note", _tally(review, rating))),
    )


def _tally(review: Review, rating: Rating) -> str:
    hints = review.result.hints[review.seat]
    return sentences(rating.words, ngettext("Used {n} hint.", "Used {n} hints.", hints) if hints else None)


def _try_buttons(review: Review) -> Html:
    flawless = not review.mistakes
    label = review.flawless_label() if flawless else review.next_label()
    kind = "" if review.hides_answer(review.at) else "primary"  # It must not draw the eye from an open question.
    mistake = command_button(label, "next-mistake", kind, id="mistake", aria_disabled=flawless)
    label = _("Show the answer") if review.trying else _("Try it again")
    retry = command_button(label, "retry", id="retry", aria_disabled=not review.can_try)
    return join(review.offers_tries and retry, mistake)


def _other_buttons(review: Review) -> Html:
    buttons = [button(_("Share"), "share", id="share-game")]
    if not review.hides_answer(review.at) and (fields := review.coach_fields()):
        buttons.append(h("a.button", _("Ask the coach"), id="ask-coach", href=routes.COACH.address(fields=fields)))
    return join(buttons, command_button(_("Keys"), "keys", "keys-button", id="show-keys"))


def _seat_picker(review: Review) -> Html | None:
    seats = list(enumerate(review.seats))
    legend = _("Whose play to review")
    if len(seats) == 1:
        return None
    if len(seats) <= _MOST_SIDE_BY_SIDE:
        players = ((str(number), widgets.player(seat)) for number, seat in seats)
        return widgets.choices(legend, "seat", players, str(review.seat))
    options = (h("option", seat.shown, value=number, selected=number == review.seat) for number, seat in seats)
    return h("label.field", h("span.spoken", legend), h("select", options, id="seat", data_change="choose"))
