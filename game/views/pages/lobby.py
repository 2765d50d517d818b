"""The lobby of a table on several devices: who is in, how to invite or join, and what holds the game."""

from collections.abc import Sequence

from game import catalog
from game.club.profiles import Roster
from game.play.together.guest import Guest
from game.play.together.host import Host
from game.play.together.inviting import Inviter
from game.play.together.lobby import HOST, MOST_GUESTS, NOBODY, Lobby, is_unnamed
from game.play.together.party import Party
from game.table.messages import _, listed, ngettext, sentences
from game.table.query import join_query, setup_fields
from game.table.seats import level_name
from game.views.common.html import Child, Html, h, join, rich
from game.views.common.kit import kit_for
from game.views.common.remarks import press_button
from game.views.common.widgets import icon, link, marble, name, player, switch
from game.views.pages import front

_LOOPBACK = ("http://127.", "http://localhost", "http://[::1]")
_SERVE = "./run --host ADDRESS"


def chooser() -> Html:
    """``#/together``"""
    games = (game for game in map(catalog.find, catalog.GAMES) if game.seats[-1] > 1)
    hosts = (
        link(game.title, f"#/together/{game.name}?{kit_for(game.name).together}".rstrip("?"), "primary")
        for game in games
    )
    return h(
        "div.columns",
        h(
            "section.card",
            h("h2", _("Host a game")),
            h("p", _("Everyone plays on their own phone, tablet or computer. One device hosts, and invites the rest.")),
            h("div.options-list.hosting", hosts),
        ),
        h("section.card", h("h2", _("Join a game")), _take_invitation()),
    )


def _take_invitation() -> Child:
    return (
        h("p", _("Point any camera at the host’s code, or bring it in here.")),
        h("div.actions", press_button([icon("scan"), _("Scan the invitation")], "scan_invitation")),
        _paste(_("Paste an invitation"), "invitation", _("Open")),
    )


def _paste(label: str, key: str, verb: str) -> Html:
    plain = {"spellcheck": "false", "autocapitalize": "off", "autocomplete": "off"}
    box = h("input", type="text", id=f"pasted-{key}", data_enter="press", data_press=key, **plain)
    return h("div.field", h("label", label, for_=f"pasted-{key}"), h("div.with-button", box, press_button(verb, key)))


def _code(label: str, text: str) -> Child:
    """The screen draws the QR code of whatever ``#code`` holds."""
    box = h("input.share-text", type="text", id="code", readonly=True, value=text)
    field = h("div.field", h("label", label, for_="code"), h("div.with-button", box, press_button(_("Copy"), "copy")))
    return h("div.qr", id="qr"), field


def _contacts(hosts: Sequence[str]) -> str:
    return _(
        "This contacts {hosts}. They see your network address, but not your names or your game.", hosts=listed(hosts)
    )


def joining(game: str, roster: Roster, hosts: Sequence[str], *, returning: bool) -> Html:
    """What an invitation opens on. `hosts` are those that joining will contact."""
    box = h(
        "input", type="text", id="guest-name", autocomplete="off", dir="auto", data_enter="press", data_press="join"
    )
    who = front.who(roster) if roster.profiles else h("label.field", _("Your name, if you like"), box)
    return h(
        "section.card",
        h("h2", _("You are invited to {game}", game=catalog.find(game).title)),
        h("p", _("You have been at this table, and will get your seat back.")) if returning else who,
        h("p.note", _contacts(hosts) if hosts else _("The devices talk straight to each other, on the same network.")),
        h(
            "div.actions",
            press_button(_("Join"), "join", "primary"),
            not returning and press_button(_("Just watch"), "watch"),
        ),
    )


def frame() -> Html:
    """A table's lobby, less its parts."""
    cards = h("div.columns.lobby", h("section.card", id="meeting"), h("section.card", id="seating"))
    return join(h("div.lobby-news", id="news"), cards, h("div.actions.leaving", id="ways"))


def parts(party: Party, inviter: Inviter | None, site: str, *, peeking: bool) -> dict[str, Child]:
    """`peeking`: the host has come here from a game, which waits for nobody else."""
    meeting = _inviting(inviter, site) if inviter else _pairing(party) if isinstance(party, Guest) else None
    lobby = party.lobby if not isinstance(party, Guest) or party.connected else None
    return {
        "news": (h("p", news(party, peeking=peeking)), _next_step(party, peeking=peeking)),
        "meeting": meeting,
        "seating": _seating(party, lobby) if lobby else None,
        "ways": press_button(_("Close the table") if party.leads else _("Leave the table"), "leave", "quiet"),
    }


