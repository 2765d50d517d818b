"""The offer of a level's introduction, on a page that already waits for the player."""

from game.core.messages import N_, _
from game.play.introduction import Introduction
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import link

TRY_ONE_HAND = N_("Try one hand first")
FROM_THE_BEGINNING = N_("Learn from the beginning")


def offer_box(question: str, *ways: Child) -> Html:
    return h("div.introduction", h("b", question), h("div.actions", ways))


def offer(introduction: Introduction, *, gold: bool = False) -> Html:
    """With `gold`, learning from the beginning is the page's main button."""
    css = "primary" if gold else "small"
    beginning = introduction.is_newcomer and link(_(FROM_THE_BEGINNING), introduction.first_stage, css)
    return offer_box(introduction.question, link(_(TRY_ONE_HAND), introduction.address, "small"), beginning)
