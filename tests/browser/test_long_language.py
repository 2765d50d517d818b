"""A language 40% longer tours every screen at 320 px: nothing is clipped, and no English is left."""

import re

import pytest
from playwright.sync_api import expect

from game import catalog
from game.site.build import build
from game.site.cache import write_folder
from game.site.sources import Sources
from tests.browser.long_words import LOOK, clipped_when_longer
from tests.browser.playing import button
from tests.browser.stored import SAMPLES, filed, go, import_file
from tests.browser.touring import every_lobby, every_screen
from tests.pseudo import pseudo, pseudo_po

pytestmark = pytest.mark.namespace  # For the lobbies.

HAND, BOARD = "hand=6D,10H,6S,10C,2S", "game=duel&mine=1,2&theirs=5&roll=8"
# States of the screens that the common tour does not show.
ROUTES = [
    *("nowhere", "shootout?players=12&dice=own", "duel?seed=a", f"coach?{HAND}", f"coach?{BOARD}"),
    *(route.format(game) for route in ("rules/{}", "learn/{}") for game in catalog.GAMES),
]
# The same in every language: names, addresses, commands, code, and the reason stored with the sample's damaged game.
NAMES = "Ann|Bob?|Zoë|Kit|Bartholomew|Featherstone|Friday sums|tour|English|Español|Esperanto|nowhere"
NAMES += "|ann|Lee|Ruiz|Neill|Cholmondeley|Alexandra|Maximiliana|Dad|Grandma|Wilhelmina|Rose|Mia"
NOT_ENGLISH = re.compile(rf"^\./run .*|^<iframe .*|It is cut short|\S*[=/#]\S*|\b({NAMES})\b")


def in_pseudo(text):
    """A message or a seat's default name, translated. A player's own name stays as it is."""
    if re.fullmatch(NAMES, text):
        return text
    if text == "Hands of Ann":
        return pseudo("{what} of {name}").format(what=pseudo("Hands"), name="Ann")
    if text == "Hole 2, empty":
        return pseudo("Hole {hole}, empty").format(hole=2)
    if text.startswith("Rolled "):
        return pseudo("Rolled {roll}").format(roll=text.split()[1])
    return pseudo("Player {number}").format(number=1) if text == "Player 1" else pseudo(text)


def faults(page):
    seen = page.evaluate(LOOK)
    words = re.compile(r"\b(?=[a-zA-Z]*[aeiou])[a-zA-Z]{2,}\b")
    english = [text for text in seen["texts"] if words.search(NOT_ENGLISH.sub("", text))]
    return [*(f"clipped: {text}" for text in seen["cut"]), *(f"English: {text}" for text in english)]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One more .po file is all that it takes. The pseudo-language borrows Esperanto's code."""
    folder = tmp_path_factory.mktemp("pseudo")
    write_folder(folder, Sources.ours().read() | {"locales/eo.po": pseudo_po()})
    return build(Sources(folder, folder / "game"))


def test_every_screen_fits_and_has_no_english(site, new_host, new_page, ready):
    page = new_page(size=(320, 568), touch=True, locale="eo")
    found, url = {}, new_host(site).url

    def look(place, page=page):
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        if wrong := faults(page):
            found[place] = sorted(set(wrong))

    def press(*names):
        for name in names:
            page.locator("a, button").get_by_text(pseudo(name), exact=True).or_(button(page, pseudo(name))).last.click()
            look(f"{page.url.partition('#')[2][:30]}, {name}")

    for route in ("plink", f"puzzle?{BOARD}"):
        page.goto("about:blank")
        page.goto(f"{url}embed.html#/{route}")
        expect(page.locator("html:not([data-puzzle=unread]) #play")).to_have_text(pseudo("Play"))
        look(f"poster of {route}")

    page.goto(url)
    ready(page).evaluate("async () => { await document.fonts.ready }")
    for name in every_screen(page, in_pseudo):
        look(name)
    guest = new_page(size=(320, 568), touch=True, locale="eo")
    for name, shown in every_lobby(page, guest, in_pseudo):
        look(name, shown)
    import_file(page, (SAMPLES / "export-v1.json").read_bytes())
    look("import")
    games = {game["game"]: game["id"] for game in filed(page)}
    for route in [*ROUTES, *(f"review/{game}" for game in games.values())]:
        go(page, f"#/{route}")
        look(route)

    go(page, f"#/puzzle?{HAND}")
    press("Show the answer")
    go(page, "#/shootout?seed=a&bots=1,1&target=1&pace=fast&holes=6")
    expect(page.locator("dialog.result")).to_be_visible()
    look("result")
    for seats in ("players=1", "players=Ann,Bob&calculator=on&check=challenge"):
        go(page, f"#/twelve?seed=a&timed=off&wait=0&{seats}")
        press("Throw in", "Menu", "Plays so far")
        expect(page.get_by_role("dialog", name=pseudo("Plays so far"))).to_be_visible()
        look(f"plays so far, {seats}")

    report = [f"{place}: {fault[:100]}" for place, wrong in found.items() for fault in wrong]
    assert not report, "\n".join(report)

    page.evaluate("""() => document.querySelector("dialog[open]:last-of-type h2").insertAdjacentHTML(
        "afterend", `<p>Left in code</p><pre>${"ñ".repeat(80)}</pre>`)""")
    assert [fault.partition(":")[0] for fault in faults(page)] == ["clipped", "English"]


def test_a_box_that_fits_only_its_english_is_found_and_gets_its_english_back(revisit):
    page = revisit("#/about")
    assert clipped_when_longer(page) == []
    title = page.get_by_role("heading", name="About", level=1)
    title.evaluate("""(title) => {
        title.style = "width: max-content; overflow: hidden; white-space: nowrap";
        title.style.width = `${title.offsetWidth + 1}px`;
    }""")
    (fault,) = clipped_when_longer(page)
    assert fault.endswith(pseudo("About"))
    expect(title).to_have_text("About")
