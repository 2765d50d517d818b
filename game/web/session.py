"""A game being played: finds or starts it for a route, saves every move, and files it when it is over."""

from asyncio import Lock
from typing import TYPE_CHECKING, Any

from js import window

from game import catalog
from game.club import profiles, record
from game.club.reading import Damaged, TooNew
from game.club.record import Record
from game.club.routes import Route
from game.club.slots import Slot, Stale
from game.table.chance import fresh_seed
from game.table.match import Match
from game.table.protocol import Setup
from game.table.query import read_setup
from game.views.common.html import Html
from game.web import players, remembered, saving
from game.web.device import dom

if TYPE_CHECKING:
    from game.web.app import App

Game = tuple[Record, Match[Any]]


class Session:
    """An ordinary game. Dailies and challenges are in `game.web.occasions`."""

    label = ""
    coaching = True

    def __init__(self, app: "App", route: Route, slot: Slot, game: Game, *, resumed: bool) -> None:
        self.app = app
        self.route = route
        self.slot = slot
        self.record, self.match = game
        self.id = self.record.id
        self.resumed = resumed and (slot.touched or bool(self.match.actions))
        self.rematch_label = "Rematch" if len(self.match.setup.seats) > 1 else "Play again"
        self._closed = False
        self._filing = Lock()
        show_again_on_reload(self.id)

    @property
    def clock(self) -> int:
        """The race clock, which is never behind the last move."""
        return max(self.slot.clock, self.match.state.race.clock) if self.record.game == "twelve" else 0

    def play(self, action: str) -> None:
        """Apply an action and save it. If this raises, nothing has changed."""
        match = self.match
        state = match.game.apply(match.state, action)
        try:
            self.slot.append(action)
        except Stale as stale:
            self._catch_up(stale)
            raise
        if action.endswith(":n"):  # The second race of Teams has a clock of its own.
            self.slot.save_clock(0)
        match.state = state
        match.actions.append(action)
        if match.result:
            self.app.spawn(self.file())  # It counts even if the player doesn't wait for the result.

    def save_clock(self, ms: int, running: bool) -> None:
        if self.record.ended or (ms <= 0 and not running):
            return
        try:
            self.slot.save_clock(max(int(ms), self.slot.clock), saving.now() if running else 0)
        except Stale as stale:
            if running:
                self._catch_up(stale)

    def _catch_up(self, stale: Stale) -> None:
        if not self._closed:
            self._closed = True
            self.app.reload(str(stale))

    async def finish(self) -> Html:
        """File the finished game, if that has not been done, and give the markup that the result sheet adds."""
        from game.views.pages import sharing as club

        await self.file()
        return club.share_buttons(self.match)

    async def file(self) -> None:
        async with self._filing:
            if not self.record.ended:
                self.record = await put_away(self.slot, (self.record, self.match))

    async def act(self, name: str) -> None:
        from game.web import sharing

        await (sharing.challenge_friend if name == "challenge" else sharing.share_game)(self.app, self.match)

    async def rematch(self) -> None:
        """The same players and options, with new dice or cards."""
        await self.file()
        route = self.route
        if route.has_query:
            seed = {"seed": fresh_seed()} if "seed" in route.fields else {}
            self.app.go(str(route._replace(fields=route.fields | seed)), replace=True)
            return
        slot, found = open_slot(self.app, self.record.game)
        if not (found and slot.touched):
            found = begin(slot, self.match.setup._replace(seed=fresh_seed()), str(route))
        show_again_on_reload(found[0].id)
        self.app.reload()

    async def abandon(self) -> None:
        if self.slot.stale and not self.record.ended:
            self._catch_up(Stale())
            raise Stale
        if self.match.result or self.record.daily or self.record.challenge:
            await self.file()
        else:
            self.slot.release()
        self._closed = True
        show_again_on_reload("")

    def close(self) -> None:
        self._closed = True


def show_again_on_reload(game_id: str) -> None:
    window.history.replaceState(dom.js_object(game=game_id), "")


def shown_before() -> str:
    """The game that this entry of the browser's history last showed, or "" on arriving afresh."""
    game_id = getattr(window.history.state, "game", "")
    return game_id if isinstance(game_id, str) else ""


