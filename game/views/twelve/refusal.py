"""The working of a refused claim, one term at a time."""

from game.core.messages import _, number
from game.twelve import plays
from game.twelve.plays import Play, Term
from game.twelve.state import Refused
from game.views.markup.html import Html, h, join
from game.views.markup.widgets import close_button
from game.views.twelve.hand import play_markup
from game.views.twelve.working import really_makes


def working(refused: Refused) -> Html:
    play = refused.play
    total = plays.total(play)
    return join(
        steps(play),
        h("p", h("b", really_makes(play, refused.claim)), " ", "" if total > 0 and total % 12 == 0 else _near(total)),
        h("div.actions", close_button(_("Try again"), "", "primary")),
    )


def steps(play: Play) -> Html:
    """Each term, why it counts as it does, and the total so far."""
    return h("ol.refusal-steps", (_step(play[:k], term) for k, term in enumerate(play)))


def _step(before: Play, term: Term) -> Html:
    so_far = plays.total(before)
    value = plays.term_value(term)
    sign = "−" if value < 0 else "+"
    adding = f"{number(so_far)} {sign} {abs(value)} = " if before else None
    return h(
        "li",
        h("span", play_markup((term,)), h("span.note", _reason(term))),
        h("span.term", adding, h("b", number(so_far + value))),
    )


def _reason(term: Term) -> str:
    first = term[0]
    value = abs(plays.term_value(term))
    if len(term) == 1:
        return _("Red subtracts {value}.", value=value) if first.card.red else _("Black adds {value}.", value=value)
    product = f"{first.value} × {term[1].value} = {value}"
    return _("Two reds make a plus: {product}.", product=product) if first.card.red else product


def _near(total: int) -> str:
    if total < 12:
        return _("The smallest total that scores is 12.")
    below = total - total % 12
    return _("It lies between {below} and {above}, so it is no multiple of 12.", below=below, above=below + 12)
