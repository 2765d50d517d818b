"""The form for this device's preferences."""

from collections.abc import Iterable

from game.core.messages import _
from game.views.kit.kit import Kit
from game.views.markup.html import Html, join
from game.views.markup.widgets import choices, switch
from game.views.shell.shell import Shell


def fields(shell: Shell, kits: Iterable[Kit[object]]) -> Html:
    """The preferences that apply to these games. Those that several games share are shown once."""
    preferences = shell.preferences
    spoken = _("Instructions and answers are spoken as they appear.")
    themes = (("system", _("Like my device")), ("light", _("Light")), ("dark", _("Dark")))
    return join(
        switch(_("Sound and vibration"), "sound", bool(preferences["sound"])),
        shell.speech.available and switch(_("Read everything aloud"), "speech", bool(preferences["speech"]), spoken),
        dict.fromkeys(kit.settings(preferences) for kit in kits),
        choices(_("Theme"), "theme", themes, str(preferences["theme"])),
    )
