"""A room of several devices, as its players use it."""

import json
import re

import pytest

from game.data.games import summary
from game.features.stats import statistics
from game.features.together import wire_messages
from game.play.network import PATIENCE
from tests.features.together.air import Air
from tests.play.steps import BEFORE_RESULT, COUNTDOWN, board, fill, hand, play_hand
from tests.simulated_browser import SITE

DUEL = "#/together/duel?holes=6&first=1&seed=a"
RACE = "#/together/twelve?seed=a&wait=0"
A_MOMENT = 100


@pytest.fixture
def air():
    with Air() as made:
        yield made


def begun(air, route=DUEL, players=("", "")):
    host = air.phone(route, players[0])
    guests = [air.phone(player=player).join(host) for player in players[1:]]
    host.press("Start").wait(COUNTDOWN + A_MOMENT)
    return host, *guests


def dice_move(phones):
    """Whoever's turn it is rolls or fills."""
    state = phones[0].match.state
    for phone in [phone for phone in phones if phone.playing.table.seats[state.seat].is_here]:
        fill(phone, state.fills[0]) if state.phase == "fill" else phone.press("Roll")
    phones[0].wait(500)


def finish_dice(*phones):
    while not phones[0].match.result:
        dice_move(phones)
    phones[0].wait(BEFORE_RESULT)


def finish_race(*phones):
    while holding := [phone for phone in phones if hand(phone)]:
        for phone in holding:
            play_hand(phone)
            phone.wait(500)
    phones[0].wait(BEFORE_RESULT)


def test_a_duel_is_played_in_turns_and_filed_on_each_device_under_its_own_player(air):
    host, guest = begun(air, players=("Ann", ""))
    assert (host.button("Roll").takes_presses, guest.button("Roll").takes_presses) == (True, False)
    assert "Ann is playing" in guest.press(board(guest)[0]).status
    finish_dice(host, guest)
    (ours,), (theirs,) = host.filed(), guest.filed()
    assert (ours.id, ours.moves) == (theirs.id, theirs.moves)
    assert (ours.profiles, theirs.profiles) == (("ann", ""), ("", guest.data.roster().me))
    assert (ours.away, theirs.away) == ((1,), (0,))
    for phone in (host, guest):
        roster, summaries = phone.data.roster(), map(summary.loads, phone.device.database.shelves["summaries"].values())
        assert [len(each.entries) for each in statistics.players(summaries, roster) if each.key == roster.me] == [1]
    assert {host.sheet.title, guest.sheet.title} in ({"Ann wins!", "You win!"}, {"Player 2 wins!", "You win!"})
    assert guest.press("Review").address == f"#/review/{ours.id}"


def test_a_race_shows_each_device_its_own_hand_and_picking_sends_nothing(air):
    host, guest = begun(air, RACE)
    assert len(hand(host)) == len(hand(guest)) == 5
    assert not set(hand(host)) & set(hand(guest))
    assert not guest.buttons(group="Player 1") and not guest.buttons("Hint")
    sent = len(guest.ends[0].sent)
    assert guest.press(hand(guest)[0].name).button(hand(guest)[0].name).pressed
    assert len(guest.ends[0].sent) == sent
    finish_race(host, guest.press("Clear"))
    assert host.filed()[0].moves == guest.filed()[0].moves


def test_the_host_settles_who_reached_an_extra_first(air):
    host, guest = begun(air, RACE)
    take = re.compile("^Take extra")
    name = guest.buttons(take)[0].label
    guest.press(name)
    host.press(name).wait(A_MOMENT)
    assert (len(hand(host)), len(hand(guest))) == (6, 5)
    assert "Too late" in guest.text("prompt")


def test_a_menu_pauses_nobody_and_pause_stops_everyone(air):
    host, guest = begun(air, RACE)
    host.press("Menu")
    guest.press("Menu").wait(3000)
    assert "The game goes on" in guest.sheet_text
    assert hand(host.press("Back to the game")) and hand(guest.press("Back to the game"))
    guest.press("Pause").wait(A_MOMENT)
    assert not hand(host) and not hand(guest)
    times = [phone.playing.table.master.time for phone in (host, guest.wait(5000))]
    assert times[0] == times[1] == host.playing.table.master.time
    guest.press("Resume").wait(COUNTDOWN + A_MOMENT)
    assert hand(host) and hand(guest)


