"""The game in someone else's page: the sample blog post, served from a second origin."""

import re
import struct
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.moves import NO_PAUSES, holes
from tests.browser.playing import SHORTEST_PLINK, play_dice, roll
from tests.browser.stored import go, press, shared_text

POST = (Path(__file__).parents[2] / "docs/publishers/blog-post.html").read_text(encoding="utf-8")
CORS = {"Access-Control-Allow-Origin": "*"}
REFUSE_STORAGE = """
    const refuse = () => { throw new DOMException("Storage is blocked.", "SecurityError"); };
    for (const name of ["localStorage", "sessionStorage", "caches"])
        Object.defineProperty(window, name, { get: refuse });
    IDBFactory.prototype.open = () => {
        const request = {};
        setTimeout(() => request.onerror?.(new Event("error")));
        return request;
    };
"""
FITS = "document.documentElement.scrollWidth <= innerWidth && document.documentElement.scrollHeight <= innerHeight"
PAINTED = """() => {
    const canvas = document.querySelector("#poster canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, place) => place % 4 === 3 && value === 255).length / (data.length / 4);
}"""


@pytest.fixture
def read_post(new_host, new_page, site_url):
    """Opens the sample post, or other HTML, as a blog of its own. Returns the page and its frames."""

    def read(post=POST, *, site=site_url, script="", **options):
        html = post.replace("http://127.0.0.1:8012/", site).replace(' loading="lazy"', "")
        blog = new_host({"index.html": html.encode()})
        page = new_page(**options)
        page.add_init_script(script)
        page.goto(blog.url)
        return page, [frame.content_frame() for frame in page.query_selector_all("iframe")]

    return read


@pytest.fixture
def play(ready):
    def press_play(frame):
        frame.get_by_role("button", name="Play").click()
        return ready(frame)

    return press_play


def post_with(*addresses, attributes=""):
    frames = (
        f'<iframe src="http://127.0.0.1:8012/{to}" width=320 height=680 {attributes}></iframe>' for to in addresses
    )
    return '<!doctype html><link rel="icon" href="data:,">' + "".join(frames)


def test_until_play_it_is_a_picture_under_100_kb(new_host, read_post, axe):
    site = new_host()
    _, [frame] = read_post(post_with("embed.html#/duel?holes=7&theme=dark"), site=site.url)
    expect(frame.get_by_role("heading")).to_have_accessible_name("The Duel")
    expect(frame.locator("html")).to_have_attribute("data-theme", "dark")
    frame.wait_for_load_state("networkidle")
    expect(frame.locator("#poster-note")).to_have_text("7 holes")
    assert frame.evaluate(PAINTED) > 0.4
    assert sum(size for _, size in site.log) < 100_000  # Without compression, as the plainest host sends it.
    assert axe(frame) == []


@pytest.mark.parametrize(
    ("query", "title", "question", "picture"),
    [
        (
            "hand=6D%2C10h,KS,AC,3S,QH,JD&amp;amp;level=6?v=17#?secret=Ab12",
            "Multiple of Twelve",
            "Can you find the best play?",
            "Your hand: 6 of diamonds, 10 of hearts, King of spades, Ace of clubs, 3 of spades, Queen of hearts,"
            " and Jack of diamonds.",
        ),
        (
            "game=duel&holes=9&mine=2%2C1&theirs=3&roll=7&theme=dark",
            "The Duel",
            "You rolled 7. What would you fill?",
            "A board of holes 1 to 9. Your marbles: 1 and 2. Your opponent’s marbles: 3.",
        ),
    ],
    ids=["hand", "board"],
)
def test_a_puzzles_poster_shows_its_position_under_100_kb(new_host, read_post, axe, query, title, question, picture):
    site = new_host()
    _, [frame] = read_post(post_with(f"embed.html#/puzzle?{query}"), site=site.url)
    expect(frame.locator("html")).to_have_attribute("data-puzzle", "drawn")
    expect(frame.get_by_role("heading", level=1)).to_have_accessible_name(title)
    expect(frame.get_by_role("heading", level=2)).to_have_accessible_name(question)
    expect(frame.get_by_role("img")).to_have_accessible_name(picture)
    assert frame.evaluate(PAINTED) > 0.4
    assert frame.evaluate("poster.scrollHeight <= poster.clientHeight && poster.scrollWidth <= poster.clientWidth")
    frame.wait_for_load_state("networkidle")
    assert sum(size for _, size in site.log) < 100_000
    assert axe(frame) == []


