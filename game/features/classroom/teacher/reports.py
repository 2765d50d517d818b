"""The markup of a contest's marks: for the class, for each pupil, and for each of a pupil's hands or boards."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from game import routes
from game.core.classroom import Account
from game.core.messages import _, alphabetical, ngettext, sentences
from game.core.practice import Trainer
from game.features.classroom.contests import marks
from game.features.classroom.contests.attribution import Result
from game.features.classroom.contests.contest import Contest
from game.features.classroom.contests.marks import Pupil, WeakSkill
from game.views.markup.html import Child, Html, h, join
from game.views.markup.widgets import button, clock_text, html_table, icon, link, name
from game.views.pages.puzzle_page import open_puzzle

_FindSkills = Callable[[Iterable[Pupil]], list[WeakSkill]]


def by_name(pupils: Sequence[Pupil]) -> list[Pupil]:
    """Pupils are never listed by score, in case the projector is still on."""
    return alphabetical(pupils, lambda pupil: pupil.name)


def collect_link(contest: Contest) -> Html:
    return link(_("Collect results"), routes.CONTEST.address(contest.id, "collect"), "primary")


def open_questions(contest: Contest, results: Iterable[Result]) -> Child:
    """Until the teacher has answered these, a pupil may be counted twice."""
    collect = link(_("Say whose they are"), routes.CONTEST.address(contest.id, "collect"))
    question = h(
        "div.step.query", h("b", _("The app can’t tell who handed in some results.")), h("div.actions", collect)
    )
    return any(each.is_doubtful or each.may_repeat for each in results) and question


def nothing_yet(contest: Contest) -> Html:
    return h("section.card.vacant", h("h2", _("No results yet")), collect_link(contest))


def marks_tab(contest: Contest, pupils: Sequence[Pupil]) -> Html:
    buttons = (
        bool(pupils) and button(_("Export for Excel"), "workbook", "primary"),
        bool(pupils) and button(_("Export as CSV"), "csv"),
        button(_("Rename the contest"), "rename"),
        button(_("Erase this contest"), "delete", "quiet"),
    )
    if not pupils:
        return join(nothing_yet(contest), h("div.actions", buttons))
    each_pupil = h("ul.rows.pupils.marked", map(_pupil_row, by_name(pupils)))
    class_cards = contest.examiner.has_sums and _wrong_sums(contest, pupils), _overlooked(contest, pupils)
    cards = (
        h("section.card", h("h2", _("Each pupil")), each_pupil, _percent_note(contest, pupils)),
        h("div.step.beside", class_cards, h("div.actions", buttons)),
    )
    about = sentences(_("This page is for you, not for the projector."), contest.description)
    return join(h("p.note", about), h("div.columns.class-marks", cards))


# The class


def _wrong_sums(contest: Contest, pupils: Sequence[Pupil]) -> Html:
    slips = [slip for pupil in pupils for question in pupil.questions for slip in question.slips]
    unclear = slips.count("")
    summary = ngettext("{n} wrong sum.", "{n} wrong sums.", len(slips)) if slips else _("No sum was wrong.")
    if unclear:
        text = ngettext(
            "In {n}, the claim doesn’t show which step went wrong.",
            "In {n}, the claims don’t show which step went wrong.",
            unclear,
        )
        summary = sentences(summary, text)
    table = _skill_table(contest.trainer, pupils, marks.weak_skills, _("Wrong sums"), _(contest.examiner.count_label))
    return h("section.card", h("h2", _("Wrong sums")), h("p", summary), table, id="wrong-sums")


def _overlooked(contest: Contest, pupils: Sequence[Pupil]) -> Html:
    count = sum(pupil.overlooked for pupil in pupils)
    title = _(contest.examiner.missed_label)
    answers = sum(len(pupil.questions) for pupil in pupils)
    summary = sentences(
        contest.examiner.missed_text(count, answers) if answers else "",
        _("Too little to judge by.") if marks.too_little(pupils) else "",
    )
    head = _(contest.examiner.count_label) if contest.examiner.has_sums else _("Overlooked")
    table = _skill_table(contest.trainer, pupils, marks.overlooked_skills, title, head)
    note = (
        table
        and contest.examiner.has_sums
        and h("p.note", _("These are not wrong sums. They show which skill the best play needed."))
    )
    return h("section.card", h("h2", title), h("p", summary), note, table, id="overlooked")


def _skill_table(trainer: Trainer[object], pupils: Sequence[Pupil], find: _FindSkills, title: str, head: str) -> Child:
    pupils_at = Counter(weak.skill for pupil in pupils for weak in find([pupil]))
    found = find(pupils)
    rows: list[list[Child]] = [
        [_practice_link(trainer, weak), weak.wrong, pupils_at[weak.skill]] for weak in found if weak.is_clear
    ]
    once = [[_practice_link(trainer, weak), " "] for weak in found if not weak.is_clear]
    return bool(found) and [
        bool(rows) and html_table(title, [_("Skill"), head, _("Pupils")], rows),
        bool(once) and h("p.skill-links", h("span", _("Went wrong only once, which may be chance:")), " ", once),
    ]


def _practice_link(trainer: Trainer[object], weak: WeakSkill) -> Html:
    advice = marks.practice_of(trainer, weak.skill)
    return h("a", advice.label, href=advice.address)


# Each pupil


def _percent_note(contest: Contest, pupils: Sequence[Pupil]) -> Child:
    """It explains a percentage that is not simply the score over the best, and a score for hands not played."""
    notes = [_("Percentages are rounded down.")]
    if any(pupil.zero for pupil in pupils):
        notes.append(_("At level 6, where discards cost points, 0% is the score for throwing in every hand."))
    if contest.examiner.has_sums and not all(pupil.finished for pupil in pupils):
        notes.append(_("A hand that was not played counts as thrown in."))
    return h("p.note", sentences(*notes))


def _facts(pupil: Pupil) -> str:
    contest = pupil.entry.contest
    facts = (
        marks.score_text(pupil),
        "" if contest.level else contest.examiner.levels()[pupil.entry.level],
        _("No clock") if pupil.entry.untimed else clock_text(pupil.time) if contest.clock else "",
        ngettext("{n} take-back", "{n} take-backs", pupil.take_backs) if pupil.take_backs else "",
        ngettext("{n} hint", "{n} hints", pupil.hints) if pupil.hints else "",
        "" if pupil.finished else _("stopped early"),
    )
    return " · ".join(filter(None, facts))


def _findings(pupil: Pupil) -> Child:
    contest = pupil.entry.contest

    def finding(label: str, count: int, skills: Iterable[WeakSkill]) -> Child:
        links = ([_practice_link(contest.trainer, weak), " "] for weak in skills)
        return bool(count) and h("p.skill-links", h("span", _("{what}: {count}", what=label, count=count)), " ", links)

    clearly_overlooked = (weak for weak in marks.overlooked_skills([pupil]) if weak.is_clear)
    return (
        finding(_("Wrong sums"), pupil.wrong_sums, marks.weak_skills([pupil])),
        finding(_(contest.examiner.missed_label), pupil.overlooked, clearly_overlooked),
        marks.too_little([pupil]) and pupil.share < 100 and h("small", _("Too little to judge by.")),
    )


def _pupil_row(pupil: Pupil) -> Html:
    head = h("b", name(pupil.name), " · ", _("{share}%", share=pupil.share))
    rounds = _(pupil.entry.contest.examiner.count_label)
    label = _("{what} of {name}", what=rounds, name=pupil.name)
    show = button(rounds, "show", "small", value=pupil.entry.id, aria_label=label)
    label = _("Remove {name}", name=pupil.name)
    remove = h("button.round", icon("bin"), type="button", data_do="remove", value=pupil.entry.id, aria_label=label)
    words = h("div", head, " ", h("small", _facts(pupil)))
    return h("li", words, show, remove, h("div.findings", _findings(pupil)), id=f"pupil-{pupil.entry.id}")


def pupils_work(pupil: Pupil) -> Html:
    """Each of a pupil's hands or boards, with what they claimed."""
    accounts = pupil.entry.contest.examiner.accounts(pupil.entry.matches())
    return join(h("p.note", _facts(pupil)), h("ol.accounts", map(_account, accounts)))


def _account(account: Account) -> Html:
    signs = {"right": icon("tick"), "wrong": icon("times")}
    position = bool(account.position) and h("p.position", open_puzzle(account.position).one_line())
    lines = (h(f"p.line.{line.kind}-line", signs.get(line.kind), h("span", line.text), " ") for line in account.lines)
    return h("li", h("h3", account.title), " ", position, " ", lines)
