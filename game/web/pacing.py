"""Long work, done in slices between which the page can paint and answer."""

import asyncio
from collections.abc import Iterable
from typing import TypeVar

from game.web.device.timers import now

T = TypeVar("T")

_SLICE = 25  # Milliseconds.
_STEPS_PER_LOOK = 20  # Reading the clock costs about as much as a step.


async def paced(steps: Iterable[T]) -> list[T]:
    """`list(steps)`, without freezing the page."""
    done: list[T] = []
    due = 0.0
    for step in steps:
        if len(done) % _STEPS_PER_LOOK == 0 and now() > due:
            await asyncio.sleep(0)
            due = now() + _SLICE
        done.append(step)
    await asyncio.sleep(0)
    return done
