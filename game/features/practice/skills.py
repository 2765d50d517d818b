"""Statistics of practice: the rating over time, the skills, and the times table."""

from contextlib import suppress

from game.core.errors import TableError
from game.core.messages import _, ngettext
from game.core.practice import FACTORS, FACTS, Trainer, fact
from game.core.query import split_query
from game.data import days
from game.features.practice.progress import ENOUGH, SETTLED, Marks, Progress, Score, score_of, weakest
from game.features.practice.set_page import practice_address
from game.views.markup.charts import Series, line_chart
from game.views.markup.html import Child, Html, h
from game.views.markup.tiles import tiles
from game.views.markup.widgets import link


def subject_page(trainer: Trainer[object], progress: Progress, fetched: set[str], *, own: bool) -> Html:
    """One subject's section. It links to practice only if the progress is the current player's `own`."""
    title = _(trainer.title)
    start = own and link(_("Practise"), practice_address(trainer), "primary")
    if not (progress.sums or progress.finds or progress.returns):
        return h("section.card", h("h2", title), h("p", _("Nothing to judge by yet.")), h("div.actions", start))
    figures: dict[str, Child] = {
        _("Rating"): round(progress.rating) if progress.rated >= SETTLED else "–",
        _("Puzzles rated"): progress.rated,
        _("Mistakes to come back"): _mistakes(trainer, progress, fetched),
    }
    if progress.best_sprint:
        figures[_("Best Sprint")] = progress.best_sprint
    skills = h("div.step", h("h3", _("Skills")), _skills(trainer, progress), _weakest(trainer, progress, start))
    parts = skills, trainer.has_facts and _times_table(progress), _rating_chart(progress)
    return h("section.card.subject", h("h2", title), tiles(figures), h("div.columns", parts))


def files_needed(trainer: Trainer[object], progress: Progress) -> set[str]:
    """The files without which the mistakes to come back can't be counted."""
    files = set[str]()
    for position in progress.returns:
        with suppress(TableError):
            files.update(trainer.files(split_query(position)))
    return files


def _mistakes(trainer: Trainer[object], progress: Progress, fetched: set[str]) -> Child:
    if files_needed(trainer, progress) - fetched:
        return "–"
    return sum(_comes_back(trainer, position) for position in progress.returns)


def _comes_back(trainer: Trainer[object], position: str) -> bool:
    try:
        return trainer.is_worth_setting(split_query(position))
    except TableError:
        return False


def _main_marks(trainer: Trainer[object], progress: Progress) -> Marks:
    """Skills are judged by their sums or, in a subject that has none, by the best answers found."""
    return progress.sums if trainer.has_sums else progress.finds


def _weakest(trainer: Trainer[object], progress: Progress, start: Child) -> Child:
    marks = _main_marks(trainer, progress)
    known = list(filter(trainer.knows, progress.sums | progress.finds))
    label = ""
    if skill := weakest(marks, known):
        label = _("Practise the weakest: {skill}", skill=trainer.skill_name(skill))
    elif skill := weakest(progress.finds, known):
        label = _("Find better plays: {skill}", skill=trainer.skill_name(skill))
    if skill:
        return start and h("div.actions", link(label, practice_address(trainer, skill=skill), "primary"))
    if any(score_of(marks, skill).share is not None for skill in known):
        return h("p.note", _("Nothing that can be judged is going badly.")), h("div.actions", start)
    return h("p.note", _("There is too little yet to say which is the weakest.")), h("div.actions", start)


def _score_text(score: Score) -> str:
    if score.share is None:
        return _("too few to judge") if score.tries else _("not met yet")
    return _("{right} of the last {tries} right", right=score.right, tries=score.tries)


def _band(score: Score) -> str:
    share = score.share
    return "unknown" if share is None else "strong" if share >= 0.8 else "fair" if share >= 0.5 else "weak"


def _skills(trainer: Trainer[object], progress: Progress) -> Html:
    def row(skill: str) -> Html:
        score = score_of(_main_marks(trainer, progress), skill)
        finds = score_of(progress.finds, skill)
        sums = _("too few to judge") if finds.tries and not score.tries else _score_text(score)
        found = _("best play found: {found} of {tries}", found=finds.right, tries=finds.tries)
        second_line = trainer.has_sums and finds.tries > 0 and (h("br"), found)
        name = h("b", trainer.skill_name(skill))
        return h("li", h(f"i.band.{_band(score)}"), name, " ", h("small", sums, " ", second_line))

    return h("ul.skills", map(row, trainer.skills))


def _times_table(progress: Progress) -> Html:
    def cell(left: int, right: int) -> Html:
        score = score_of(progress.sums, fact(left, right))
        return h(
            f"td.{_band(score)}", left * right, h("span.spoken", ", ", _score_text(score)), title=_score_text(score)
        )

    head = h("tr", h("td", "×"), (h("th", factor, scope="col") for factor in FACTORS))
    rows = (h("tr", h("th", left, scope="row"), (cell(left, right) for right in FACTORS)) for left in FACTORS)
    bands = {"strong": _("Mostly right"), "fair": _("Sometimes wrong"), "weak": _("Mostly wrong")}
    bands["unknown"] = ngettext("Met fewer than {n} time", "Met fewer than {n} times", ENOUGH)
    legend = h("p.note.legend", (h("span", h(f"i.band.{band}"), meaning) for band, meaning in bands.items()))
    judged = any(score_of(progress.sums, tag).share is not None for tag in FACTS)
    grid = h("table.times-table", h("thead", head), h("tbody", rows), aria_label=_("Times table"))
    note = not judged and h("p.note", _("No fact has come up often enough to judge by."))
    return h("div.step", h("h3", _("Times table")), note, grid, legend)


def _rating_chart(progress: Progress) -> Html:
    how = h("p.note", _("A puzzle’s difficulty is estimated from its features. It has not been calibrated on people."))
    if progress.rated < SETTLED:
        more = SETTLED - progress.rated
        wait = ngettext(
            "Too little to judge by: a rating needs {n} more puzzle.",
            "Too little to judge by: a rating needs {n} more puzzles.",
            more,
        )
        return h("div.step", h("h3", _("Rating")), h("p", wait), how)
    numbers, dates, ratings = zip(*progress.curve, strict=True)
    dated = dates[0] != dates[-1]
    labels = list(map(days.without_year, dates)) if dated else list(map(str, numbers))
    chart = line_chart(_("Rating"), _("Date") if dated else _("Puzzle"), labels, [Series(_("Rating"), ratings)])
    return h("div.step", chart, how)
