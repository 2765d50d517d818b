import random
import re
from urllib.parse import quote

import pytest

from game.data import exports, links
from game.data.links import BadLink
from game.features.backup import transfer
from game.features.home import continue_list
from game.play.taps import DOUBLE_TAP
from game.views.pages import sharing
from tests.markup import Markup
from tests.play.steps import BEFORE_RESULT, abandon, board, fill, offers
from tests.simulated import Device

DUEL = "#/duel?seed=post&players=Ann,Bob&first=1&holes=7"
THREE = "#/shootout?seed=post&players=Ann,Bob,Cy&first=1&target=60"


@pytest.fixture
def devices():
    with Device() as one, Device() as two, Device() as three:
        yield one, two, three


def by_link(device, address=DUEL, name="Ann"):
    tab = device.open(address).press("Menu", "Send my turn…", name)
    return tab.press("Continue") if tab.dialogs else tab


def play_turn(tab, luck=None, last=False):
    """Play until there is a link to send, or a result."""
    while not (tab.match.result or tab.playing.active.awaited):
        state = tab.match.state
        if tab.dialogs:
            tab.press(re.compile("^Yes"))
        elif not tab.playing.table.master.persons_turn:
            tab.wait(500)
        elif luck and luck.random() < 0.1 and tab.button("Take back").enabled:
            tab.press("Take back")
        elif state.phase == "fill":
            fill(tab, luck.choice(state.fills) if luck else state.fills[-last])
        elif state.rules.own_dice:
            tab.press(f"Rolled {luck.randint(2, 12) if luck else 12}")
        else:
            tab.press("Roll")
    return tab.wait(BEFORE_RESULT)


def send(tab):
    return tab.press(re.compile("^Send (my turn|the game)$")).shareables[-1].route


def open_as_reader(device, link):
    """A device that is new to a game of two asks who is playing, and suggests whoever didn't send the link."""
    tab = device.open(link)
    if tab.dialogs and "Choose your own name" in tab.sheet_text:
        tab.press(re.search(r"primary.*?<bdi>(\w+)", tab.sheet.body)[1])
    return tab


def receive(device, link):
    tab = open_as_reader(device, link)
    return tab.press("Skip the replay") if tab.buttons("Skip the replay") else tab


def test_a_turn_is_replayed_in_the_other_seat(devices):
    ann = play_turn(by_link(devices[0]))
    assert ann.status.endswith("Press “Send my turn”.")
    bob = devices[1].open(send(ann)).press("Bob")
    assert "It’s Bob’s turn. Open the next link" in ann.text()
    assert bob.match.actions == [] and "You are Bob" in bob.status
    assert re.fullmatch(r"#/duel/turns/[a-z0-9-]+", bob.address)
    assert re.match(r"Rolled \d+ for Ann", bob.wait(1400).status)
    assert bob.wait(1400).status.startswith("Ann filled")
    bob.press("Menu").wait(60_000).key("Escape")
    assert len(bob.match.actions) == 2
    assert bob.wait(60_000).match.actions == ann.match.actions
    assert bob.button("Roll").enabled and "By link · You are Bob" in bob.text()
    assert bob.press("Menu", "Watch the last turn again").match.actions == []


def test_a_reload_in_mid_replay_loses_nothing_and_a_second_tap_does_not_roll(devices):
    ann = play_turn(by_link(devices[0]))
    bob = devices[1].open(send(ann)).press("Bob").wait(3000).reload(killed=True)
    assert bob.match.actions == []
    bob.key("Digit3", "Space", "Space")
    assert bob.match.actions == ann.match.actions and not bob.tap("Roll")
    assert bob.reload().match.actions == ann.match.actions


def test_old_repeated_and_own_links_change_nothing_and_say_so(devices):
    one, two, _three = devices
    first = send(play_turn(by_link(one)))
    assert one.open(first).notices == ["That is your own link. Send it to Bob."]
    receive(two, first)
    bob = two.open(first)
    assert "opened that link before" in bob.notices[0]
    second = send(play_turn(bob))
    receive(one, second)
    for device in (one, two):
        tab = device.open(first)
        assert "from earlier in this game" in tab.notices[0] and tab.match.actions == bob.match.actions
        assert len(device.continues()) == 1


