"""A race as a whole: one player's hands in a list and in charts, and everyone's figures."""

from collections.abc import Sequence

from game.table.messages import _, number, pgettext
from game.table.seats import Seat
from game.twelve.cards import HAND_SIZE
from game.twelve.review import Hand, accuracy_of
from game.twelve.state import Meet, Player
from game.views.common import charts, widgets
from game.views.common.charts import Series
from game.views.common.html import Child, Html, h, join
from game.views.common.remarks import badge, grade_name, tag
from game.views.common.walk import accuracy_text
from game.views.twelve.answers import answer_markup, points
from game.views.twelve.hand import cards_markup, play_markup


def report(meet: Meet, seats: Sequence[Seat], hands: list[Hand], seat: int, hidden: Hand | None) -> Html:
    """`hidden` is a hand that is being tried again. Its plays, and what they were worth, are left out."""
    own = [hand for hand in hands if hand.seat == seat]
    rows = (_row(at, hand, hand is hidden) for at, hand in enumerate(hands) if hand.seat == seat)
    note = _("Net points are a play’s points, less one for every {worth} that it discards.", worth=meet.rules.interval)
    return join(
        h("section.card.whole", h("h2", _("Hand by hand")), h("ol.hands", rows), h("p.note", note)),
        h("section.card", _net_chart([hand for hand in own if hand is not hidden])),
        h("section.card", _time_chart(own)),
        len(seats) > 1 and h("section.card.whole", h("h2", _("Everyone")), _everyone(meet, seats, hands)),
    )


def tags(hand: Hand) -> Html:
    played = hand.played
    return join(
        played.hinted and tag(_("Hinted")),
        len(played.cards) > HAND_SIZE and tag(_("Extra")),
        played.verdict == "upheld" and tag(_("Upheld")),
        played.verdict == "struck" and tag(_("Struck")),
    )


def played_label() -> str:
    return pgettext("the choice made in the game", "Played")


def played_markup(hand: Hand) -> Html:
    played = hand.played
    if not played.play:
        return join(_("Thrown in"))
    return join(play_markup(played.play), " ", h("b.term", f"{'≠' if hand.wrong else '='} {played.claim}"))


def _seconds(seconds: float) -> str:
    figure = f"{seconds:.1f}"
    return _("{seconds}\u00a0s", seconds=figure)


def _row(at: int, hand: Hand, hidden: bool) -> Html:
    place = hand.played.number + 1
    label = _("Show hand {number}", number=place)
    show = widgets.button(place, "show", "small", id=f"hand-{at}", data_at=at, aria_label=label)
    held = h("p.held", cards_markup(hand.played.cards), h("span.note", " ", _seconds(hand.seconds)), tags(hand))
    if hidden:
        return h("li", show, held, h("p.note", _("Hidden while you try it again.")))
    best = _("No play") if hand.best is None else answer_markup(hand.best) if hand.missed else _("As played")
    missed = [" ", _("missed {points}", points=points(hand.missed))] if hand.missed else None
    return h(
        "li",
        show,
        held,
        h("p", h("small", played_label(), " "), played_markup(hand)),
        h("p", h("small", grade_name("best"), " "), best),
        h("p.judged", hand.grade and badge(hand.grade), h("span.note", missed)),
    )


def _labels(hands: list[Hand]) -> list[str]:
    return [str(hand.played.number + 1) for hand in hands]


def _net_chart(hands: list[Hand]) -> Html:
    made = Series(played_label(), [hand.position.net(hand.made) for hand in hands])
    best = Series(grade_name("best"), [hand.position.net(hand.best or hand.made) for hand in hands])
    return charts.bar_chart(_("Net points for each hand"), _("Hand"), _labels(hands), [made, best], figure=points)


def _time_chart(hands: list[Hand]) -> Html:
    times = Series(_("Seconds"), [hand.seconds for hand in hands])
    return charts.bar_chart(_("Seconds for each hand"), _("Hand"), _labels(hands), [times])


def _everyone(meet: Meet, seats: Sequence[Seat], hands: list[Hand]) -> Html:
    def row(player: Player) -> tuple[Child, ...]:
        own = [hand for hand in hands if hand.seat == player.seat]
        return (
            widgets.player(seats[player.seat]),
            accuracy_text(accuracy_of(hands, player.seat)),
            _seconds(sum(hand.seconds for hand in own) / len(own)),
            points(sum(hand.missed for hand in own)),
            number(player.net(meet.rules.interval)),
        )

    head = (_("Player"), _("Accuracy"), pgettext("mean time for one", "A hand"), _("Missed"), _("Net"))
    return widgets.table(_("Every player’s figures"), head, map(row, meet.players))