def test_teams_under_challenge_with_each_accepting_for_themselves(air):
    one, two, three, four = phones = begun(air, RACE + "&teams=on&check=challenge", ("",) * 4)
    assert [bool(hand(phone)) for phone in phones] == [True, False, True, False]
    finish_race(one, three)
    three.press(re.compile("^Challenge Player 1’s play 1,")).wait(A_MOMENT)
    assert all("Challenged, and right" in phone.sheet_text for phone in phones)
    assert "Waiting for Player 3 to accept." in one.press("Accept the score sheet").wait(A_MOMENT).sheet_text
    three.press("Accept the score sheet").wait(A_MOMENT)
    four.press("Start game 2").wait(COUNTDOWN + 2 * A_MOMENT)
    assert [bool(hand(phone)) for phone in phones] == [False, True, False, True]
    finish_race(two, four)
    two.press("Accept the score sheet")
    four.press("Accept the score sheet").wait(BEFORE_RESULT + A_MOMENT)
    assert len({phone.filed()[0].moves for phone in phones}) == 1


def test_a_device_may_hold_several_seats_or_none_and_the_host_runs_the_bots(air):
    host = air.phone("#/together/shootout?players=4&bots=0,0,0,2&target=20&seed=a")
    pair, television = air.phone().join(host), air.phone().join(host, "Just watch")
    assert "Player 3’s seat is still open" in host.press("Start").notices[0]
    pair.press("Sit here Player 3").wait(A_MOMENT)
    host.press("Start").wait(A_MOMENT)
    assert "Watching" in television.text("title")
    finish_dice(host, pair, television)
    assert television.match.actions == host.match.actions == pair.match.actions
    assert (len(pair.filed()), television.filed()) == (1, [])


def test_hints_are_off_unless_the_host_allows_them(air):
    host = air.phone(RACE)
    guest = air.phone().join(host)
    host.fill("hints", "on").press("Start").wait(COUNTDOWN + A_MOMENT)
    assert "Start with the" in guest.press("Hint").wait(A_MOMENT).status


def test_a_rematch_and_another_game_keep_the_devices_even_after_a_review(air):
    host, guest = begun(air)
    finish_dice(host, guest)
    guest.press("Rematch").wait(A_MOMENT)
    assert "Player 2 wants a rematch." in host.notices
    host.press("Rematch").wait(A_MOMENT)
    assert guest.match.setup.seed == host.match.setup.seed != "a"
    finish_dice(host, guest)
    guest.press("Review").wait(10_000)
    host.visit(RACE).wait(A_MOMENT)
    assert "Waiting for Player 2 to come back" in host.lobby
    assert "The host has set up another game." in guest.notices
    assert "Multiple of Twelve" in guest.back().wait(A_MOMENT).lobby
    host.press("Start").wait(COUNTDOWN + A_MOMENT)
    assert hand(guest)
    assert len(guest.filed()) == 2


@pytest.mark.parametrize("reloaded", [0, 1])
def test_a_reload_holds_the_game_and_rejoining_gives_back_the_seat(air, reloaded):
    host, guest = phones = begun(air, RACE, ("Ann", "Bob"))
    play_hand(guest, "Bob")
    cards = hand(guest.wait(A_MOMENT), "Bob")
    guest.press(cards[0].name)
    phones[reloaded].reload().wait(60_000)
    assert "Bob is missing. The game is paused" in host.lobby
    assert "lost the host" in guest.lobby
    guest.join(host).press("Resume").wait(COUNTDOWN + A_MOMENT)
    assert (hand(guest, "Bob"), guest.button(cards[0].name).pressed) == (cards, True)
    assert host.playing.table.master.time < 3000


def test_a_locked_phone_or_a_dead_network_holds_the_game_until_it_is_back(air):
    host, bob, cy = begun(air, "#/together/shootout?seed=a", ("Ann", "Bob", "Cy"))
    bob.hide().wait(A_MOMENT)
    assert all("Bob is missing" in phone.lobby for phone in (host, cy))
    assert bob.hide(False).wait(A_MOMENT).playing and host.playing and cy.playing
    host.hide().wait(A_MOMENT)
    assert "Ann is missing" in cy.lobby
    host.hide(False)
    cy.offline = True
    assert "Cy is missing" in host.wait(wire_messages.SILENCE + wire_messages.HEARTBEAT).lobby
    assert "lost the host" in cy.lobby
    cy.offline = False
    assert cy.wait(3 * wire_messages.HEARTBEAT).playing and host.playing