def news(party: Party, *, peeking: bool = False) -> str:
    lobby = party.lobby
    if isinstance(party, Guest) and not party.connected:
        if party.problem or party.reply:
            return party.problem or _("Now show the host your reply.")
        held = _("The game is held, and nothing is lost.") if party.sitting and not party.is_over else ""
        if party.by_relay:
            return sentences(_("Looking for the host…"), held)
        return sentences(_("This device has lost the host."), held)
    assert lobby is not None
    away = [device for device in lobby.missing if device.number != party.me]
    if party.is_over:
        return _("The game is over. A device that missed its end gets it on joining again.")
    if lobby.round and away:
        names = [each for device in away for each in lobby.names(device.number)]
        held = ngettext("{names} is missing.", "{names} are missing.", len(names), names=listed(names))
        return sentences(held, _("The game is held, and nothing is lost."))
    if lobby.round:
        return _("The game is held while you are here.") if peeking else _("Catching up with the game…")
    if isinstance(party, Host):
        return party.why_not_start() or _("Everyone has a seat. Press Start when you are ready.")
    return _("You are in. The host starts the game.")


def _inviting(inviter: Inviter, site: str) -> Child:
    host, invitation = inviter.host, inviter.invitation
    hosts, title = host.network.relay_hosts, h("h2", _("Invite a device"))
    if host.is_full:
        return title, h(
            "p", _("This table is full: {most} devices can join. Share one that is in already.", most=MOST_GUESTS)
        )
    problem = inviter.problem and h("p.warning", inviter.problem, role="alert")
    if invitation:
        code = _code(_("Invitation"), site + invitation.route)
    else:
        code = (
            h("div.actions", press_button(_("Try again"), "prepare"))
            if problem
            else h("p.note", _("Making an invitation…"))
        )
    if host.by_relay:
        other = h("div.actions", press_button(_("Pair in the same room instead"), "direct", "quiet"))
        return (
            title,
            problem,
            h("p", _("One link for everyone, from anywhere.")),
            code,
            h("p.note", _contacts(hosts)),
            other,
        )
    by_link = bool(hosts) and h(
        "div.by-link", press_button(_("Invite with one link"), "relay"), h("p.note", _contacts(hosts))
    )
    scan = h("div.actions", press_button([icon("scan"), _("Scan the reply")], "scan_reply"))
    return (
        title,
        by_link,
        h("p", h("b", "1."), " ", _("The guest opens this with any camera, on the same Wi-Fi.")),
        code,
        site.startswith(_LOOPBACK)
        and h(
            "p.note",
            rich(
                "This address works only on this computer. For a home network, use {command}.",
                command=h("code", _SERVE),
            ),
        ),
        h("p", h("b", "2."), " ", _("They press Join, and show you a reply.")),
        h("p.note", _("Connecting…")) if inviter.connecting else problem,
        scan,
        _paste(_("Paste a reply"), "reply", _("Connect")),
    )


def _pairing(guest: Guest) -> Child:
    if guest.connected or (guest.by_relay and guest.room):
        return None
    if guest.reply:
        advice = _(
            "If nothing happens within 15 seconds of that, get on the host’s Wi-Fi or hotspot, and ask for a new "
            "invitation."
        )
        steps = h("p", _("The host scans this in their lobby, or pastes it there."))
        return h("h2", _("Your reply")), steps, _code(_("Reply"), guest.reply), h("p.note", advice)
    if guest.by_relay:
        return guest.problem and h("div.actions", press_button(_("Try again"), "enter", "primary"))
    return h("h2", _("Join again")), _take_invitation()