def test_nobody_plays_the_other_seat_or_takes_back_what_was_sent(devices):
    ann = by_link(devices[0], DUEL + "&dice=own").press("Rolled 2")
    fill(ann, [2]).press("Rolled 2")
    assert ann.press("Take back").match.state.seat == 0
    link = send(ann.press("Rolled 2"))
    moves = list(ann.match.actions)
    for tab in (ann, ann.reload(), receive(devices[1], link)):
        tab.do(lambda tab=tab: tab.playing.press("undo"))
        assert tab.status == "What has been sent can’t be taken back." and tab.match.actions == moves
    assert ann.key("Digit5").match.actions == moves and "Bob is playing" in ann.status


def test_a_fork_is_the_readers_choice(devices):
    one, two, three = devices
    first = send(play_turn(by_link(one)))
    kept = send(play_turn(receive(two, first)))
    other = play_turn(receive(three, first), last=True)
    moves = receive(one, kept).match.actions
    assert other.match.actions != moves
    ann = one.open(fork := send(other))
    assert ann.sheet.title == "This link doesn’t follow your game"
    assert ann.press("Keep my game").match.actions == moves and "left aside" in ann.notices[0]
    ann.visit(fork).press("Go on from the link", "Skip the replay")
    assert ann.match.actions == other.match.actions and len(one.continues()) == 1


def test_moves_made_for_this_seat_elsewhere_are_asked_about(devices):
    one, two, three = devices
    first = send(play_turn(by_link(one)))
    receive(two, first)
    elsewhere = play_turn(receive(three, first))
    bob = two.open(send(elsewhere))
    assert bob.sheet.title == "Did you play on another device?"
    assert bob.press("Go on from the link").match.actions == elsewhere.match.actions


def test_both_devices_file_the_game_once_under_their_own_player(devices):
    one, two, _three = devices
    one.add_player("Bob"), one.add_player("Ann"), two.add_player("Robert")
    tab, turn = play_turn(by_link(one)), [two, one]
    while not tab.match.result:
        tab = play_turn(receive(turn[0], send(tab)))
        turn.reverse()
    assert len(tab.device.filed()) == len(tab.device.continues()) == 1
    last = send(tab.reload())
    assert "Rematch" in offers(tab.sheet) and not tab.device.continues()
    turn[0].open(last).visit("#/")
    assert len(turn[0].filed()) == 1
    assert "Review" in offers(receive(turn[0], last).wait(BEFORE_RESULT).sheet)
    assert "in your history already" in turn[0].open(last).sheet_text and not turn[0].continues()
    assert [game.profiles for game in one.filed() + two.filed()] == [("ann", ""), ("", "robert")]
    assert "You are Bob" in two.open(last).press("Rematch").text()


def test_three_players_choose_their_seats_and_may_watch(devices):
    link = send(play_turn(by_link(devices[0], THREE)))
    bob = devices[1].open(link)
    assert offers(bob.sheet) == ["Ann", "Bob", "Cy", "Continue"]
    assert bob.press("Continue", "Skip the replay").wait(DOUBLE_TAP).button("Roll").enabled
    cy = devices[2].open(link).press("Bob", "Cy", "Continue", "Skip the replay")
    assert cy.buttons("Pass it on") and not cy.buttons("Roll")
    assert receive(devices[2], send(play_turn(bob))).wait(DOUBLE_TAP).button("Roll").enabled


def test_other_tabs_follow_the_game(devices):
    one, two, _three = devices
    local = one.open(DUEL).press("Roll")
    ann = play_turn(by_link(one))
    fill(local, local.match.state.fills[0])
    assert local.address == ann.address
    link = send(ann)
    ann.hide()
    later = receive(one, send(play_turn(receive(two, link))))
    assert board(ann.hide(False).wait(1)) == board(later)