def inspect(slot: Slot) -> Game | None:
    """The game in a slot, replayed. One that is damaged is set aside, one too new is left, and the player is told."""
    try:
        head = slot.load(saving.now())
        if head and not slot.name.startswith((head.record.game, "daily", "challenge")):
            raise Damaged("It is in another game's place.")
        return head and (head.record, record.replay(head.record))
    except TooNew as error:
        saving.tell(f"A saved game can't be opened. {error}")
    except Damaged as error:
        fate = "has been set aside (see Your data)" if slot.set_aside(str(error)) else "can't be opened"
        saving.tell(f"A saved game was damaged, so it {fate}. {error}")
    return None


def open_slot(app: "App", name: str) -> tuple[Slot, Game | None]:
    """A slot and the game in it. One that must be left as it is gets a neighbour to stand in for it."""
    slot = Slot(saving.store(), name + saving.frame_suffix(app))
    while (found := inspect(slot)) is None and slot.raw():
        slot = Slot(saving.store(), slot.name + "-next")
    return slot, found


def begin(slot: Slot, setup: Setup, address: str, *, daily: str = "", link: bool = False, attempt: int = 1) -> Game:
    game = record.new_record(setup, saving.now(), saving.today(), daily=daily)._replace(challenge=link, attempt=attempt)
    slot.start(game, address)
    return game, Match(catalog.find(setup.game), setup)


async def put_away(slot: Slot, game: Game) -> Record:
    """Move a game to the history. It leaves its slot only once it is there, and filing it twice changes nothing."""
    from game.web import history

    ended = game[0]._replace(moves=tuple(game[1].actions), ended=max(saving.now(), 1))
    await history.file(ended, game[1])
    slot.release()
    return ended


async def finished_here(found: Game | None) -> Game | None:
    """The game that this page showed before a reload, if it has been filed since."""
    game_id = shown_before()
    if not game_id or (found and found[0].id == game_id):
        return None
    from game.web import history

    game = await history.find(game_id)
    return game if game and game[1].result else None


async def open_session(app: "App", route: Route) -> Session | None:
    """The session for a play route. None if the player has been sent elsewhere."""
    saving.attach(app)
    name = route.parts[0]
    if name in ("daily", "challenge"):
        from game.web import occasions

        return await occasions.open_occasion(app, route)
    if route.parts[1:] == ("new",):
        return await _open_new(app, route)
    slot_name = record.query_slot(name, route.fields) if route.has_query else name
    slot, found = open_slot(app, slot_name)
    if filed := await finished_here(found):
        return Session(app, route, slot, filed, resumed=True)
    if found is None and shown_before():  # Another tab may have begun one while the history was being read.
        slot, found = open_slot(app, slot_name)
    if found and (slot.touched or found[0].id == shown_before()):
        return Session(app, route, slot, found, resumed=True)
    if route.has_query:
        setup = profiles.seated(read_setup(catalog.find(name), route.fields), players.roster())
    else:
        fields, ids = remembered.fields_for(app, name)
        setup = profiles.handed_over(read_setup(catalog.find(name), fields), players.roster(), ids)
    if not found or found[1].setup != setup._replace(seed=found[1].setup.seed):
        found = begin(slot, setup, str(route))
    return Session(app, route, slot, found, resumed=False)


async def _open_new(app: "App", route: Route) -> Session | None:
    name = route.parts[0]
    home = Route((name,), {}, {})
    fields, ids = remembered.fields_for(app, name)
    if "players" in route.fields:  # Other people: what was remembered of each seat no longer applies.
        fields, ids = {k: v for k, v in fields.items() if k not in ("bots", "colours", "calculator", "first")}, []
    seat = profiles.handed_over if route.fields else profiles.seated  # The options screen sends no query.
    setup = seat(read_setup(catalog.find(name), fields | route.fields), players.roster(), ids)
    slot, found = open_slot(app, name)
    if found and found[1].result:
        await put_away(slot, found)
    elif found and slot.touched:
        question = f"Your game of {found[1].game.title} isn't finished. Starting a new one abandons it."
        if not await app.confirm("Abandon your game?", question, "Start a new game", "Keep playing"):
            app.go(str(home), replace=True)
            return None
    people = [seat for seat in setup.seats if not seat.is_bot]
    if len(people) == 1 and people[0].profile:
        players.choose(people[0].profile)
    app.rewrite(str(home))
    return Session(app, home, slot, begin(slot, setup, str(home)), resumed=False)
