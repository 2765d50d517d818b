"""Steps that the tests of saves, statistics, dailies and links share."""

import json
from pathlib import Path

from playwright.sync_api import expect

from game.data import exports
from game.data.bundle import Bundle

SAMPLES = Path(__file__).parents[1] / "samples"
PREFIX = "table-twelve-2:"
FORMAT_1_PREFIX = "table-twelve:"

_DATABASE = """async ([changes]) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open("table-twelve-2", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("shelves");
    const database = await done(opening), found = {};
    for (const name of ["games", "summaries", "attempts", "totals"]) {
        const store = database.transaction("shelves", "readwrite").objectStore("shelves");
        for (const [key, text] of Object.entries(changes[name] ?? {})) {
            text === null ? store.delete(`${name}/${key}`) : store.put(text, `${name}/${key}`);
        }
        const shelf = IDBKeyRange.bound(`${name}/`, `${name}0`);
        const [keys, texts] = await Promise.all([done(store.getAllKeys(shelf)), done(store.getAll(shelf))]);
        found[name] = Object.fromEntries(keys.map((key, at) => [key.slice(name.length + 1), texts[at]]));
    }
    database.close();
    return found;
}"""
_WRITE_FORMAT_1 = """async (text) => {
    const shelves = JSON.parse(text);
    const databases = { "table-twelve": ["games", "summaries"], "table-twelve-practice": ["attempts", "totals"] };
    for (const [name, stores] of Object.entries(databases)) {
        if (!(stores[0] in shelves)) continue;
        const opening = indexedDB.open(name, 1);
        opening.onupgradeneeded = () => stores.forEach((store) => opening.result.createObjectStore(store));
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const transaction = opening.result.transaction(stores, "readwrite");
        for (const store of stores) {
            for (const [key, value] of Object.entries(shelves[store])) transaction.objectStore(store).put(value, key);
        }
        await new Promise((resolve) => (transaction.oncomplete = resolve));
        opening.result.close();
    }
}"""


def go(page, route):
    """Follow a route as a link does, and wait for its screen."""
    page.evaluate(
        """(route) => {
            const link = Object.assign(document.body.appendChild(document.createElement("a")), { href: route });
            link.click();
            link.remove();
        }""",
        route,
    )
    page.locator("html[data-state=ready]").wait_for(state="attached")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def notice(page):
    return page.locator("#notices")


def stored(page, changes=None, prefix=PREFIX):
    """Our keys in localStorage, after making any changes."""
    return page.evaluate(
        """([prefix, changes]) => {
            for (const [key, text] of Object.entries(changes)) localStorage.setItem(prefix + key, text);
            const ours = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
            return Object.fromEntries(ours.map((key) => [key.slice(prefix.length), localStorage.getItem(key)]));
        }""",
        [prefix, changes or {}],
    )


def database(page, **changes):
    """Each shelf of the database, after making any changes. None removes a key."""
    return page.evaluate(_DATABASE, [changes])


def store_format_1(page, sample):
    """Store what a release did, laid out as in `tests/samples/storage-*.json`. The next start takes it in."""
    stored(page, sample["localStorage"], FORMAT_1_PREFIX)
    page.evaluate(_WRITE_FORMAT_1, json.dumps(sample))
    return page


def filed(page):
    """The finished games' records, the first begun first."""
    return sorted(map(json.loads, database(page)["games"].values()), key=lambda game: game["started"])


def import_file(page, data):
    """Import bytes, or a `Bundle`, and return the page's report."""
    data = "".join(exports.lines(data)).encode() if isinstance(data, Bundle) else data
    go(page, "#/data").set_input_files("#import-file", {"name": "games.json", "mimeType": "text/plain", "buffer": data})
    expect(page.locator("#transfer-report")).not_to_be_empty()
    return page.locator("#transfer-report").inner_text()


def shared_text(page):
    """What the open sharing dialog hands out."""
    return page.locator("#share-text").input_value()


def abandon(page):
    press(page, "Menu")
    press(page, "Abandon this game")
    press(page, "Abandon")
    expect(page.locator("#front")).to_be_visible()


def saved(page, prefix=PREFIX):
    """The moves of each game in progress, by slot."""
    games = {}
    for key, text in sorted(stored(page, prefix=prefix).items(), key=lambda item: (len(item[0]), item[0])):
        kind, slot, part = [*key.split("/"), "", ""][:3]
        if kind == "game" and part not in ("clock", "draft"):
            games.setdefault(slot, []).extend(json.loads(text) if part else [])
    return games


def add_player(page, name):
    """On the Players screen. If the player now has no name, they get this one."""
    expect(page.get_by_role("button", name="Add a player")).to_be_visible()
    is_me = page.locator("#add-name").is_visible()
    press(page, "Add my name" if is_me else "Add a player")
    page.get_by_role("textbox", name="Name").fill(name)
    press(page, "Save" if is_me else "Add player")
    expect(page.get_by_role("button", name=f"Edit {name}")).to_be_visible()