def test_a_browser_that_has_forgotten_the_room_gets_its_seat_back_too(air):
    host, guest = begun(air, players=("Ann", "Bob"))
    dice_move([host, guest])
    guest.cut()
    other = air.phone(player="Bob").join(host)
    finish_dice(host, other)
    assert other.filed()[0].profiles == ("", "bob")


@pytest.mark.parametrize("way", ["Computer plays Player 2", "Finish on this device"])
def test_the_host_can_go_on_without_a_missing_player(air, way):
    host, guest = begun(air)
    guest.cut()
    finish_dice(host.press(way))
    assert len(host.filed()) == 1


def test_a_computer_stands_in_under_challenge_and_gives_the_seat_back(air):
    host, guest = begun(air, RACE + "&check=challenge")
    guest.hide().wait(A_MOMENT)
    host.press("Computer plays Player 2", "Resume").wait(60_000)
    assert host.match.state.race.players[1].done
    guest.hide(False).wait(A_MOMENT).press("Resume").wait(COUNTDOWN + A_MOMENT)
    assert hand(guest)
    guest.cut()
    host.press("Computer plays Player 2", "Resume").wait(COUNTDOWN)
    finish_race(host)
    host.wait(3000).press("Accept the score sheet")
    assert host.match.result


def test_each_way_that_pairing_fails_says_what_to_try(air):
    host = air.phone(DUEL)
    route = host.code.removeprefix(SITE)
    first, second = (air.phone(route).press("Join") for _guest in range(2))
    assert "different versions" in air.phone(route, version="v2").notices[0]
    assert "cut short" in air.phone(route[:-9]).notices[0]
    for text, why in (
        ("", "Paste the guest’s reply"),
        ("hello", "not a reply"),
        (SITE + route, "That is an invitation"),
    ):
        assert why in host.take_reply(text).notices[-1]
    assert "another table" in air.phone(DUEL).take_reply(first.code).notices[-1]
    air.blocked = True
    assert "can’t reach each other" in host.take_reply(first.code).wait(PATIENCE).lobby
    air.blocked = False
    assert "used or old" in host.take_reply(second.code).notices[-1]
    second.visit(host.code.removeprefix(SITE)).press("Join")
    host.take_reply(f"Here:\n> {second.code[:20]}\n> {second.code[20:]} see you!")
    assert "You are in." in second.lobby


def test_a_seventh_device_finds_the_room_full_and_a_relay_is_named_first():
    with Air(relay=["relay.example.org"]) as air:
        host = air.phone("#/together/shootout")
        assert "This contacts relay.example.org" in host.lobby and not air.rooms
        route = host.press("Invite with one link").code.removeprefix(SITE)
        guests = [air.phone(route) for _guest in range(7)]
        assert "This contacts relay.example.org" in guests[0].lobby
        for guest in guests:
            guest.press("Join").wait(1000)
        assert ["table is full" in phone.lobby for phone in guests] == [False] * 6 + [True]
        host.press("Start").wait(A_MOMENT)
        for phone in (guests[0], host):
            assert phone.reload().wait(3000).playing and guests[1].playing


def test_a_relay_that_finds_nobody_says_so_in_time():
    with Air(relay=["relay.example.org"]) as air:
        host = air.phone(DUEL).press("Invite with one link")
        air.blocked = True
        guest = air.phone(host.code.removeprefix(SITE)).press("Join")
        assert "Join again" not in guest.lobby
        assert "can’t be reached yet" in guest.wait(15_000).lobby and "Join again" in guest.lobby
        air.blocked = False
        assert "You are in" in guest.join(host.press("Pair in the same room instead")).lobby


def test_the_hosts_result_leads_to_another_game_and_a_guests_does_not(air):
    host, guest = begun(air)
    finish_dice(host, guest)
    assert "Rematch" in guest.sheet_text and "New game…" not in guest.sheet_text
    assert "Or change the game" in host.press("New game…").wait(A_MOMENT).lobby
    assert "The host starts the game" in guest.lobby


def test_a_guests_result_stops_offering_a_rematch_when_the_table_closes(air):
    host, guest = begun(air)
    finish_dice(host, guest)
    assert "Rematch" in guest.sheet_text
    host.key("Escape").press("Menu", "Close the table", "Close the table").wait(A_MOMENT)
    assert "The host has closed this table" in guest.sheet_text
    assert "Review" in guest.sheet_text and "Rematch" not in guest.sheet_text


