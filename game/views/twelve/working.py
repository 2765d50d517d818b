"""What a play is worth, and why another is worth more, as sums that a child can check."""

from game.core.messages import _, ngettext, number, sentences
from game.twelve import plays
from game.twelve.cards import discard_worth
from game.twelve.position import CardPosition
from game.twelve.solver import Answer
from game.views.markup.html import Child, Html, h, rich
from game.views.markup.widgets import table_row
from game.views.twelve.answers import points
from game.views.twelve.hand import cards_markup


def working(position: CardPosition, answer: Answer, title: Child) -> Html:
    """A play's points, less what its discards cost."""
    twelves = ngettext("{total} is {n} twelve", "{total} is {n} twelves", answer.points, total=answer.total)
    scored = table_row(twelves if answer.play else _("No score"), points(answer.points))
    if not position.interval:
        return h("table.worked", h("caption", title), h("tbody", scored))
    used = plays.cards_in(answer.play)
    left = [card for card in position.hand if card not in used]
    adding = " + ".join(str(discard_worth([card])) for card in left)
    note = h("small", " ", f"{adding} = {answer.left}" if len(left) > 1 else f"= {answer.left}")
    discards = [rich("Discards {cards}", cards=cards_markup(left)), note] if left else _("No discards")
    rows = scored, table_row(discards, points(-answer.left / position.interval))
    worth = table_row(_("Worth"), points(position.net(answer)))
    return h("table.worked", h("caption", title), h("tbody", rows), h("tfoot", worth))


def discard_rule(interval: int | None) -> str:
    """How a play's worth is counted."""
    if not interval:
        return _("Each twelve is a point.")
    return _(
        "Every {interval} in discards costs a point, so each 1 costs {cost}.",
        interval=interval,
        cost=points(1 / interval),
    )


def worth_more(gap: float) -> str:
    if gap < 1:
        return _("There was a play worth a little more.")
    if round(gap, 2) == round(gap):
        return _("There was a play worth {more} more.", more=round(gap))
    return _("There was a play worth about {more} more.", more=int(gap + 0.5))


def why_better(position: CardPosition, best: Answer, made: Answer) -> str:
    """The gap between two plays, as the points and the discards that make it up."""
    gained = best.points - made.points
    if gained > 0:
        scoring = ngettext("It scores {n} point more.", "It scores {n} points more.", gained)
    elif gained < 0:
        scoring = ngettext("It scores {n} point less.", "It scores {n} points less.", -gained)
    else:
        scoring = _("It scores the same.")
    if not position.interval:
        return scoring
    shed = made.left - best.left
    change = points(abs(shed) / position.interval)
    gap = points(position.net(best) - position.net(made))
    if shed > 0:
        discarding = _("It discards {less} less, which saves {saved}.", less=shed, saved=change)
    elif shed < 0:
        discarding = _("It discards {more} more, which costs {cost}.", more=-shed, cost=change)
    else:
        discarding = _("Its discards cost the same.")
    if not (gained and shed):
        return sentences(scoring, discarding)
    terms = f"{change} − {-gained}" if gained < 0 else f"{gained} {'+' if shed > 0 else '−'} {change}"
    return sentences(scoring, discarding, _("Together: {sum} = {gap}.", sum=terms.replace(" ", "\u00a0"), gap=gap))


def worth_aloud(position: CardPosition, answer: Answer) -> str:
    scored = ngettext("It scores {n} point.", "It scores {n} points.", answer.points)
    if not position.interval:
        return scored
    if not answer.left:
        return sentences(scored, _("It uses every card."))
    cost = points(answer.left / position.interval)
    worth = points(position.net(answer))
    return sentences(
        scored,
        _("It discards {left}, which costs {cost}, so it is worth {worth}.", left=answer.left, cost=cost, worth=worth),
    )


def really_makes(play: plays.Play, claim: int) -> str:
    return _("That makes {total}, not {claim}.", total=number(plays.total(play)), claim=claim)
