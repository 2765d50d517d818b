"""The form for this device's preferences."""

from collections.abc import Iterable

from game.core.messages import _, pgettext
from game.core.protocol import Setup
from game.views.kit.kit import Kit
from game.views.markup.html import Html, join
from game.views.markup.widgets import choices, switch
from game.views.shell.shell import Shell


def fields(shell: Shell, kits: Iterable[Kit[object]], setup: Setup | None = None) -> Html:
    """The preferences that apply to these games or, given a `setup`, to its seats and options. None is shown twice."""
    preferences = shell.preferences
    spoken = _("Instructions and answers are spoken as they appear.")
    themes = (("system", _("Like my device")), ("light", _("Light")), ("dark", _("Dark")))
    sizes = (("normal", pgettext("size", "Normal")), ("large", pgettext("size", "Large")))
    return join(
        choices(_("Numbers and text"), "size", sizes, str(preferences["size"])),
        switch(_("Sound and vibration"), "sound", bool(preferences["sound"])),
        shell.speech.available and switch(_("Read everything aloud"), "speech", bool(preferences["speech"]), spoken),
        dict.fromkeys(kit.settings(preferences, setup) for kit in kits),
        choices(_("Theme"), "theme", themes, str(preferences["theme"])),
    )
