import pytest

from game.views.pages import sharing
from tests.play.steps import CARDS, COUNTDOWN, play_hand
from tests.simulated import Device


def challenge(timed):
    """Ann takes ten seconds over each hand. Also gives her net score after each."""
    with Device() as device:
        tab, nets = device.open(f"#/twelve?seed=pace&players=Ann&wait=0&timed={timed}"), []
        tab.wait(COUNTDOWN if timed == "on" else 0)
        for _ in range(10):
            play_hand(tab.wait(10_000), "Ann")
            nets.append(tab.match.state.race.players[0].net(20))
        return sharing.challenge(tab.match).route, nets


@pytest.mark.parametrize("timed", ["on", "off"])
def test_the_senders_strip_follows_the_clock(timed):
    link, nets = challenge(timed)
    with Device() as device:
        tab = device.open(link)
        if timed == "on":
            tab.press("Start").wait(COUNTDOWN)
        assert "Hand 1 of 10" in tab.wait(9_900).text(group="Ann")
        assert "Hand 3 of 10" in tab.wait(15_000).text(group="Ann")
        assert "Hand 3 of 10" in tab.reload().text(group="Ann")
        tab.press("Resume").wait(COUNTDOWN).do(lambda: tab.playing.press("read"))
        assert f"Ann was on hand 3 of 10 by now, with a score of {nets[1]}." in tab.status
        strip = tab.wait(90_000).text(group="Ann")
        assert "Finished" in strip and f"{nets[-1]} points" in strip
        assert not any(
            name in each.markup + each.label for name in CARDS for each in tab.scene.controls if each.group == "Ann"
        )


def test_a_deal_that_nobody_has_played_has_no_strip():
    with Device() as device:
        deal = sharing.deal(device.open("#/twelve?seed=pace&players=1&timed=off").match.setup).route
        assert "of 10" not in device.open(deal).text("pace")
