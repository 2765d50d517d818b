"""The worksheet that a route's fields describe, and its two printed sides: the questions and the answer key."""

from collections.abc import Mapping
from typing import NamedTuple

from game import catalog
from game.core.chance import fresh_seed, read_seed
from game.core.errors import BadOption, quoted
from game.core.messages import _, listed
from game.views.kit.kit import kit_for
from game.views.kit.printing import Worksheet, Worksheets, write_in
from game.views.markup.html import Child, Html, h


class SeededSheet(NamedTuple):
    game: str
    seed: str
    maker: Worksheets
    sheet: Worksheet

    @property
    def fields(self) -> dict[str, str]:
        return sheet_fields(self.game, self.sheet.fields) | {"seed": self.seed}


def sheet_fields(game: str, fields: Mapping[str, str]) -> dict[str, str]:
    """The fields of a sheet's address. The default game is left out."""
    return dict(fields) if game == catalog.DEFAULT_WORKSHEET else {"game": game, **fields}


def open_worksheet(fields: Mapping[str, str]) -> SeededSheet:
    """A blank field counts as left out, and a missing seed is chosen at random. Raises TableError for a bad field."""
    given = {name: value.strip() for name, value in fields.items() if value.strip()}
    kit = kit_for(given.get("game", catalog.DEFAULT_WORKSHEET).lower())
    papers = kit.papers()
    if papers is None or (maker := papers.worksheets) is None:
        raise BadOption(_("{game} has no worksheets.", game=kit.game.title))
    known = ("game", *maker.options, "seed")
    if unknown := [name for name in given if name not in known]:
        raise BadOption(
            _(
                "A worksheet for {game} has no option {name}. It takes {known}.",
                game=kit.game.title,
                name=quoted(unknown[0]),
                known=listed(known),
            )
        )
    seed = read_seed(given["seed"]) if "seed" in given else fresh_seed()
    return SeededSheet(kit.game.name, seed, maker, maker.make(given, seed))


def leaf(title: str, *body: Child, kind: str = "", foot: Child = None) -> Html:
    """One side of paper."""
    footer = h("footer", h("span", _("Table Twelve")), foot)
    return h("div.leaf-frame", h(f"article.leaf.{kind}".rstrip("."), body, footer, aria_label=title))


def leaves(seeded: SeededSheet, code: Html | None) -> Child:
    """The questions, and their key. `code` is a QR code of the puzzles' address, if one could be drawn."""
    sheet = seeded.sheet
    game = catalog.find(seeded.game).title
    sheet_name = h("span", _("Sheet {seed}", seed=seeded.seed))
    words = h(
        "div",
        h("p.blanks", write_in(_("Name")), write_in(_("Date"), "brief")),
        h("h2", sheet.title, " ", h("small", game)),
        h("p", h("b", sheet.rule)),
        h("div.the-task", sheet.task),
    )
    scan = code and h("figure", code, h("figcaption", _("Scan to play these")))
    questions = h("ol.exercises", (h("li", h("div", each.question)) for each in sheet.exercises))
    answers = h("ol.exercises", (h("li", h("div", each.answer)) for each in sheet.exercises))
    key = _("Answer key")
    about = h("div", h("h2", key, " ", h("small", sheet.title)), h("p.small-print", sheet.about_answers))
    return (
        leaf(sheet.title, h("div.sheet-head", words, scan), questions, foot=sheet_name),
        leaf(key, about, answers, kind="answer-key", foot=sheet_name),
    )