def test_a_poster_fits_the_choices_in_its_address(new_host, read_post):
    posters = {
        "plink": ("Plink the Can", "", False),
        "plink?dice=open&holes=8": ("Plink the Can", "Open dice · 8 holes", True),
        "twelve?level=2&players=1": ("Multiple of Twelve", "Level 2: Take away", True),
        "twelve?level=6": ("Multiple of Twelve", "", False),
        "daily?game=twelve": ("Daily Twelve", "The same deal for everyone", False),
    }
    _, frames = read_post(post_with(*(f"embed.html#/{route}" for route in posters)), site=new_host().url)
    for frame, (title, note, drawn) in zip(frames, posters.values(), strict=True):
        expect(frame.get_by_role("heading")).to_have_accessible_name(title)
        expect(frame.locator("#poster-note")).to_have_text(note)
        expect(frame.locator("#poster canvas" if drawn else ".poster-picture")).to_be_visible()


def test_a_poster_draws_what_it_can_read_even_in_a_sandbox_and_is_otherwise_plain(new_host, read_post, watch):
    watch.allow("CORS policy|Failed to load")  # The fonts.
    readable = ["?hand=6%E2%99%A6+t%E2%99%A5.", "%3Fmine%3D1%2C2%26roll%3D7", "?holes=6&mine=4,5,6"]
    unreadable = ["", "?hand=6D,6D", "?hand=%3Cb%3E6D", "?game=chess&roll=7", "?holes=99&roll=7", "?mine=1", "?%3D%"]
    addresses = (f"embed.html#/puzzle{query}" for query in readable + unreadable)
    _, frames = read_post(post_with(*addresses, attributes="sandbox=allow-scripts"), site=new_host().url)
    for frame in frames[: len(readable)]:
        expect(frame.locator("html")).to_have_attribute("data-puzzle", "drawn")
    for frame in frames[len(readable) :]:
        expect(frame.locator(".poster-picture")).to_be_visible()
        expect(frame.get_by_role("heading")).to_have_count(1)
        expect(frame.get_by_role("img")).to_have_count(0)


def test_the_sample_post_plays_in_a_320_pixel_column_where_every_game_fits_its_sandbox(read_post, play, site_url):
    page, [plain, sandboxed] = read_post(size=(320, 700), service_workers="allow")
    empty = holes(play(plain))
    first_roll = roll(plain)
    assert holes(play(sandboxed)) == empty
    assert roll(sandboxed) == first_roll
    assert sandboxed.evaluate("origin") == "null"
    for frame in (plain, sandboxed):
        assert frame.evaluate(FITS)
        expect(frame.get_by_role("link", name="Open the full app")).to_be_visible()
        expect(frame.get_by_label("Address of the full app")).to_have_value(re.compile(f"^{site_url}#/plink"))
    assert plain.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.context.service_workers == []

    for route in ("duel?holes=7&bots=0,2", "shootout?bots=0,2", "twelve?bots=0,2", "twelve?players=2"):
        expect(go(sandboxed, f"#/{route}").locator("#screen canvas").first).to_be_visible()
        assert sandboxed.evaluate(FITS)
        assert f"#/{route.partition('?')[0]}" in sandboxed.url


def finish_and_copy_a_replay(page, frame):
    """The post's own field must get the address from the clipboard, and the review must lead out to it."""
    play_dice(frame)
    for name in ("Share", "Send a replay", "Copy link"):
        press(frame, name)
    expect(frame.get_by_role("dialog").last).to_contain_text("Copied")
    address = shared_text(frame)
    page.locator("textarea").press("ControlOrMeta+v")
    expect(page.locator("textarea")).to_have_value(address)
    frame.get_by_role("dialog").last.get_by_role("button", name="Close").click()
    frame.get_by_role("link", name="Review").click()
    expect(frame.get_by_label("Address of the full app")).to_have_value(address)


