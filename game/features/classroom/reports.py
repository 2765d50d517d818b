"""The two tabs that report a contest's results: the podium for the projector, and the marks for the teacher."""

from collections import Counter
from collections.abc import Sequence

from game import routes
from game.core.messages import _, alphabetical, ngettext, number, sentences
from game.core.practice import Trainer
from game.core.query import split_query
from game.core.seats import COLOUR_COUNT, Seat
from game.features.classroom import marks
from game.features.classroom.contest import Contest
from game.features.classroom.marks import Pupil, WeakSkill
from game.views.markup import podium
from game.views.markup.html import Child, Html, h, join
from game.views.markup.tiles import tiles
from game.views.markup.widgets import button, clock_text, html_table, icon, link, name
from game.views.pages.puzzle_page import open_puzzle


def by_name(pupils: Sequence[Pupil]) -> list[Pupil]:
    """Pupils are never listed by score, in case the projector is still on."""
    return alphabetical(pupils, lambda pupil: pupil.name)


def collect_link(contest: Contest) -> Html:
    return link(_("Collect results"), routes.CONTEST.address(contest.id, "collect"), "primary")


def _nothing_yet(contest: Contest) -> Html:
    return h("section.card.vacant", h("h2", _("No results yet")), collect_link(contest))


def podium_tab(contest: Contest, pupils: Sequence[Pupil]) -> Html:
    if not pupils:
        return _nothing_yet(contest)
    top = [
        podium.Finisher([Seat(pupil.name, colour=at % COLOUR_COUNT)], pupil.share, place == 1, place)
        for at, (place, pupil) in enumerate(marks.podium(pupils))
    ]
    caption = (
        _("Percent of the best possible. The clock settles ties.")
        if contest.clock
        else _("Percent of the best possible")
    )
    stand = podium.steps(top, caption) if top else h("p", _("The podium comes when there are more results."))
    figures: dict[str, Child] = {
        _("Pupils"): len(pupils),
        _("Points together"): number(sum(max(0, pupil.score) for pupil in pupils)),
        _("Best answers found"): number(sum(question.is_best for pupil in pupils for question in pupil.questions)),
    }
    hard = [h("li", _hard_position(each)) for each in marks.hardest(pupils)]
    discuss = h("ul.rows", hard) if hard else h("p", _("Everyone found the best answers."))
    return h(
        "div.columns.class-board",
        h("section.card", stand, tiles(figures)),
        h("section.card", h("h2", _("To discuss")), discuss),
    )


def _hard_position(hard: marks.HardPosition) -> Html:
    found = _("Best answer found by {found} of {tried}", found=hard.tried - hard.missed, tried=hard.tried)
    fields = split_query(hard.position)
    words = h("span", h("b", open_puzzle(fields).one_line()), " ", h("small", found))
    return h("a.contest", words, icon("next"), href=routes.PUZZLE.address(fields=fields))


def marks_tab(contest: Contest, pupils: Sequence[Pupil]) -> Html:
    buttons = (
        bool(pupils) and button(_("Export as CSV"), "csv", "primary"),
        button(_("Erase this contest"), "delete", "quiet"),
    )
    if not pupils:
        return join(_nothing_yet(contest), h("div.actions", buttons))
    trainer = contest.trainer
    pupils_weak_at = Counter(weak.skill for pupil in pupils for weak in marks.weak_skills([pupil]))
    rows: list[list[Child]] = [
        [
            _practice_link(trainer, weak),
            _("{wrong} of {met}", wrong=weak.wrong, met=weak.met),
            pupils_weak_at[weak.skill],
        ]
        for weak in marks.weak_skills(pupils)
    ]
    note = _(
        "A skill went wrong if a claim that used it was refused, or if it was needed where a pupil had no right "
        "answer. Each is a link to practise it."
    )
    skills = (
        html_table(_("The class"), [_("Skill"), _("Wrong"), _("Pupils")], rows)
        if rows
        else h("p", _("Nothing went wrong."))
    )
    each_pupil = h("ul.rows.pupils", (_pupil_row(trainer, each) for each in by_name(pupils)))
    cards = (
        h("section.card", h("h2", _("The class")), h("p.note", note), skills),
        h("section.card", h("h2", _("Each pupil")), each_pupil),
    )
    about = sentences(_("This page is for you, not for the projector."), contest.description)
    return join(h("p.note", about), h("div.actions", buttons), h("div.columns", cards))


def _practice_link(trainer: Trainer[object], weak: WeakSkill) -> Html:
    address = routes.PRACTICE.address(trainer.subject, fields={"skill": weak.skill})
    return h("a", trainer.skill_name(weak.skill), href=address)


def _pupil_row(trainer: Trainer[object], pupil: Pupil) -> Html:
    contest = pupil.entry.contest
    facts = (
        _("{score} of a possible {best}", score=number(pupil.score), best=number(pupil.best)),
        "" if contest.level else contest.examiner.levels()[pupil.entry.level],
        clock_text(pupil.time) if contest.clock else "",
        ngettext("{n} hint", "{n} hints", pupil.hints) if pupil.hints else "",
        "" if pupil.finished else _("stopped early"),
    )
    skills = h("p.skill-links", ([_practice_link(trainer, weak), " "] for weak in marks.weak_skills([pupil])))
    head = h("b", name(pupil.name), " · ", _("{share}%", share=pupil.share))
    label = _("Remove {name}", name=pupil.name)
    remove = h("button.round", icon("bin"), type="button", data_do="remove", value=pupil.entry.id, aria_label=label)
    words = h("div", head, " ", h("small", " · ".join(filter(None, facts))), skills)
    return h("li", words, remove, id=f"pupil-{pupil.entry.id}")
