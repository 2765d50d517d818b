"""What a pupil sees after their last move: a kind word, the code to hand in, and something to do meanwhile."""

from game import routes
from game.core.messages import _
from game.core.query import setup_fields
from game.core.seats import Seat, named
from game.features.classroom.collecting.result_page import ResultCard
from game.features.classroom.contests import marks
from game.features.classroom.contests.contest import Entry
from game.features.classroom.pupil import pupil_game
from game.features.classroom.pupil.pupil_game import Try
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import button, icon, link, name, stage
from game.views.shell.shell import Shell

_GOOD_SHARE = 50  # The percentage of the best possible score that earns "Well done!" and its stars.


def did_well(entry: Entry) -> bool:
    return marks.mark(entry).share >= _GOOD_SHARE


def _heading(entry: Entry) -> Child:
    """Always kind, but it praises only what the pupil has done."""
    share = marks.mark(entry).share
    if share >= _GOOD_SHARE:
        return icon("star"), h("p", _("Well done!")), icon("star")
    return h("p", _("Good try!") if share else _("Thank you!"))


def practice_address(entry: Entry) -> str:
    """Practice at the pupil's level or, if practice has no such level, the game that follows the contest's last.

    Open dice repeat no puzzle until they have dealt them all, so Play again does not lead to one of the contest's.
    """
    trainer = entry.contest.trainer
    matches = entry.matches()
    game = matches[0].game
    setup = matches[0].setup
    if focus := {each.name: str(setup.options[each.name]) for each in trainer.options if each.name in setup.options}:
        return routes.PRACTICE.address(trainer.subject, fields=focus)
    seed = setup.seed
    while seed in {match.setup.seed for match in matches}:
        seed = game.next_seed(setup._replace(seed=seed))
    other = setup._replace(seed=seed, seats=named([Seat("")]))
    return routes.GAME.address(setup.game, fields=setup_fields(game, other))


class Finish:
    """Its page needs ``do_handed_in``, ``do_show_code``, ``do_next_pupil`` and ``do_copy``."""

    def __init__(self, shell: Shell, pupil_try: Try) -> None:
        self.pupil_try = pupil_try
        self._practice = practice_address(pupil_try.entry)
        self._heading = _heading(pupil_try.entry)
        unsaved = not pupil_game.is_saved(shell.data, pupil_try)
        advice = (
            h("p", _("Show this code to your teacher, or send them the link.")),
            unsaved and h("p.warning", _("Do it now. This result is not saved, and goes if you close the page.")),
            h(
                "div.actions",
                button([icon("tick"), _("I have handed it in")], "handed_in"),
                link(_("Practise while you wait"), self._practice),
            ),
        )
        onward = h("div.actions", button(_("Next pupil"), "next_pupil"))
        self._code = ResultCard(shell, pupil_try.entry, advice=advice, onward=onward)

    def markup(self) -> Child:
        praise = h("div.prize.pupil-praise", stage(name="finish"), self._heading)
        return praise, self._handed_in() if self.pupil_try.handed_in else self._code.markup()

    def _handed_in(self) -> Html:
        return h(
            "section.card.handed-in",
            h("h2", name(self.pupil_try.entry.name)),
            h("p", _("You have handed it in.")),
            h("div.actions", link([_("Play some more"), icon("next")], self._practice, "primary.big-next")),
            h("div.actions", button(_("Show my code again"), "show_code"), button(_("Next pupil"), "next_pupil")),
        )