def test_home_leads_back_a_link_is_copied_and_a_review_opens_in_the_full_app(read_post, play, ready):
    page, [frame] = read_post(post_with(f"embed.html{SHORTEST_PLINK}&holes=7") + "<textarea></textarea>")
    play(frame)
    for way_back in ("Back to the game", "Continue Plink the Can"):
        press(frame, "Menu")
        frame.get_by_role("link", name="Home").click()
        expect(frame.locator("#continue a")).to_have_count(1)
        frame.get_by_role("link", name=way_back).click()
        assert len(holes(frame)) == 7
        if way_back == "Back to the game":
            assert roll(frame) == 2
    finish_and_copy_a_replay(page, frame)
    with page.expect_popup() as opened:
        frame.get_by_role("link", name="Open the full app").click()
    expect(ready(opened.value).get_by_role("heading", level=1)).to_contain_text("Review")


def test_two_embeds_that_may_use_the_clipboard_do_not_disturb_each_other_whatever_hosts_append(read_post, play):
    route = f"{SHORTEST_PLINK}&holes=7"
    addresses = f"embed.html?v=1732{route}#?secret=Ab12Cd34Ef", f"embed.html{route}?v=1732"
    page, [one, other] = read_post(post_with(*addresses, attributes="allow=clipboard-write") + "<textarea></textarea>")
    empty = holes(play(one))
    assert len(empty) == 7
    first_roll = roll(one)
    rolled = holes(one)
    assert holes(play(other)) == empty
    assert roll(other) == first_roll
    assert holes(one) == rolled
    for frame in (one, other):
        expect(frame.locator("#notices")).to_be_empty()
    finish_and_copy_a_replay(page, one)


def test_it_leaves_the_readers_focus_scrolling_sound_and_history_alone(new_host, read_post, ready):
    site = new_host(headers=CORS)
    wasm = site.hold("pyodide-wasm")
    listen = (
        "const Real = AudioContext; AudioContext = class extends Real { constructor() { super(); window.heard = 1 } }"
    )
    page, [frame, _] = read_post(site=site.url, script=listen, sound=True, size=(360, 640), touch=True)
    steps = page.evaluate("history.length")
    frame.get_by_role("button", name="Play").click()
    page.get_by_label("Your best score").click()
    place = page.evaluate("scrollY")
    wasm.set()
    ready(frame)
    expect(page.get_by_label("Your best score")).to_be_focused()
    assert page.evaluate("scrollY") == place
    frame.get_by_role("button", name="Menu").dispatch_event("click")  # A dialog opens unasked when a race's time is up.
    expect(frame.get_by_role("dialog")).to_be_visible()
    expect(page.get_by_label("Your best score")).to_be_focused()
    assert page.evaluate("scrollY") == place
    frame.frame_element().scroll_into_view_if_needed()
    frame.get_by_role("button", name="Close").click()

    roll(frame)
    assert frame.evaluate("window.heard") is None
    page.evaluate("scrollTo(0, 300)")
    page.mouse.move(180, 320)
    page.mouse.wheel(0, 200)
    page.wait_for_function("() => scrollY > 400")
    page.evaluate("scrollTo(0, 300)")
    swipe_up(page, 180, 320)
    page.wait_for_function("() => scrollY > 340")

    frame.get_by_role("button", name="Menu").click()
    frame.get_by_role("link", name="Home").click()
    frame.get_by_role("link", name="The Duel").click()
    expect(ready(frame).locator("#screen canvas").first).to_be_visible()
    assert page.evaluate("history.length") == steps


def swipe_up(page, x, y):
    devtools = page.context.new_cdp_session(page)
    for kind, rise in [("touchStart", 0), *(("touchMove", rise) for rise in range(20, 140, 20))]:
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y - rise}]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_it_plays_with_storage_blocked_and_no_route_but_what_wordpress_appends(read_post, play):
    _, [frame] = read_post(post_with("embed.html#?secret=Ab12Cd34Ef"), script=REFUSE_STORAGE)
    assert len(holes(play(frame))) == 12
    expect(frame.locator("#notices")).to_be_empty()
    assert 2 <= roll(frame) <= 12


def test_a_sandbox_without_cors_leads_to_the_full_app(new_host, read_post, watch):
    watch.allow("CORS policy|Failed to load|Failed to fetch")
    site = new_host()
    _, [_, sandboxed] = read_post(site=site.url, script=NO_PAUSES)
    sandboxed.get_by_role("button", name="Play").click()
    expect(sandboxed.get_by_role("alert")).to_contain_text("open the full app")
    expect(sandboxed.get_by_label("Address of the full app")).to_have_value(f"{site.url}#/plink?seed=blog&theme=dark")


