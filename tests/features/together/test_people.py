"""A room keeps its people: through changes of options and of game, locked phones, and leaving."""

import json

import pytest

from game.data.players.profiles import Profile
from game.features.together import lobby as lobbies
from game.play.network import PATIENCE
from tests.features.together.air import Air
from tests.features.together.test_room import A_MOMENT, DUEL, RACE, begun, dice_move, finish_dice
from tests.play.steps import BEFORE_RESULT, COUNTDOWN, hand, play_hand
from tests.simulated_browser import SITE

SHOOT_OUT = "#/together/shootout?seed=a&target=20&first=2"


@pytest.fixture
def air():
    with Air() as made:
        yield made


def people(phone):
    """Each seat's name and device, as this phone knows them."""
    lobby = phone.wait(A_MOMENT).connections.peer.lobby
    return [(seat.name, holder) for seat, holder in zip(lobby.setup.seats, lobby.holders, strict=True)]


def plays(phone):
    return [seat.name for seat in phone.wait(A_MOMENT).playing.table.seats if seat.is_here]


def watching_host(air, route):
    host = air.phone(route, "Ann").press("Stand up Ann")
    return host, air.phone(player="Bob").join(host), air.phone(player="Cy").join(host)


def test_options_change_in_the_lobby_and_nobody_moves(air):
    host, bob, cy = watching_host(air, RACE)
    host.press("Options")
    for field, text in (("level-2", None), ("handicap", "on"), ("headstart:1", "5"), ("calculator:0", "on")):
        host.fill(field, text)
    host.fill("wait", "7").press("Change the colour of Bob", "Done")
    assert people(cy) == [("Bob", 1), ("Cy", 2)]
    host.press("Start").wait(COUNTDOWN + A_MOMENT)
    setup = cy.match.setup
    assert (setup.options["level"], setup.options["wait"]) == (2, 7)
    assert [(seat.colour, seat.calculator, seat.handicap("headstart")) for seat in setup.seats] == [
        (2, True, 0),
        (1, False, 5),
    ]
    assert hand(bob, "Bob")


def test_the_interval_follows_the_level_that_a_host_chooses(air):
    host = air.phone("#/together/twelve").press("Options")
    assert host.fill("level-2").connections.peer.lobby.setup.options["interval"] == "none"
    assert host.fill("level-6").connections.peer.lobby.setup.options["interval"] == 20


@pytest.mark.parametrize("route", ["#/together", DUEL])
def test_a_card_lobby_begins_at_the_hosts_own_level(air, route):
    def hosted(phone):
        options = phone.visit(route).press("Multiple of Twelve").connections.peer.lobby.setup.options
        return options["level"], options["interval"]

    assert hosted(air.phone()) == (6, 20)
    assert hosted(air.phone("#/twelve/options").fill("level-2").press("Start")) == (2, "none")


def test_a_bad_number_keeps_the_options_open_until_it_is_put_right(air):
    host = air.phone(SHOOT_OUT).press("Options")
    assert "needs to be" in host.fill("target:any", "0").press("Done").notices[-1]
    assert host.dialogs
    assert not host.fill("target:any", "75").press("Done").dialogs
    assert host.connections.peer.lobby.setup.options["target"] == 75


def test_a_refused_number_is_named_and_marked_until_it_is_put_right(air):
    host = air.phone(RACE).press("Options").fill("wait", "99")
    assert host.notices[-1] == "“Seconds until you count as stuck” needs to be a whole number from 0 to 60."
    air.phone().join(host.key("Escape"))
    host.press("Options").fill("wait", "99").fill("level-2")
    assert (host.field("wait").value, "aria-invalid" in host.field("wait").attributes) == ("99", True)
    assert "aria-invalid" not in host.fill("wait", "9").field("wait").attributes


def test_the_host_gives_an_open_seat_to_a_computer_player(air):
    host = air.phone(DUEL).fill("seat-strength-1", 3).press("Start")
    assert host.match.setup.seats[1].strength == 3


def test_a_guest_chooses_who_they_are_on_the_invitation(air):
    host = air.phone(DUEL)
    guest = air.phone(player="Bob")
    guest.data.save_roster(guest.data.roster().with_profile(Profile("cy", "Cy")))
    guest.data.choose("bob")
    host.take_reply(guest.visit(host.code.removeprefix(SITE)).press("Cy", "Join").code)
    assert people(host)[1] == ("Cy", 1)


def test_fewer_seats_never_unseat_anyone(air):
    host = air.phone(RACE, "Ann")
    air.phone(player="Bob").join(host)
    cy = air.phone(player="Cy").join(host)
    host.press("Options").fill("count-4")
    assert cy.wait(A_MOMENT).connections.peer.lobby.setup.options["teams"]
    assert "the seat of Cy" in host.fill("count-2").notices[-1]
    assert len(people(cy)) == 4
    assert people(host.fill("count-3")) == [("Ann", 0), ("Bob", 1), ("Cy", 2)]