def test_an_export_keeps_the_seat(devices):
    one, two, _three = devices
    send(play_turn(by_link(one)))
    data = one.run(exports.export(one.data, lambda done, total: None)).encode()
    two.run(transfer.import_file(two.data, data, lambda done, total: None, None, None))
    assert two.open(two.continues()[0].address).buttons("Send again")


def test_an_abandoned_game_and_a_copied_address_say_what_to_do(devices):
    ann = by_link(devices[0])
    address = ann.address
    assert "isn’t on this device" in devices[1].open(address).notices[0]
    assert not abandon(ann).device.continues()


@pytest.mark.parametrize(
    ("way", "here"),
    [
        (["Take turns by link", "Bob"], [False, True]),
        (["Play the computer"], [True, False]),
        (["Play on this device"], [True, True]),
    ],
)
def test_a_shared_duel_asks_how_it_will_be_played(devices, way, here):
    deal = sharing.deal(devices[0].open(DUEL).match.setup).route
    tab = devices[1].open(deal).press(*way).reload()
    assert [seat.is_here for seat in tab.playing.table.seats] == here and tab.match.setup.seed == "post"
    if "Bob" in way:
        assert devices[1].open(deal).playing.active.id == tab.playing.active.id
        assert receive(devices[0], tab.press("Send the game").shareables[-1].route).button("Roll").enabled


@pytest.mark.parametrize(
    "mangle",
    [
        lambda url: f"Bob, it’s your turn: <{url}>.",
        lambda url: f"{url}?utm_source=chat and see you",
        lambda url: "https://out.example/?u=" + quote(quote(url, safe=""), safe=""),
        lambda url: url.replace("/turn/", "%2Fturn%2F"),
        lambda url: url.replace("_", "\\_").replace("-", "\u200b-"),
        lambda url: "\n> ".join(re.findall(".{1,9}", url)),
    ],
)
def test_a_pasted_link_is_mended(devices, mangle):
    link = send(play_turn(by_link(devices[0])))
    assert links.route_in(mangle(f"https://example.org/{link}")) == link


def test_a_bad_link_is_refused(devices):
    link = send(play_turn(by_link(devices[0])))
    with pytest.raises(BadLink, match="cut short"):
        links.route_in(link[:-9])
    for text in (b"", b"duel seed=a", b"a-b 1 duel seed=a", b"a-b 1 twelve seed=a", b"a-b 1 duel seed=a f9"):
        tab = devices[1].open(f"#/duel/turn/{links.seal(text)}")
        assert tab.address == "#/" and "link" in tab.notices[0]
    assert not devices[1].continues()


@pytest.mark.parametrize("seed", range(12))
def test_games_passed_round_with_old_and_repeated_links_end_alike(devices, seed):
    luck = random.Random(seed)
    address, names = [
        ("#/duel?players=Ann,Bob&holes=6", ["Ann", "Bob"]),
        ("#/shootout?players=Ann,,Bob&bots=0,1,0&target=90", ["Ann", "Bob"]),
        ("#/shootout?players=Ann,Bob,Cy,&bots=0,0,0,2&target=90&fair=on", ["Ann", "Bob", "Cy"]),
    ][seed % 3]
    tabs = {name: device.open("#/") for name, device in zip(names, devices, strict=False)}
    tabs["Ann"] = tab = by_link(devices[0], f"{address}&seed={seed}&dice={'own' if seed % 2 else 'app'}")
    sent = []

    def deliver(name, link):
        tab = tabs[name].visit(link)
        if tab.dialogs and "Choose your own name" in tab.sheet_text:
            tab.press(name)
        elif tab.dialogs and tab.sheet.title == "Who plays on this device?":
            tab.press(*re.findall(r'aria-pressed="true".*?<bdi>(\w+)', tab.sheet.body), name, "Continue")
        if luck.random() < 0.3:
            tab.wait(luck.randrange(5000)).reload(killed=True)
        if tab.buttons("Skip the replay"):
            tab.press("Skip the replay") if luck.random() < 0.5 else tab.wait(600_000)
        return tab

    while not tab.match.result:
        sent.append(send(play_turn(tab, luck)))
        moves, awaited = list(tab.match.actions), tab.playing.active.awaited
        for name in [awaited.name] if awaited else names:
            tab = deliver(name, sent[-1])
        for _ in range(luck.randrange(3)):
            deliver(luck.choice(names), luck.choice(sent))
        assert tab.match.actions == moves
    records = [[(game.id, game.setup, game.moves) for game in each.device.filed()] for each in tabs.values()]
    assert records == [[(tab.playing.active.id, records[0][0][1], tuple(moves))]] * len(names)
    assert not any(device.continues() for device in devices)