def test_the_embed_maker_makes_a_line_that_plays(revisit, read_post, play, axe):
    page = revisit("#/embed", size=(360, 640))
    for choice in ("The Duel", "9", "A friend", "Dark"):
        page.get_by_role("radio", name=choice, exact=True).check()
    expect(page.frame_locator("iframe").get_by_role("heading")).to_have_accessible_name("The Duel")
    assert axe(page) == []

    page.evaluate("document.querySelector('iframe').contentWindow.notReloaded = true")
    steps_back = page.evaluate("history.length")
    page.get_by_label("Seed").fill("not a seed")
    page.keyboard.press("Enter")
    expect(page.locator("#embed-problem")).to_contain_text("seed")
    expect(page.get_by_role("button", name="Copy the line")).to_be_hidden()
    assert page.evaluate("document.querySelector('iframe').contentWindow.notReloaded")
    page.get_by_label("Seed").fill("blog")
    page.keyboard.press("Enter")
    expect(page.frame_locator("iframe").get_by_label("Address of the full app")).to_have_value(re.compile("seed=blog"))
    assert page.evaluate("history.length") == steps_back
    page.get_by_role("button", name="Copy the line").click()
    expect(page.locator("#notices")).to_contain_text("Copied")
    line = page.evaluate("navigator.clipboard.readText()")

    with page.expect_download() as saving:
        page.get_by_role("button", name="Save the picture").click()
    assert struct.unpack(">II", saving.value.path().read_bytes()[16:24]) == (1440, 810)

    _, [frame] = read_post(post_with() + line)
    expect(play(frame).locator("html")).to_have_attribute("data-theme", "dark")
    assert {hole.split(",")[0] for hole in holes(frame)} == {f"Hole {number}" for number in range(1, 10)}


def test_the_embed_maker_makes_a_puzzle_that_opens_in_the_full_app(revisit, read_post, play, site_url, axe):
    page = revisit("#/embed?hand=6D,10H,6S,10C,2S", size=(360, 640))
    expect(page.get_by_role("radio", name="A puzzle")).to_be_checked()
    expect(page.frame_locator("iframe").get_by_role("img")).to_have_accessible_name(re.compile("6 of diamonds"))
    expect(page.get_by_text("not your position")).to_be_visible()
    assert axe(page) == []

    page.get_by_label("Position").fill("hand=6D,6D")
    page.keyboard.press("Enter")
    expect(page.locator("#embed-problem")).to_contain_text("repeated")
    expect(page.get_by_role("button", name="Copy the line")).to_be_hidden()
    query = "game=duel&holes=9&mine=1,2&theirs=3&roll=7"
    page.get_by_label("Position").fill(f"{site_url}#/coach?{query}")
    expect(page.get_by_label("Link alone")).to_have_value(f"{site_url}#/puzzle?{query}")

    _, [frame] = read_post(post_with() + page.get_by_label("Line for an iframe").input_value())
    expect(play(frame).locator("#screen canvas").first).to_be_visible()
    expect(frame.get_by_role("link", name="Open the full app")).to_have_attribute("href", f"{site_url}#/puzzle?{query}")


def test_the_full_app_opens_on_the_game_that_the_embed_was_playing(read_post, play, ready):
    page, [frame] = read_post(post_with("embed.html#/plink?holes=9"))
    link = play(frame).get_by_role("link", name="Open the full app")
    before = link.get_attribute("href")
    rolled = roll(frame)
    expect(link).not_to_have_attribute("href", before)
    with page.expect_popup() as opened:
        link.click()
    full_app = ready(opened.value)
    expect(full_app.locator("#status")).to_contain_text(f"Rolled {rolled}.")
    assert holes(full_app) == holes(frame)


def test_a_sandboxed_frame_offers_the_introduction_and_comes_back_to_its_race(read_post, play, new_host):
    post = post_with("embed.html#/twelve?level=3&players=1", attributes='sandbox="allow-scripts"')
    _page, [frame] = read_post(post, site=new_host(headers=CORS).url)
    press(play(frame), "Try one hand first")
    press(frame, "Skip")
    expect(frame.get_by_role("button", name="Claim 12", exact=True)).to_be_enabled()
    expect(frame.get_by_role("timer")).to_be_visible()
