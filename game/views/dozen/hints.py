"""A hint in a dice game: every choice, with its exact value."""

from collections.abc import Sequence

from game.dozen.hints import Choice
from game.dozen.state import DiceState
from game.views.common.html import Html, h, join
from game.views.common.widgets import closer


def hint_sheet(state: DiceState, choices: Sequence[Choice]) -> tuple[str, Html]:
    """A dialog's title and body. Each choice closes it with its place in `choices`."""
    buttons = []
    for k, choice in enumerate(choices):
        best = choice.value == choices[0].value
        words = [h("span", choice.name, " ★" * best), " ", h("span", choice.text)]
        buttons.append(closer(words, str(k), "primary" * best))
    title = f"Ways to make {state.roll}" if state.phase == "fill" else "One die or two?"
    note = h("p.note", "Best first, with perfect play afterwards. Pick one to play it.")
    return title, join(note, h("div.options-list", buttons))
