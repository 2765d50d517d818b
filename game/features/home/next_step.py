"""What the front page's main button offers: a game to continue, or else the player's next goal."""

from collections.abc import Sequence
from typing import NamedTuple

from game import catalog, routes
from game.core.messages import _
from game.data import days, pupils
from game.data.device_data import DeviceData
from game.data.games import history, record, saves
from game.data.games.dailies import DailyHistory
from game.data.games.slots import Head
from game.data.progress import stages
from game.features.home import continue_list
from game.views.markup.html import Html, h
from game.views.markup.widgets import icon


class Step(NamedTuple):
    words: Html
    address: str
    game: str = ""  # The id of the game that it continues, if it does.

    def button(self) -> Html:
        classes = "a.button.primary.next-step" + (".resume" if self.game else "")
        return h(classes, self.words, icon("next"), href=self.address, data_game=self.game or None)


def _step(heading: str, detail: str, address: str) -> Step:
    return Step(h("span", h("b", heading), detail and [" ", h("small", detail)]), address)


def contest(data: DeviceData) -> Step | None:
    """The newest try of the pupil who has the device, if they have yet to finish it or to hand it in."""
    pupil = pupils.pupil_now(data)
    for each in pupils.reminders(data):
        if pupil.owns(each.try_id, each.name):
            return Step(continue_list.reminder_words(each), each.address, each.try_id)
    return None


def under_way(data: DeviceData, games: Sequence[Head]) -> Step | None:
    """The newest game that has a move and can be played on, or else the next stage of someone who has begun Learn."""
    for head in games:
        if not (continue_list.is_waiting(head) or saves.has_only_hints(data, head)):
            return Step(continue_list.words(head, data.roster(), data.clock.today()), head.address, head.record.id)
    has_stars = any(stages.stars(data, game, stage) for game in catalog.GAMES for stage in catalog.stages(game))
    return _next_stage(data) if has_stars else None


async def new_goal(data: DeviceData, games: Sequence[Head], dailies: DailyHistory, today: str) -> Step:
    """For a player with nothing under way. This may read the whole history."""
    stage = _next_stage(data)
    if stage and not (games or dailies.standings or await _has_finished_a_game(data)):
        return _step(_("Start here"), "", stage.address)
    for game in catalog.dailies():
        if today >= days.FIRST_DAY and not dailies.standing(game, today).over:
            return _step(_("Next game"), record.daily_title(game, today), routes.DAILY_GAME.address(game, today))
    return stage or _step(_("Practice"), _("Ten puzzles at your level."), routes.PRACTICE.address())


def _next_stage(data: DeviceData) -> Step | None:
    upcoming = stages.next_stage(data)
    if upcoming is None:
        return None
    game, stage = upcoming
    return _step(_("Next stage"), _(stage.title), routes.STAGE.address(game, stage.name))


async def _has_finished_a_game(data: DeviceData) -> bool:
    roster = data.roster()
    seats = (seat for summary in await history.summaries(data) for seat in summary.seats)
    return any(roster.player_key(seat.profile, seat.name) == roster.me for seat in seats)