def test_another_game_keeps_seats_and_names_and_a_watching_host_goes_on_watching(air):
    host, bob, _cy = watching_host(air, DUEL)
    bob.fill("seat-name-0", "Bobby").wait(A_MOMENT)
    assert people(host.visit(RACE)) == [("Bobby", 1), ("Cy", 2)]
    assert people(host.visit(DUEL + "&players=Cy,Bobby")) == [("Cy", 2), ("Bobby", 1)]


def test_another_game_keeps_both_seats_of_a_shared_device(air):
    host = air.phone(SHOOT_OUT + "&players=3", "Ann")
    air.phone(player="Bob").join(host).press("Sit here Player 3").wait(A_MOMENT)
    assert people(host.visit(RACE)) == [("Ann", 0), ("Bob", 1), ("Player 3", 1)]


def test_new_game_in_mid_game_asks_and_keeps_everyone(air):
    host, guest = begun(air, players=("Ann", "Bob"))
    dice_move([host, guest])
    assert "New game" not in guest.press("Menu").sheet_text
    guest.press("Back to the game")
    assert host.press("Menu", "New game…", "Keep playing").match.actions
    host.press("Menu", "New game…", "Start a new game").wait(A_MOMENT)
    assert "You are in." in guest.lobby and "stopped that game" in guest.notices[-1]
    assert people(guest) == [("Ann", 0), ("Bob", 1)]
    finish_dice(host.press("Start").wait(A_MOMENT), guest)
    assert len(host.filed()) == len(guest.filed()) == 1


def test_hosting_another_game_in_mid_game_asks_and_keeps_everyone(air):
    host, guest = begun(air, players=("Ann", "Bob"))
    dice_move([host, guest])
    assert host.visit(RACE).press("Keep playing").wait(A_MOMENT).match.actions == guest.match.actions != []
    host.visit(RACE).press("Start a new game").wait(A_MOMENT)
    host.press("Start").wait(COUNTDOWN + A_MOMENT)
    assert hand(guest, "Bob")


@pytest.mark.parametrize("started", [False, True])
def test_a_guest_cannot_take_the_seat_of_a_locked_phone(air, started):
    host = air.phone(SHOOT_OUT, "Ann")
    bob, cy = (air.phone(player=name).join(host) for name in ("Bob", "Cy"))
    if started:
        host.press("Start")
    bob.hide().wait(2000)
    assert "Sit here" not in cy.lobby
    cy.do(lambda: cy.connections.peer.sit(1, ""))
    assert people(host) == [("Ann", 0), ("Bob", 1), ("Cy", 2)]


def test_the_host_lends_a_seat_can_undo_that_and_its_player_gets_it_back(air):
    host, bob, cy = begun(air, SHOOT_OUT, ("Ann", "Bob", "Cy"))
    bob.hide().wait(A_MOMENT)
    host.press("Lend it… Bob", "Cy")
    assert plays(cy) == ["Bob", "Cy"]
    assert cy.press("Roll").wait(A_MOMENT).match.actions
    assert "Lent to Cy" in host.press("Menu", "Devices and seats").lobby
    assert "Bob is missing" in host.press("Undo Bob").lobby
    host.press("Lend it… Bob", "Cy")
    bob.hide(False)
    assert (plays(bob), plays(cy)) == (["Bob"], ["Cy"])


def test_a_watcher_keeps_a_lent_seat_through_a_reload_and_gives_it_up_by_leaving(air):
    host, bob = begun(air, players=("Ann", "Bob"))
    di = air.phone(player="Di")
    bob.cut()
    di.join(host, "Just watch")
    host.press("Lend it… Bob", "Di").wait(A_MOMENT)
    di.reload().wait(A_MOMENT)
    assert "Di is missing" in host.lobby
    assert plays(di.join(host)) == ["Bob"]
    di.press("Menu", "Leave the table").wait(A_MOMENT)
    assert "Bob is missing" in host.lobby and "Di" not in host.lobby


def test_whoever_had_a_seat_first_gets_it_back_from_a_namesake(air):
    host, bob = begun(air, players=("Ann", "Bob"))
    bob.cut()
    other = air.phone(player="Bob").join(host)
    host.press("Menu", "Devices and seats")
    bob.join(host)
    host.press("Back to the game")
    assert plays(bob) == ["Bob"] and "moved to another" in other.lobby


def test_a_nameless_newcomer_through_a_relay_takes_nobodys_seat():
    with Air(relay=["relay.example.org"]) as air:
        host = air.phone(DUEL).press("Invite with one link")
        route = host.code.removeprefix(SITE)
        guest = air.phone(route).press("Join").wait(1000)
        host.press("Start").wait(A_MOMENT)
        guest.cut().connections.disconnect()
        air.phone(route).press("Join").wait(1000)
        assert "Player 2 is missing" in host.lobby


