"""The parts that every game's illustrated rules are made of."""

from game.core.messages import _
from game.views.markup.html import Child, Html, h, join


def step(text: Child, picture: Child = None) -> Html:
    return h("li", h("p", text), picture)


def details(*notes: str) -> Html:
    return _notes_under(_("Good to know"), notes)


def variations(*notes: str) -> Html:
    return _notes_under(_("More ways to play"), notes)


def _notes_under(title: str, notes: tuple[str, ...]) -> Html:
    return join(h("h3", title), h("ul.notes", (h("li", note) for note in notes)))


def credits() -> Html:
    return h(
        "p.note",
        _(
            "The Dirty Dozen™ is a wooden table game whose board is © 2003 Danial K. Miller. Plink the Can, The Duel "
            "and Shoot Out are its games. Multiple of Twelve was "
            "invented by Jack Boettcher. We are affiliated with neither, and draw our own board."
        ),
    )
