"""The host's invitations: one for each guest in the same room, or one link for all through the relay."""

from game.play.together import invitations
from game.play.together.host import Host
from game.play.together.network import Offer
from game.table.chance import fresh_seed
from game.table.errors import TableError
from game.table.messages import _


class Inviter:
    """`problem` says why there is no invitation, or why the last reply came to nothing."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.problem = ""
        self.connecting = False
        self._offer: Offer | None = None
        self._serial = ""
        self._taken: invitations.Reply | None = None  # The last reply, unless it failed.
        self._busy = False

    @property
    def invitation(self) -> invitations.Invitation | None:
        host = self.host
        common = host.network.version, host.table, host.lobby.setup.game
        if host.by_relay:
            return invitations.Invitation(*common) if host.room else None
        return invitations.Invitation(*common, self._serial, self._offer.code) if self._offer else None

    async def prepare(self) -> None:
        """See that there is an invitation."""
        host = self.host
        if self._busy or self.invitation or host.closed:
            return
        self._busy = True
        try:
            if host.by_relay:
                host.room = await host.network.enter(host.table, host.connect)
            else:
                self._offer, self._serial = await host.network.offer(), fresh_seed()[:3]
        except TableError as error:
            self.problem = str(error)
            host.on_change()
            return
        finally:
            self._busy = False
        if host.closed:
            self.close()
        host.on_change()
        await self.prepare()  # The way may have been changed meanwhile.

    async def choose_way(self, *, by_relay: bool) -> None:
        """Guests who came through the relay stay."""
        self.host.by_relay, self.problem = by_relay, ""
        self.host.change(self.host.lobby, always=True)
        await self.prepare()

    async def connect(self, pasted: str) -> None:
        """Raises TableError for a reply that is of no use. An invitation is spent once a reply to it has been tried."""
        if self.connecting and not pasted.strip():  # A second press, on a box that the first has emptied.
            return
        reply, offer = invitations.reply_in(pasted), self._offer
        if reply == self._taken and self.connecting:
            return
        if reply == self._taken:
            raise TableError(_("That reply has been used. If its guest isn’t in, have them open the new invitation."))
        if reply.table != self.host.table:
            raise TableError(_("That reply is for another table. Have the guest open the invitation shown here."))
        if offer is None or reply.serial != self._serial:
            raise TableError(
                _("That reply answers an invitation that is used or old. Have the guest open the new one.")
            )
        self._offer, self._taken, self.connecting, self.problem = None, reply, True, ""
        self.host.on_change()
        self.host.timers.spawn(self.prepare())
        try:
            self.host.connect(await offer.accept(reply.answer))
        except TableError as error:
            offer.close()
            self._taken, self.problem = None, str(error)
        self.connecting = False
        self.host.on_change()

    def close(self) -> None:
        if self._offer:
            self._offer.close()
        if self.host.room:
            self.host.room.leave()
        self._offer = self.host.room = None
