"""The dialog that adds, changes or removes a profile."""

from typing import TYPE_CHECKING

from pyodide.ffi import create_proxy

from game.club.profiles import Profile
from game.table.chance import fresh_seed
from game.table.errors import quoted
from game.table.seats import COLOUR_COUNT
from game.views.pages import people
from game.web import players, saving
from game.web.device import dom
from game.web.shell.dialog import Dialog

if TYPE_CHECKING:
    from game.web.app import App


class ProfileForm:
    def __init__(self, app: "App", profile: Profile | None = None) -> None:
        self.app = app
        used = [known.colour for known in players.profiles()]
        self.profile = profile or Profile(fresh_seed(), "", min(range(COLOUR_COUNT), key=used.count))
        body = people.form(self.profile, new=profile is None, first=not used)
        self.dialog = Dialog(app, "Edit player" if profile else "Add a player", body, owner=self, kind="profile")

    async def ask(self) -> Profile | None:
        """The profile as saved, or None if it was not."""
        field = self._find("#profile-name")
        on_key = create_proxy(lambda event: self.app.run(lambda: self._key(event)))
        field.addEventListener("keydown", on_key)
        dom.focus(field)
        try:
            answer = await self.dialog.answer()
        finally:
            field.removeEventListener("keydown", on_key)
            on_key.destroy()
        if answer == "remove":
            await self._remove()
        return players.roster().find(self.profile.id) if answer == "saved" else None

    def _find(self, selector: str) -> dom.Element:
        return dom.find(selector, self.dialog.element)

    def _key(self, event: dom.Event) -> None:
        if event.key == "Enter" and not event.isComposing:
            event.preventDefault()
            self.do_save(None)

    def do_choose(self, _: dom.Element) -> None:
        """The switches are read on saving."""

    def do_save(self, _: dom.Element) -> None:
        heir = self._find("#profile-heir")
        profile = self.profile._replace(
            name=self._find("#profile-name").value,
            colour=int(self._find("[name=colour]:checked").value),
            calculator=bool(self._find("#profile-calculator").checked),
            inherits=saving.now() + 1 if heir and heir.checked else self.profile.inherits,
        )
        players.save(players.roster().with_profile(profile))
        self.dialog.close("saved")

    async def _remove(self) -> None:
        text = "Their finished games stay in the history, under their name."
        if await self.app.confirm(f"Remove {quoted(self.profile.name)}?", text, "Remove"):
            players.save(players.roster().without(self.profile.id))
