"""Setting the scorekeeper up: the options form, without what a game with real dice or cards has no use for."""

from game import routes
from game.core.chance import fresh_seed
from game.core.messages import _, ngettext
from game.core.protocol import Setup
from game.core.query import setup_fields
from game.data.players import remembered
from game.data.store.key_value import Stale
from game.features.keeper.keeper_save import KeeperSave
from game.play.setup_form import SetupForm
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import button, page
from game.views.pages import options_form
from game.views.pages.setup_page import SetupPage
from game.views.shell.inputs import Input
from game.views.shell.shell import Shell


async def start_afresh(shell: Shell, save: KeeperSave, setup: Setup) -> bool:
    """Begin a new game, and say whether it was begun. If entries would be lost, ask first."""
    if save.is_stale:
        raise Stale
    if save.kept and (count := len(save.kept.entries)):
        lost = ngettext(
            "The game being kept has {n} entry, which will be lost.",
            "The game being kept has {n} entries, which will be lost.",
            count,
        )
        if not await shell.confirm(_("Start afresh?"), lost, _("Start afresh")):
            return False
    save.start(save.pad_class(setup._replace(seed=fresh_seed()), ()))
    return True


class KeeperFormPage(SetupPage):
    """What the form for a new game shares with the one for a game under way."""

    save: KeeperSave

    def edit_setup(self, setup: Setup | None) -> None:
        self.title = _("Scorekeeper")
        game = self.save.kit.game
        fields = remembered.in_full(game, setup_fields(game, setup) if setup else {})
        self.edit(self.save.kit, SetupForm(self.data, game, fields))

    def form_markup(self, seats: Html, submit: Html, back: str) -> Html:
        rules = self.save.pad_class.rule_fields(
            options_form.option_texts(self.form.options, self.boxes), self.form.seats
        )
        cards = h(
            "div.columns",
            h("section.card", seats, id="seat-fields", tabindex=-1),
            h("section.card", h("h2", _("Game")), rules),
        )
        return page(self.kit.game.title, cards, h("div.actions.start", submit), back=back, wide=True)

    def go_to_game(self) -> None:
        self.shell.go(routes.KEEPER_GAME.address(self.kit.game.name), replace=True)


class KeeperSetupPage(KeeperFormPage):
    async def open(self) -> None:
        self.save = KeeperSave(self.data, self.arguments["game"])
        kept = self.save.kept
        self.edit_setup(self.save.pad_class(*kept).next_setup() if kept else None)

    def markup(self) -> Child:
        seats = options_form.seat_fields(self.kit, self.form, self.data.roster().named, "", self.boxes, real_table=True)
        label = _("Start afresh") if self.save.kept and self.save.kept.entries else _("Start")
        return self.form_markup(seats, button(label, "start", "primary", id="start"), routes.KEEPER.address())

    async def do_start(self, _button: Input) -> None:
        self.refuse_mistakes()
        if await start_afresh(self.shell, self.save, self.form.setup):
            self.go_to_game()
