"""The handicaps in the options form, which follow a name as it is typed."""

from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from game.data import exports
from tests.browser.playing import button
from tests.browser.stored import go, import_file
from tests.features.game.test_levels import begin, finish
from tests.simulated import Device


def three_racers():
    """An export in which Ann takes 4 seconds a hand, Bo 16 and Cy 10."""
    with Device() as device:
        for name, think in (("Ann", 4000), ("Bo", 16_000), ("Cy", 10_000)):
            device.add_player(name)
            tab = begin(device)
            finish(tab, think)
            finish(tab.press("Rematch"), think)
        return device.run(exports.export(device.data, lambda *_progress: None))


def test_the_fields_the_note_and_the_race_agree_after_a_name_is_typed(visit):
    with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop.
        export = pool.submit(three_racers).result()
    page = visit("#/")
    import_file(page, export.encode())
    go(page, "#/twelve/options?players=Ann,Bo&level=1")
    page.get_by_role("switch", name="Handicap").check()
    delay = page.get_by_label("Hands lie face down").first
    note = page.locator("#handicap-note")
    expect(delay).to_have_value("12")

    page.locator("[id='name:1']").fill("Cy")
    page.keyboard.press("Tab")
    expect(delay).to_have_value("6")
    expect(note).to_contain_text("Ann’s hands lie face down for 6 seconds.")

    delay.select_option("3")
    expect(note).to_contain_text("As you chose: Ann’s hands lie face down for 3 seconds.")
    button(page, "Start").click()
    expect(page.get_by_role("status").filter(has_text="Ann’s hands lie face down for 3 seconds.")).to_be_attached()