def test_your_own_link_on_a_new_device_asks_who_you_are(devices):
    one, two, three = devices
    link = send(play_turn(by_link(one)))
    ann = three.open(link)
    assert offers(ann.sheet) == ["Ann", "Bob"]
    assert ann.key("Escape").address == "#/" and not three.continues()
    assert "You are Ann" in ann.visit(link).press("Ann").text() and ann.buttons("Send again")
    assert receive(three, send(play_turn(receive(two, link)))).wait(DOUBLE_TAP).button("Roll").enabled


def test_only_a_player_with_the_readers_name_is_not_asked(devices):
    one, two, three = devices
    two.add_player("bob"), three.add_player("Ann")
    link = send(play_turn(by_link(one)))
    assert "You are Bob" in two.open(link).text()
    assert three.open(link).sheet.title == "Who plays on this device?"


def test_games_by_link_are_listed_by_opponent(devices):
    one = devices[0]
    send(play_turn(by_link(one)))
    one.wait(1)
    by_link(one, THREE)
    one.wait(1)
    by_link(one, "#/shootout?players=Ann,Bob,Cy,Di")
    crowd, *names = [
        each.name
        for each in Markup(continue_list.links(one.continues(), one.data.roster(), one.data.clock.today())).pressable
    ]
    assert crowd.startswith("Continue Shoot Out with Bob and 2 others")
    assert names[0].startswith("Continue Shoot Out with Bob and Cy Your turn, by link")
    assert names[1].startswith("Continue The Duel with Bob Waiting for a link")


def play_out(tab, other):
    """Pass a game to and fro until both devices have its result. Gives the last link."""
    devices = [other, tab.device]
    while not play_turn(tab).match.result:
        tab = receive(devices[0], send(tab))
        devices.reverse()
    last = send(tab)
    receive(devices[0], last).wait(BEFORE_RESULT)
    return last


def test_every_press_of_rematch_on_either_device_leads_to_the_same_game(devices):
    one, two, _three = devices
    last = play_out(by_link(one), two)
    ann, bob, again = (device.open(last).press("Rematch") for device in (one, two, one))
    assert ann.address == bob.address == again.address and ann.match.setup.seed != "post"
    assert not one.open(send(bob)).notices
    link = send(play_turn(ann.reload()))
    assert one.open(last).press("Rematch").match.actions == ann.match.actions
    bob = receive(two, link)
    assert bob.match.actions == ann.match.actions and len(one.continues()) == len(two.continues()) == 1
    second = play_out(bob, one)
    third = one.open(last).press("Rematch")
    assert not third.match.actions and third.address == two.open(second).press("Rematch").address != bob.address


def test_the_front_page_says_when_there_is_a_link_to_send(devices):
    one, two, three = devices
    last = play_out(by_link(one), two)
    _ann, bob = (device.open(last).press("Rematch") for device in (one, two))
    assert "Your turn, by link" in one.open("#/continue").markup.text
    assert "You have a link to send" in two.open("#/continue").markup.text
    send(bob)
    assert "Waiting for a link" in two.open("#/continue").markup.text
    ann = play_turn(by_link(three))
    assert "You have a link to send" in three.open("#/continue").markup.text
    send(ann)
    assert "Waiting for a link" in three.open("#/continue").markup.text