def test_closing_the_room_tells_the_guests(air):
    host, guest = begun(air)
    dice_move([host, guest])
    host.press("Menu", "Close the table", "Close the table").wait(A_MOMENT)
    assert "The host has closed this table" in guest.lobby
    guest.press("Leave the table")
    assert [
        key for phone in (host, guest) for key in phone.device.storage.data if key.startswith(("game", "together"))
    ] == []


def test_devices_pair_by_camera_and_stay_awake_until_they_leave_the_page(air):
    host = air.phone(DUEL)
    guest = air.phone("#/together").press("Scan the invitation").hold_up(host.code)
    assert not guest.browser.awake
    host.press("Scan the reply").hold_up(guest.press("Join").code).wait(A_MOMENT)
    assert "You are in." in guest.status and guest.browser.awake
    assert host.press("Copy").browser.clipboard == host.code
    assert not guest.press("Home").browser.awake


def test_a_reply_leaves_its_box_only_once_it_has_been_tried(air):
    host = air.phone(DUEL)
    assert host.take_reply("hello").shell.text_in("pasted-reply") == "hello"
    air.phone().join(host)
    assert (host.shell.text_in("pasted-reply"), host.screen.scrolled_to) == ("", "html")


def test_the_menu_in_a_room_changes_settings(air):
    host, _guest = begun(air)
    assert host.press("Menu").fill("theme-dark").screen.theme == "dark"


def test_names_stay_text(air):
    host = air.phone(DUEL)
    air.phone().join(host, name="<b>x</b>\u202e,\\")
    assert "&lt;b&gt;x&lt;/b&gt;" in host.screen.regions["screen"]


def forged(guest, kind="act", **fields):
    peer = guest.connections.peer
    peer._sent += 1
    usual = {"number": peer._sent, "round": peer.lobby.round, "have": len(guest.match.actions), "present": True}
    return json.dumps({"kind": kind, **usual, **fields})


@pytest.mark.parametrize(
    "fields",
    [
        {"seat": 0, "intent": "f1"},
        {"seat": 0, "intent": "R"},
        {"seat": 9, "intent": "R"},
        {"seat": -1, "intent": "R"},
        {"seat": "1", "intent": "R"},
        {"seat": 1, "intent": "r66"},
        {"seat": 1, "intent": "f1.2.3.4.5.6"},
        {"seat": 1, "intent": "h"},
        {"seat": 1, "intent": "u"},
        {"seat": 1, "intent": "R", "have": 0},
        {"seat": 1, "intent": "R", "round": "other"},
        {"seat": 1, "intent": "R", "number": 1},
        {"seat": 1, "intent": "R", "padding": "x" * 3000},
        {"kind": "sit", "seat": 0, "name": "Me"},
        {"kind": "stand", "seat": 1},
        {"kind": "rematch"},
        {"kind": "table"},
        {"kind": []},
    ],
)
def test_what_a_guest_may_not_do_changes_nothing(air, fields):
    host, guest = begun(air)
    while host.match.state.seat == 0:
        dice_move([host, guest])
    before = list(host.match.actions), host.connections.peer.lobby
    guest.ends[0].send(forged(guest, **fields))
    for text in ("", "[" * 1500, "null", '{"kind":"act"}', "\ud800"):
        guest.ends[0].send(text)
    assert (host.wait(A_MOMENT).match.actions, host.connections.peer.lobby) == before
    guest.press("Roll").wait(A_MOMENT)
    assert len(host.match.actions) == len(before[0]) + 1


def test_a_flood_is_ignored(air):
    host, guest = begun(air, RACE)
    for _message in range(200):
        guest.ends[0].send(forged(guest, "here"))
    guest.ends[0].send(forged(guest, seat=1, intent="t"))
    assert not host.wait(A_MOMENT).match.actions


def test_what_a_host_may_not_say_changes_nothing(air):
    host, guest = begun(air)
    last = json.loads(host.ends[0].sent[-1])
    lobby = last["lobby"]
    faults = [{"moves": ["f1"]}, {"moves": [5]}, {"first": 3, "moves": ["r11"]}]
    faults += [
        {"lobby": lobby | each}
        for each in ({"game": "chess"}, {"holders": [7, 7]}, {"round": "daily-2026-01-01-plink-x"})
    ]
    for fault in faults:
        host.connections.peer._guests[0].sent += 1
        host.ends[0].send(json.dumps(last | {"number": host.connections.peer._guests[0].sent} | fault))
        assert guest.wait(A_MOMENT).match.actions == []
    finish_dice(host, guest)
