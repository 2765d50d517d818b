"""Applies the setting ``clock`` to a game that is about to begin. The game then keeps that timing for good."""

from collections.abc import Mapping

from game import catalog
from game.core.protocol import Setup
from game.data.preferences import Preferences


def as_preferred(setup: Setup, preferences: Preferences, asked: Mapping[str, str]) -> Setup:
    """The set-up with the timing that the player prefers, unless its address `asked` for another."""
    options = catalog.find(setup.game).with_clock(setup.options, asked, on=bool(preferences["clock"]))
    return setup._replace(options=options)
