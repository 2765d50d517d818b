"""The card in a lobby that lists the seats: who holds each, and what this device may do about it."""

from game.core.messages import _, listed
from game.core.seats import strength_name
from game.features.together.lobby import HOST, NOBODY, Lobby
from game.features.together.peer import Peer
from game.views.kit.kit import kit_for
from game.views.markup.html import Child, Html, h
from game.views.markup.remarks import tag
from game.views.markup.widgets import command_button, marble, name, player, switch


def seats_card(peer: Peer) -> Child:
    lobby = peer.lobby
    assert lobby is not None
    kit = kit_for(lobby.setup.game)
    editable = peer.makes_moves and not lobby.round
    watchers = [device for device in lobby.devices if not lobby.has_player_at(device.number)]
    names = [_("this device") if each.number == peer.me else lobby.names(each.number)[0] for each in watchers]
    options = command_button(_("Options"), "options", "small")
    hints = _("Hints are allowed.") if lobby.hints else _("Hints are off.")
    return (
        h("h2", kit.game.title, map(tag, kit.tags(lobby.setup))),
        h("ul.lobby-seats", (_seat(peer, lobby, seat) for seat in range(len(lobby.holders)))),
        names and h("p.note", _("Watching: {names}.", names=listed(names))),
        switch(_("Allow hints"), "hints", lobby.hints) if editable else h("p.note", hints),
        editable and h("div.actions", lobby.can_add_seat and command_button(_("Add a seat"), "grow", "small"), options),
    )


def _seat(peer: Peer, lobby: Lobby, number: int) -> Html:
    seat = lobby.setup.seats[number]
    own = lobby.holders[number] == peer.me
    who: Child = player(seat)
    is_naming = own and not lobby.round
    if is_naming:
        box = h(
            "input",
            type="text",
            value="" if seat.is_unnamed else seat.name,
            placeholder=seat.shown,
            dir="auto",
            id=f"seat-name-{number}",
            data_change="name",
            data_seat=number,
            aria_label=_("Name of {name}", name=seat.shown),
        )
        who = h("span.player", marble(seat.colour), box)
    role = kit_for(lobby.setup.game).seat_role(number, len(lobby.holders))
    words = " · ".join(filter(None, [role, _state(peer, lobby, number)]))
    state = h("small.bad" if lobby.is_vacant(number) else "small", words)
    return h(
        "li.naming" if is_naming else "li", h("div", who, " ", state), h("div.actions", _choices(peer, lobby, number))
    )


def _state(peer: Peer, lobby: Lobby, number: int) -> str:
    holder = lobby.holders[number]
    cover = lobby.covers[number]
    if holder == NOBODY:
        return _("Computer player") if lobby.setup.seats[number].is_bot else _("Open seat")
    away = _("Has left") if holder in lobby.left else _("Missing")
    if cover:
        return f"{away} · {_stand_in(lobby, number)}"
    if holder == peer.me:
        return _("This device")
    device = lobby.device(holder)
    if not (device and device.present):
        return away
    return _("The host") if holder == HOST else _("Joined ✓")


def _stand_in(lobby: Lobby, number: int) -> str:
    device = lobby.player_of(number)
    if device == NOBODY:
        return _("A computer plays")
    return _("The host plays") if device == HOST else _("Lent to {names}", names=listed(lobby.names(device)))


def borrowers(lobby: Lobby) -> dict[int, str]:
    """The guests' devices that a seat could be lent to, by number, each with its players' names."""
    guests = (device.number for device in lobby.devices if device.number != HOST and device.present)
    return {number: listed(lobby.names(number)) for number in guests}


def _choices(peer: Peer, lobby: Lobby, number: int) -> Child:
    seat = lobby.setup.seats[number]
    holder = lobby.holders[number]
    hosting = peer.makes_moves

    def offer(label: str, key: str, kind: str = "small") -> Html:
        return command_button([label, h("span.spoken", " ", name(seat.shown))], f"{key}:{number}", kind)

    if lobby.round:
        if peer.is_over or not (hosting and lobby.is_vacant(number)):
            return None
        if number not in lobby.unattended:
            return offer(_("Undo"), "uncover")
        return (
            offer(_("Computer plays"), "computer"),
            offer(_("Play it here"), "here"),
            bool(borrowers(lobby)) and offer(_("Lend it…"), "lend"),
        )
    if holder == peer.me:
        return offer(_("Stand up"), "stand", "small.quiet")
    if not hosting:
        return number in lobby.open_seats and offer(_("Sit here"), "sit")
    if holder != NOBODY:
        return offer(_("Remove"), "dismiss", "small.quiet")
    players = {0: _("A person"), **{strength: strength_name(strength) for strength in lobby.game.bots}}
    items = (
        h("option", text, value=strength, selected=strength == seat.strength) for strength, text in players.items()
    )
    label = _("Who plays {name}", name=seat.shown)
    return (
        h("select", items, id=f"seat-strength-{number}", data_change="strength", data_seat=number, aria_label=label),
        not seat.is_bot and offer(_("Sit here"), "sit"),
        lobby.can_remove_seat(number) and offer(_("Remove"), "shrink", "small.quiet"),
    )
