"""A language 40% longer tours every screen at 320 px: nothing is clipped, and no English is left."""

import re

import pytest
from playwright.sync_api import expect

from game import catalog
from game.site.build import build
from game.site.cache import write_folder
from game.site.sources import Sources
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

_LOOK = """() => {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const shown = [...top.querySelectorAll("*")].filter((each) => each.checkVisibility());
    const own = (each) => [...each.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
    const labels = (each) => ["aria-label", "alt", "title", "placeholder"].map((name) => each.getAttribute(name) ?? "");
    const texts = shown.flatMap((each) => [...own(each).map((node) => node.data), ...labels(each)]);

    const isCut = (node) => {
        const range = document.createRange();
        range.selectNode(node);
        const { left, right, width } = range.getBoundingClientRect();
        const beyond = (box) => left < box.left - 1 || right > box.right + 1;
        for (let each = node.parentNode; width && each !== document.body; each = each.parentNode) {
            const style = getComputedStyle(each);
            if (each.matches(".control, .scroller, .people, .resumes")) return false;
            if (style.clipPath === "inset(50%)") return false;
            const bounds = style.overflowX !== "visible" || each.matches(".button, .card, .choices span, .tile");
            if (bounds && !each.matches("svg") && beyond(each.getBoundingClientRect())) return true;
        }
        return width > 0 && beyond({ left: 0, right: document.documentElement.clientWidth });
    };
    // A name on a table, and the line of names under a saved game, may end in an ellipsis.
    const read = shown.filter((each) => !each.closest(".spoken, textarea, select, .control bdi, .resume small"));
    const overflows = (each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1;
    const cut = [
        ...read.flatMap(own).filter(isCut).map((node) => `${node.parentNode.className}: ${node.data}`),
        ...read.filter((each) => each.matches(".control") && overflows(each)).map((each) => each.textContent),
    ];
    if (document.documentElement.scrollWidth > innerWidth) cut.push("the page scrolls sideways");
    return { texts: [document.title, ...texts], cut };
}"""


def in_pseudo(text):
    """A message or a seat's default name, translated. A player's own name stays as it is."""
    if re.fullmatch(NAMES, text):
        return text
    if text == "Hands of Ann":
        return pseudo("{what} of {name}").format(what=pseudo("Hands"), name="Ann")
    if text.startswith("Rolled "):
        return pseudo("Rolled {roll}").format(roll=text.split()[1])
    return pseudo("Player {number}").format(number=1) if text == "Player 1" else pseudo(text)


def faults(page):
    seen = page.evaluate(_LOOK)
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

    report = [f"{place}: {fault[:100]}" for place, wrong in found.items() for fault in wrong]
    assert not report, "\n".join(report)

    page.evaluate("""() => document.querySelector("dialog[open]:last-of-type h2").insertAdjacentHTML(
        "afterend", `<p>Left in code</p><pre>${"ñ".repeat(80)}</pre>`)""")
    assert [fault.partition(":")[0] for fault in faults(page)] == ["clipped", "English"]
