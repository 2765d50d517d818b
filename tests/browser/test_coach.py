"""Ask the coach, on the real page. What it says is tested in tests/features/coach."""

import re

from playwright.sync_api import expect


def hole(page, number):
    return page.get_by_role("button", name=re.compile(f"^Hole {number},"))


def radio(page, group, name):
    return page.get_by_role("group", name=group).get_by_role("radio", name=name, exact=True)


def answers(page):
    return page.get_by_role("list", name="best first").get_by_role("listitem")


def test_a_board_is_tapped_in_and_the_duels_table_is_fetched_only_when_asked_for(new_page, ready, watch):
    watch.allow("duel-6")
    page = new_page(size=(360, 640), touch=True)
    asked = []
    page.route("**/duel-*", lambda route: (asked.append(route.request.url), route.abort()))
    page.goto("#/coach")
    radio(ready(page), "Holes", "6").tap()
    hole(page, 1).tap()
    radio(page, "Your roll", "9").tap()
    expect(page.locator("#status")).to_contain_text("Fill 4 + 5")
    radio(page, "Game", "Shoot Out").tap()
    expect(page).to_have_url(re.compile("game=shootout&holes=6&mine=1&roll=9"))
    page.reload()
    expect(answers(ready(page)).first).to_contain_text("3 + 6")
    assert asked == []
    page.get_by_role("radio", name="Duel").tap()
    expect(page.locator("#answer")).to_contain_text(re.compile(r"duel-6\S*\.bin"))
    page.unroute("**/duel-*")
    page.get_by_role("button", name="Try again").tap()
    hole(page, 2).press("Enter")
    hole(page, 2).press("Enter")
    expect(page.locator("#status")).to_contain_text("Hole 2 is the opponent’s. Best. Fill")
    expect(hole(page, 2)).to_be_focused()


def test_a_hand_is_typed_or_picked_on_a_small_phone_that_is_clean_under_axe(revisit, axe_in_both_themes):
    page = revisit("#/coach?game=twelve", size=(320, 568))
    typed = page.get_by_label("Or type the hand")
    typed.press_sequentially("6d, T♥ 6s 10c")
    expect(answers(page).first).to_contain_text("= 120")
    radio(page, "Suit", "hearts").check()
    page.get_by_role("button", name="Pick 2 of hearts").click()
    expect(typed).to_have_value("6D 10H 6S 10C 2H")
    typed.fill("6D 10H 6d")
    typed.press("Enter")
    expect(typed).to_have_accessible_description(re.compile("6 of diamonds .* is repeated"))
    expect(answers(page)).to_have_count(0)
    page.get_by_role("button", name="6 of spades", exact=True).click()
    expect(typed).to_have_value("6D 10H 10C 2H")
    typed.fill("AS 2S 3S 4S 5S 6S 7S")
    page.get_by_role("button", name="Pick King of hearts").click()
    expect(page.locator("#notices")).to_contain_text("at most seven cards")
    for fields, ranking in (
        ("game=duel&mine=1,4&theirs=2&roll=12", "Choices, best first"),
        ("game=twelve&hand=AS,AC,AH,10D,KS,QS,9D&limit=none", "Plays, best first"),
    ):
        page.goto(f"#/coach?{fields}")
        expect(page.get_by_role("list", name=ranking)).to_be_visible()
        assert axe_in_both_themes(page) == [] and page.evaluate("document.documentElement.scrollWidth") == 320


def test_an_address_that_is_written_late_never_undoes_a_move_to_another(revisit):
    page = revisit("#/coach?game=twelve")
    page.evaluate("""() => {
        const real = window.setTimeout, due = [], box = document.querySelector("#typed");
        window.setTimeout = (call, ms, name) => (name === "address" ? (due.push(call), 0) : real(call, ms, name));
        box.value = "6D 2H";
        box.dispatchEvent(new Event("input", { bubbles: true }));
        window.setTimeout = real;
        location.hash = "#/settings";
        due[0]("address");  // Before the page has heard of the move.
    }""")
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
