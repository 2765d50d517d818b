"""A set of practice puzzles, and how it went."""

from contextlib import suppress

from game import catalog, routes
from game.core.errors import TableError
from game.core.messages import _, listed, ngettext, sentences
from game.core.practice import Trainer
from game.features.practice import study
from game.features.practice.attempt_log import AttemptLog
from game.features.practice.bookmarks import LAST_SUBJECT
from game.features.practice.practice_set import PracticeSet, went_well_and_badly
from game.features.practice.progress import SETTLED
from game.views.markup.html import Child, Html, h
from game.views.markup.tiles import tiles
from game.views.markup.widgets import icon, link, name, tab_bar
from game.views.pages.puzzle_page import share_button
from game.views.pages.run_page import RunPage

_MOST_NAMED = 3


def practice_address(trainer: Trainer[object], **focus: str) -> str:
    return routes.PRACTICE.address(trainer.subject, fields=focus)


def practice_heading(current_address: str) -> Child:
    """Links to each kind of practice. They take the place of the title, which only a screen reader gets."""
    labels = {practice_address(trainer): _(trainer.title) for trainer in catalog.trainers().values()}
    labels[routes.SPRINT.address()] = _("Sprint")
    return h("h1.spoken", _("Practice"), tabindex=-1), tab_bar(_("Practice"), labels, current_address)


def back_to_more() -> Html:
    return h("a.round", icon("back"), href=routes.MORE.address(), aria_label=_("Back"))


class PracticePage(RunPage):
    run: PracticeSet

    async def open_run(self, last_id: str) -> PracticeSet:
        self.title = _("Practice")
        self.trainer = self._choose_trainer()
        self.log = AttemptLog(self.data, self.data.roster().current, self.trainer.subject)
        run = PracticeSet(self.shell, self.log, self.trainer, self.trainer.read_focus(self.route.fields))
        await run.open(last_id)
        return run

    def _choose_trainer(self) -> Trainer[object]:
        """The one that the address names, or else the first that takes its options, or else the one last used."""
        trainers = catalog.trainers()
        default = catalog.trainer(catalog.DEFAULT_PRACTICE)
        if subject := self.arguments["subject"].lower():
            if subject not in trainers:
                raise routes.no_such_page(self.route)
            LAST_SUBJECT.put(self.data, "last", subject)
            return trainers[subject]
        if not self.route.fields:
            return trainers.get(LAST_SUBJECT.get(self.data, "last") or "", default)
        for trainer in trainers.values():
            with suppress(TableError):
                trainer.read_focus(self.route.fields)
                return trainer
        return default

    def opened(self) -> None:
        super().opened()
        self.shell.timers.after("study", 100, lambda: study.study(self.log, self.trainer, self.shell.fetch))

    def way_back(self) -> Html:
        return back_to_more()

    def heading(self) -> Child:
        return practice_heading(practice_address(self.trainer))

    def bar_tools(self) -> Child:
        return self.shows_puzzle and share_button()

    def labels(self) -> list[str]:
        labels = super().labels()
        if self.run.is_return:
            labels.append(_("Another try"))
        if skill := self.run.focus.get("skill"):
            labels.append(self.trainer.skill_name(skill))
        return labels

    def place(self, prefix: Child = None) -> Child:
        profile = self.log.profile
        return super().place([name(profile.name), " · "] if profile.name else prefix)

    def remarks(self) -> Child:
        solved_late = self.puzzle.status == "solved" and not self.run.done[-1].right
        again = _("Only the first try counts, so this one will come back another time.")
        return super().remarks(), solved_late and h(
            "p.note", again if self.log.kept else _("Only the first try counts.")
        )

    def card(self) -> Child:
        trainer = self.trainer
        well, weak = went_well_and_badly(self.run.done, trainer)
        flawless = self.run.score == self.run.size
        work_on = (
            link(
                _("Practise: {skill}", skill=trainer.skill_name(skill)), practice_address(trainer, skill=skill), "small"
            )
            for skill in weak[:_MOST_NAMED]
        )
        no_pattern = _("Nothing: every one was right.") if flawless else _("No one skill stands out.")
        result = self.result_view(
            h("h3", _("What went well")),
            h("p", listed(map(trainer.skill_name, well[:_MOST_NAMED])) if well else _("You kept going to the end.")),
            self._even_better(),
            h("h3", _("What to work on")),
            h("div.actions", work_on) if weak else h("p", no_pattern),
            figures=h("p.next-goal", self._goal()),
            actions=(
                link(_("Another set"), practice_address(trainer, **self.run.focus), "primary"),
                link(_("Your progress"), routes.PRACTICE_STATS.address()),
            ),
        )
        return result, self.log.kept and self._rating()

    def _goal(self) -> str:
        if self.run.score == self.run.size:
            return _("Can you get them all right again?")
        aim = _("Can you get {more} right next time?", more=self.run.score + 1)
        return sentences(_("The tricky ones will come back.") if self.log.kept else "", aim)

    def _even_better(self) -> Child:
        """Links to the puzzles where the sum was right, and a better one is still to be found."""
        links = [
            link(
                _("Puzzle {number}", number=number + 1),
                routes.PUZZLE.address(fields=self.run.fields_of(number)),
                "small",
            )
            for number, each in enumerate(self.run.done)
            if each.overlooked
        ]
        return bool(links) and (h("h3", _("Try for even better")), h("div.actions", links[:_MOST_NAMED]))

    def _rating(self) -> Child:
        progress = self.log.progress
        if progress.rated < SETTLED:
            more = SETTLED - progress.rated
            note = ngettext(
                "{n} more new puzzle, and you will have a rating.",
                "{n} more new puzzles, and you will have a rating.",
                more,
            )
            return h("p.note", note)
        figures: dict[str, Child] = {_("Rating"): round(progress.rating)}
        if self.run.gain > 0:
            figures[_("In this set")] = f"+{self.run.gain}"
        return tiles(figures)
