"""Stepping through every kind of game, and trying its decisions again."""

import html
import random
import re

import pytest

from game.core.address import read_route
from game.core.review import Decision
from game.views.kit.kit import kit_for
from game.views.kit.review import Review, ReviewStep, accuracy_text
from game.views.markup.remarks import Remark, grade_name
from game.views.scenes.scene import Sketch
from game.views.shell.inputs import Key
from tests.views.reviews import PHONE, best_presses, by_bots, page_of, plink, replay_address, words

GAMES = [
    ("plink", {"holes": "6"}),
    ("plink", {"dice": "own", "onedie": "off"}),
    ("duel", {"holes": "7", "players": "<i>,B"}),
    ("shootout", {"holes": "6", "players": "12", "target": "30", "fair": "on"}),
    ("shootout", {"holes": "6", "target": "60", "sweep": "on", "first": "2"}),
    ("twelve", {"players": "1", "limit": "none", "interval": "10"}),
    ("twelve", {"players": "<i>,B,C,D", "teams": "on", "check": "challenge"}),
]


def position_on_show(page):
    """Read from the page's own link to the coach."""
    address = re.search('href="(#/coach.*?)"', page.markup())[1]
    fields = read_route(html.unescape(address)).fields
    return kit_for(fields["game"]).coach_form(fields).position


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("name", "fields"), GAMES)
def test_every_step_is_shown_and_every_decision_can_be_put_right(name, fields, seed):
    page = page_of(by_bots(name, seed=str(seed), **fields))
    review = page.review
    for at, step in enumerate(review.steps):
        assert page.go(at).startswith(review.step_name()) and "<i>" not in review.panel()
        assert review.trying == bool(step.decision and step.decision.is_mistake)
        review.show_answer()
        assert "<i>" not in review.panel()
        assert not any(control.press for control in review.scene(PHONE).controls)
        position = position_on_show(page)
        assert position == (review.hand if name == "twelve" else review.step).position
        if step.decision:
            assert grade_name(step.decision.grade) in words(review.panel())
            assert "Best" not in page.retry() + words(review.panel())
            said = [review.press(key) for key in best_presses(position)]
            assert said[-1].startswith("Best.")
        else:
            assert page.retry() == "" and not review.trying
    for seat in range(len(review.seats)):
        page.choose_seat(seat)
        assert "<i>" not in page.markup() + page.report()


@pytest.mark.parametrize(("name", "fields"), GAMES)
def test_any_presses_during_a_try_get_an_answer(name, fields):
    review = page_of(by_bots(name, seed="1", **fields)).review
    chance = random.Random(1)
    for at in (at for at, step in enumerate(review.steps) if step.decision):
        review.go(at, trying=True)
        for _ in range(15):
            keys = [c.press for c in review.scene(PHONE).controls if c.press] + re.findall(
                'press="(.*?)"', review.panel()
            )
            assert review.press(chance.choice(keys))


def test_next_mistake_visits_the_seats_own_and_comes_round_again():
    page = page_of(by_bots("duel", seed="0", holes="9"))
    review = page.review
    visited = []
    page.choose_seat(1)
    page.go(0)
    for _ in range(len(review.mistakes) + 1):
        page.next_mistake()
        assert review.step.seat == 1 and review.step.cost > 0
        visited.append(review.at)
    assert len(visited) > 3 and visited == [*review.mistakes, review.mistakes[0]]


@pytest.mark.parametrize("name", ["duel", "shootout", "twelve"])
def test_picking_a_player_shows_their_play_and_ends_a_try(name):
    page = page_of(by_bots(name, players="Ann,Bob"))
    page.next_mistake()
    assert page.review.trying and "Ann" in page.text("heading")
    anns = page.review.attempt
    assert page.choose_seat(1).startswith("Bob. Accuracy ")
    assert page.review.attempt is not anns and "Bob" in page.text("heading") and "Ann" not in page.text("heading")


def cursor(page):
    return page.tab.screen.regions["chart-cursor"]


def test_the_ends_of_the_chart_lead_to_the_ends_of_the_game():
    page = page_of(plink())
    assert page.click_chart(1).startswith("Roll 4 of 4.") and 'x1="100.00%"' in cursor(page)
    assert page.click_chart(0).startswith("Roll 1 of 4.") and 'x1="25.00%"' in cursor(page)


def test_only_flawless_play_shows_100():
    assert [accuracy_text(figure) for figure in (100, 99.9, 0, None)] == ["100", "99", "0", "–"]


def test_a_game_need_only_give_its_steps_a_scene_and_a_remark(monkeypatch):
    class Bare(Review):
        def scene(self, viewport):
            return Sketch(viewport).scene

        def judgement(self):
            return Remark("Took two.")

    async def open_review(_kit, match):
        return Bare(match, [ReviewStep(0), ReviewStep(0, Decision(4, 1, 0, "blunder"))])

    monkeypatch.setattr(type(kit_for("plink")), "review", open_review)
    page = page_of(plink())
    assert page.next_mistake() == "Step 2 of 2. You. Took two."
    shown = words(page.markup() + page.report())
    assert "25 Accuracy Best choice in 0 of 1 decision; 1 big miss." in shown
    assert "Try it again" not in shown and "Ask the coach" not in shown and page.retry() == ""


def test_the_arrows_step_anywhere_but_on_the_slider_and_letters_only_at_the_table(device):
    def key(code, *focus_within):
        return tab.shell.key(Key(code, code, within=lambda selector: selector in focus_within))

    tab = device.open(replay_address(plink()))
    assert tab.markup.find("back").attributes["aria-disabled"] == "true"
    assert not key("KeyM") and not key("ArrowRight", "#place") and not key("ArrowRight", ".scroller")
    assert key("ArrowRight") and key("ArrowRight")
    slider = tab.field("place")
    assert (slider.value, slider.attributes["aria-valuetext"]) == ("3", "Roll 3 of 4")
    assert key("KeyM", ".stepper") and "Can you find the best way to make 9?" in tab.status
    assert key("KeyT", ".stepper") and tab.screen.focused == "#retry"
    assert key("?") and "Next mistake" in tab.sheet_text


def test_a_row_of_the_report_leads_to_its_hand(device):
    tab = device.open(replay_address(by_bots("twelve", players="1"))).press("Show hand 3")
    assert tab.status.startswith("Hand 3 of") and tab.screen.focused == "#place"


def test_a_missing_table_of_odds_can_be_fetched_again(device):
    tab = device.open("#/")
    tab.browser.unreachable = True
    assert "The table of odds is missing" in tab.visit(replay_address(by_bots("duel", holes="7"))).markup.text
    assert not tab.shell.key(Key("ArrowRight", "ArrowRight"))
    tab.browser.unreachable = False
    assert "Luck and skill" in tab.press("Try again").markup.text


def test_the_game_and_its_position_can_be_shared_and_an_embed_links_to_the_replay(device):
    address = replay_address(plink())
    tab = device.open(address, frame="post").wait(0)
    assert tab.browser.full_app_link == address
    assert "Share or embed this position" not in tab.markup.text
    replay, position = tab.press("Share", "Send a replay", "Share", "Share or embed this position").shareables
    assert replay.route == address and position.route.startswith("#/puzzle?game=plink")
