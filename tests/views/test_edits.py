"""Editing a control's markup must give just what writing it afresh does."""

from itertools import pairwise
from xml.etree import ElementTree

import pytest

from game.views.common.edits import Edit, edits
from tests.play.steps import fill, play_hand


def tree(markup):
    return ElementTree.fromstring(f"<control>{markup}</control>".replace(" hidden>", ' hidden="">'))


def edited(markup, changes):
    root = tree(markup)
    elements = list(root.iter())
    for at, attribute, value, _counted in changes:
        if not attribute:
            elements[at][:], elements[at].text = [], value
        elif value is None:
            del elements[at].attrib[attribute]
        else:
            elements[at].set(attribute, value)
    return root


def shape(root):
    return [(each.tag, each.attrib, each.text or "", each.tail or "", len(each)) for each in root.iter()]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("", "8", [Edit(0, "", "8")]),
        ("<b>1</b><i><b>2</b></i>", "<b>1</b><i><b></b></i>", [Edit(3, "", "")]),
        ('<b data-count="net0">9</b>', '<b data-count="net0">12</b>', [Edit(1, "", "12", "net0")]),
        ('<p><b class="turn">a</b></p>', "<p><b>a</b></p>", [Edit(2, "class", None)]),
        ("<br><b hidden>a</b>", '<br><b class="x y">a</b>', [Edit(2, "class", "x y"), Edit(2, "hidden", None)]),
    ],
)
def test_text_classes_and_hiding_are_edited(old, new, expected):
    assert edits(old, new) == expected


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", "<b>1</b>"),
        ("<b>1</b>", "<i>1</i>"),
        ("<b>1</b>2", "<b>1</b>3"),
        ("1<b>2</b>", "3<b>2</b>"),
        ("<p>1<b>2</b></p>", "<p>3<b>2</b></p>"),
        ("<p><br>1</p>", "<p><br>2</p>"),
        ("<b></b><b></b>", "<b><b></b></b>"),
        ("<bdi>Ann</bdi>", "<bdi>&lt;Ann&gt;</bdi>"),
        ('<b data-hand="1">a</b>', '<b data-hand="2">a</b>'),
    ],
)
def test_anything_else_is_written_afresh(old, new):
    assert edits(old, new) is None


@pytest.mark.parametrize(
    "route", ["duel?holes=6", "shootout?target=60", "shootout?target=30&players=9", "twelve?timed=off&wait=0"]
)
def test_the_edits_of_a_whole_game_give_its_markup(device, route):
    tab = device.open(f"#/{route}&seed=a&bots=0" + ("" if "players" in route else "&players=<A>,B%26o"))
    scenes = [tab.scene]
    while not tab.match.result:
        if route.startswith("twelve"):
            play_hand(
                tab, next(who.group for who in tab.buttons("Throw in") if tab.button("Claim 12", who.group).enabled)
            )
        elif tab.match.state.phase == "fill":
            fill(tab, tab.match.state.fills[0])
        else:
            tab.press("Roll")
        scenes.append(tab.wait(500).scene)
    markups = [{control.key: control.markup for control in scene.controls} for scene in scenes]
    changed = {
        (old[key], new[key]) for old, new in pairwise(markups) for key in old if new.get(key, old[key]) != old[key]
    }
    cheap = [(old, new, changes) for old, new in changed if (changes := edits(old, new))]
    assert len(cheap) > len(changed) / 3
    for old, new, changes in cheap:
        assert shape(edited(old, changes)) == shape(tree(new))
