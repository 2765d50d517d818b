"""A saved game of which this device plays some seats. Whichever device has the turn also moves the computer players."""

from collections import deque

from game import routes
from game.core.errors import IllegalAction
from game.core.match import Match
from game.core.messages import _
from game.core.protocol import Setup
from game.core.seats import Seat
from game.data.device_data import DeviceData
from game.data.games import history, record, saves
from game.data.games.saves import Save
from game.data.players.seating import played_here
from game.data.store.key_value import Stale
from game.data.store.validation import fingerprint
from game.features.by_link import link_status, moves, turn_links
from game.features.by_link.link_status import NEVER, LinkStatus
from game.features.by_link.turn_links import Seats, TurnLink
from game.play.active_game import Destination, SavedGame


class LinkGame(SavedGame):
    """It is its own `RemotePlayers`. Moves from a link are saved at once, and reach `match` as they are watched."""

    uses_names_now = False

    def __init__(self, data: DeviceData, saved: Save) -> None:
        whole = saved.match
        head = saved.slot.head() if saved.slot else None
        here = turn_links.people(whole.setup).difference(saved.record.away)
        self.status = link_status.read(head.address, whole.setup) if head else LinkStatus(here)
        self.unseen = deque(whole.actions[self.status.replay :] if self.status.replay != NEVER else ())
        shown = Match(whole.game, whole.setup, whole.actions[: self.status.replay]) if self.unseen else whole
        super().__init__(data, routes.LINK_GAME.route(whole.game.name, saved.record.id), saved._replace(match=shown))
        self.remote = self
        self.notice = ""  # A message for the player about the link that opened the game.
        self._whole = whole  # With the unseen moves too. It is `match` itself once they have been watched.

    # RemotePlayers

    @property
    def makes_moves(self) -> bool:
        return not self.unseen

    def seats(self, setup: Setup) -> tuple[Seat, ...]:
        away = self.status.away(setup)
        return tuple(seat._replace(away=number in away) for number, seat in enumerate(setup.seats))

    def ask(self, seat: int, intent: str) -> None:
        raise IllegalAction(_("Watch the replay first, or skip it."))

    def ask_to_run(self, *, run: bool) -> None:
        """A game by link has no clock."""

    # Where the game stands

    @property
    def replaying(self) -> bool:
        return bool(self.unseen)

    @property
    def awaited(self) -> Seat | None:
        """The person on another device whose turn it is."""
        seats = self.seats(self.match.setup)
        return next((seats[seat] for seat in self.match.game.may_act(self.match.state) if seats[seat].away), None)

    @property
    def has_link_to_send(self) -> bool:
        """Whether nothing more can happen until the others are sent the moves made here."""
        stopped = bool(self.awaited or (self.match.result and self._slot))
        return stopped and not self.unseen and len(self.match.actions) > self.status.shared

    @property
    def may_watch_again(self) -> bool:
        return bool(self._slot and not self.unseen and 0 < self.status.received == len(self.match.actions))

    def check_current(self) -> None:
        if self._slot and self._slot.stale:
            raise Stale

    def may_take_back(self, count: int) -> bool:
        since = self.match.actions[max(0, self.status.shared) :]
        return not self.unseen and count <= moves.count_undoable(self.match.game, since)

    # What happens

    def play(self, action: str) -> None:
        if self.unseen:
            if len(self.unseen) == 1:
                self._set_status(self.status._replace(replay=NEVER))
                self._whole = self.match
            self.match.play(self.unseen.popleft())
        elif self.match.game.is_take_back(action) and not self.may_take_back(1):
            raise IllegalAction(_("What has been sent can’t be taken back."))
        else:
            super().play(action)

    def watch_again(self) -> None:
        """Have the others' last moves replayed when this game is next opened."""
        self._set_status(self.status._replace(replay=moves.count_at_last_move_by(self.match, self.status.seats)))

    @property
    def link(self) -> str:
        """The route that carries the game as it stands."""
        return turn_links.route(TurnLink(self.id, self.status.seats, self.match))

    async def mark_sent(self) -> None:
        """The link is being shared, so none of its moves can be taken back any more."""
        self.check_current()
        if self.has_link_to_send:
            self._set_status(self.status._replace(sent=len(self.match.actions), waiting=True, to_send=False))
        await self.file()

    def update_to_send(self) -> None:
        """Store whether there is a link to send, since the front page does not replay the game to find out."""
        if self.status.to_send != self.has_link_to_send:
            self._set_status(self.status._replace(to_send=self.has_link_to_send))

    def _set_status(self, status: LinkStatus) -> None:
        self.check_current()
        if self._slot:
            self._slot.write_head(self.record, status.address(self.record.game, self.id))
        self.status = status

    async def file(self) -> None:
        """A finished game enters the history at once, but stays in progress until its end is watched or sent."""
        async with self._filing:
            if self._slot and self._whole.result:
                await history.file(self.data, self.record, self._whole, None)
                if not (self.unseen or self.has_link_to_send):
                    self._stop_saving()

    async def abandon(self) -> None:
        self.check_current()
        await self.file()
        self._stop_saving()

    def _stop_saving(self) -> None:
        if self._slot:
            self._slot.release()
        self._slot = None

    async def rematch(self) -> Destination:
        """The next unfinished game of this series, which is the same game whoever asks for it, on whatever device."""
        await self.file()
        seats = self.status.seats
        if seats == turn_links.people(self.match.setup):  # Its record was imported, so nobody knows who played here.
            return Destination(routes.OPTIONS.address(self.record.game))
        setup, game_id = _rematch_of(self.match.setup, self.id)
        roster = self.data.roster()
        kept = (seat if roster.find(seat.profile) else seat._replace(profile="") for seat in setup.seats)
        setup = setup._replace(seats=tuple(kept))  # A player who has been removed begins no more games.
        while await history.find(self.data, game_id) and not find(self.data, setup.game, game_id):
            setup, game_id = _rematch_of(setup, game_id)
        saved = find(self.data, setup.game, game_id)
        saved = saved or save_game(self.data, Match(self.match.game, setup), LinkStatus(seats), game_id=game_id)
        return destination(saved)


