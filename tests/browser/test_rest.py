"""At rest the page waits for no frame and no timer. Its clock is simulated here, though the speaker's can't be."""

from playwright.sync_api import expect

from tests.browser.playing import hole, roll
from tests.browser.stored import go

# Notes what is asked of the clock from now on, and what of that has not been called off, when it comes due.
WATCH = """() => {
    window.woken = window.drawn = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
        const ask = window[name];
        const note = () => (woken++, (drawn += name === "requestAnimationFrame"));
        window[name] = (task, ...rest) => ask((...given) => (note(), task(...given)), ...rest);
    }
}"""
LISTEN = """const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
    if (this.context instanceof AudioContext) window.speaker = this.context;
    start.call(this);
}"""
SCREENS = ["stats", "daily", "coach", "data", "rules/duel", "duel/options", ""]


def wakings(page):
    """How often the page wakes in the minute after the two seconds that anything may take to settle."""
    page.clock.run_for(2000)
    page.evaluate("woken = 0")
    page.clock.run_for(60_000)
    return page.evaluate("woken")


def test_nothing_wakes_an_idle_screen_and_dice_tumble_unless_motion_is_reduced(new_page, ready):
    page = new_page(timezone_id="UTC", sound=True, reduced_motion="no-preference", service_workers="allow")
    page.clock.install(time="2026-06-01T12:00Z")  # Far from midnight, for which the front page does wake.
    page.goto("#/settings")
    ready(page).evaluate(WATCH)
    assert {route: wakings(go(page, f"#/{route}")) for route in SCREENS} == dict.fromkeys(SCREENS, 0)
    page.clock.pause_at("2026-06-01T13:00Z")  # So that a busy machine drops no frame.
    # An untimed race wakes only to offer a hint: one timer, and the one frame that draws the offer.
    assert wakings(go(page, "#/twelve?players=1&timed=off&wait=0")) == 2
    expect(page.locator(".control.offered")).to_be_visible()
    assert wakings(page) == 0
    for motion, moves in (("no-preference", True), ("reduce", False)):
        page.emulate_media(reduced_motion=motion)
        wakings(go(page, f"#/plink?seed={motion}"))
        page.evaluate("drawn = 0")
        roll(page)
        assert wakings(page) == 0
        assert (page.evaluate("drawn") > 10) == moves
    assert wakings(go(page, "#/twelve?players=1&wait=0")) > 0  # A race clock does.


def test_a_press_is_heard_and_then_the_audio_thread_sleeps(new_page, ready):
    page = new_page(sound=True)
    page.add_init_script(LISTEN)
    page.goto("#/plink?seed=a")
    roll(ready(page))
    for _ in range(200):  # The sounds are made in the background, and until then skipped.
        hole(page, 1).click()
        if page.evaluate("!!window.speaker"):
            break
    page.wait_for_function("() => speaker.currentTime > 1 && speaker.state === 'suspended'", polling=200)
