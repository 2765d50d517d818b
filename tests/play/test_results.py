"""The top of a result, its Share button, and what a table keeps in view."""

import re

import pytest

from game import routes
from game.core.address import read_route
from game.data import links
from game.data.games import history
from game.dozen.review import Rolled
from game.features.review import offers
from game.views.dozen.daily.earlier_tries import TriesGrid
from game.views.markup.podium import finishers, podium
from tests.data.games import DAY, played
from tests.markup import Markup, text_of
from tests.play.steps import abandon, fill, play_dice
from tests.play.test_truth import by_the_sheriff
from tests.views.reviews import by_bots

DAILY = f"#/daily/plink/{DAY}"


def pressable(sheet):
    return [each.name for each in Markup(sheet.body).pressable]


def tries_in(markup):
    """Each row of the table of tries, in words."""
    table = re.search('<table class="retrace".*?</table>', markup)
    return [Markup(row).text for row in re.findall("<tr.*?</tr>", table[0])] if table else []


def on_table(tab):
    return tries_in("".join(control.markup for control in tab.scene.controls))


def test_twelve_players_are_all_on_the_podium_in_order_and_level_scores_share_a_place():
    shared = False
    for seed in range(8):
        match = by_bots("shootout", seed=str(seed), players="12", target="30", holes="6")
        order, scores = finishers(match, match.result), match.result.scores
        assert [side.score for side in order] == sorted(scores, reverse=True)
        assert [side.place for side in order] == [1 + sum(score > side.score for score in scores) for side in order]
        said = text_of(podium(match, match.result, ""))
        assert all(f"{seat.shown} {score}" in said for seat, score in zip(match.setup.seats, scores, strict=True))
        shared |= len({side.place for side in order}) < 12
    assert shared


def test_a_winner_from_behind_stands_first():
    match = by_the_sheriff("shootout", "seed=22&bots=0,3&sweep=on&holes=7")
    first, second = finishers(match, match.result)
    assert (first.won, first.place, second.place) == (True, 1, 2) and first.score < second.score


def test_a_team_stands_together_and_a_draw_crowns_nobody():
    match = by_bots("twelve", teams="on", players="A,B,C,D")
    a, b, c, d = match.result.scores
    said = text_of(podium(match, match.result, ""))
    assert f"A and B {a + b}".replace("-", "−") in said and f"C and D {c + d}".replace("-", "−") in said
    assert podium(match, match.result, "").count("Winner") == 1
    draw = match.result._replace(scores=(1, 2, 2, 1), winners=())
    assert [side.place for side in finishers(match, draw)] == [1, 1] and "Winner" not in podium(match, draw, "")


def test_one_share_button_leads_to_choices_that_say_what_the_other_person_gets(device):
    tab = device.open("#/plink?seed=a")
    assert pressable(play_dice(tab)) == ["Play a board you can win", "Play again", "Review", "Share", "Options", "Home"]
    assert pressable(tab.press("Share").sheet) == ["Dare a friend", "Send a replay"]
    assert "They play the same deal" in tab.sheet_text and "They watch this game" in tab.sheet_text
    assert tab.key("Escape").shareables == [] and tab.sheet.title == "Best with these rolls!"
    tab.press("Share", "Dare a friend", "Share", "Send a replay")
    assert [shareable.route for shareable in tab.shareables] == [
        f"#/{kind}/{links.pack(tab.match)}" for kind in ("challenge", "shared")
    ]


def test_real_dice_have_only_a_replay_to_share(device):
    tab = fill(device.open("#/plink?dice=own").press("Rolled 2"), [2]).press("Rolled 2", "Yes, it was 2").wait(2000)
    assert [shareable.title for shareable in tab.press("Share").shareables] == ["Send a replay"]


