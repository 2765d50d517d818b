"""``#/players``: the profiles on this device."""

from game.views.common.widgets import page
from game.views.pages import people
from game.web import players, saving
from game.web.device import dom
from game.web.profile_form import ProfileForm
from game.web.shell.screen import Screen


class PlayersScreen(Screen):
    title = "Players"

    async def open(self) -> None:
        saving.attach(self.app)
        self._draw()

    def _draw(self) -> None:
        self.show(page(self.title, people.roster_page(players.roster())))

    async def do_add(self, _: dom.Element) -> None:
        if profile := await players.add_profile(self.app):
            self._draw()
            self.app.announce(f"Added {profile.name}.")

    async def do_edit(self, element: dom.Element) -> None:
        if profile := players.roster().find(dom.attribute(element, "data-profile")):
            await ProfileForm(self.app, profile).ask()
        self._draw()

    def do_who(self, element: dom.Element) -> None:
        players.choose(dom.attribute(element, "data-profile"))
        self._draw()
