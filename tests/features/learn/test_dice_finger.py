"""The finger in the first puzzle of a dice stage."""

import pytest

from game import catalog

GAMES = [game for game in catalog.GAMES if game != "twelve"]


@pytest.mark.parametrize(
    "path", [f"{game}/{stage.name}" for game in GAMES for stage in catalog.stages(game) if stage.deal]
)
def test_following_the_finger_solves_the_first_puzzle(device, path):
    tab = device.open(f"#/learn/{path}")
    for _tap in range(30):
        if pointed := [each for each in tab.buttons() if "pointed" in each.css.split()]:
            tab.command(pointed[0].press)
    assert (tab.page.puzzle.status, tab.page.run.marks) == ("solved", {0: True})