def test_the_review_offers_a_challenge_only_for_a_counted_game_of_this_device(device):
    def offered(address, match):
        return [shareable.title for shareable in device.run(offers.in_review(device.data, read_route(address), match))]

    def of_own(tab):
        play_dice(tab)
        return offered(f"#/review/{tab.playing.active.id}", tab.match)[0]

    theirs = played("plink")
    assert offered(f"#/shared/{links.pack(theirs)}", theirs) == ["Share these dice", "Send a replay"]
    tab = device.open(f"#/challenge/{links.pack(theirs)}")
    assert [of_own(tab), of_own(tab.press("Practise these dice"))] == ["Dare a friend", "Share these dice"]
    tab = device.open(DAILY)
    play_dice(tab)
    while "Try again" in pressable(tab.sheet):
        play_dice(tab.press("Try again"))
    filed = device.run(history.find(device.data, tab.playing.active.id))
    assert offered(f"#/review/{filed.record.id}", filed.match) == ["Post your score", "Send a replay"]
    assert offered(f"#/shared/{links.pack(filed.match)}", filed.match) == ["Send a replay"]


def test_daily_plink_keeps_the_same_players_earlier_tries_in_view(device):
    device.add_player("Ann")
    tab = device.open(DAILY, size=(320, 568))
    assert on_table(tab) == []
    sheet, actions = play_dice(tab), tab.match.actions
    rolls = " ".join(str(sum(map(int, action[1:]))) for action in actions if action[0] == "r")
    fills = " ".join(action[1:].replace(".", "+") for action in actions if action[0] == "f")
    first = [f"Rolls {rolls}", f"Try 1 {fills} ✕Stuck"]
    assert tries_in(sheet.body) == first and "Share" not in pressable(sheet)
    assert on_table(tab.reload()) == []
    assert on_table(tab.press("Try again")) == on_table(tab.press("Roll").reload()) == first

    device.add_player("Bob")
    assert on_table(device.open(DAILY)) == [] and on_table(tab.reload()) == first
    device.data.choose("ann")
    fill(tab, tab.match.state.fills[-1]).press("Take back")
    assert on_table(abandon(tab).visit(DAILY)) == [*first, "Try 2 –Abandoned"]
    assert len(tries_in(play_dice(tab).body)) == 4


def test_a_try_whose_single_die_changed_a_roll_has_rolls_of_its_own():
    three, stuck = Rolled(3, frozenset({3}), False), frozenset()
    tries = [[three], [three, Rolled(9, stuck, True)], [three, Rolled(4, stuck, True)]]
    table = TriesGrid(tries, [False] * 3, [False] * 3)
    assert [row for row in tries_in(table.markup()) if "Rolls" in row] == ["Rolls 3 9", "Rolls 3 4"]
    assert table.rows == len(tries_in(table.markup())) == 5


@pytest.mark.parametrize("players", [5, 12])
@pytest.mark.parametrize("size", [(320, 568), (360, 640)])
def test_a_crowded_slate_shows_the_target_the_last_round_and_the_turns_points(device, players, size):
    tab = device.open(f"#/shootout?players={players}&dice=own&first=1&target=9&fair=on", size=size)
    assert fill(tab.press("Rolled 9"), [2, 7]).text("slate").startswith("Target 9 This turn: +9")
    assert tab.press("Rolled 2").text("slate").startswith("Last round This turn: +0")


def test_always_two_dice_has_a_best_of_its_own(device):
    tab = device.open("#/plink?seed=a")
    play_dice(tab)
    play_dice(tab.visit("#/plink?seed=b&onedie=off"))
    assert sorted(game.scoring for game in device.run(history.summaries(device.data))) == ["", "two-dice"]
    assert "New best" not in tab.sheet_text


def test_the_options_are_one_tap_from_a_menu_and_from_a_result(device):
    tab = device.open("#/plink?seed=a")
    assert tab.press("Menu", "New game…").markup.text.endswith("Start Share these dice")
    play_dice(tab.visit("#/plink?seed=a"))
    assert tab.press("Options").markup.text.endswith("Start Share these dice")


@pytest.mark.parametrize("tool", ["Plink the Can", "Practice"])
def test_back_from_a_tool_leads_to_more(device, tool):
    assert device.open("#/more").press(tool, "Back").page.title == "More"


@pytest.mark.parametrize(
    ("game", "instruction"),
    [("plink", "Fill all the holes you can."), ("duel", "Hold all six holes"), ("shootout", "first to reach 50")],
)
def test_a_closing_game_of_learn_shows_its_instruction(device, game, instruction):
    assert instruction in device.open(routes.STAGE_GAME.address(game, "game")).wait(3000).text()
