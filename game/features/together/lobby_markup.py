"""The markup of a room's lobby: who is in, how to invite or join, and why a game is held."""

from collections.abc import Sequence

from game import catalog, routes
from game.core.messages import _, listed, ngettext, sentences
from game.core.protocol import Game
from game.core.query import level_fields, split_query
from game.data.device_data import DeviceData
from game.data.progress import player_levels
from game.features.together import lobby as lobbies
from game.features.together.guest import Guest
from game.features.together.host import Host
from game.features.together.inviting import Inviter
from game.features.together.lobby import Device, Lobby
from game.features.together.peer import Peer
from game.features.together.seats_markup import seats_card
from game.views.kit.kit import kit_for
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import command_button, icon, link
from game.views.pages.qr_code import PageCode, copyable, only_here


def host_or_join(data: DeviceData) -> Html:
    return h(
        "div.columns",
        h(
            "section.card",
            h("h2", _("Host a game")),
            h("p", _("Everyone plays on their own phone, tablet or computer. One device hosts, and invites the rest.")),
            h("div.options-list.hosting", _hosting_links(data, "primary")),
        ),
        h("section.card", h("h2", _("Join a game")), _invitation_input()),
    )


def _hosting_links(data: DeviceData, kind: str, but: str = "") -> list[Html]:
    games = (game for game in map(catalog.find, catalog.GAMES) if game.seats[-1] > 1 and game.name != but)
    return [link(game.title, _hosting_address(data, game), kind) for game in games]


def _hosting_address(data: DeviceData, game: Game[object]) -> str:
    """A game that has levels begins at the host's own, if they have chosen one."""
    fields = split_query(kit_for(game.name).together)
    if game.levels and (own := player_levels.noted(data, game)):
        fields[game.levels.name] = str(player_levels.level_of(game, own))
        fields |= level_fields(game, fields)
    return routes.TOGETHER.address(game.name, fields=fields)


def _other_games(peer: Peer) -> Child:
    """Hosting another game keeps the devices that are connected, and their seats."""
    if not (peer.makes_moves and peer.lobby and not peer.lobby.round):
        return None
    links = _hosting_links(peer.data, "small", but=peer.lobby.setup.game)
    return h("p.note", _("Or change the game. Nobody has to join again.")), h("div.actions", links)


def _invitation_input() -> Child:
    return (
        h("p", _("Scan the code on the host’s screen, or paste the link that they sent you.")),
        h("div.actions", command_button([icon("scan"), _("Scan the invitation")], "scan_invitation")),
        _paste(_("Paste an invitation"), "invitation", _("Open")),
    )


def _paste(label: str, key: str, verb: str) -> Html:
    plain = {"spellcheck": "false", "autocapitalize": "off", "autocomplete": "off"}
    box = h("input", type="text", id=f"pasted-{key}", data_enter="press", data_press=key, **plain)
    return h("div.field", h("label", label, for_=f"pasted-{key}"), h("div.with-button", box, command_button(verb, key)))


def _code_with_steps(title: str, code: Child, *steps: Child) -> Html:
    """A QR code, with what to do next beside it or under it."""
    return h("div.code-steps", h("h2", title), h("div.qr", code, id="qr"), h("div.steps", steps))


def relay_notice(hosts: Sequence[str]) -> str:
    return _(
        "This contacts {hosts}. They see your network address, but not your names or your game.", hosts=listed(hosts)
    )


def lobby(peer: Peer, inviter: Inviter | None, code: PageCode, *, visiting: bool) -> Html:
    """`visiting` means that the host has come here from a game by choice."""
    guest = peer if isinstance(peer, Guest) else None
    connecting = _inviting(inviter, code) if inviter else _pairing(guest, code) if guest else None
    seats = _advice_on_overdue_reply(guest) if guest and not guest.connected else seats_card(peer)
    must_cover = bool(inviter and peer.lobby and peer.lobby.round and peer.lobby.unattended and not peer.is_over)
    next_step = _cover_buttons() if must_cover else _next_step(inviter.host, visiting=visiting) if inviter else None
    leave = command_button(_("Close the table") if peer.makes_moves else _("Leave the table"), "leave", "quiet")
    cards = [
        h("section.card", connecting, id="meeting", hidden=not connecting),
        h("section.card", seats, _other_games(peer), id="seating", hidden=not seats),
    ]
    all_in = bool(inviter and _everyone_is_in(inviter.host))
    return h(
        "div.lobby.must-cover" if must_cover else "div.lobby.all-in" if all_in else "div.lobby",
        h("div.lobby-news", h("p", status(peer, visiting=visiting)), next_step, id="news"),
        h("div.columns", cards[::-1] if all_in else cards),
        h("div.actions.leaving", leave, id="ways"),
    )


def _everyone_is_in(host: Host) -> bool:
    """Then who has joined matters more than the next invitation."""
    lobby = host.lobby
    guests_are_here = all(device.number == host.me for device in lobby.missing)
    return host.has_guests and guests_are_here and not lobby.open_seats


