"""What a guest does before being in a room: read an invitation, and accept it."""

from game import catalog
from game.core.errors import TableError
from game.core.messages import _
from game.features.together import invitations
from game.features.together.connections import connections_of
from game.features.together.guest import Guest
from game.features.together.invitations import Invitation
from game.features.together.lobby_markup import relay_notice
from game.features.together.rooms import remember_name, typed_name
from game.play.network import HiddenAddress
from game.views.markup.html import Html, h
from game.views.markup.widgets import close_button, command_button
from game.views.pages.who_plays import who_plays
from game.views.shell.page import Page
from game.views.shell.shell import Shell


def read(shell: Shell, payload: str) -> Invitation:
    network = shell.devices.network
    invitation = invitations.read_invitation(payload, network.version)
    if not (invitation.serial or network.relay_hosts):
        raise TableError(_("This copy of Table Twelve has no relay. Open the invitation where it was made."))
    return invitation


def markup(shell: Shell, invitation: Invitation) -> Html:
    roster = shell.data.roster()
    returning = connections_of(shell).has_seat_in(invitation)
    name = typed_name(shell.data)
    enter = {"data_enter": "press", "data_press": "join"}
    box = h("input", type="text", id="guest-name", value=name, autocomplete="off", dir="auto", **enter)
    who = who_plays(roster) if roster.choices else h("label.field", _("Your name, if you like"), box)
    direct = _("The devices talk straight to each other, on the same network.")
    return h(
        "section.card",
        h("h2", _("You are invited to {game}", game=catalog.find(invitation.game).title)),
        h("p", _("You have been at this table, and will get your seat back.")) if returning else who,
        h("p.note", direct if invitation.serial else relay_notice(shell.devices.network.relay_hosts)),
        h(
            "div.actions",
            command_button(_("Join"), "join", "primary"),
            not returning and command_button(_("Just watch"), "watch"),
        ),
    )


async def join(page: Page, invitation: Invitation, *, watch: bool) -> Guest | None:
    """None if the camera is needed and the player says no."""
    shell = page.shell
    connections = connections_of(shell)
    name = shell.text_in("guest-name")
    if name:
        remember_name(shell.data, name)
    try:
        return await connections.join(invitation, name, watch=watch)
    except HiddenAddress as error:
        buttons = h("div.actions", close_button(_("Cancel")), close_button(_("Allow the camera"), "yes", "primary"))
        if page.closed or not await shell.dialog(_("One more step"), h("p", str(error)), buttons).answer():
            return None
    shell.devices.network.use_camera()
    return await connections.join(invitation, name, watch=watch)
