"""Settings and fixtures for every test."""

import gc
import random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from game.site.build import build
from game.site.cache import write_folder
from game.site.sources import Sources
from tests.simulated import Device

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")
gc.set_threshold(50_000)  # At the usual 700, a tenth of Python's time goes on looking for garbage.


@pytest.fixture(scope="session")
def built():
    """The files of the built site, by path. Do not change them."""
    return build()


@pytest.fixture
def sources(tmp_path):
    """A copy of the site's sources, to edit."""
    write_folder(tmp_path / "checkout", Sources.ours().read())
    return Sources(tmp_path / "checkout", tmp_path / "checkout/game")


@pytest.fixture(autouse=True)
def _seeded_deals(request, monkeypatch):
    """A game with no seed of its own is the same on every run of a test."""
    monkeypatch.setattr("game.core.chance.os", SimpleNamespace(urandom=random.Random(request.node.name).randbytes))


@pytest.fixture(autouse=True)
def _no_introductions(request, monkeypatch):
    """A race begins at once for a new player, unless the test asks for `introductions`."""

    async def none_due(*_arguments):
        return None

    if "introductions" not in request.fixturenames:
        monkeypatch.setattr("game.play.introduction.for_level", none_due)


@pytest.fixture
def introductions():
    """A player who is new to a level is offered its introduction, as in the real app."""


@pytest.fixture
def device():
    """A simulated device. `device.open("#/plink")` gives a tab."""
    with Device() as simulated:
        yield simulated
