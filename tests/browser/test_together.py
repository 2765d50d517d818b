"""Games between separate browsers, over WebRTC."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import namespace
from tests.browser.camera import FakeCamera
from tests.browser.moves import python
from tests.browser.playing import CARD_NAME, button, hand, play_hand, result, seat, status
from tests.browser.stored import database, go
from tests.browser.together import box, dice_move, pair, reply_to
from tests.browser.touring import every_lobby
from tests.browser.window import Window

pytestmark = pytest.mark.namespace

# Starting a page for each would be slow, so these have seats in the host's lobby but no connection.
FOUR_MORE_DEVICES = """
    import gc
    from game.features.together import host as hosts, lobby as lobbies

    (host,) = (each for each in gc.get_objects() if type(each) is hosts.Host)
    three = host.lobby
    more = [lobbies.Device(number, name) for number, name in enumerate(("Di", "Alexandra", "Flo", "Gus"), 20)]
    seats = [*three.setup.seats, *(three.setup.seats[0]._replace(name=each.name) for each in more)]
    seven = three._replace(devices=(*three.devices, *more))
    host.change(seven.with_seats(seats, [*three.holders, *(each.number for each in more)]))
"""


@pytest.fixture(scope="module")
def camera(tmp_path_factory):
    return FakeCamera(tmp_path_factory.mktemp("camera"))


@pytest.fixture(scope="module")
def phones(playwright, chromium_options, browser, camera):
    with playwright.chromium.launch(**camera.launch_options(chromium_options)) as with_camera:
        yield with_camera, browser


@pytest.fixture
def pages(phones, site_url, watch):
    """The host's page, which has a camera, and the guest's."""
    looks = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce", "service_workers": "block"}
    contexts = [browser.new_context(base_url=site_url, **looks) for browser in phones]
    contexts[0].grant_permissions(["camera"])
    for context in contexts:
        watch.follow(context)
    yield [context.new_page() for context in contexts]
    for context in contexts:
        context.close()


def code_is_in_view(page, *steps):
    for width, height in ((844, 390), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
        for step in steps:
            expect(button(page, step)).to_be_in_viewport(ratio=1)


def reload_and_pair_again(host, guest, reloaded):
    reloaded.reload()
    expect(host.locator("#news")).to_contain_text("Bob is missing")
    expect(guest.locator("#news")).to_contain_text("lost the host")
    code_is_in_view(host, "Scan the reply", "Computer plays", "Finish on this device")
    pair(host, guest)


def same_record(host, guest):
    for page in (host, guest):
        expect(result(page)).to_be_visible()
    ours, theirs = (database(page)["games"] for page in (host, guest))
    assert len(ours) == 1
    assert [re.findall(r'"(?:id|moves)":"[^"]*"', text) for text in ours.values()] == [
        re.findall(r'"(?:id|moves)":"[^"]*"', text) for text in theirs.values()
    ]


def test_a_race_is_paired_by_camera_and_outlasts_a_reload_of_each_side(pages, camera, ready):
    host, guest = pages
    host.goto("#/together/twelve?players=Ann,Bob&seed=a&wait=0")
    reply_to(ready(host), guest)
    code_is_in_view(host, "Scan the reply", "Start")
    code_is_in_view(guest)
    camera.show(guest.get_by_role("img", name="QR code").screenshot())
    button(host, "Scan the reply").click()
    expect(guest.locator("#news")).to_contain_text("You are in")
    for shown in (button(host, "Start"), host.get_by_text("Joined ✓")):
        expect(shown).to_be_in_viewport(ratio=1)
    button(host, "Start").click()
    for reloaded in (guest, host):
        play_hand(seat(guest, "Bob"))
        expect(status(guest)).to_contain_text("New hand")
        cards = hand(seat(guest, "Bob"))
        reload_and_pair_again(host, guest, reloaded)
        button(guest, "Resume").click()
        assert hand(seat(guest, "Bob")) == cards
    button(guest, "Menu").click()
    play_hand(seat(host, "Ann"))
    while seat(host, "Ann").get_by_role("button", name=CARD_NAME).count():
        button(seat(host, "Ann"), "Throw in").click()
    button(guest, "Back to the game").click()
    play_hand(seat(guest, "Bob"))
    same_record(host, guest)


def test_a_duel_outlasts_a_reload_of_each_side_and_a_look_at_the_review(pages, ready):
    host, guest = pages
    host.goto("#/together/duel?players=Ann,Bob&holes=6&first=1&seed=s10")
    pair(ready(host), guest)
    button(host, "Start").click()
    for reloaded in (host, guest, None):
        for page in pages:
            expect(button(page, "Roll")).to_be_visible()
        assert dice_move(pages) and dice_move(pages)
        if reloaded:
            reload_and_pair_again(host, guest, reloaded)
    while dice_move(pages):
        pass
    same_record(host, guest)
    assert Window(guest).faults() == []
    guest.get_by_role("link", name="Review").click()
    expect(guest.get_by_role("heading", name="Review").first).to_be_visible()
    guest.go_back()
    button(guest, "Rematch").click()
    expect(result(host)).to_contain_text("wants a rematch")
    button(host, "Rematch").click()
    expect(guest.get_by_role("button", name="Hole 6, empty")).to_be_visible()
    expect(box(go(host, "#/together/shootout"), "Invitation")).to_be_visible()
    expect(guest.get_by_role("heading", name="Shoot Out")).to_be_visible()


def test_every_lobby_works_in_every_state(pages, ready, axe_in_both_themes):
    host, guest = pages
    host.goto("#/together")
    windows = {page: Window(page) for page in pages}
    report = []
    for name, page in every_lobby(ready(host), guest):
        report += [f"{name}, {fault}" for fault in windows[page].faults(5 if name == "shared table" else 0)]
        report += [f"{name}, axe: {fault}" for fault in axe_in_both_themes(page)]
    assert not report, "\n".join(report)


def test_a_table_of_seven_devices_works_in_every_state(new_page, ready, tour_faults):
    host, slow, other = (new_page(size=(360, 640)) for _ in range(3))
    for page in (host, slow, other):
        page.goto("#/together")
    go(ready(host), "#/together/shootout?players=Ann,Bartholomew Featherstone,Maximiliana Cholmondeley")
    python(ready(slow), "from game.features.together import guest; guest.PATIENCE = 1")
    reply = reply_to(host, slow)
    expect(slow.get_by_role("heading", name="If it doesn’t work")).to_be_visible()
    faults = {"overdue reply": tour_faults(slow)}
    box(host, "Paste a reply").fill(reply)
    button(host, "Connect").click()
    expect(slow.locator("#news")).to_contain_text("You are in")
    pair(host, ready(other))
    expect(host.get_by_text("Everyone has a seat.").first).to_be_visible()
    python(host, FOUR_MORE_DEVICES)
    for name, page in (("host's lobby", host), ("guest's lobby", slow)):
        expect(page.get_by_text("Gus").filter(visible=True).first).to_be_visible()
        faults[name] = tour_faults(page)
    python(host, "host.change(three)")
    button(host, "Start").click()
    expect(button(slow, "Menu")).to_be_visible()
    go(slow, "#/")
    host.get_by_role("button", name="Lend it…").click()
    expect(host.get_by_role("dialog", name="Who plays for")).to_be_visible()
    faults["lending a seat"] = tour_faults(host)
    assert not any(faults.values()), faults


def test_a_guest_plays_in_another_language(pages, ready):
    host, guest = pages
    host.goto("#/together/duel?holes=6&first=1&seed=s10")
    guest.goto("#/?lang=es")
    ready(guest).goto(box(ready(host), "Invitation").input_value())
    button(guest, "Unirme").click()
    box(host, "Paste a reply").fill(box(guest, "Respuesta").input_value())
    button(host, "Connect").click()
    expect(box(guest, "Respuesta")).to_have_count(0)
    button(host, "Start").click()
    button(host, "Roll").click()
    expect(guest.locator(".plate.turn")).to_contain_text("Jugador 1")
    expect(host.locator(".plate.turn")).to_contain_text("You")
    expect(status(guest)).to_contain_text("Jugador 1")


def test_options_change_in_the_lobby(pages, ready, axe):
    host, guest = pages
    host.goto("#/together/shootout?players=Ann,Bob")
    pair(ready(host), guest)
    button(host, "Options").click()
    target = host.get_by_label("Or any target")
    target.fill("0")
    button(host, "Done").click()
    expect(host.get_by_role("dialog")).to_contain_text("“Target” needs to be")
    target.fill("500")
    sweep = host.get_by_role("switch", name="A full board wins at once")
    was_on = sweep.is_checked()
    sweep.click()
    expect(sweep).to_be_checked(checked=not was_on)
    expect(host.get_by_role("radio", name="500")).to_be_checked()
    assert axe(host) == []
    button(host, "Done").click()
    button(host, "Start").click()
    expect(button(guest, "Menu")).to_be_visible()
    assert guest.evaluate("Object.values(localStorage).some((saved) => saved.includes('target=500'))")


def test_a_network_with_no_gateway_asks_for_the_camera(pages, ready, tour_faults):
    with_camera, without = pages
    with_camera.context.clear_permissions()
    namespace.ip("route", "delete", "default")
    try:
        for page in pages:
            page.goto("#/together/duel")
            expect(ready(page).locator("#meeting")).to_contain_text("only if you allow the camera")
        button(without, "Allow the camera").click()
        expect(without.locator("#meeting")).to_contain_text("the camera can’t be used")
        assert tour_faults(without) == []
        with_camera.context.grant_permissions(["camera"])
        button(with_camera, "Allow the camera").click()
        first = box(with_camera, "Invitation").input_value()
        with_camera.evaluate("dispatchEvent(new Event('online'))")
        expect(box(with_camera, "Invitation")).not_to_have_value(first)
        without.goto(box(with_camera, "Invitation").input_value())
        button(without, "Join").click()
        expect(without.get_by_role("dialog", name="One more step")).to_be_visible()
        assert tour_faults(without) == []
    finally:
        namespace.ip("route", "add", "default", "dev", "v0")
