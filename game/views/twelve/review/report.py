"""A race as a whole: one player's hands in a list and in charts, and everyone's figures."""

from collections.abc import Collection, Sequence

from game.core.messages import _, localised, ngettext, number, pgettext, sentences
from game.core.seats import Seat
from game.twelve.cards import HAND_SIZE
from game.twelve.review import Hand, accuracy_of, right_sums
from game.twelve.state import GameState, Player
from game.views.kit.review import accuracy_text
from game.views.markup import charts, widgets
from game.views.markup.charts import Series
from game.views.markup.html import Child, Html, h, join
from game.views.markup.ranking import played_label
from game.views.markup.remarks import badge, grade_name, tag
from game.views.twelve.answers import answer_markup, points
from game.views.twelve.hand import cards_markup, play_markup
from game.views.twelve.working import discard_rule, really_makes


def report(state: GameState, seats: Sequence[Seat], hands: list[Hand], seat: int, hidden: Collection[int]) -> Html:
    """`hidden` are the indexes of the hands whose answers must be left out."""
    own = [hand for hand in hands if hand.seat == seat]
    rows = (_row(at, hand, at in hidden) for at, hand in enumerate(hands) if hand.seat == seat)
    interval = state.rules.interval
    worth = _("A play is worth its points, less what its discards cost.") if interval else ""
    note = sentences(worth, discard_rule(interval))
    return join(
        h("section.card.whole", h("h2", _("Hand by hand")), h("ol.hands", rows), h("p.note", note)),
        h("section.card", _worth_chart(own, with_best=not hidden)),
        h("section.card", _time_chart(own)),
        len(seats) > 1 and h("section.card.whole", h("h2", _("Everyone")), _everyone(state, seats, hands)),
    )


def tags(hand: Hand) -> Html:
    played = hand.played
    return join(
        played.hinted and tag(_("Hinted")),
        len(played.cards) > HAND_SIZE and tag(_("Extra")),
        played.verdict == "upheld" and tag(_("Challenged, and right")),
        played.verdict == "struck" and tag(_("Challenged, and wrong")),
        bool(played.refused) and tag(ngettext("{n} slip", "{n} slips", len(played.refused))),
    )


def refusals(hand: Hand) -> Html | None:
    """The claims that the referee would not allow, each with what its cards really make."""
    rows = [
        h("li", h("small", _("Tried"), " "), play_markup(play), " ", h("span.note", really_makes(play, claim)))
        for play, claim in dict.fromkeys(hand.played.refused)
    ]
    return h("ul.refusals", rows) if rows else None


def played_markup(hand: Hand) -> Html:
    played = hand.played
    if not played.play:
        return join(_("Thrown in"))
    return join(play_markup(played.play), " ", h("b.term", f"{'≠' if hand.wrong else '='} {played.claim}"))


def best_label(hand: Hand) -> str:
    return _("Even better") if hand.grade == "right" else grade_name("best")


def seconds_text(seconds: float, interval: int | None) -> str:
    """A game with no interval is for players who may not know decimals."""
    return localised(f"{seconds:.1f}") if interval else number(round(seconds))


def _seconds(seconds: float, interval: int | None) -> str:
    return _("{seconds}\u00a0s", seconds=seconds_text(seconds, interval))


def _row(at: int, hand: Hand, hidden: bool) -> Html:
    hand_number = hand.played.number + 1
    label = _("Show hand {number}", number=hand_number)
    show = widgets.button(hand_number, "show", "small", id=f"hand-{at}", data_at=at, aria_label=label)
    interval = hand.position.interval
    time = h("span.note", " ", _seconds(hand.seconds, interval))
    held = h("p.held", cards_markup(hand.played.cards), time, tags(hand))
    played = h("p", h("small", played_label(), " "), played_markup(hand))
    if hidden and not hand.missed:
        return h("li", show, held, h("p.note", _("Hidden while you try it again.")))
    more = [" ", _("{points} short", points=points(hand.missed))]
    judged = h("p.judged", hand.grade and badge(hand.grade), h("span.note", more if hand.missed and interval else None))
    if hidden:  # A wrong or refused claim may have used the best cards, so neither is shown.
        made = h("p", h("small", played_label(), " "), _("A wrong claim")) if hand.wrong else played
        find = widgets.button(_("Can you find it?"), "show", "quiet.small", data_at=at, aria_describedby=f"hand-{at}")
        return h("li", show, held, made, h("p", h("small", best_label(hand), " "), find), judged)
    best = _("No play") if hand.best is None else answer_markup(hand.best) if hand.missed else _("As played")
    return h("li", show, held, played, h("p", h("small", best_label(hand), " "), best), judged, refusals(hand))


def _labels(hands: list[Hand]) -> list[str]:
    return [str(hand.played.number + 1) for hand in hands]


def _worth_chart(hands: list[Hand], *, with_best: bool) -> Html:
    made = Series(played_label(), [hand.position.net(hand.made) for hand in hands])
    best = Series(grade_name("best"), [hand.position.net(hand.best or hand.made) for hand in hands])
    return charts.bar_chart(
        _("What each play was worth"), _("Hand"), _labels(hands), [made, best] if with_best else [made], figure=points
    )


def _time_chart(hands: list[Hand]) -> Html:
    times = Series(_("Seconds"), [hand.seconds if hand.position.interval else round(hand.seconds) for hand in hands])
    return charts.bar_chart(_("Seconds for each hand"), _("Hand"), _labels(hands), [times])


def _everyone(state: GameState, seats: Sequence[Seat], hands: list[Hand]) -> Html:
    def row(player: Player) -> tuple[Child, ...]:
        own = [hand for hand in hands if hand.seat == player.seat]
        return (
            widgets.player(seats[player.seat]),
            accuracy_text(accuracy_of(hands, player.seat)) if state.rules.interval else right_sums(own)[0],
            _seconds(sum(hand.seconds for hand in own) / len(own), state.rules.interval),
            points(sum(hand.missed for hand in own)),
            number(player.net(state.rules.interval)),
        )

    more = _("Missed") if state.rules.interval else _("Still to find")
    rating = _("Accuracy") if state.rules.interval else _("Right sums")
    head = (_("Player"), rating, pgettext("mean time for one", "A hand"), more, _("Score"))
    return widgets.html_table(_("Every player’s figures"), head, map(row, state.players))
