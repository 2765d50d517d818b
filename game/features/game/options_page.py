"""The options page: who plays, and by which rules."""

from functools import partial

from game import routes
from game.core.errors import BadOption
from game.core.messages import _
from game.core.protocol import Setup
from game.features.game.opening import own_choices, start_new
from game.play import timing
from game.play.setup_form import SetupForm
from game.views.kit.kit import kit_for
from game.views.markup.html import Child, h
from game.views.markup.widgets import button, page
from game.views.pages import options_form, settings_form, sharing
from game.views.pages.game_page import ask_to_abandon
from game.views.pages.setup_page import SetupPage, seat_number
from game.views.shell.inputs import Input


class OptionsPage(SetupPage):
    async def open(self) -> None:
        kit = kit_for(self.arguments["game"])
        self.title = _("Options: {game}", game=kit.game.title)
        self.edit(kit, SetupForm(self.data, kit.game, await own_choices(self.data, kit.game, self.route)))
        await self.form.read_history()

    def markup(self) -> Child:
        kit = self.kit
        most_seats = kit.game.seats[-1]
        rules = options_form.rule_fields(kit, self._with_timing(self.form.setup), self.boxes)
        seats = options_form.seat_fields(kit, self.form, self.data.roster().named, self._why_crowded(), self.boxes)
        cards = [h("section.card", rules, id="rule-fields"), h("section.card", seats, id="seat-fields", tabindex=-1)]
        return page(
            self.title,
            h("div.columns", cards[::-1] if most_seats > 2 else cards),
            len(self.form.seats) > 1 and h("div.actions", button(_("Play on several devices"), "together", "quiet")),
            h("details.card", h("summary", _("Settings")), settings_form.fields(self.shell, [kit], self.form.setup)),
            h(
                "div.actions.start",
                button(_("Start"), "start", "primary", id="start"),
                button(kit.share_deal_label(), "share"),
            ),
            back=routes.MORE.address(),
            wide=True,
        )

    def _with_timing(self, setup: Setup) -> Setup:
        """The set-up as Start would play it. A shared deal and a lobby don't follow the setting ``clock``."""
        return timing.as_preferred(setup, self.shell.preferences, self.route.fields)

    def _why_crowded(self) -> str:
        return self.kit.too_crowded(self.shell.screen.window, self.form.seats)

    def do_strength(self, field: Input) -> None:
        self.form.set_strength(seat_number(field), int(field.value))

    def do_handicap(self, field: Input) -> None:
        self.form.set_handicap(seat_number(field), field.id.partition(":")[0], int(field.value))

    def do_suggest(self, _button: Input) -> None:
        if self.form.suggestion is None:
            raise BadOption(_("One can be suggested when every seat has a person who has finished two races."))
        self.form.use_handicaps(on=True)
        self.shell.announce(options_form.handicap_note(self.kit, self.form))

    async def do_start(self, _button: Input) -> None:
        self.refuse_mistakes()
        setup = self._with_timing(self.form.confirm())
        active = await start_new(self.data, self.shell.preferences, setup, partial(ask_to_abandon, self.shell))
        if not self.closed:
            self.shell.go(str(active.route), active.id)

    def do_together(self, _button: Input) -> None:
        self.refuse_mistakes()
        self.shell.go(self.form.together())

    async def do_share(self, _button: Input) -> None:
        self.refuse_mistakes()
        await sharing.share(self.shell, sharing.deal(self.form.setup))
