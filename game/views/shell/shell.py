"""Everything that a page or a table can ask of its surroundings."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence

from game.core.address import read_route
from game.core.messages import _
from game.data.device_data import DeviceData
from game.data.preferences import Preferences
from game.play.shown import LastShown
from game.play.timers import Timers
from game.views.markup.html import Child, h
from game.views.markup.widgets import close_button
from game.views.shell.devices import Devices
from game.views.shell.dialog import Dialog
from game.views.shell.inputs import Input
from game.views.shell.screen import Screen
from game.views.shell.speech import Speech

NewTimers = Callable[[Callable[[Exception], None]], Timers]
"""Makes timers, given the function that hears what their tasks raise."""


class Shell(ABC):
    """`Navigator` adds the rest: opening pages, drawing them, and passing them what the player does."""

    def __init__(
        self, data: DeviceData, screen: Screen, devices: Devices, new_timers: NewTimers, *, embedded: bool
    ) -> None:
        self.data = data
        self.screen = screen
        self.devices = devices
        self.embedded = embedded
        self.preferences = Preferences(data, silent=embedded)
        self.speech = Speech(devices.voice, self.preferences)
        self.timers = new_timers(self.recover)  # Leaving a page cancels these,
        self.lasting_timers = new_timers(self.recover)  # but not these.
        self.dialogs: list[Dialog] = []  # Those that are open, the topmost last.
        self.first_route = read_route(devices.history.address())
        self.shown = LastShown()

    # Navigation

    @abstractmethod
    def go(self, address: str, game: str = "", *, replace: bool = False, saying: str = "") -> None:
        """Open an address afresh. `game` is the id of the game that is meant, if the address could open several."""

    @abstractmethod
    def reload(self, problem: str = "") -> None:
        """Open the current address again, from what is stored."""

    @abstractmethod
    def rewrite(self, address: str | None = None, game: str | None = None) -> None:
        """Change the address, or the game that a reload comes back to, without opening anything."""

    @abstractmethod
    def recover(self, error: Exception) -> None:
        """Tell the player about an error, and carry on."""

    # Drawing

    @abstractmethod
    def draw(self) -> None:
        """Show the page as it is now. That happens after every press anyway, so call this after a timer or a wait."""

    @abstractmethod
    def draw_now(self) -> None:
        """The same, without waiting for the end of the press that is being handled."""

    def focus(self, *selectors: str) -> None:
        """Focus the first of these that is on the screen."""
        self.draw_now()
        self.screen.focus(*selectors)

    def scroll_to(self, selector: str, *, to_top: bool = False) -> bool:
        """Scroll an element into view, or to the top of the window. Returns whether the page moved."""
        self.draw_now()
        return self.screen.scroll_to(selector, to_top=to_top)

    def text_in(self, box_id: str) -> str:
        """What a text box holds, or "" if there is none. Typing is kept until the box's markup gives a new value."""
        return self.screen.text_in(box_id)

    def set_text(self, box_id: str, text: str) -> None:
        self.draw_now()
        self.screen.set_text(box_id, text)

    def guard_second_tap(self, *, unasked: bool = False) -> None:
        """Keep the second half of a double tap from pressing what has just appeared.

        What appears `unasked` may come under any finger, so it is guarded all over.
        """
        self.screen.guard_second_tap(unasked=unasked)

    # Dialogs

    def dialog(
        self,
        title: str,
        *body: Child,
        kind: str = "",
        owner: object = None,
        on_press: Callable[[str], object] | None = None,
        unasked: bool = False,
    ) -> Dialog:
        """Open a dialog. Its controls call the ``do_`` methods of `owner`, or else of the page.

        Alternatively, `on_press` hears each `command_button`.
        """
        for twin in [dialog for dialog in self.dialogs if dialog.title == title]:
            twin.close()  # A quick second press can arrive before the first has opened its dialog.
        dialog = Dialog(self, title, body, kind, owner, on_press, unasked)
        self.draw_now()
        self.screen.show_dialog(dialog)
        self.dialogs.append(dialog)
        self.guard_second_tap(unasked=unasked)
        self.interrupt()
        return dialog

    async def confirm(self, title: str, text: str, yes: str, no: str = "") -> bool:
        buttons = h("div.actions", close_button(no or _("Cancel")), close_button(yes, "yes", "danger"))
        return await self.dialog(title, h("p", text), buttons).answer() == "yes"

    def close_dialogs(self) -> None:
        for dialog in self.dialogs[::-1]:
            dialog.close()

    def dialog_changed(self, dialog: Dialog) -> None:
        self.screen.show_dialog(dialog)

    def dialog_closed(self, dialog: Dialog) -> None:
        self.dialogs.remove(dialog)
        self.screen.close_dialog(dialog)
        self.guard_second_tap()
        if self.attended:
            self.carry_on()

    @property
    def covered(self) -> bool:
        """Whether a dialog is open."""
        return bool(self.dialogs)

    @property
    def attended(self) -> bool:
        """Whether the player can see the page."""
        return not self.dialogs and not self.screen.hidden

    @abstractmethod
    def interrupt(self) -> None:
        """Tell the page that the player can no longer see it."""

    @abstractmethod
    def carry_on(self) -> None:
        """Tell the page that the player can see it again."""

    # Messages and sound

    def notify(self, message: str, action: Child = None, *, lasting: bool = False) -> None:
        """Show a message until it is dismissed, or (unless it is `lasting`) until the player does something else.

        `action` is markup to put beside it, such as a link.
        """
        self.screen.notify(message, action, lasting=lasting)

    def withdraw(self, message: str) -> None:
        """Take down a message that is no longer true."""
        self.screen.withdraw(message)

    def announce(self, text: str, *, aloud: str | None = None) -> None:
        """Tell a screen reader. With `speech=on` it is read out too, or else `aloud` is, if it is given."""
        self.screen.announce(text)
        if not self.screen.hidden:
            self.speech.narrate(text if aloud is None else aloud)

    def voices_changed(self) -> None:
        """The device has gained or lost its voice for the page's language."""
        self.speech.voices_changed()
        self.draw()

    def sound(self, name: str) -> None:
        if name and self.preferences["sound"]:
            self.devices.speaker().play(name)

    async def prepare_sounds(self) -> None:
        if self.preferences["sound"]:
            await self.devices.speaker().prepare()

    # The device

    async def fetch(self, paths: Sequence[str]) -> None:
        """Make sure that these files of the package are there."""
        for path in paths:
            await self.devices.files.need_file(path)

    def picture(self, game: str) -> str:
        return self.devices.files.asset_url(f"assets/pictures/{game}.svg")

    @property
    def lively(self) -> bool:
        """Whether the player allows animation."""
        return self.screen.lively

    @property
    def key_layout(self) -> Mapping[str, str]:
        return self.devices.keyboard.layout

    def choose(self, field: Input) -> None:
        """Apply a change made in a form of preferences."""
        self.preferences.choose(field.name, field.value)
        self.apply_preferences()
        if field.name == "sound":
            self.timers.spawn(self._play_sample_sound())
        elif field.name == "speech":
            self.speech.stop()
            self.speech.narrate(_("I will read to you."))

    def apply_preferences(self) -> None:
        self.screen.set_theme(str(self.preferences["theme"]))
        self.screen.set_size(str(self.preferences["size"]))
        self.resized()

    @abstractmethod
    def resized(self) -> None:
        """Draw the page again, since the window's size or a preference has changed."""

    async def _play_sample_sound(self) -> None:
        await self.prepare_sounds()
        self.sound("drop")
