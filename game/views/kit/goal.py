"""The reason to go on with which a result ends."""

from typing import NamedTuple

from game.views.markup.html import Child


class Goal(NamedTuple):
    """One line above the result's main button. With a `label`, the main button leads to `address`."""

    line: str
    label: str = ""
    address: str = ""
    figures: Child = None  # What the goal is measured against, such as a personal best.
