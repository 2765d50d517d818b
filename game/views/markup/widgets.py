"""The pieces of markup that pages share. Their looks are in base.css."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from game import routes
from game.core.messages import _
from game.core.seats import LEGEND, Seat, strength_name
from game.views.markup.faces import Mood, face
from game.views.markup.html import Child, Html, h, join

# Strokes on a 24-unit square.
_ICONS = {
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "close": "M6 6l12 12M18 6L6 18",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "pause": "M8.5 5v14M15.5 5v14",
    "undo": "M8 4L4 8l4 4M4 8h9.5a6 6 0 010 12H8",
    "hint": "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.7 0 0112 0c0 3.5-3.5 4.5-3.5 6.5z",
    "fast": "M5 6l6 6-6 6M13 6l6 6-6 6",
    "plus": "M12 5v14M5 12h14",
    "times": "M7 7l10 10M17 7L7 17",
    "bin": "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5",
    "flag": "M6 21V4M6 5h12l-3 4 3 4H6",
    "star": "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
    "flame": "M12 3c1 4 6 6 6 11.5a6 6 0 01-12 0c0-2 1-3.5 2.5-4.5 0 1.5.5 2.5 1.5 3C10 9.5 10 6 12 3z",
    "scan": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M4 12h16",
    "tick": "M5 13l4.5 4.5L19 7",
    "share": "M12 15V4M8 7.5L12 3.5l4 4M5 12v8h14v-8",
    "speaker": "M3 9.5v5h3.5l5 4v-13l-5 4zM15 9a4.2 4.2 0 010 6M18 6a8.5 8.5 0 010 12",
    "list": "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
}


@cache
def icon(name: str) -> Html:
    return h("svg.icon", h("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden=True)


@lru_cache(maxsize=128)
def glyph(text: str, classes: str = "") -> Html:
    """Characters used as a picture. CSS draws them, so they are no part of a button's words."""
    return h(f"span{classes}", data_glyph=text, aria_hidden=True)


@cache
def key_cap(key: str) -> Html | None:
    """The key that presses a button."""
    return h("kbd", data_glyph=key, aria_hidden=True) if key else None


def button(label: Child, do: str, kind: str = "", **attributes: str | float | bool | None) -> Html:
    """A button that calls ``do_<do>(input)`` on its page. `kind` is primary, quiet, danger or small."""
    return h(f"button.button.{kind}", label, type="button", data_do=do, **attributes)


def link(label: Child, href: str, kind: str = "") -> Html:
    return h(f"a.button.{kind}", label, href=href)


def close_button(label: Child, answer: str = "", kind: str = "") -> Html:
    """A button that closes its dialog with `answer`."""
    return h(f"button.button.{kind}", label, type="button", data_close=answer)


def command_button(label: Child, command: str, kind: str = "", **attributes: str | bool | None) -> Html:
    """A button that hands `command` to its page's `press`, or to its dialog's `on_press`. A dialog stays open."""
    return button(label, "press", kind, data_press=command, **attributes)


def page(title: str, *body: Child, back: str = "", wide: bool = False) -> Html:
    """A whole page of text: a title bar with a way back, and a column under it."""
    way_back = h(
        "a.round", icon("back"), href=back or routes.HOME.address(), aria_label=_("Back") if back else _("Home")
    )
    return join(
        h("header.bar", way_back, h("h1", title, tabindex=-1)),
        h("div.page.wide" if wide else "div.page", *body),
    )


def tab_bar(title: str, labels: Mapping[str, str], current: str) -> Html:
    """Links between the tabs of a page. `labels` are by address, and `current` is one of those addresses."""
    links = (h("a", text, href=to, aria_current="page" if to == current else None) for to, text in labels.items())
    return h("nav.tabs", links, aria_label=title)


def stage(classes: str = "", *, name: str = "1", label: str | None = None) -> Html:
    """The place where a page's scene is drawn. A new `name` gives a new stage, with none of the old pieces."""
    group = {"role": "group", "aria_label": label} if label else {}
    return h(f"div.stage.{classes}", id="felt", tabindex=-1, data_live=name, **group)


def name(text: str) -> Html:
    """A player's name, which can't disturb the direction of the text round it."""
    return h("bdi", text)


@cache
def marble(colour: int) -> Html:
    return h(f"span.marble.colour-{colour}", aria_hidden=True)


def strength_bars(strength: int) -> Html | None:
    """Rising bars that say how strong a computer player is. A person has none, and nor has Your match."""
    if not 0 < strength <= LEGEND:
        return None
    return h(f"span.strength.level-{strength}", title=strength_name(strength), aria_hidden=True)


def portrait(seat: Seat, mood: Mood = "calm") -> Html:
    """A person's marble, or a computer player's face on its marble's colour."""
    return face(seat.strength, seat.colour, mood) if seat.is_bot else marble(seat.colour)


def player(seat: Seat, mood: Mood = "calm") -> Html:
    return h("span.player", portrait(seat, mood), name(seat.shown), strength_bars(seat.strength))


def choices(legend: str, field: str, options: Iterable[tuple[str, Child]], chosen: str, note: Child = None) -> Html:
    """Radio buttons side by side. A change calls ``do_choose(input)``."""
    radios = (
        h(
            "label",
            h("input", type="radio", name=field, id=f"{field}-{value}", value=value, checked=value == chosen,
              data_change="choose"),
            h("span", label),
        )
        for value, label in options
    )  # fmt: skip
    return h("fieldset.choices", h("legend", legend), h("div", radios), note and h("p.note", note))


def switch(label: Child, field: str, on: bool, note: Child = None) -> Html:
    """A check box. A change calls ``do_choose(input)``."""
    box = h("input", type="checkbox", role="switch", name=field, id=field, checked=on, data_change="choose")
    return h("label.switch", h("span", h("b", label), note and h("small", note)), box)


def table_row(heading: Child, *cells: Child) -> Html:
    return h("tr", h("th", heading, scope="row"), (h("td", cell) for cell in cells))


def heading_row(headings: Iterable[Child]) -> Html:
    return h("tr", (h("th", heading, scope="col") for heading in headings))


def html_table(caption: str, head: Iterable[Child], rows: Iterable[Iterable[Child]]) -> Html:
    """An HTML table that scrolls sideways if it must. The first cell of each row is its heading."""
    grid = h("table", h("thead", heading_row(head)), h("tbody", (table_row(*row) for row in rows)))
    return h("div.scroller", grid, tabindex=0, role="region", aria_label=caption)


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def clock_text(ms: int) -> str:
    return f"{ms // 60000}:{ms // 1000 % 60:02}"
