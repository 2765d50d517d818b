"""Sessions in which tries are counted: the dailies, and deals that came in a link."""

from typing import TYPE_CHECKING, Any

from game.club import challenges, dailies, profiles, record
from game.club.dailies import Standing
from game.club.routes import Route
from game.club.slots import Slot
from game.table.match import Match
from game.views.common.html import Html, join
from game.views.pages import daily as daily_views
from game.views.pages import sharing as club
from game.web import history, players, saving
from game.web.session import Game, Session, begin, finished_here, open_slot

if TYPE_CHECKING:
    from game.web.app import App


async def open_occasion(app: "App", route: Route) -> Session | None:
    return await (_open_daily if route.parts[0] == "daily" else _open_challenge)(app, route)


class DailySession(Session):
    def __init__(self, app: "App", route: Route, slot: Slot, game: Game, standing: Standing, *, resumed: bool) -> None:
        super().__init__(app, route, slot, game, resumed=resumed)
        tries = dailies.TRIES[standing.game]
        self.label = dailies.title(standing.game, standing.day)
        self.label += f", try {min(self.record.attempt, tries)} of {tries}" * (tries > 1)
        self._note(standing)

    def _note(self, standing: Standing) -> None:
        self.standing = standing
        self.coaching = standing.over and self.match.result is not None
        self.rematch_label = "" if standing.over else "Try again"

    async def finish(self) -> Html:
        await self.file()
        diary = await history.diary()
        self._note(diary.standing(self.standing.game, self.standing.day))
        streak = diary.streak(saving.today())
        if streak.current == 2:  # A player who has come back has something to lose.
            history.ask_to_keep()
        return daily_views.verdict(self.standing, self.match, streak)

    async def act(self, name: str) -> None:
        from game.web import sharing

        await (sharing.share_daily(self.app, self.standing) if name == "daily" else super().act(name))

    async def rematch(self) -> None:
        await self.file()
        self.app.go(str(self.route), replace=True)


async def _open_daily(app: "App", route: Route) -> Session | None:
    name, day = route.parts[1].lower(), route.parts[2]
    roster = players.roster()
    slot_name = f"{record.daily_name(day, name)}{roster.slot_suffix}"
    dailies.check(name, day, max(saving.today(), day if _begun(app, slot_name) else ""))  # One may fly west.
    standing = (await history.diary(day)).standing(name, day)
    filed = await finished_here(None)
    if not filed and standing.over and not _begun(app, slot_name):
        ended = [attempt.id for attempt in standing.tries if attempt.complete]
        if not ended or not (filed := await history.find(ended[-1])):
            app.go(f"#/daily/{day}", replace=True)
            return None
    slot, found = open_slot(app, slot_name)
    if game := found if found and (not filed or filed[0].id == found[0].id) else filed:
        return DailySession(app, route, slot, game, standing, resumed=True)
    setup = profiles.seated(dailies.setup_for(name, day), roster)
    game = begin(slot, setup, f"#/daily/{name}/{day}", daily=day, attempt=len(standing.tries) + 1)
    return DailySession(app, route, slot, game, standing, resumed=False)


def _begun(app: "App", slot_name: str) -> bool:
    return bool(Slot(saving.store(), slot_name + saving.frame_suffix(app)).raw())


class ChallengeSession(Session):
    def __init__(self, app: "App", route: Route, slot: Slot, game: Game, rival: Match[Any], *, resumed: bool) -> None:
        super().__init__(app, route, slot, game, resumed=resumed)
        self.rival = rival
        self.label = club.challenge_label(rival, practice=self.record.attempt > 1)
        self.rematch_label = "Practise this deal"
        self.counted: Match[Any] | None = self.match

    async def finish(self) -> Html:
        await self.file()
        first, *_ = await _attempts(self.rival) or [self.id]
        practice, own = None, False
        if first != self.id:
            game, practice = await history.find(first), self.match
            self.counted = game[1] if game and game[1].result else None
            own = game is not None and _is_sender(game, self.rival)
        table = (
            club.beside_own(self.rival, self.match) if own else club.side_by_side(self.rival, self.counted, practice)
        )
        return join(table, club.share_buttons(self.counted, reply=bool(self.rival.result) and not own))

    async def act(self, name: str) -> None:
        from game.web import sharing

        if name == "challenge" and self.counted:
            await sharing.challenge_friend(self.app, self.counted)
        else:
            await sharing.share_game(self.app, self.match)

    async def rematch(self) -> None:
        await self.file()
        attempt = len(await _attempts(self.rival)) + 1
        slot, found = open_slot(self.app, _challenge_slot(self.rival))
        if not found:
            _begin_challenge(slot, self.rival, attempt)
        self.app.go(str(self.route), replace=True)


def _is_sender(game: Game, rival: Match[Any]) -> bool:
    """Whether this is the very game that the link was made from, and not a reply that happens to match it."""
    return not game[0].challenge and game[1].actions == rival.actions


def _challenge_slot(rival: Match[Any]) -> str:
    return f"challenge-{record.deal_name(rival.setup)}{players.roster().slot_suffix}"


async def _attempts(rival: Match[Any]) -> list[str]:
    games = await history.summaries(record.deal_name(rival.setup) + "-")
    return [game.id for game in challenges.attempts(games, players.roster())]


def _begin_challenge(slot: Slot, rival: Match[Any], attempt: int) -> Game:
    from game.club import links

    setup = profiles.seated(
        links.for_another(rival.setup, keep_company=not rival.actions), players.roster(), guest=True
    )
    return begin(slot, setup, f"#/challenge/{links.pack(rival)}", link=True, attempt=attempt)


async def _open_challenge(app: "App", route: Route) -> Session:
    """A game in progress on this deal goes on. Someone who has played it sees how that went beside the sender's."""
    from game.club import links

    rival = links.unpack("/".join(route.parts[1:]))
    earlier = await _attempts(rival)
    filed = await finished_here(None)
    first = await history.find(earlier[0]) if earlier else None
    slot, found = open_slot(app, _challenge_slot(rival))
    shown = first if first and first[1].result and not _is_sender(first, rival) else None
    if game := found if found and (not filed or filed[0].id == found[0].id) else filed or shown:
        return ChallengeSession(app, route, slot, game, rival, resumed=True)
    return ChallengeSession(app, route, slot, _begin_challenge(slot, rival, len(earlier) + 1), rival, resumed=False)