def test_one_who_chose_to_leave_is_not_missing_and_is_not_waited_for(air):
    host, bob, cy = begun(air, SHOOT_OUT, ("Ann", "Bob", "Cy"))
    bob.press("Menu", "Leave the table", "Leave").wait(A_MOMENT)
    for phone in (host, cy):
        assert "Bob has left." in phone.lobby and "missing" not in phone.lobby.lower()
    finish_dice(host.press("Computer plays").wait(A_MOMENT), cy)
    assert "seat is still open" in host.press("Rematch").lobby


def test_one_who_left_may_come_back(air):
    host, bob = begun(air, players=("Ann", "Bob"))
    bob.press("Menu", "Leave the table", "Leave").wait(A_MOMENT)
    assert plays(bob.join(host)) == ["Bob"]
    bob.cut()
    assert "Bob is missing" in host.lobby


def test_a_second_guest_on_a_used_invitation_is_sent_to_the_new_one(air):
    host = air.phone(SHOOT_OUT)
    first, second = (air.phone(host.code.removeprefix(SITE)).press("Join") for _guest in range(2))
    host.take_reply(first.code)
    assert "used or old" in host.take_reply(second.code).notices[-1]
    assert "scan their new code" in second.wait(PATIENCE).status and "hotspot" not in second.status
    assert "You are in." in second.join(host).lobby


def test_a_lobby_stored_by_the_last_release_opens(air):
    host, guest = begun(air)
    guest.cut()
    host.press("Finish on this device")
    stored = json.loads(json.dumps(lobbies.to_json(host.connections.peer.lobby)))
    del stored["left"]
    assert stored["covers"] == [0, -1]
    assert lobbies.from_json(stored).played_by(lobbies.HOST) == [0, 1]


def test_the_host_changes_the_game_in_the_lobby_and_everyone_stays(air):
    host, guest = begun(air, players=("Ann", "Bob"))
    finish_dice(host, guest)
    host.key("Escape").press("Menu", "New game…").wait(A_MOMENT)
    assert "change the game" not in guest.lobby
    host.press("Multiple of Twelve")
    assert people(guest) == [("Ann", 0), ("Bob", 1)]
    host.press("Start").wait(COUNTDOWN + A_MOMENT)
    assert hand(guest, "Bob")


def test_typed_names_are_remembered_for_the_next_table(air):
    host = air.phone(DUEL).fill("seat-name-0", "Ann")
    guest = air.phone().join(host, name="Bob")
    host.press("Close the table", "Close the table").wait(A_MOMENT).visit(RACE)
    assert people(guest.join(host)) == [("Ann", 0), ("Bob", 1)]


def test_the_seats_come_before_the_invitation_once_guests_have_filled_them(air):
    def first_card(phone):
        return min(("Invitation", "Allow hints"), key=phone.wait(A_MOMENT).lobby.index)

    host = air.phone("#/together/shootout?players=2", "Ann")
    assert first_card(host.fill("seat-strength-1", "2")) == "Invitation"
    guest = air.phone(player="Bob").join(host)
    assert first_card(host) == "Allow hints"
    assert first_card(host.press("Add a seat")) == "Invitation"
    assert first_card(host.fill("seat-strength-3", "2")) == "Allow hints"
    guest.cut()
    assert first_card(host) == "Invitation"


def test_closing_a_table_with_no_game_asks_only_if_it_has_guests(air):
    assert air.phone(DUEL).press("Close the table").wait(A_MOMENT).address == "#/"
    host = air.phone(DUEL, "Ann")
    guest = air.phone(player="Bob").join(host)
    assert "join again" in host.press("Close the table").sheet_text
    host.press("Stay")
    assert people(guest) == [("Ann", 0), ("Bob", 1)]


def test_each_phone_has_its_own_result_in_both_games_after_one_pairing(air):
    host, guest = begun(air, players=("Ann", "Bob"))
    finish_dice(host, guest)
    (winner,) = host.match.result.winners
    expected = [["You win!", "Ann wins!"], ["Bob wins!", "You win!"]][winner]
    assert [host.sheet.title, guest.sheet.title] == expected
    host.visit(RACE).wait(A_MOMENT).press("Start").wait(COUNTDOWN + A_MOMENT)
    while hand(guest, "Bob"):
        play_hand(guest, "Bob")
        guest.wait(500)
    while hand(host, "Ann"):
        host.press("Throw in").wait(1000)
    host.wait(BEFORE_RESULT)
    assert [host.sheet.title, guest.sheet.title] == ["Bob wins!", "You win!"]
    for phone, names in ((host, ["Ann", "Bob"]), (guest, ["Bob", "Ann"])):
        sums = phone.sheet.body.partition("score-sheet")[2]
        assert sums.index(names[0]) < sums.index(names[1])
