"""Multiple of Twelve on the real page, by real taps and keys."""

import re

from playwright.sync_api import expect

from game.views.twelve.keys import key_maps
from tests.browser.playing import (
    CARD_NAME,
    best_play,
    button,
    centre,
    hand,
    play_hand,
    play_race,
    result,
    seat,
    status,
    tap_at,
)

PHONE = {"size": (360, 640), "touch": True}
# The first hand is 10♣ 4♦ 10♥ 6♠ 6♦, the second 2♣ 6♣ 4♥ 7♠ 5♠, the third holds the A♣; the extras are Q♥ and K♣.
DEAL = "#/twelve?seed=e46671"
SOLO = f"{DEAL}&players=1&timed=off"
PAIR = f"{DEAL}&players=Ann,Bob&timed=off"
EXAMPLE = ["6 of diamonds", "Times", "10 of hearts", "6 of spades", "Times", "10 of clubs", "Claim 120"]


def gross(group):
    return group.locator(".plate b")


def press(group, names):
    for name in names:
        button(group, name).click()


def test_the_inventors_example_takes_seven_taps_and_solo_ends_in_a_score_sheet(visit):
    page = visit(f"{SOLO}&wait=0", **PHONE)
    for name in EXAMPLE:
        button(seat(page), name).tap()
    expect(gross(seat(page))).to_have_text("10")
    play_race(page)
    rows = result(page).get_by_role("row")
    expect(rows.nth(1)).to_contain_text("6♦ × 10♥ + 6♠ × 10♣")
    points = [int(text.replace("−", "-")) for text in rows.locator("td").all_text_contents() if text]
    *plays, total, penalty, net = points
    assert (len(plays), sum(plays), total + penalty) == (10, total, net)
    expect(button(page, "Play again")).to_be_visible()


def test_two_race_to_the_end_on_two_halves_of_a_keyboard(visit):
    page = visit(f"{PAIR}&wait=0")
    expect(button(seat(page, "Bob"), "Claim 12").locator("kbd")).to_have_attribute("data-glyph", "7")
    for _ in range(5):
        strokes = []
        for name, keys in zip(("Ann", "Bob"), key_maps(2), strict=True):
            cards = hand(seat(page, name))
            total, play = best_play(cards) or (0, ())
            commands = [
                command
                for term in play
                for k, pick in enumerate(term)
                for command in ["times"] * k + [f"card:{cards.index(pick.card)}"] + ["ace"] * (pick.value == 11)
            ]
            strokes.append([keys[command] for command in (*commands, f"claim:{total // 12 - 1}" if play else "throw")])
        while any(strokes):
            chord = [own.pop(0) for own in strokes if own]
            page.keyboard.press("+".join(chord))
    expect(result(page).get_by_role("heading").first).to_have_text(re.compile("Ann wins!|Bob wins!"))
    expect(result(page).locator(".checkable")).to_have_count(10)
    expect(result(page).get_by_text("Thrown in")).to_have_count(1)


def test_two_fingers_at_one_instant_both_count_and_one_gets_the_extra(visit):
    page = visit(f"{PAIR}&wait=0", **PHONE)
    ann, bob = seat(page, "Ann"), seat(page, "Bob")
    hand(ann)
    for hers, his in (("6 of spades", "7 of spades"), ("Times", "5 of spades"), ("10 of clubs", "Claim 12")):
        tap_at(page, centre(button(ann, hers)), centre(button(bob, his)))
    expect(gross(bob)).to_have_text("1")
    expect(ann.locator(".sum")).to_contain_text("6♠ × 10♣")
    tap_at(page, *(centre(button(own, "Take extra: King of clubs")) for own in (ann, bob)))
    expect(button(page, "King of clubs")).to_have_count(1)
    assert sorted(len(hand(own)) for own in (ann, bob)) == [5, 6]