def status(peer: Peer, *, visiting: bool) -> str:
    lobby = peer.lobby
    if isinstance(peer, Guest) and not peer.connected:
        if peer.reply and peer.overdue:
            return _("Not connected yet. Show the host your reply. If it is too old, scan their new code.")
        if peer.problem or peer.reply:
            return peer.problem or _("Now show the host your reply.")
        held = _("The game is paused, and nothing is lost.") if peer.active and not peer.is_over else ""
        if peer.by_relay:
            return sentences(_("Looking for the host…"), held)
        if lobby is None:
            return _("This device hasn’t joined yet. Open the host’s invitation again.")
        return sentences(_("This device has lost the host."), held)
    assert lobby is not None
    away = [device for device in lobby.missing if device.number != peer.me]
    if peer.is_over:
        return _("The game is over. A device that missed its end gets it on joining again.")
    if lobby.round and away:
        return _who_is_away(peer, lobby, away)
    if lobby.round:
        return _("The game is paused while you are here.") if visiting else _("Catching up with the game…")
    if isinstance(peer, Host):
        return peer.why_not_start() or _("Everyone has a seat. Press Start when you are ready.")
    return _("You are in. The host starts the game.")


def _who_is_away(peer: Peer, lobby: Lobby, away: Sequence[Device]) -> str:
    gone = [name for device in away if device.number in lobby.left for name in lobby.names(device.number)]
    lost = [name for device in away if device.number not in lobby.left for name in lobby.names(device.number)]
    said = []
    if gone:
        said.append(ngettext("{names} has left.", "{names} have left.", len(gone), names=lobbies.short_list(gone)))
    if lost:
        said.append(ngettext("{names} is missing.", "{names} are missing.", len(lost), names=lobbies.short_list(lost)))
        said.append(_("The game is paused, and nothing is lost."))
    else:
        said.append(_("Choose how to go on.") if peer.makes_moves else _("The host chooses how to go on."))
    return sentences(*said)


def _inviting(inviter: Inviter, code: PageCode) -> Child:
    host = inviter.host
    invitation = inviter.invitation
    hosts = host.network.relay_hosts
    heading = _("Invite another device") if _everyone_is_in(host) else _("Invite a device")
    title = h("h2", heading)
    if host.is_full:
        return title, h("p", lobbies.table_is_full())
    problem = inviter.problem and h("p.warning", inviter.problem, role="alert")
    notice = bool(hosts) and h("p.note", relay_notice(hosts))
    other_way: Child = notice and h("div.by-link", command_button(_("Invite with one link"), "relay"), notice)
    if host.by_relay:
        other_way = notice, h("div.actions", command_button(_("Pair in the same room instead"), "direct", "quiet"))
    if invitation is None:
        again = (_("Allow the camera"), "camera") if inviter.needs_camera else (_("Try again"), "renew")
        retry = h("div.actions", command_button(*again, "primary"))
        return title, problem, retry if problem else h("p.note", _("Making an invitation…")), other_way
    url = host.shell.devices.browser.site_address() + invitation.route
    address = copyable(_("Invitation"), url)
    if host.by_relay:
        note = h("p", _("One link for everyone, from anywhere."))
        return _code_with_steps(heading, code.of(url), note, address), other_way
    steps = (
        h("p.note", _("Connecting…")) if inviter.connecting else problem,
        h("p", h("b", "1."), " ", _("One guest opens this with any camera, on the same Wi-Fi.")),
        h("p", h("b", "2."), " ", _("They press Join, and show you a reply.")),
        h("div.actions", command_button([icon("scan"), _("Scan the reply")], "scan_reply")),
    )
    return (
        _code_with_steps(heading, code.of(url), *steps),
        address,
        only_here(host.shell),
        _paste(_("Paste a reply"), "reply", _("Connect")),
        h("div.actions", command_button(_("Changed Wi-Fi? Make a new invitation"), "renew", "quiet")),
        other_way,
    )


def _pairing(guest: Guest, code: PageCode) -> Child:
    if guest.connected or (guest.by_relay and guest.relay_room and not (guest.problem or guest.lobby)):
        return None
    if guest.reply:
        steps = h("p", _("The host scans this in their lobby, or pastes it there."))
        return _code_with_steps(_("Your reply"), code.of(guest.reply), steps, copyable(_("Reply"), guest.reply))
    if guest.by_relay and not guest.relay_room:
        again = h("div.actions", command_button(_("Try again"), "enter", "primary"))
        return guest.problem and (again, h("h2", _("Join again")), _invitation_input())
    return h("h2", _("Join again")), _invitation_input()


def _advice_on_overdue_reply(guest: Guest) -> Child:
    """The reply stays on the screen beside this, since a slow host may still take it."""
    if not (guest.reply and guest.overdue):
        return None
    used = _("Each invitation lets in one device. If someone else used this one first, scan the host’s new one.")
    blocked = _(
        "If the host’s screen says that the devices couldn’t reach each other, try the same Wi-Fi or a hotspot."
    )
    return h("h2", _("If it doesn’t work")), h("p", used), _invitation_input(), h("p.note", blocked)


def _next_step(host: Host, *, visiting: bool) -> Child:
    if not host.lobby.round:
        return command_button(_("Start"), "start", "" if host.why_not_start() else "primary")
    return visiting and command_button(_("Back to the game"), "back", "primary")


def _cover_buttons() -> Html:
    """The ways to go on without the guests who are away."""
    return h(
        "div.actions",
        command_button(_("Computer plays"), "computers", "small"),
        command_button(_("Finish on this device"), "finish", "small"),
    )
