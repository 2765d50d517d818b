"""The options that change how the app looks, sounds and is paced, and no rule. They can go with any route."""

from game.core.options import Option

OPTIONS = {
    option.name: option
    for option in (
        Option("theme", "system", words=("system", "light", "dark")),
        Option("size", "normal", words=("normal", "large")),
        Option("clock", True),
        Option("sound", True),
        Option("speech", False),
        Option("autofill", False),
        Option("autoroll", False),
        Option("pace", "normal", words=("slow", "normal", "fast")),
        Option("seating", "auto", words=("auto", "facing", "beside")),
    )
}
LANGUAGE = "lang"
"""A display option too, but the loader reads it, since the page has words before it has Python."""