def test_of_two_who_reach_for_the_last_hand_one_gets_it(visit):
    page = visit(f"{PAIR}&wait=0", **PHONE)
    press(seat(page, "Ann"), ["Throw in"] * 7)
    expect(button(seat(page, "Ann"), "Throw in")).to_be_enabled()
    tap_at(page, *(centre(button(seat(page, name), "Throw in")) for name in ("Ann", "Bob")))
    expect(page.get_by_role("button", name=CARD_NAME)).to_have_count(5)
    expect(page.get_by_role("img", name="0 hands left")).to_be_visible()


def test_dragging_joins_cards_of_one_colour_and_a_tap_takes_one_back(visit):
    page = visit(SOLO, **PHONE)
    you = seat(page)
    hand(you)
    tap_at(page, centre(button(you, "6 of diamonds")), to=[centre(button(you, "6 of spades"))])
    expect(you.locator(".prompt")).to_contain_text("Red × black isn't allowed: pick two of one colour.")
    button(you, "6 of diamonds").drag_to(button(you, "10 of hearts"))
    expect(you.locator(".sum")).to_contain_text("6♦ × 10♥")
    button(you, "6 of diamonds").tap()
    expect(you.locator(".sum")).to_contain_text("− 10♥")


def test_the_referee_holds_a_wrong_claim_and_never_gives_the_total(visit):
    page = visit(SOLO)
    you = seat(page)
    expect(button(you, "Throw in")).to_be_disabled()
    press(you, [*EXAMPLE[:-1], "Claim 108"])
    expect(status(page)).to_contain_text("That doesn’t make 108")
    expect(button(you, "Claim 120")).to_be_disabled()
    assert page.locator("#screen").inner_text().count("120") == 1  # On the pad.
    button(you, "Claim 120").click()
    expect(gross(you)).to_have_text("10")


def test_a_double_tap_throws_in_once_and_challenges_once(visit):
    page = visit(f"{PAIR}&check=challenge&wait=0")
    ann, bob = seat(page, "Ann"), seat(page, "Bob")
    press(ann, EXAMPLE)
    play_hand(ann)
    page.clock.install(time="2030-01-01")
    page.clock.pause_at("2030-01-02")
    button(bob, "Challenge the last play").dblclick()
    button(bob, "Throw in").dblclick()
    page.clock.resume()
    expect(page.get_by_role("img", name="5 hands left")).to_be_visible()
    press(page, ["Menu", "Plays so far"])
    expect(page.get_by_role("row", name="Wrong challenges")).to_contain_text("−1")


def test_an_early_reach_for_an_extra_names_the_rule_and_a_pause_lasts(visit):
    page = visit(f"{SOLO}&wait=60")
    button(page, "Take extra: King of clubs").click(force=True)
    expect(status(page)).to_contain_text("Extras and throwing in are for stuck players")
    press(page, ["Pause", "Menu", "Back to the game"])
    expect(button(page, "Resume")).to_be_visible()
    page.keyboard.press("Space")
    assert len(hand(seat(page))) == 5


def test_the_calculator_is_for_one_player(visit):
    page = visit(f"{PAIR}&calculator=on,off")
    press(seat(page, "Ann"), EXAMPLE[:3])
    press(seat(page, "Bob"), ["7 of spades", "2 of clubs"])
    expect(seat(page, "Ann").locator(".total")).to_have_text(" = 60")
    expect(seat(page, "Bob").locator(".total")).to_have_count(0)


def test_no_limit_reaches_larger_totals(visit):
    page = visit(f"{SOLO}&limit=none&wait=0")
    press(page, ["Take extra: Queen of hearts", "Take extra: King of clubs"])
    taps = ["King of clubs", "Times", "10 of clubs", "Queen of hearts", "Times", "6 of diamonds", "4 of diamonds"]
    press(seat(page), [*taps, "More totals", "Claim 156"])
    expect(gross(seat(page))).to_have_text("13")


