"""A room that is used badly: second taps, second tabs, other players and small screens."""

import pytest

from game.data import exports
from game.data.games import saves
from game.features.backup import transfer
from game.play.network import PATIENCE
from tests.features.together.air import Air
from tests.features.together.test_room import A_MOMENT, DUEL, RACE, begun, dice_move, finish_dice, finish_race
from tests.play.steps import COUNTDOWN, hand
from tests.simulated_browser import SITE


@pytest.fixture
def air():
    with Air() as made:
        yield made


def replying(air, host):
    return air.phone(host.code.removeprefix(SITE)).press("Join")


def test_a_guest_hears_in_time_that_it_may_be_blocked_and_a_slow_host_still_gets_in(air):
    host = air.phone(DUEL)
    guest = replying(air, host)
    reply = guest.code
    assert "Not connected" not in guest.wait(PATIENCE - A_MOMENT).lobby
    assert "try the same Wi-Fi or a hotspot" in guest.wait(15_000 - PATIENCE).lobby
    assert "Scan the invitation" in guest.lobby and guest.code == reply
    host.wait(60_000).take_reply(reply)
    assert "You are in." in guest.lobby


def test_a_blocked_guest_starts_afresh_with_the_next_invitation(air):
    host, air.blocked = air.phone(DUEL), True
    guest = air.phone().join(host).wait(PATIENCE)
    air.blocked = False
    guest.fill("pasted-invitation", host.code).press("Open").press("Join")
    assert "Now show the host" in guest.lobby
    assert "Joined" in host.take_reply(guest.code).lobby


def test_a_second_tap_on_connect_is_no_error(air):
    host = air.phone(DUEL)
    guest = replying(air, host)
    host.fill("pasted-reply", reply := guest.code).press("Connect", "Connect")
    assert not host.take_reply("").notices and "You are in." in guest.lobby
    assert "has been used" in host.take_reply(reply).notices[0]


def test_a_reload_before_joining_has_lost_no_host(air):
    assert "hasn’t joined yet" in replying(air, air.phone(DUEL)).reload().lobby


def test_a_closed_room_stays_closed_and_leaves_no_game_to_continue(air):
    host, guest = begun(air)
    dice_move([host, guest])
    host.press("Menu", "Close the table", "Close the table").wait(A_MOMENT)
    assert "The host has closed this table" in guest.reload().lobby
    assert not guest.data.store.keys("game/")


def test_only_a_device_with_a_seat_is_promised_it_back(air):
    host = air.phone(DUEL)
    guest, television = air.phone().join(host), air.phone().join(host, "Just watch")
    host.press("Remove Player 2").wait(A_MOMENT)
    for phone in (guest, television.reload()):
        assert "seat back" not in phone.visit(host.code.removeprefix(SITE)).lobby
    assert "This device" in television.join(host).lobby
    assert "Watching: this device" in guest.join(host, "Just watch").lobby
    assert "seat back" in television.reload().visit(host.code.removeprefix(SITE)).lobby


def test_a_guests_game_comes_back_when_a_second_tab_drops_it(air):
    host, guest = begun(air)
    dice_move([host, guest])
    air.phone(guest.address, like=guest).press("Leave the table", "Leave")
    dice_move([host, guest])
    finish_dice(host.wait(2000), guest)
    assert host.filed()[0].moves == guest.filed()[0].moves


def test_a_hosts_game_that_a_second_tab_has_closed_goes_back_to_the_lobby(air):
    host, guest = begun(air)
    dice_move([host, guest])
    air.phone(host.address, like=host).press("Close the table", "Close the table")
    dice_move([host, guest])
    finish_dice(host.press("Start").wait(A_MOMENT), guest)


def test_the_next_game_is_the_hosts_current_players(air):
    host, guest = begun(air, players=("Ann", "Bob"))
    host.visit("#/").data.save_roster(
        host.data.roster().with_profile(guest.data.roster().current._replace(id="cy", name="Cy"))
    )
    host.data.choose("cy")
    host.visit(DUEL).wait(A_MOMENT).press("Start").wait(A_MOMENT)
    finish_dice(host, guest)
    assert host.filed()[0].profiles == ("cy", "")


def test_three_racers_on_a_guests_phone_do_not_stop_the_race(air):
    host = air.phone(RACE + "&players=3").press("Stand up Player 1")
    guest = air.phone().join(host)
    guest.resize(360, 640)
    for seat in (2, 3):
        guest.press(f"Sit here Player {seat}").wait(A_MOMENT)
    host.press("Start").wait(COUNTDOWN + A_MOMENT)
    assert host.playing.table.master.phase == guest.playing.table.master.phase == "running"


def test_a_watcher_is_told_why_it_cannot_pause_and_a_guest_that_a_race_is_paused(air):
    host = air.phone(RACE)
    guest, television = air.phone().join(host), air.phone().join(host, "Just watch")
    host.press("Start").wait(COUNTDOWN + 2000)
    assert "Ask a player" in television.press("Pause").notices[0]
    guest.hide().wait(A_MOMENT)
    assert "The game is paused" in guest.hide(False).wait(A_MOMENT).status


def test_many_missing_players_are_counted(air):
    host, *_guests = begun(air, "#/together/shootout", ("Ann", "Bo", "Cy", "Di", "Ed"))
    assert "Bo and 3 others are missing." in host.cut().lobby


def test_a_level_with_a_head_start_and_your_match_ends_alike(air):
    host, guest = begun(air, RACE + "&players=3&bots=0,0,5&headstart=0,5,0&level=2")
    assert hand(guest)
    finish_race(host, guest)
    host.wait(200_000)
    assert [(game.setup.count("matchpace"), game.moves) for game in host.filed()] == [(1, guest.filed()[0].moves)]


def test_a_guest_who_missed_the_end_files_the_game_even_after_a_rematch(air):
    host, guest = begun(air)
    dice_move([host, guest])
    guest.cut()
    finish_dice(host.press("Finish on this device"))
    guest.join(host.press("Rematch")).wait(3000)
    assert guest.filed()[0].moves == host.filed()[0].moves
    assert "You are in." in guest.lobby


@pytest.mark.parametrize("side", [0, 1])
def test_an_imported_game_goes_on_with_everyone_on_one_device(air, side):
    phones, other = begun(air, players=("Ann", "Bob")), air.phone()
    dice_move(phones)

    async def carry_over():
        text = await exports.export(phones[side].data, lambda done, total: None)
        await transfer.import_file(other.data, text.encode(), lambda done, total: None, None, None)

    (head,) = saves.in_progress(other.do(carry_over).wait(A_MOMENT).data)
    other.visit(head.address, head.record.id).wait(A_MOMENT)
    assert other.match.actions == phones[0].match.actions
    finish_dice(other)
