"""The computer players' faces, and the end of a race."""

import re

from game.views.markup.faces import face
from tests.play.steps import COUNTDOWN, fill, hand, play_hand

RACE = "#/twelve?seed=a&bots=0,4&wait=0"


def moods(markup):
    return re.findall(r'class="face (\w+)', markup)


def on_table(tab):
    return moods("".join(control.markup for control in tab.scene.controls))


def test_every_player_and_mood_has_its_own_drawing():
    looks = ("calm", "pleased", "impressed", "glum")
    assert len({face(strength, 0, mood).partition(">")[2] for strength in range(1, 6) for mood in looks}) == 20


def test_a_rival_admires_a_play_enjoys_its_own_and_never_gloats(device):
    tab = device.open(RACE).wait(COUNTDOWN)
    assert on_table(tab) == ["calm"]
    play_hand(tab)
    assert on_table(tab) == ["impressed"]
    while not tab.match.state.race.players[1].done:
        tab.wait(1000)
    assert on_table(tab) == ["pleased"]
    assert on_table(tab.press("Throw in")) == ["calm"]


def test_a_rival_at_dice_is_glum_only_when_it_is_stuck_itself(device):
    tab = device.open("#/duel?seed=a&holes=6&bots=0,2&first=1")
    seen = {}
    while len(seen) < 2:
        state = tab.match.state
        if state.stuck:
            seen[state.roller] = on_table(tab)
        if state.seat:
            tab.wait(200)
        elif state.phase == "fill":
            fill(tab, state.fills[0])
        else:
            tab.press("Roll")
    assert seen == {0: ["calm"], 1: ["glum"]}


def test_a_lost_race_is_celebrated_and_has_one_main_button(device):
    tab = device.open(RACE).wait(COUNTDOWN)
    play_hand(tab)
    while tab.match.state.race.deck:
        tab.wait(5000)
    assert hand(tab)
    tab.press("Throw in")
    while not tab.dialogs:
        tab.wait(1000)
    assert tab.match.result.winners == (1,)
    assert "Well played! You got 1 sum right." in tab.sheet_text
    assert tab.sounds[-1] == "win"
    assert moods(str(tab.sheet.body))[0] == "pleased"
    assert str(tab.sheet.body).count("button primary") == 1
