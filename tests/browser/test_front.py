"""The front page, the options and the settings."""

import re

from playwright.sync_api import expect

from tests.browser.playing import button, hole, roll, seat
from tests.browser.saves import on_the_table


def link(page, name):
    return page.get_by_role("link", name=name)


def test_one_tap_starts_each_game_and_back_and_forward_work(revisit):
    page = revisit()
    for name, sign in (
        ("Plink the Can", hole(page, 12)),
        (re.compile("^Quick"), page.get_by_text("7 holes", exact=True).filter(visible=True)),
        ("Shoot Out", page.get_by_role("rowheader", name="Deputy")),
        ("Multiple of Twelve", button(page, "Menu")),
    ):
        page.get_by_role("list", name="Games").get_by_role("link", name=name).click()
        expect(sign).to_be_visible()
        page.go_back()
        expect(page.get_by_role("heading", name="Table Twelve")).to_be_visible()
        page.go_forward()
        expect(sign).to_be_visible()
        page.go_back()


def test_a_bad_route_or_option_gets_a_message_and_the_front_page(revisit):
    page = revisit()
    for route, message in (
        ("#/chess", "There is no page called “chess”."),
        ("#/plink?holes=40", "from 6 to 12, not “40”"),
        ("#/duel?theme=<b>pink", "not “<b>pink”"),
        ("#/rules/chess", "no game called “chess”"),
        ("#/shootout/options?players=13", "not 13"),
    ):
        page.goto(route)
        expect(page.locator("#notices")).to_contain_text(message)
        expect(link(page, "Plink the Can")).to_be_visible()


def test_options_are_remembered_and_odd_names_are_handled_kindly(revisit, ready):
    page = revisit("#/shootout/options", size=(360, 640))
    names = page.get_by_role("textbox", name="Name")
    page.get_by_label("Played by").last.select_option("A person")
    button(page, "Add a player").click()
    names.nth(0).fill("<b>Zoë")
    names.nth(1).fill("x" * 30)
    button(page, "Add a player").click()
    button(page, "Start").click()
    expect(page.locator("#notices")).to_contain_text("too long")
    expect(names.nth(1)).to_have_value("x" * 30)
    names.nth(1).fill("<b>zoë")
    page.get_by_label("Or any target").fill("77")
    page.get_by_role("switch", name="Fair finish").check()
    page.get_by_label("Who starts").select_option("3")
    button(page, "Start").click()
    expect(page.locator(".slate")).to_contain_text("Target 77")
    expect(page.get_by_role("rowheader")).to_have_text(["<b>Zoë", "<b>zoë 2", "Player 3", "Player 4"])
    page.goto("#/shootout/options")
    ready(page.reload() and page)
    expect(names.first).to_have_value("<b>Zoë")
    expect(page.get_by_role("switch", name="Fair finish")).to_be_checked()


def test_three_people_are_warned_before_a_race_on_a_phone(revisit):
    page = revisit("#/twelve/options?players=3&bots=0", size=(360, 640))
    expect(page.get_by_role("alert")).to_contain_text("Three people have little room")
    page.get_by_label("Played by").last.select_option("Greenhorn (easy)")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_theme_follows_the_system_until_it_is_set_and_mute_is_remembered(revisit, ready):
    page = revisit("#/settings", color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 16, 11)")
    page.get_by_role("radio", name="Light").check()
    page.get_by_role("switch", name="Sound").uncheck()
    ready(page.reload() and page)
    expect(page.locator("body")).to_have_css("background-color", "rgb(241, 227, 200)")
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()


def test_start_keeps_the_routes_seed(revisit):
    page = revisit("#/plink/options?seed=kept")
    button(page, "Start").dblclick()
    roll(page)
    match = on_the_table(page)
    assert (match.setup.seed, len(match.actions)) == ("kept", 1)


def test_typing_a_name_in_a_computer_players_seat_makes_it_a_persons(revisit):
    page = revisit("#/twelve/options?bots=0,2", size=(360, 640), touch=True)
    page.get_by_role("textbox", name="Name").last.press_sequentially("Bo")
    expect(page.get_by_label("Played by").last.locator(":checked")).to_have_text("A person")
    expect(page.get_by_role("switch", name="Calculator")).to_have_count(2)
    button(page, "Start").tap()  # Straight from the field.
    expect(seat(page, "Bo")).to_be_visible()
    assert [each.is_bot for each in on_the_table(page).setup.seats] == [False, False]


def test_a_phones_first_screen_has_the_four_games_and_the_dailies(revisit):
    for size in ((320, 568), (360, 640), (844, 390)):
        page = revisit("#/", size=size)
        for route in ("plink", "duel", "shootout", "twelve", "daily"):
            expect(page.locator(f'#front a[href="#/{route}"]').first).to_be_in_viewport(ratio=1)
        link(page, "More").click()
        for tool in ("Class contest", "Things to print"):
            expect(page.get_by_role("link", name=tool, exact=True)).to_be_in_viewport(ratio=1)


def test_a_returning_player_is_not_told_to_start_and_nothing_moves_when_python_arrives(new_host, page, ready):
    host = new_host()
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(host.url + "#/duel?first=1")
    roll(ready(page))
    wasm = host.hold("pyodide-wasm")
    page.goto(host.url + "index.html")
    expect(link(page, "Keep playing")).to_be_visible()
    page.evaluate("document.fonts.ready")
    boxes = "(all) => all.map((each) => JSON.stringify(each.getBoundingClientRect()))"
    before = page.locator("#front a").evaluate_all(boxes)
    wasm.set()
    expect(link(ready(page), "Continue The Duel")).to_be_visible()
    expect(page.locator("#daily-left")).to_contain_text("to play")
    assert page.locator("#front a").evaluate_all(boxes) == before
