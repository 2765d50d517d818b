"""The page for export, import and erasing."""

from collections.abc import Sequence

from game.club.damaged import SetAside
from game.views.common.html import Html, h, join
from game.views.common.widgets import button
from game.views.pages.daily import figures

_WHERE = (
    "Everything is kept in this browser and sent nowhere. Export it as one file to keep it safe, or to move it to "
    "another device. Importing adds to what is here, and never counts a game twice."
)
_ASIDE = "These could not be read, so they were put to one side. They are part of every export."


def data_page(finished: int, unfinished: int, people: int, set_aside: Sequence[SetAside]) -> Html:
    file = h(
        "input", type="file", id="import-file", accept=".json,.txt,application/json", hidden=True, data_change="import"
    )
    damaged = h("ul.rows", (h("li", h("span", h("b", item.what), " ", h("small", item.why))) for item in set_aside))
    return join(
        figures({"Finished games": f"{finished:,}", "In progress": unfinished, "Players": people}),
        h(
            "section.card",
            h("h2", "Export and import"),
            h("p", _WHERE),
            h(
                "div.actions",
                button("Export", "export", "primary", id="export"),
                button("Import…", "pick", id="import"),
            ),
            file,
            h("progress", id="transfer-progress", aria_label="Checking games", hidden=True),
            h("p", id="transfer-report"),
        ),
        bool(set_aside) and h("section.card", h("h2", "Set aside"), h("p", _ASIDE), damaged),
        h(
            "section.card",
            h("h2", "Start afresh"),
            h("p", "Remove every game, player and setting from this device."),
            h("div.actions", button("Erase everything", "erase", "danger", id="erase")),
        ),
    )
