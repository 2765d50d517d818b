"""Changes to a lobby's game and options. None of them moves or renames anyone who can stay as they are."""

from game.core.errors import BadOption
from game.core.messages import _
from game.core.options import Value
from game.core.protocol import Setup
from game.core.seats import Seat
from game.features.together import lobby as lobbies
from game.features.together.lobby import NOBODY, Lobby


def with_option(lobby: Lobby, name: str, value: Value) -> Lobby:
    setup = lobby.setup._replace(options=lobby.game.with_option(lobby.setup.options, name, value))
    lobby.game.start(setup)  # Raises if the options don't go together.
    return lobby._replace(setup=setup)


def resized(lobby: Lobby, count: int) -> Lobby:
    """Seats are added or removed at the end. One that a device holds is never removed."""
    for seat in range(count, len(lobby.holders)):
        if lobby.holders[seat] != NOBODY:
            name = lobby.setup.seats[seat].shown
            raise BadOption(_("That would take away the seat of {name}. They must stand up first.", name=name))
    while len(lobby.holders) > count:
        lobby = lobby.without_seat(len(lobby.holders) - 1)
    while len(lobby.holders) < count:
        lobby = lobby.with_new_seat()
    return lobby


def for_another_game(old: Lobby, setup: Setup) -> Lobby:
    """Each person takes the seat that has their name, else the one they had, else any. Watchers go on watching."""
    lobby = lobbies.empty_lobby(setup, old.devices)._replace(hints=old.hints)
    waiting = [seat for seat, holder in enumerate(old.holders) if holder != NOBODY]
    for find_seat in (_seat_by_name, _same_seat, _any_seat):
        for was in list(waiting):
            person = old.setup.seats[was]
            seat = find_seat(lobby, person, was)
            if seat is None:
                continue
            if seat == len(lobby.holders):
                lobby = lobby.with_new_seat()
            lobby = lobby.with_holder(seat, old.holders[was], name=None if person.is_unnamed else person.name)
            waiting.remove(was)
    return lobby


def _seat_by_name(lobby: Lobby, person: Seat, _was: int) -> int | None:
    if person.is_unnamed:
        return None
    wanted = person.name.casefold()
    return next((seat for seat in lobby.open_seats if lobby.setup.seats[seat].name.casefold() == wanted), None)


def _same_seat(lobby: Lobby, _person: Seat, was: int) -> int | None:
    return was if was in lobby.open_seats else None


def _any_seat(lobby: Lobby, _person: Seat, _was: int) -> int | None:
    """An open seat, or the number that a new one would have."""
    if lobby.open_seats:
        return lobby.open_seats[0]
    return len(lobby.holders) if lobby.can_add_seat else None