def _seating(party: Party, lobby: Lobby) -> Child:
    hosting, kit = isinstance(party, Host), kit_for(lobby.setup.game)
    arranging = hosting and not lobby.round
    watchers = [device for device in lobby.devices if not lobby.seats_of(device.number)]
    names = [_("this device") if each.number == party.me else lobby.names(each.number)[0] for each in watchers]
    options = link(_("Options"), f"#/{kit.game.name}/options?{_query(lobby)}", "small")
    hints = _("Hints are allowed.") if lobby.hints else _("Hints are off.")
    return (
        h("h2", kit.game.title, ([" ", h("span.tag", tag)] for tag in kit.tags(lobby.setup))),
        h("ul.lobby-seats", (_seat(party, lobby, seat) for seat in range(len(lobby.holders)))),
        names and h("p.note", _("Watching: {names}.", names=listed(names))),
        switch(_("Allow hints"), "hints", lobby.hints) if arranging else h("p.note", hints),
        arranging and h("div.actions", lobby.can_grow and press_button(_("Add a seat"), "grow", "small"), options),
    )


def _query(lobby: Lobby) -> str:
    return join_query(
        {field: value for field, value in setup_fields(lobby.game, lobby.setup).items() if field != "seed"}
    )


def _seat(party: Party, lobby: Lobby, number: int) -> Html:
    seat, own = lobby.setup.seats[number], lobby.holders[number] == party.me
    who: Child = player(seat)
    if own and not lobby.round:
        field = {"id": f"seat-name-{number}", "data_change": "name", "aria_label": _("Name of {name}", name=seat.shown)}
        box = h(
            "input",
            type="text",
            value="" if is_unnamed(seat) else seat.name,
            placeholder=seat.shown,
            dir="auto",
            **field,
        )
        who = h("span.player", marble(seat.colour), box)
    role = kit_for(lobby.setup.game).seat_role(number, len(lobby.holders))
    state = h(
        "small.bad" if lobby.is_vacant(number) else "small",
        " · ".join(filter(None, [role, _state(party, lobby, number)])),
    )
    return h("li", h("div", who, " ", state), h("div.actions", _choices(party, lobby, number)))


def _state(party: Party, lobby: Lobby, number: int) -> str:
    holder, cover = lobby.holders[number], lobby.covers[number]
    if holder == NOBODY:
        return _("Computer player") if lobby.setup.seats[number].is_bot else _("Open seat")
    if cover:
        return _("Missing: the host plays") if lobby.player_of(number) == HOST else _("Missing: a computer plays")
    if holder == party.me:
        return _("This device")
    device = lobby.device(holder)
    return _("Missing") if not (device and device.present) else _("The host") if holder == HOST else _("Joined ✓")


def _choices(party: Party, lobby: Lobby, number: int) -> Child:
    seat, holder, hosting = lobby.setup.seats[number], lobby.holders[number], isinstance(party, Host)

    def offer(label: str, key: str, kind: str = "small") -> Html:
        return press_button([label, h("span.spoken", " ", name(seat.shown))], f"{key}:{number}", kind)

    if lobby.round:
        if party.is_over or not lobby.is_vacant(number) or (hosting and lobby.covers[number]):
            return None
        return (
            (offer(_("Computer plays"), "computer"), offer(_("Play it here"), "here"))
            if hosting
            else offer(_("Sit here"), "sit")
        )
    if holder == party.me:
        return offer(_("Stand up"), "stand", "small.quiet")
    if not hosting:
        return (number in lobby.open_seats or lobby.is_vacant(number)) and offer(_("Sit here"), "sit")
    if holder != NOBODY:
        return offer(_("Remove"), "dismiss", "small.quiet")
    levels = {0: _("A person"), **{level: level_name(level) for level in lobby.game.bots}}
    items = (h("option", text, value=level, selected=level == seat.level) for level, text in levels.items())
    label = _("Who plays {name}", name=seat.shown)
    return (
        h("select", items, id=f"seat-level-{number}", data_change="level", aria_label=label),
        not seat.is_bot and offer(_("Sit here"), "sit"),
        lobby.can_lose(number) and offer(_("Remove"), "shrink", "small.quiet"),
    )


def _next_step(party: Party, *, peeking: bool) -> Child:
    if not isinstance(party, Host):
        return None
    if not party.lobby.round:
        return press_button(_("Start"), "start", "" if party.why_not_start() else "primary")
    if not party.is_over and any(device.number != HOST for device in party.lobby.missing):
        return press_button(_("Finish on this device"), "finish", "small")
    return peeking and press_button(_("Back to the game"), "back", "primary")