def test_a_bluff_is_challenged_in_the_race_and_a_true_play_on_the_sheet(visit):
    page = visit(f"{PAIR}&check=challenge&wait=0")
    ann, bob = seat(page, "Ann"), seat(page, "Bob")
    press(ann, ["6 of spades", "Claim 144"])
    expect(gross(ann)).to_have_text("12")
    button(bob, "Challenge the last play").click()
    expect(status(page)).to_have_text("Bob challenges Ann’s 144: it makes 6, so it scores nothing.")
    play_race(page, ("Ann", "Bob"))
    page.get_by_role("button", name="Challenge Bob’s play 1").click()
    expect(page.get_by_role("dialog")).to_contain_text("Challenged, and right")
    press(page, ["Accept for Ann", "Accept for Bob"])
    expect(result(page).get_by_role("row", name="Wrong challenges")).to_contain_text("−1")


def test_teams_play_two_games_and_computer_players_finish_theirs(visit):
    page = visit(f"{DEAL}&teams=on&bots=0,2,1,3&wait=0&timed=off")
    play_race(page)
    button(page, "Start game 2").click()
    expect(result(page).get_by_role("region", name="Team scores")).to_contain_text("You and Deputy", timeout=60_000)
    expect(result(page).get_by_role("row", name="Net score")).to_have_count(4)


def test_the_second_game_of_teams_is_dealt_to_the_other_two_people(visit):
    page = visit(f"{DEAL}&teams=on&players=Ann,Bob,Cy,Di&wait=0&timed=off")
    for _ in range(5):
        for name in ("Ann", "Cy"):
            button(seat(page, name), "Throw in").click()
    button(page, "Start game 2").click()
    assert len(hand(seat(page, "Bob"))) == len(hand(seat(page, "Di"))) == 5
    expect(page.locator("#notices")).to_be_empty()


def test_a_computer_player_races_against_the_clock(visit):
    page = visit(f"{DEAL}&bots=0,4")
    hand(seat(page))
    expect(status(page)).to_contain_text("Legend claims", timeout=30_000)
    expect(gross(seat(page, "Legend"))).not_to_have_text("0")


def test_a_countdown_starts_it_and_a_pause_or_a_hidden_tab_hides_the_cards(visit):
    page = visit(f"{DEAL}&players=1")
    cards = page.get_by_role("button", name=CARD_NAME)
    hide = "Object.defineProperty(document, 'hidden', {value: true});"
    hide += "document.dispatchEvent(new Event('visibilitychange'))"
    expect(cards).to_have_count(5)
    button(page, "Pause").click()
    expect(cards).to_have_count(0)
    button(page, "Resume").click()
    expect(page.locator(".countdown")).to_be_visible()
    expect(cards).to_have_count(5)
    page.evaluate(f"() => {{ {hide} }}")
    expect(cards).to_have_count(0)
    expect(button(page, "Resume")).to_be_visible()


def test_hints_come_in_three_steps(visit):
    page = visit(SOLO)
    for said in ("The best play makes 120.", "Make 120 from", "× 6♦"):
        button(page, "Hint").click()
        expect(seat(page).locator(".prompt")).to_contain_text(said.split(" 6♦")[0])
    assert play_hand(seat(page)) == 120


def test_three_people_race_on_a_tablet_and_are_told_that_a_phone_is_too_small(visit):
    page = visit(f"{DEAL}&players=3&wait=0&timed=off", **PHONE)
    expect(page.locator("#notices")).to_contain_text("Three people need a tablet")
    button(page, "Dismiss").tap()
    page.set_viewport_size({"width": 768, "height": 1024})
    page.wait_for_function("() => document.querySelector('canvas').width === 768")
    button(page, "Resume").tap()
    play_race(page, ("Player 1", "Player 2", "Player 3"))
    expect(result(page).get_by_role("row", name="Net score")).to_have_count(3)
