"""The Dice tab: the rolls that were seen, beside what fair dice would give."""

from collections.abc import Sequence

from game.core.messages import _, localised, number
from game.features.stats import statistics
from game.features.stats.markup import nothing_yet
from game.views.markup.charts import Series, bar_chart
from game.views.markup.html import Html, h, join
from game.views.markup.tiles import tiles
from game.views.markup.widgets import choices


def dice_tab(totals: Sequence[int], faces: Sequence[int], *, own: bool) -> Html:
    source = choices(_("Dice"), "dice", [("app", _("The app's")), ("own", _("Your own"))], "own" if own else "app")
    rolls = sum(totals)
    if not rolls:
        words = (
            _("Games played with your own dice show here.")
            if own
            else _("The rolls of your finished dice games show here.")
        )
        return join(h("section.card", source), nothing_yet(words))
    charts = (
        _bars(_("Totals of two dice"), _("Total"), 2, totals, statistics.TOTAL_CHANCES),
        _bars(_("Faces of single dice"), _("Face"), 1, faces, statistics.FACE_CHANCES),
    )
    seen = dict(enumerate(totals, 2))
    figures = {
        _("Rolls of two dice"): number(rolls),
        _("Average roll (7 expected)"): localised(f"{sum(total * times for total, times in seen.items()) / rolls:.2f}"),
        _("Sevens ({share} expected)", share=localised(f"{1 / 6:.1%}")): localised(f"{seen[7] / rolls:.1%}"),
    }
    note = not own and h(
        "p.note", _("Dice that were played twice count once. A daily's are picked, so they are left out.")
    )
    return join(
        h("section.card", source, h("h2", _("Are the dice fair?")), h("p", fairness(totals)), note),
        tiles(figures),
        h("div.columns", (h("section.card", chart) for chart in charts)),
    )


def _bars(title: str, heading: str, lowest: int, seen: Sequence[int], chances: Sequence[float]) -> Html:
    labels = [str(lowest + at) for at in range(len(seen))]
    expected = [sum(seen) * chance for chance in chances]
    return bar_chart(title, heading, labels, [Series(_("Seen"), seen), Series(_("Expected"), expected)])


def fairness(totals: Sequence[int]) -> str:
    chance = statistics.chance_of_unevenness(totals)
    if chance is None:
        return _(
            "Too soon to say: it takes {rolls} rolls. Until then, even fair dice look lumpy.",
            rolls=statistics.ENOUGH_ROLLS,
        )
    if chance >= 0.05:
        share = localised(f"{min(chance, 0.99):.0%}")
        return _(
            "They look fair. Perfect dice stray this far from the expected totals {share} of the time.", share=share
        )
    if chance >= 0.001:
        return _(
            "A little unusual: perfect dice stray this far once in {odds} histories. That does happen.",
            odds=round(1 / chance),
        )
    return _("Very unusual: perfect dice stray this far less than once in a thousand histories.")