def _rematch_of(setup: Setup, game_id: str) -> tuple[Setup, str]:
    """The set-up and the id of the game that follows this one. Every device works out the same two."""
    following = setup._replace(seed=fingerprint(f"rematch-seed:{game_id}"))
    return following, f"{record.deal_name(following)}-{fingerprint(f'rematch-id:{game_id}')[:12]}"


def destination(saved: Save) -> Destination:
    return Destination(routes.LINK_GAME.address(saved.record.game, saved.record.id), saved.record.id)


def find(data: DeviceData, game: str, game_id: str) -> Save | None:
    return saves.find_id(data, record.turns_slot(game, game_id), game_id)


def save_game(
    data: DeviceData, match: Match[object], status: LinkStatus, earlier: Save | None = None, game_id: str = ""
) -> Save:
    """Save a game as one by link, replacing its `earlier` save. Only seats that play here get a profile."""
    setup = _with_profiles(data, earlier.match.setup if earlier else match.setup, status.seats)
    game_id = earlier.record.id if earlier else game_id or record.new_record(setup, 0, "").id
    address = status.address(setup.game, game_id)
    place = record.turns_slot(setup.game, game_id)
    saved = saves.begin(data, place, setup, address, instead_of=earlier, game_id=game_id, away=status.away(setup))
    if earlier:
        saved = saved._replace(record=saved.record._replace(started=earlier.record.started, day=earlier.record.day))
    slot = saved.slot
    assert slot
    slot.write_head(saved.record, address)
    slot.save_clock(0)  # This lists it among the games in progress even before its first move.
    for action in match.actions:
        saved.match.play(action, slot.append)
    return saved


def _with_profiles(data: DeviceData, setup: Setup, here: Seats) -> Setup:
    """The player now gets no seat here if the game names them as someone who plays elsewhere."""
    roster = data.roster()
    elsewhere = (seat for number, seat in enumerate(setup.seats) if number not in here and not seat.is_unnamed)
    is_elsewhere = any(roster.player_key(seat.profile, seat.name) == roster.me for seat in elsewhere)
    return played_here(setup, roster, sorted(here), "" if is_elsewhere else roster.me)
