"""The form for this device's preferences."""

from collections.abc import Callable

from game.table.options import Value
from game.views.common.html import Html, join
from game.views.common.widgets import choices, switch


def fields(value: Callable[[str], Value], game: str = "") -> Html:
    """The preferences that bear on `game`, or with none given, all of them."""
    paces = (("slow", "Slow"), ("normal", "Normal"), ("fast", "Fast"))
    seatings = (("auto", "Automatic"), ("facing", "Face to face"), ("beside", "Side by side"))
    themes = (("system", "Like my device"), ("light", "Light"), ("dark", "Dark"))
    dice = (
        switch("Play forced fills for me", "autofill", bool(value("autofill")), "When a roll has only one fill."),
        switch("Roll for me", "autoroll", bool(value("autoroll")), "After a moment in which you can take a fill back."),
        choices("Computer players’ pace at dice", "pace", paces, str(value("pace"))),
    )
    return join(
        switch("Sound and vibration", "sound", bool(value("sound"))),
        dice if game != "twelve" else None,
        choices("Seats in a card race", "seating", seatings, str(value("seating"))) if game in ("", "twelve") else None,
        choices("Theme", "theme", themes, str(value("theme"))),
    )
