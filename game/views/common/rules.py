"""The parts that every game's illustrated rules are made of."""

from game.views.common.html import Child, Html, h, join
from game.views.common.widgets import link

READING = ("Where the rules are silent", "Our reading")
HOUSE = ("House options", "Ours")


def step(text: Child, picture: Child = None) -> Html:
    return h("li", h("p", text), picture)


def notes_under(title: str, tag: str, *notes: str) -> Html:
    return join(h("h3", title, " ", h("span.tag", tag)), h("ul.notes", (h("li", note) for note in notes)))


def lesson_link(game: str, *more: Child) -> Html:
    return h("div.actions", more, link("Try a guided game", f"#/learn/{game}"))


def credits() -> Html:
    return h(
        "p.note",
        "The Dirty Dozen™ is a wooden table game whose board is © 2003 Danial K. Miller. Multiple of Twelve was "
        "invented "
        "by Jack Boettcher. We are affiliated with neither, and draw our own board.",
    )
