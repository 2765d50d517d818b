"""Should an unexpected error ever happen, the player sees a message and gets their game back."""

import pytest
from playwright.sync_api import expect

from tests.browser import playing, saves
from tests.browser.moves import holes, python
from tests.browser.stored import go
from tests.browser.watching import Kept

MESSAGE = "Something went wrong"


@pytest.fixture(scope="module")
def kept(browser, site_url):
    """A page for planting faults in. Each plant does nothing once its faults are used up."""
    kept = Kept(browser, site_url)
    kept.page.clock.install()
    kept.page.goto("#/link")
    yield kept
    kept.page.context.close()


@pytest.fixture
def page(kept, watch, ready):
    kept.lend(watch)
    ready(kept.page).set_viewport_size({"width": 1024, "height": 640})
    kept.page.clock.run_for(3000)  # Two faults running would lead home.
    yield kept.page
    kept.empty()


@pytest.fixture
def sabotage(watch):
    """`sabotage(page, "module:Class.method")` makes the method's next `times` calls raise."""
    watch.allow("RuntimeError: a planted fault")

    def plant(page, target, times=1):
        module, path = target.split(":")
        owner, name = path.split(".")
        python(
            page,
            f"""
            from {module} import {owner}

            faults = [0] * {times}

            def plant(real={owner}.{name}, faults=faults):
                def faulty(*arguments, **options):
                    if faults:
                        faults.pop()
                        raise RuntimeError("a planted fault in {target}")
                    return real(*arguments, **options)
                {owner}.{name} = faulty

            plant()
            """,
        )

    return plant


def told(page, watch, target=""):
    expect(page.locator("#notices")).to_contain_text(MESSAGE)
    page.locator("html[data-state=ready]").wait_for(state="attached")
    assert any("Traceback" in problem and f"a planted fault in {target}" in problem for problem in watch.problems)


def after_one_fill(page):
    playing.roll(page)
    playing.fill(page, playing.offered_fills(page)[0])
    return page


FAULTS = {
    "game.views.dozen.game.table:DiceTable.command": lambda page: playing.button(page, "Roll").click(),
    "game.views.dozen.game.table:DiceTable.key_command": lambda page: page.keyboard.press("r"),
    "game.web.host.dialogs:DialogElement.__init__": lambda page: playing.button(page, "Menu").click(),
    "game.web.stage.painter:Painter.pieces": lambda page: page.set_viewport_size({"width": 700, "height": 700}),
}


def test_a_fault_in_a_press_a_key_a_coroutine_or_painting_is_owned_up_to_and_the_game_goes_on(page, watch, sabotage):
    for number, (target, act) in enumerate(FAULTS.items()):
        after_one_fill(go(page, f"#/plink?seed=recover&players=P{number}"))
        page.clock.run_for(3000)  # Two faults running would lead home.
        board, moves = holes(page), saves.on_the_table(page).actions
        expect(page.locator("#notices")).to_be_empty()
        sabotage(page, target)
        act(page)
        told(page, watch, target)
        assert (holes(page), saves.on_the_table(page).actions) == (board, moves)
        playing.roll(page)
        assert saves.on_the_table(page).actions[:-1] == moves


def test_a_fault_in_a_timer_leaves_a_race_paused_with_its_plays(page, watch, sabotage):
    go(page, "#/twelve?seed=recover&players=1&wait=0")
    playing.play_hand(playing.seat(page))
    cards = playing.hand(playing.seat(page))
    sabotage(page, "game.play.real_time:RealTimeMaster.catch_up")
    told(page, watch)
    playing.button(page, "Resume").click()
    assert playing.hand(playing.seat(page)) == cards
    assert len(saves.on_the_table(page).actions) == 1


def test_a_table_that_cannot_be_drawn_leads_home_and_keeps_the_game(page, watch, sabotage):
    after_one_fill(go(page, "#/plink"))
    moves = saves.on_the_table(page).actions
    sabotage(page, "game.web.stage.overlay:Overlay.show", times=1000)
    page.set_viewport_size({"width": 700, "height": 700})
    expect(page.locator("#front")).to_be_visible()
    told(page, watch)
    python(page, "faults.clear()")
    page.locator("#front a.resume[href='#/plink']").click()
    holes(page)
    assert saves.on_the_table(page).actions == moves


def test_a_question_asked_on_arrival_is_not_taken_for_a_stalled_start(page):
    after_one_fill(go(page, "#/plink"))
    page.goto("index.html#/plink/new")
    expect(page.get_by_role("dialog", name="Abandon your game?")).to_be_visible(timeout=30_000)
    page.clock.fast_forward(60_000)
    expect(page.locator("#failure")).to_be_hidden()
    expect(page.locator("#loading")).to_be_hidden()


@pytest.mark.parametrize(("route", "name"), [("#/players", "Add a player"), ("#/plink", "Menu")])
def test_two_presses_in_one_instant_open_one_dialog(revisit, route, name):
    page = revisit(route)
    playing.button(page, name).evaluate("(button) => { button.click(); button.click(); }")
    page.get_by_role("dialog").last.wait_for()
    python(page, "import asyncio; await asyncio.sleep(0)")  # Both handlers have begun.
    assert page.locator("dialog").count() == 1
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def test_a_board_is_lettered_again_when_a_slow_font_arrives(new_page, ready):
    page, held = new_page(), []
    page.route("**/alfa-slab-one*", lambda route: held.append(route))
    page.goto("#/plink", wait_until="domcontentloaded")
    holes(ready(page))
    python(page, "import asyncio; await asyncio.sleep(0.3)")  # Time for a repaint that doesn't wait for the font.
    stand_in = page.evaluate("document.querySelector('canvas').toDataURL()")
    for route in held:
        route.continue_()
    changed = "(old) => document.querySelector('canvas').toDataURL() !== old"
    page.wait_for_function(changed, arg=stand_in, polling=100, timeout=15_000)
