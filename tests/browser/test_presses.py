"""A press does what was meant, once: beside a resting thumb, after the mouse, and on a page that has been changed."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, centre, fill, hand, roll, seat
from tests.browser.saves import on_the_table
from tests.browser.stored import go

PHONE = (360, 640)
PAIR = "#/twelve?seed=e46671&players=Ann,Bob&timed=off&wait=0&check=challenge"
_TRANSLATE = """() => {
    const texts = document.createTreeWalker(document.querySelector('.stage'), NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found) {
        const outer = document.createElement('font');
        text.replaceWith(outer);
        outer.appendChild(document.createElement('font')).append(text);
    }
}"""


@contextmanager
def resting_thumb(page, point):
    """Gives a function that taps a control with another finger, which may `slide` sideways before it lifts."""
    session = page.context.new_cdp_session(page)
    thumb = {"x": point[0], "y": point[1], "id": 0}

    def send(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def tap(target, slide=0):
        target.click(trial=True)
        x, y = centre(target)
        send("touchStart", thumb, {"x": x, "y": y, "id": 1})
        lifted = {"x": x + slide, "y": y, "id": 1}
        if slide:
            send("touchMove", thumb, lifted)
        send("touchEnd", lifted)

    send("touchStart", thumb)
    yield tap
    send("touchEnd")
    session.detach()


def test_buttons_of_pages_and_dialogs_work_beside_a_resting_thumb(revisit):
    page = revisit("#/players", size=PHONE, touch=True)
    with resting_thumb(page, (3, 600)) as tap:
        tap(button(page, "Add a player"), slide=30)
        expect(page.get_by_role("dialog")).to_have_count(0)
        tap(button(page, "Add a player"))
        expect(page.get_by_role("dialog")).to_have_count(1)
        tap(button(page, "Cancel"))
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_sprint_is_paused_beside_a_resting_thumb(revisit):
    page = revisit("#/practice/sprint", size=PHONE, touch=True)
    button(page, "Start").click()
    with resting_thumb(page, (2, 300)) as tap:
        tap(button(page, "Pause"))
        expect(button(page, "Resume")).to_be_visible()


def test_a_button_of_the_table_is_pressed_once_beside_a_resting_thumb(revisit):
    page = revisit(PAIR, size=PHONE, touch=True)
    card = button(seat(page, "Ann"), "6 of spades")
    with resting_thumb(page, centre(page.locator("[data-key='1/prompt']"))) as tap:
        tap(card)
    expect(card).to_have_attribute("aria-pressed", "true")


def test_enter_does_not_repeat_what_the_mouse_pressed(revisit):
    page = revisit(PAIR)
    ann = seat(page, "Ann")
    for name in ("6 of spades", "Claim 144"):
        button(ann, name).click()
    page.keyboard.press("KeyA")
    for key in ("Enter", "NumpadEnter"):
        page.keyboard.press(key)
    assert len(on_the_table(page).actions) == 1
    expect(button(ann, hand(ann)[0].name)).to_have_attribute("aria-pressed", "true")
    button(ann, "Claim 144").press("Enter")
    assert len(on_the_table(page).actions) == 2


def test_a_control_keeps_the_focus_when_it_changes(revisit):
    page = revisit(PAIR)
    card = button(seat(page, "Ann"), "6 of spades")
    card.press("Enter")
    expect(card).to_have_attribute("aria-pressed", "true")
    expect(card).to_be_focused()


def test_an_instant_double_click_makes_one_contest(revisit):
    page = revisit("#/class")
    page.locator("[data-do=create]").evaluate("(create) => { create.click(); create.click() }")
    page.wait_for_url("**/code")
    expect(go(page, "#/class").locator("#screen a.contest")).to_have_count(1)


def test_a_double_click_saves_one_file(revisit):
    page = revisit("#/data")
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    with page.expect_download():
        page.locator("[data-do=export]").evaluate("(button) => { button.click(); button.click() }")
    go(page, "#/")
    assert len(downloads) == 1


def test_a_translated_table_shows_the_same_scores(revisit):
    def scores(translate):
        page = revisit(f"#/shootout?seed=a&first=1&players=Ann,Bob&target={100 + translate}")
        roll(page)
        for holes in ([1, 4], [2]):
            if translate:
                page.evaluate(_TRANSLATE)
            fill(page, holes)
            roll(page)
        return [text.replace("101", "100") for text in page.locator(".control").all_text_contents()]

    assert scores(translate=True) == scores(translate=False)


@pytest.mark.parametrize("size", [PHONE, (844, 390)])
def test_a_notice_covers_no_control(revisit, size):
    page = revisit("#/twelve?seed=a&players=1&timed=off&level=1", size=size)
    notice = page.locator("#notices")
    expect(notice).not_to_be_empty()
    button(page, "Menu").click(trial=True)
    assert button(page, "Menu").bounding_box()["y"] >= notice.bounding_box()["height"]


def test_an_error_stays_until_the_player_does_something_about_it(revisit):
    page = revisit("#/coach?game=twelve&hand=AS,2S,3S,4S,5S,6S,7S", size=PHONE)
    notice = page.locator("#notices")
    button(page, "Pick King of spades").click()
    expect(notice).to_contain_text("at most seven cards")
    page.keyboard.press("Tab")
    page.evaluate("scrollTo(0, 0)")
    assert page.locator("#screen").bounding_box()["y"] >= notice.bounding_box()["height"] > 0
    button(page, "7 of spades").click()
    expect(notice).to_be_empty()


@pytest.mark.parametrize("touch", [True, False], ids=["touch", "mouse"])
def test_a_notice_about_the_field_being_left_neither_spoils_the_press_nor_is_cleared_by_it(revisit, touch):
    page = revisit("#/shootout/options", size=PHONE, touch=touch)
    names = page.get_by_role("textbox", name="Name")
    seats = names.count()
    names.first.fill("x" * 30)
    add = button(page, "Add a player")
    add.tap() if touch else add.click(delay=100)
    expect(names).to_have_count(seats + 1)
    expect(page.locator("#notices")).to_contain_text("too long")
