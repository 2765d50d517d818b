"""The list of things to print, and the preview of each.

A preview only ever shows a complete sheet, with its QR code, so the browser's own Print works at any moment.
"""

from collections.abc import Awaitable, Mapping
from functools import partial

from game import catalog, routes
from game.core.errors import TableError, quoted
from game.core.messages import _, sentences
from game.features.printing.worksheet import SeededSheet, leaf, leaves, open_worksheet, sheet_fields
from game.views.kit.kit import kit_for
from game.views.kit.printing import Papers, Printable
from game.views.markup.html import Child, Html, h, join
from game.views.markup.rule_parts import credits
from game.views.markup.widgets import button, link, page
from game.views.pages import qr_code
from game.views.shell.inputs import Input
from game.views.shell.page import Page

_STYLES = "assets/styles/paper.css"


def _papers() -> dict[str, Papers]:
    return {name: papers for name in catalog.GAMES if (papers := kit_for(name).papers())}


def _boards_and_score_sheets() -> dict[str, Printable]:
    return {path: printable for papers in _papers().values() for path, printable in papers.printables.items()}


def _rules() -> dict[str, Printable]:
    def body(papers: Papers) -> Child:
        return h("div.rules", papers.rules()), credits()

    return {
        f"rules/{name}": Printable(catalog.find(name).title, partial(body, each)) for name, each in _papers().items()
    }


def printables() -> dict[str, Printable]:
    """Everything but the worksheets, by its path in `routes.PRINTABLE`."""
    return _boards_and_score_sheets() | _rules()


def _link_card(title: str, about: str, labels: Mapping[str, str]) -> Html:
    """`labels` are by address."""
    links = (link(label, address) for address, label in labels.items())
    buttons = h("div.to-print.many" if len(labels) > 6 else "div.to-print", links)
    return h("section.card", h("h2", title), h("p.note", about), buttons)


def _printables_card(title: str, about: str, by_path: Mapping[str, Printable]) -> Html:
    return _link_card(title, about, {routes.PRINTABLE.address(path): each.title for path, each in by_path.items()})


class PrintPage(Page):
    async def open(self) -> None:
        self.title = _("Things to print")
        await self.shell.devices.files.need_styles(_STYLES)

    def markup(self) -> Child:
        cards = [
            _link_card(
                group.title,
                group.about,
                {routes.WORKSHEET.address(fields=sheet_fields(game, fields)): label for label, fields in group.sheets},
            )
            for game in catalog.starting_with(catalog.DEFAULT_WORKSHEET)
            if (papers := kit_for(game).papers()) and papers.worksheets
            for group in papers.worksheets.groups()
        ]
        for_a_table = _("A board to play on with coins, and sheets to keep the score.")
        cards.append(_printables_card(_("For a real table"), for_a_table, _boards_and_score_sheets()))
        cards.append(_printables_card(_("Rules"), _("Each game on one page."), _rules()))
        about = _(
            "In black and white, for A4 or Letter. Each worksheet has an answer key, and a QR code to play its puzzles."
        )
        return page(self.title, h("p", about), h("div.columns", cards), wide=True, back=routes.MORE.address())


class _PreviewPage(Page):
    _leaves: Html  # What goes on paper.

    def _preview(self, *controls: Child) -> Html:
        card = h("section.card.print-controls", controls)
        return page(self.title, card, h("div.leaves", self._leaves), back=routes.PRINT.address(), wide=True)

    def do_print(self, _button: Input) -> None:
        self.shell.devices.browser.print_page()


def _print_button() -> Html:
    return button(_("Print"), "print", "primary", id="print")


class PrintablePage(_PreviewPage):
    async def open(self) -> None:
        path = self.arguments["path"].lower()
        printable = printables().get(path)
        if printable is None:
            raise TableError(_("There is nothing called {name} to print.", name=quoted(path)))
        self.title = printable.title
        self._leaves = leaf(self.title, h("h2", self.title), printable.body())
        await self.shell.devices.files.need_styles(_STYLES)

    def markup(self) -> Child:
        note = h("p.note", _("One page, on A4 or Letter. Print it at full size."))
        return self._preview(h("div.actions", _print_button()), note)


class WorksheetPage(_PreviewPage):
    _seeded: SeededSheet  # The sheet last asked for. The one before stays in the preview until this has its QR code.

    async def open(self) -> None:
        self.title = _("Worksheet")
        await self.shell.devices.files.need_styles(_STYLES)
        await self._change_sheet(self.route.fields)

    def markup(self) -> Child:
        form = self._seeded.maker.form(self._seeded.fields)
        buttons = (
            _print_button(),
            button(_("New sheet"), "new", id="new-sheet"),
            link(_("Play these"), routes.SHEET_PUZZLES.address(fields=self._seeded.fields)),
        )
        warning = _("This page’s address works only on this computer, so the QR code won’t open on another device.")
        return self._preview(
            form and h("div.sheet-form", form),
            h("div.actions", buttons),
            h("p.note", _("The answer key is page 2: print single-sided, or only page 1 for the class.")),
            self.shell.devices.browser.is_local() and h("p.note", warning),
        )

    def _change_sheet(self, fields: Mapping[str, str]) -> Awaitable[None]:
        """The form and the address change at once. Await the result to change the preview."""
        self._seeded = open_worksheet(fields)
        self.shell.rewrite(routes.WORKSHEET.address(fields=self._seeded.fields, preferences=self.route.preferences))
        return self._draw_leaves(self._seeded)

    async def _draw_leaves(self, seeded: SeededSheet) -> None:
        address = self.shell.devices.browser.site_address() + routes.SHEET_PUZZLES.address(fields=seeded.fields)
        code = None
        try:
            code = await qr_code.draw(self.shell, address, _("A QR code that opens these puzzles"))
        except TableError as error:
            if not self.closed:
                self.shell.notify(sentences(_("This sheet has no QR code."), str(error)))
        if self._seeded is seeded:
            self._leaves = join(leaves(seeded, code))

    def do_choose(self, field: Input) -> object:
        return self._change_sheet(self._seeded.maker.changed(self._seeded.fields, field.name, field.value))

    async def do_new(self, _button: Input) -> None:
        await self._change_sheet(self._seeded.fields | {"seed": ""})
        self.shell.announce(_("Here is a new sheet."))
