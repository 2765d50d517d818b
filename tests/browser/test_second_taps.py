"""The second half of a double tap, and a key that is still down, must not press what has only just appeared."""

from contextlib import contextmanager
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, centre, hand, hole, roll, seat, status
from tests.browser.saves import on_the_table
from tests.browser.stored import add_player, go, saved

PHONE = (360, 640)
PAIR = "#/twelve?seed=e46671&players=Ann,Bob&timed=off&wait=0&check=challenge"
TEAMS = "#/twelve?seed=e46671&teams=on&players=4&timed=off&wait=0&check=challenge"
_PASS = """(ms) => {
    const now = performance.now() + ms;
    performance.now = () => now;
    for (const animation of document.getAnimations()) animation.currentTime += ms;
}"""

pointers = pytest.mark.parametrize("touch", [True, False], ids=["touch", "mouse"])


@pytest.fixture
def revisit(revisit):
    """A dialog is still sliding in when the second tap lands."""
    return partial(revisit, reduced_motion="no-preference")


@contextmanager
def stopped_time(page):
    """The page's stopwatch and animations move only by `later(ms)`, so a busy machine can't stretch a double tap."""
    session = page.context.new_cdp_session(page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.evaluate(_PASS, 0)
    yield lambda ms: page.evaluate(_PASS, ms)
    stopped = page.evaluate("() => { const now = performance.now(); delete performance.now; return now }")
    session.send("Animation.setPlaybackRate", {"playbackRate": 1})
    session.detach()
    page.wait_for_function("(stopped) => performance.now() > stopped", arg=stopped)


def tap(page, point, touch):
    (page.touchscreen.tap if touch else page.mouse.click)(*point)


def at_rest(target):
    """Its box, once it has stopped moving and takes presses."""
    target.click(trial=True)
    return target.bounding_box()


def shared_point(*boxes):
    """The middle of where some boxes overlap, which they must."""
    point = []
    for start, size in (("x", "width"), ("y", "height")):
        low, high = max(box[start] for box in boxes), min(box[start] + box[size] for box in boxes)
        assert high - low > 2, f"A second tap could not hit this, so the test needs another layout: {boxes}"
        point.append((low + high) / 2)
    return point


def throw_in_until_one_hand_is_left(page, names):
    page.emulate_media(reduced_motion="reduce")
    for name in (names * 9)[:9]:
        button(seat(page, name), "Throw in").click()
    page.emulate_media(reduced_motion="no-preference")


@pointers
def test_twice_on_hint_plays_no_fill(revisit, touch):
    page = revisit("#/plink?seed=s25", size=PHONE, touch=touch)
    roll(page)
    x, y = shared_point(at_rest(button(page, "Hint")))
    point, choices = (x, y - 16), page.get_by_role("dialog")  # The very middle lies between two fills.
    with stopped_time(page) as later:
        tap(page, point, touch)
        expect(choices).to_be_attached()
        later(140)
        tap(page, point, touch)
        assert (choices.count(), on_the_table(page).state.phase) == (1, "fill")
        later(400)
        tap(page, point, touch)
    expect(status(page)).to_contain_text("You filled")  # So there was a fill under the finger.


@pointers
def test_twice_on_a_duel_length_abandons_nothing(revisit, touch):
    page = revisit("#/duel", size=PHONE, touch=touch)
    roll(page)
    question = page.get_by_role("dialog", name="Abandon your game?")
    answer = at_rest(button(go(page, "#/duel/new?holes=7"), "Start a new game"))
    button(page, "Keep playing").click()
    expect(hole(page, 1)).to_be_visible()
    length = go(page, "#/").get_by_role("link", name="Quick Duel")
    before = saved(page)
    lower = answer["y"] - at_rest(length)["y"]  # As a notice would push it.
    page.locator("#front").evaluate("(front, by) => front.style.marginTop = `${by}px`", lower)
    point = shared_point(answer, length.bounding_box())
    with stopped_time(page) as later:
        tap(page, point, touch)
        expect(question).to_be_attached()
        later(140)
        tap(page, point, touch)
    page.locator("#front").evaluate("(front) => front.style.marginTop = ''")
    button(question, "Keep playing").click(timeout=5000)
    assert saved(page) == before


@pytest.mark.parametrize("way", ["touch", "mouse", "Enter"])
def test_twice_on_accept_does_not_start_game_2(revisit, way):
    touch = way == "touch"
    page = revisit(TEAMS, size=PHONE, touch=touch)
    throw_in_until_one_hand_is_left(page, ["Player 1", "Player 3"])
    button(seat(page, "Player 3"), "Throw in").click()
    button(page, "Accept for Player 1").click()
    accept, onward = button(page, "Accept for Player 3"), button(page, "Start game 2")
    box = at_rest(accept)
    accept.focus()
    with stopped_time(page) as later:
        page.keyboard.press(way) if way == "Enter" else tap(page, shared_point(box), touch)
        expect(onward).to_be_attached()
        later(140)
        page.keyboard.press(way) if way == "Enter" else tap(page, shared_point(box), touch)
        assert on_the_table(page).state.between_races
    shared_point({**box, "x": box["x"] + box["width"] / 2 - 2, "width": 4}, at_rest(onward))
    onward.click()
    assert len(hand(seat(page, "Player 2"))) == 5


@pointers
def test_a_tap_meant_for_the_pad_does_not_accept_a_sheet_that_has_just_come(revisit, touch):
    page = revisit(PAIR, size=PHONE, touch=touch)
    throw_in_until_one_hand_is_left(page, ["Ann", "Bob"])
    at_rest(button(seat(page, "Bob"), "Throw in"))
    with stopped_time(page) as later:
        tap(page, centre(button(seat(page, "Bob"), "Throw in")), touch)
        expect(button(page, "Accept for Ann")).to_be_attached()
        later(250)
        tap(page, centre(button(page, "Accept for Ann")), touch)
        assert len(on_the_table(page).state.yet_to_accept) == 2
    button(page, "Accept for Ann").click()
    expect(button(page, "Accepted for Ann ✓")).to_be_disabled()
    assert on_the_table(page).result is None


def hold(page, key, until):
    page.keyboard.down(key)
    until()
    for _ in range(3):
        page.keyboard.down(key)
    page.keyboard.up(key)


def test_a_held_escape_neither_shuts_nor_reopens_the_menu(revisit):
    page = revisit("#/plink?seed=a")
    menu = page.get_by_role("dialog", name="Plink the Can")
    for state, count in (("visible", 1), ("hidden", 0)):
        hold(page, "Escape", until=partial(menu.wait_for, state=state))
        expect(menu).to_have_count(count)


@pytest.mark.parametrize("held", [True, False], ids=["held", "twice"])
def test_the_enter_that_opens_a_form_does_not_send_it(revisit, held):
    page = revisit("#/players")
    add_player(page, "Ann")
    button(page, "Edit Ann").focus()
    in_the_field = expect(page.get_by_label("Name")).to_be_focused
    with stopped_time(page) as later:
        if held:
            hold(page, "Enter", until=in_the_field)
        else:
            page.keyboard.press("Enter")
            in_the_field()
            later(140)
            page.keyboard.press("Enter")
        assert page.get_by_role("dialog").count() == 1
        for key in ("End", "a", "Enter"):
            page.keyboard.press(key)
    expect(button(page, "Edit Anna")).to_be_visible()


def test_twice_on_enter_does_not_reopen_the_dialog_that_it_shut(revisit):
    page = revisit("#/players")
    button(page, "Add a player").click()
    button(page, "Cancel").focus()
    with stopped_time(page) as later:
        page.keyboard.press("Enter")
        expect(button(page, "Add a player")).to_be_focused()
        later(140)
        page.keyboard.press("Enter")
        later(400)
        assert page.get_by_role("dialog").count() == 0
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_have_count(1)


def test_a_challenge_lands_on_the_play_that_was_showing_when_the_finger_went_down(revisit):
    page = revisit(PAIR)
    ann = seat(page, "Ann")
    for name in ("6 of spades", "Claim 144"):
        button(ann, name).click()
    page.mouse.move(*centre(button(seat(page, "Bob"), "Challenge the last play")))
    page.mouse.down()
    for name in (hand(ann)[0].name, "Claim 24"):
        button(ann, name).press("Enter")
    expect(status(page)).to_contain_text("Ann claims 24")
    page.mouse.up()
    expect(status(page)).to_contain_text("Bob challenges Ann’s 144")


@pointers
def test_quick_taps_on_holes_and_cards_all_count(revisit, touch):
    page = revisit("#/plink?seed=s25", size=PHONE, touch=touch)
    at_rest(button(page, "Roll"))
    with stopped_time(page):
        for target in (button(page, "Roll"), *(hole(page, number) for number in (1, 1, 1, 2, 3, 4))):
            tap(page, centre(target), touch)
        expect(status(page)).to_contain_text("You filled 1 + 2 + 3 + 4")
    you = seat(go(page, "#/twelve?seed=e46671&players=1&timed=off"))
    for card in hand(you):  # One of them lies where the last hole was, and so is shielded at first.
        at_rest(button(you, card.name))
    offer = page.get_by_role("link", name="Try one hand first")
    expect(offer).to_be_visible()
    names = (*["6 of diamonds"] * 3, "Times", "10 of hearts", "6 of spades", "Times", "10 of clubs", "Claim 120")
    points = [centre(button(you, name)) for name in names[:-1]]  # No card may move from under a finger.
    with stopped_time(page):
        for point in points:
            tap(page, point, touch)
        tap(page, centre(button(you, names[-1])), touch)
        expect(status(page)).to_contain_text("You claim 120")
    expect(offer).to_have_count(0)
