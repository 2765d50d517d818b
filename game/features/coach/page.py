"""Ask the coach about a position, of any game that has a coach. The address holds the position."""

from collections.abc import Mapping

from game import catalog, routes
from game.core.errors import BadOption, TableError
from game.core.messages import _, sentences
from game.core.options import Option
from game.views.kit.coach import CoachForm, Reply, TextBox
from game.views.kit.kit import kit_for
from game.views.markup import widgets
from game.views.markup.html import Child, Html, h, join
from game.views.markup.remarks import Remark, press_button
from game.views.pages.puzzle_page import share_position
from game.views.scenes.scene import Scene, Viewport
from game.views.shell.inputs import Input
from game.views.shell.page import Page

_ADDRESS_DELAY = 200  # Milliseconds. Browsers limit how often the address may be rewritten.
_WAITING_DELAY = 150  # Milliseconds before the page says that it is fetching.


class CoachPage(Page):
    """Fields that belong to other games are ignored, so a board is kept from one dice game to the next."""

    game: str
    form: CoachForm

    reply = Reply(join(), None, "")  # The last one stays on show until the next is ready.
    problem = ""  # Why the text box can't be read. While it can't, there is no answer.
    _typed = ""  # What the text box holds.
    _answered = False  # Whether `reply` is the answer to `form`.

    async def open(self) -> None:
        self.title = _("Ask the coach")
        self._games = tuple(name for name in catalog.GAMES if kit_for(name).coach_form({}))
        self._set_position({"game": catalog.DEFAULT_GAME, **self.route.fields})
        self._refill_text_box()

    def opened(self) -> None:
        self.shell.timers.spawn(self._answer(speak=False))

    @property
    def fields(self) -> dict[str, str]:
        return {"game": self.game, **self.form.fields}

    def markup(self) -> Child:
        form = self.form
        position = h(
            "section.card.asking",
            h("div.lead", h("p", form.prompt, id="prompt"), press_button(_("Clear"), "clear", "small")),
            widgets.stage("felt", name=self.game, label=form.table_name),
            h("p.gist", h("span", self.reply.summary, id="gist"), aria_hidden=True),
            h("div.picker", form.picker(), id="picker"),
            form.text_box and _text_box(form.text_box, self._typed, self.problem),
            aria_label=_("Your position"),
        )
        reply = h("div.step", self.reply.markup, id="answer")
        share = h("div.actions", widgets.button(_("Share or embed this position"), "share"))
        answer = h("section.card", h("h2", _("The coach says")), reply, share)
        settings = h("section.card", h("h2", _("Your table’s rules")), h("div.step", form.settings(), id="settings"))
        games = ((name, kit_for(name).short_title) for name in self._games)
        return widgets.page(
            self.title,
            h("div.tabs", widgets.choices(_("Game"), "game", games, self.game)),
            h(f"div.coaching.{form.kind}", position, h("div.answering", answer, settings)),
            back=routes.MORE.address(),
            wide=True,
        )

    def scene(self, viewport: Viewport) -> Scene:
        return self.form.scene(viewport, answered=self._answered)

    def press(self, command: str) -> None:
        change = self.form.pressed(command)
        self._set_position(change.fields)
        self._refill_text_box()
        self._changed(change.spoken)

    def do_choose(self, field: Input) -> None:
        box = self.form.text_box
        self._set_position(self.form.chosen(field.name, field.value))
        if field.name == "game" or self.form.text_box != box:
            self._refill_text_box()
        self._changed(speak=self.form.changes_answer(field.name))

    def do_typing(self, box: Input) -> None:
        self._read_typed(box.value, finished=False)

    def do_typed(self, box: Input) -> None:
        self._read_typed(box.value, finished=True)

    async def do_share(self, _button: Input) -> None:
        if self.problem:
            raise TableError(self.problem)
        await share_position(self.shell, self.fields)

    async def do_fetch(self, _button: Input) -> None:
        await self._answer(speak=True)

    def _set_position(self, fields: Mapping[str, str]) -> None:
        game = str(Option("game", "", words=self._games).read(fields["game"])) if "game" in fields else self.game
        form = kit_for(game).coach_form(fields)
        if form is None:
            raise BadOption(_("The coach can’t help with {game}.", game=catalog.find(game).title))
        self.game = game
        self.form = form
        self._answered = False

    def _refill_text_box(self) -> None:
        box = self.form.text_box
        self._typed = box.text if box else ""
        self.problem = ""

    def _read_typed(self, text: str, *, finished: bool) -> None:
        """The answer follows the typing, but it is spoken only when the typing has finished."""
        self._typed = text
        self._answered = False
        self.problem = ""
        try:
            self._set_position(self.form.typed(text, finished=finished))
        except TableError as error:
            self.problem = str(error)
        self._changed(speak=finished)

    def _changed(self, change: str = "", *, speak: bool = True) -> None:
        address = str(self.route._replace(fields=self.fields))
        self.shell.timers.after("address", _ADDRESS_DELAY, lambda: self.shell.rewrite(address))
        self.shell.timers.spawn(self._answer(change, speak=speak))

    async def _answer(self, change: str = "", *, speak: bool) -> None:
        """Fetch what the position needs, and show its answer. `change` says what was done, and is spoken first."""
        form = self.form
        if self.closed:
            return
        self.shell.timers.after("waiting", _WAITING_DELAY, self._show_waiting)
        try:
            await self.shell.fetch(form.files)
            reply = (
                Reply.of(Remark(_("I can’t read what is typed."), [self.problem])) if self.problem else form.answer()
            )
            answered = not self.problem
        except TableError as error:
            again = h("div.actions", widgets.button(_("Try again"), "fetch", "primary", id="fetch"))
            reply = Reply.of(Remark(_("The table of odds is missing."), [str(error)]), again)
            answered = False
        if self.closed or self.form is not form:
            return
        self.shell.timers.cancel("waiting")
        self.reply = reply
        self._answered = answered
        self.shell.draw()
        if speak:
            self.shell.announce(sentences(change, reply.spoken))

    def _show_waiting(self) -> None:
        text = _("Fetching the table of odds…")
        self.reply = Reply(h("p.note", text), text, text)
        self.shell.draw()


def _text_box(box: TextBox, text: str, problem: str) -> Html:
    field = h(
        "input",
        type="text",
        id="typed",
        value=text,
        placeholder=box.example,
        maxlength=200,
        autocomplete="off",
        autocapitalize="characters",
        spellcheck="false",
        aria_describedby="typed-problem typed-note",
        aria_invalid=bool(problem),
        data_input="typing",
        data_change="typed",
    )
    note = h("p.note", box.note, id="typed-note")
    return h("div", h("label.field", box.label, field), note, h("p.note.bad", problem, id="typed-problem"))
