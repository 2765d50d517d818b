"""Choosing a language, before Python and with it, online and off."""

import re

import pytest
from playwright.sync_api import expect

from game.features.classroom.contests.contest import Entry, contest_in
from game.site import languages
from game.site.build import build
from tests.browser.moves import saved_for_offline
from tests.browser.playing import button
from tests.browser.stored import go, notice, stored
from tests.browser.test_offline import KEPT, UPDATE
from tools.messages import ROOT

UNREACHABLE = r"net::ERR_|Failed to fetch|unknown error occurred when fetching the script"


@pytest.fixture(scope="module")
def es():
    """The Spanish for a message."""
    words = languages.read("locales/es.po", (ROOT / "locales/es.po").read_bytes())["messages"]
    return lambda message: words[message][0]


def speaks(page, code):
    page.locator(f"html[lang={code}][data-state=ready]").wait_for(state="attached")


def test_the_page_the_poster_and_the_loader_follow_the_browser_without_python(new_host, new_page, watch, es):
    watch.allow("404")
    host, page = new_host(), new_page(locale="es-MX")
    page.goto(host.url + "embed.html#/puzzle?hand=6D,10H,6S,10C,2S")
    expect(page.locator("html[data-puzzle=drawn] #poster-question")).to_have_text(es("Can you find the best play?"))
    page.goto(host.url + "embed.html?again#/plink?lang=en")
    expect(page.locator("#play")).to_have_text("Play")

    wasm = host.find("pyodide-wasm")
    del host.files[wasm]
    page.goto(host.url)
    expect(page.locator("#failure h2")).to_have_text(es("The game could not start"))
    expect(page.locator("a[href='#/more']")).to_have_accessible_name(es("More"))
    expect(page.locator("html")).to_have_attribute("lang", "es")
    missing = es("The file {name} is missing from the server.").format(name=wasm.rpartition("/")[2])
    expect(page.locator("#failure-cause")).to_have_text(missing)


def test_a_route_changes_the_language_of_a_game_in_progress(visit, es):
    page = visit("#/plink?seed=a&lang=klingon")
    expect(notice(page)).to_contain_text("There is no language “klingon” here. Choose en")
    button(page, "Roll").click()
    page.evaluate("location.hash = '#/plink?seed=a&amp;lang=ES-mx'")
    speaks(page, "es")
    expect(button(page, es("Menu"))).to_be_visible()
    expect(page.locator(".control[data-key='hole:1']")).not_to_have_accessible_name(re.compile("Hole"))
    go(page, "#/").reload()
    speaks(page, "es")
    expect(page.locator("a.resume")).to_have_count(1)
    assert "lang=es" not in str(stored(page)) and "lang" not in stored(page)


def test_spanish_is_fetched_only_when_chosen_and_then_works_offline(new_host, new_page, ready, watch, es, sources):
    watch.allow(UNREACHABLE)
    host, page = new_host(headers={"Cache-Control": "no-store"}), new_page(service_workers="allow")
    page.goto(host.url + "#/settings")
    saved_for_offline(ready(page))
    assert [name for name, _ in host.log if name.startswith("languages/")] == []

    archive = host.find(r"languages/es\..*bin")
    withheld = host.files.pop(archive)
    watch.allow("404")
    page.get_by_label("Language").select_option(label="Español")
    expect(notice(page)).to_contain_text("Español could not be fetched. A language needs a connection the first time.")
    expect(page.get_by_label("Language")).to_have_value("auto")
    host.files[archive] = withheld
    page.get_by_label("Language").select_option(label="Español")
    speaks(page, "es")
    expect(page.locator("#offline")).to_contain_text(es("Ready offline"))

    po = sources.page / "locales/es.po"
    po.write_text(po.read_text("utf-8").replace(f'msgstr "{es("Settings")}"', 'msgstr "Nuevo"'), "utf-8")
    host.files = build(sources)
    assert page.evaluate(UPDATE) == "installed"
    host.stop()
    page.locator("#update-app").click()
    expect(page.locator("#screen h1")).to_have_text("Nuevo")
    assert sum("/languages/" in url for urls in page.evaluate(KEPT).values() for url in urls) == 2
    page.locator("#lang").select_option("en")
    speaks(page, "en")


def test_a_language_that_cannot_be_fetched_gives_way_to_english(new_host, page, ready, watch):
    watch.allow("404")
    host = new_host()
    del host.files[host.find(r"languages/es\..*js")]
    page.goto(host.url + "#/plink?lang=es")
    expect(notice(ready(page))).to_contain_text("Español could not be fetched")
    expect(button(page, "Roll")).to_be_visible()


@pytest.mark.parametrize(("locale", "point"), [("es-ES", ","), ("es-MX", "."), ("en-US", ".")])
def test_spanish_numbers_follow_the_readers_region_and_lists_the_language(new_host, new_page, locale, point):
    page = new_page(locale=locale)
    page.goto(new_host().url + "#/coach?game=plink&roll=9&lang=es")
    speaks(page, "es")
    expect(page.locator("#answer")).to_contain_text(re.compile(rf"\d{re.escape(point)}\d+\s?%"))
    page.evaluate("location.hash = '#/plink?dice=x'")
    expect(notice(page)).to_contain_text("app, own u open")


def test_a_class_is_listed_in_the_order_of_the_pages_language(visit, es):
    page = visit("#/class?lang=es")
    speaks(page, "es")
    button(page, es("Show the class its code")).click()
    link = page.get_by_role("textbox", name=es("Link")).input_value()
    contest = contest_in(link.rpartition("/")[2])
    names = ["Ana 2", "Ana 10", "Ángel", "Azucena", "Nuria", "Ñico"]
    entries = [Entry(contest, f"e{at}", name, contest.level or 1) for at, name in enumerate(reversed(names))]
    page.get_by_role("link", name=es("Collect results")).click()
    page.locator("#results").fill(" ".join(entry.route for entry in entries))
    button(page, es("Add results")).click()
    expect(page.locator("#handed-in li")).to_have_text(names)
