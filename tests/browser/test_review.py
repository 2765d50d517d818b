"""The review, on the real page. What it says is tested in tests/views."""

import re

from playwright.sync_api import expect

from game.catalog import new_match
from game.data import links
from tests.views.reviews import by_bots, plink

SIZES = [(320, 568), (844, 390), (2560, 1440)]
WITHOUT_HAS = """() => {
    const closest = Element.prototype.closest;
    Element.prototype.closest = function (selector) {
        if (selector.includes(":has(")) throw new SyntaxError("Firefox 115 has no :has()");
        return closest.call(this, selector);
    };
}"""

QUESTION_IN_VIEW = """() => {
    const question = (document.querySelector("#step .tools") ?? document.querySelector("#step > :first-child"))
        .getBoundingClientRect();
    const buttons = document.querySelector("#moves").getBoundingClientRect();
    return question.top >= 0 && question.bottom <= Math.min(buttons.top, innerHeight);
}"""


def shared(match):
    return "#/shared/" + links.pack(match)


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def hole(page, number):
    return button(page, re.compile(f"^Hole {number},"))


def test_a_game_leads_to_its_review_and_mistakes_are_tried_again_by_touch(revisit, axe):
    match = by_bots("plink", holes="7", onedie="off")
    page = revisit("#/plink?seed=b&holes=7&onedie=off", size=(360, 640), touch=True)
    status = page.locator("#status")
    step = page.locator("#heading")
    for action in match.actions:
        if action.startswith("r"):
            button(page, "Roll").tap()
            expect(status).to_contain_text(f"Rolled {sum(map(int, action[1:]))}")
        else:
            for number in action[1:].split("."):
                hole(page, number).tap()
    page.get_by_role("dialog").get_by_role("link", name="Review").tap()
    expect(step).to_contain_text(f"Roll 1 of {match.state.rolls}")

    page.goto(shared(plink()))
    expect(step).to_contain_text("You rolled 12")
    button(page, "Next mistake").tap()
    expect(page.get_by_text("Can you find the best way to make 9?").first).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Ask the coach")).to_have_count(0)
    box = button(page, "Show the answer").bounding_box()
    for _ in range(2):  # The second tap must not hide the answer again.
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.get_by_role("img", name="Hole 9, empty, best")).to_be_attached()
    button(page, "Try it again").tap()
    hole(page, 9).tap()
    expect(status).to_contain_text("Nothing beats that.")
    assert axe(page) == []

    page.goto(shared(by_bots("twelve", teams="on", check="challenge")))
    page.get_by_role("radio", name="Greenhorn 4").check()
    expect(step).to_contain_text("Greenhorn 4 took")
    button(page, "Can you find it?").last.tap()
    card = page.locator("#felt button").first
    name = card.get_attribute("aria-label")
    card.tap()
    button(page, "Check").click()
    expect(status).to_contain_text("which doesn’t score")
    expect(page.locator("#step .remark")).to_be_in_viewport(ratio=1)
    expect(button(page, "Check")).to_be_focused()
    assert axe(page) == []
    button(page, "Show the answer").tap()
    page.get_by_role("link", name="Ask the coach").tap()
    expect(page.get_by_role("group", name="The hand").get_by_role("button", name=name)).to_be_visible()


def test_a_phone_shows_the_question_however_it_is_reached(revisit):
    def question_is_clear_of_the_buttons():
        expect(page.locator("#step")).to_contain_text("Can you find the best")
        page.wait_for_function(QUESTION_IN_VIEW)

    page = revisit(shared(plink()), size=(360, 640))
    button(page, "Try it again").click()
    question_is_clear_of_the_buttons()
    page.evaluate("scrollTo(0, 0)")
    button(page, "Next step").press("Enter")
    question_is_clear_of_the_buttons()
    page.evaluate("scrollTo(0, 0)")
    page.get_by_role("slider").fill("2")
    question_is_clear_of_the_buttons()
    opens_on_a_mistake = new_match("plink", {"dice": "own"}, ["r66", "f1.2.3.6", "r11"])
    for match in (opens_on_a_mistake, by_bots("twelve", players="3")):
        page.goto(shared(match))
        expect(page.get_by_role("heading", level=1)).to_contain_text(match.game.title)
        question_is_clear_of_the_buttons()


def test_the_keyboard_alone_does_it_all_and_never_loses_the_focus(revisit):
    page = revisit(shared(plink()))
    status = page.locator("#status")
    press = page.keyboard.press
    press("m")  # Letters do nothing until the focus is on the table.
    press("ArrowRight")
    press("ArrowRight")
    expect(status).to_contain_text("Roll 3 of 4. You rolled 2. Filled 2, the only way.")
    press("Tab")
    expect(button(page, "Previous step")).to_be_focused()
    press("m")
    expect(status).to_contain_text("Can you find the best way to make 9?")
    press("t")
    expect(button(page, "Try it again")).to_be_focused()
    press("t")
    expect(hole(page, 1)).to_be_focused()
    for _ in range(8):
        press("Tab")
    press("Enter")
    expect(status).to_contain_text("Best. You found it!")
    press("ArrowRight")
    expect(page.get_by_role("group", name="The table")).to_be_focused()
    page.get_by_role("slider").press("End")
    expect(status).to_contain_text("Stuck: no holes add up to 2.")
    expect(button(page, "Next step")).to_be_disabled()
    press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Next mistake")
    press("Escape")
    expect(page.get_by_role("slider")).to_be_focused()


def test_a_missing_table_is_fetched_again_and_then_the_chart_leads_to_a_roll(new_page, ready, watch):
    watch.allow("duel-7")
    match = by_bots("duel", holes="7")
    page = new_page()
    page.route("**/duel-7*", lambda route: route.abort())
    page.goto(shared(match))
    expect(ready(page).get_by_role("main")).to_contain_text(re.compile(r"duel-7\S*\.bin"))
    page.unroute("**/duel-7*")
    button(page, "Try again").click()
    expect(page.get_by_role("heading", name="Luck and skill")).to_be_visible()
    page.evaluate(WITHOUT_HAS)
    chart = page.get_by_role("img", name="Chart: Chance of winning")
    chart.click(position={"x": chart.bounding_box()["width"] - 1, "y": 50})
    expect(page.locator("#heading")).to_contain_text(f"Roll {match.state.rolls} of {match.state.rolls}")
    button(page, "Share").click()
    button(page, "Send a replay").click()
    expect(page.get_by_role("dialog", name="Send a replay")).to_be_visible()


def test_every_game_fits_every_screen_and_is_clean_under_axe(revisit, axe_in_both_themes):
    page = revisit("#/coach")
    for match in (
        by_bots("duel", holes="9", players="WWWWWWWWWWWWWWWWWWWWWWWW,<b>Ann</b>"),
        by_bots("shootout", players="12", target="60"),
        by_bots("twelve", players="3", check="challenge"),
    ):
        page.goto(shared(match))
        expect(page.get_by_role("heading", level=1)).to_contain_text(match.game.title)
        button(page, "Next mistake").click()
        page.locator("summary").first.click()
        expect(page.locator("#report")).to_contain_text(match.setup.seats[1].name)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function("() => document.documentElement.scrollWidth <= innerWidth")
        assert axe_in_both_themes(page) == []
