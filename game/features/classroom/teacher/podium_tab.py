"""The Podium tab, for the projector."""

from collections import Counter
from collections.abc import Sequence

from game import routes
from game.core.messages import _, listed, ngettext, number, sentences
from game.core.query import split_query
from game.core.seats import COLOUR_COUNT, Seat
from game.features.classroom.contests import contest_results, marks
from game.features.classroom.contests.marks import Place, Pupil
from game.features.classroom.teacher import reports
from game.features.classroom.teacher.tab import Tab
from game.views.markup import podium
from game.views.markup.html import Child, Html, h
from game.views.markup.tiles import tiles
from game.views.markup.widgets import clock_text, icon, name
from game.views.pages.puzzle_page import open_puzzle


class PodiumTab(Tab):
    async def read(self) -> None:
        pupils = await contest_results.marked(self.data, self.contest)
        self._report = self._board(pupils) if pupils else reports.nothing_yet(self.contest)
        self._questions = reports.open_questions(self.contest, await contest_results.results(self.data, self.contest))

    def markup(self) -> Child:
        return self._questions, self._report

    def _board(self, pupils: Sequence[Pupil]) -> Html:
        examiner = self.contest.examiner
        figures: dict[str, Child] = {
            _("Pupils"): len(pupils),
            _(examiner.total_label): number(sum(pupil.score for pupil in pupils)),
            _(examiner.best_label): number(sum(each.is_best for pupil in pupils for each in pupil.questions)),
        }
        hard = [h("li", self._hard_position(each)) for each in marks.hardest(pupils)]
        any_played = any(pupil.questions for pupil in pupils)
        nothing = _("Everyone found the best answers.") if any_played else _("Too little to judge by.")
        if any_played and any(pupil.unplayed for pupil in pupils):
            nothing = _("Everyone found the best answers, but some pupils stopped early.")
        top = marks.podium(pupils)
        is_short = 0 < sum(len(place.pupils) for place in top) < min(len(pupils), marks.PODIUM_PLACES)
        why = is_short and h("p.note", _("The podium never shows who came last, so it may have fewer places."))
        return h(
            "div.columns.class-board",
            h("section.card", self._stand(top), why, tiles(figures)),
            h("section.card", h("h2", _("To discuss")), h("ul.rows", hard) if hard else h("p", nothing)),
        )

    def _stand(self, top: Sequence[Place]) -> Html:
        if not top:
            return h("p", _("Nobody has scored yet."))
        clock = _settled_by_clock(top) if self.contest.clock else ""
        caption = sentences(self.contest.examiner.percent_text(), clock)
        if any(len(place.pupils) > 1 or not place.is_named for place in top):
            return podium.section(h("ol.shared-places", map(_shared_place, top)), caption)
        finishers = [
            podium.Finisher([Seat(pupil.name, colour=at % COLOUR_COUNT)], pupil.share, place == 1, place)
            for at, (place, (pupil,), _is_named) in enumerate(top)
        ]
        return podium.steps(finishers, caption)

    def _hard_position(self, hard: marks.HardPosition) -> Html:
        found = _(self.contest.examiner.found_text, found=hard.tried - hard.missed, tried=hard.tried)
        fields = split_query(hard.position)
        words = h("span", h("b", open_puzzle(fields).one_line()), " ", h("small", found))
        return h("a.contest", words, icon("next"), href=routes.PUZZLE.address(fields=fields))


def _settled_by_clock(top: Sequence[Place]) -> str:
    """It gives the times of the pupils on the podium whom only the clock parted."""
    alone = [place.pupils[0] for place in top if place.is_named and len(place.pupils) == 1]
    timed = [pupil for pupil in alone if pupil.finished and not pupil.entry.untimed]
    scores = Counter((pupil.score, pupil.best) for pupil in timed)
    times = [f"{pupil.name} {clock_text(pupil.time)}" for pupil in timed if scores[pupil.score, pupil.best] > 1]
    return _("The clock settles ties: {times}.", times=listed(times)) if times else _("The clock settles ties.")


def _shared_place(place: Place) -> Html:
    """A row for a place, since a step of the podium has room for only one name."""
    count = len(place.pupils)
    crown = place.number == 1 and podium.crown()
    title = {1: _("First place"), 2: _("Second place"), 3: _("Third place")}[place.number]
    if count > 1:
        title = ngettext("{place}: {n} pupil", "{place}: {n} pupils tied", count, place=title)
    if place.is_named:
        who = h("ul", (h("li", crown, name(pupil.name), " ") for pupil in place.pupils))
    else:
        who = h("p", crown, _("Well done! Your teacher knows who you are."))
    share = h("b.score", _("{share}%", share=place.pupils[0].share))
    return h(f"li.place-{place.number}", share, " ", h("div", h("h2", title), " ", who), value=place.number)
