"""The profiles on this device."""

from typing import TYPE_CHECKING

from game.club import profiles as stored
from game.club.profiles import Profile, Roster
from game.club.reading import Damaged, TooNew
from game.web import saving

if TYPE_CHECKING:
    from game.web.app import App

__all__ = ["Profile", "add_profile", "choose", "current", "profiles", "roster", "save"]


def roster() -> Roster:
    store = saving.store()
    try:
        return stored.load(store)
    except TooNew as error:
        saving.tell(f"The list of players can't be opened. {error}")
    except Damaged as error:
        from game.club import damaged as aside

        saving.tell(f"The list of players was damaged, so it has been set aside (see Your data). {error}")
        text = store.get(stored.KEY) or ""
        if aside.put(store, aside.SetAside("The list of players", str(error), {stored.KEY: text})):
            store.remove(stored.KEY)
            if sound := stored.salvaged(text):
                save(Roster(sound))
                return Roster(sound)
    return Roster()


def save(changed: Roster) -> None:
    stored.save(saving.store(), changed)


def profiles() -> list[Profile]:
    return list(roster().profiles)


def current() -> Profile | None:
    """Who is playing dailies, links and one-tap games. None for a lone player."""
    return roster().current


def choose(profile_id: str) -> None:
    save(roster()._replace(chosen=profile_id))


async def add_profile(app: "App") -> Profile | None:
    """Ask for a new player, in a dialog."""
    from game.web.profile_form import ProfileForm

    saving.attach(app)
    return await ProfileForm(app).ask()
