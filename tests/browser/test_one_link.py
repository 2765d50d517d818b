"""Joining by one link, through the real pages, a real Nostr relay and coturn."""

import pytest
from playwright.sync_api import expect

from tests.browser import namespace
from tests.browser.moves import holes
from tests.browser.playing import button
from tests.browser.relays import LOST, SPY, TURN, coturn, no_direct_path, site
from tests.browser.together import box, dice_move

pytestmark = pytest.mark.namespace

ROUTES = """Promise.all(made.RTCPeerConnection
  .filter((each) => each.connectionState == "connected").map(async (each) => {
    const stats = await each.getStats();
    const pair = stats.get([...stats.values()].find(({ type }) => type == "transport").selectedCandidatePairId);
    return [pair.localCandidateId, pair.remoteCandidateId].map((id) => stats.get(id).candidateType);
}))"""


@pytest.fixture
def invite(relay, new_host, new_page, ready, watch):
    """`invite(files, hosts)`: a host and a guest who has pressed Join. Each is told the hosts before any contact.

    `look` is called with the page that shows each step.
    """
    watch.allow(LOST)

    def press_once_told(page, address, hosts, label, look):
        page.add_init_script(SPY)
        page.goto(address)
        expect(ready(page).get_by_text(f"This contacts {hosts}. ")).to_be_visible()
        assert page.evaluate("made.WebSocket.length") == 0
        assert page.evaluate("made.RTCPeerConnection.flatMap((each) => each.getConfiguration().iceServers)") == []
        look(page)
        button(page, label).click()

    def make(files, hosts, look=lambda page: None):
        host, guest = (new_page(size=(360, 640)) for _ in range(2))
        lobby = f"{new_host(files).url}#/together/duel?players=Ann,Bob&first=1&seed=s10"
        press_once_told(host, lobby, hosts, "Invite with one link", look)
        expect(host.get_by_text("One link for everyone")).to_be_visible()
        look(host)
        press_once_told(guest, box(host, "Invitation").input_value(), hosts, "Join", look)
        return host, guest

    return make


def start(host, guest):
    expect(guest.locator("#news")).to_contain_text("You are in")
    button(host, "Start").click()


def play_a_turn(*pages):
    for page in pages:
        expect(button(page, "Roll")).to_be_visible()
    assert dice_move(pages) and dice_move(pages)
    assert holes(pages[0]) == holes(pages[1])


def test_one_link_joins_a_duel_and_each_side_comes_back_by_itself_after_a_reload(invite, ready, tour_faults):
    faults = []
    host, guest = invite(site(), "127.0.0.1", lambda page: faults.extend(tour_faults(page)))
    assert faults == []
    start(host, guest)
    play_a_turn(host, guest)
    for reloaded in (guest, host):
        board = holes(reloaded)
        reloaded.reload()
        assert holes(ready(reloaded)) == board
        play_a_turn(host, guest)


def test_where_the_direct_path_is_blocked_only_a_site_with_turn_connects(invite, tmp_path):
    with coturn(tmp_path), no_direct_path():
        _, stranded = invite(site(), "127.0.0.1")

        host, guest = invite(site(ice=(TURN,)), f"127.0.0.1 and {namespace.ADDRESS}")
        start(host, guest)
        play_a_turn(host, guest)
        [route] = guest.evaluate(ROUTES)
        assert "relay" in route

        expect(stranded.locator("#news")).to_contain_text("this network may be blocking the connection")
        assert stranded.evaluate("made.RTCPeerConnection.some((each) => each.remoteDescription)")
        assert stranded.evaluate(ROUTES) == []
