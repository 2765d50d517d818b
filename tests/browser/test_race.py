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
    play_race,
    result,
    seat,
    status,
    tap_at,
)
from tests.browser.saves import on_the_table

PHONE = {"size": (360, 640), "touch": True}
# The first hand is 10♣ 4♦ 10♥ 6♠ 6♦, the second 2♣ 6♣ 4♥ 7♠ 5♠, the third holds the A♣; the extras are Q♥ and K♣.
DEAL = "#/twelve?seed=e46671"
SOLO = f"{DEAL}&players=1&timed=off"
PAIR = f"{DEAL}&players=Ann,Bob&timed=off"
EXAMPLE = ["6 of diamonds", "Times", "10 of hearts", "6 of spades", "Times", "10 of clubs", "Claim 120"]


def net_score(group):
    return group.locator(".plate").locator("b")


def press(group, names):
    for name in names:
        button(group, name).click()


def test_the_inventors_example_takes_seven_taps_and_solo_ends_in_a_score_sheet(revisit):
    page = revisit(f"{SOLO}&wait=0", **PHONE)
    for name in EXAMPLE:
        button(seat(page), name).tap()
    expect(net_score(seat(page))).to_have_text("10")
    play_race(page)
    rows = result(page).get_by_role("row")
    expect(rows.nth(1)).to_contain_text("6♦ × 10♥ + 6♠ × 10♣")
    points = [int(text.replace("−", "-")) for text in rows.locator("td").all_text_contents() if text]
    *plays, total, penalty, net = points
    assert (len(plays), sum(plays), total + penalty) == (10, total, net)
    expect(button(page, "Play again")).to_be_visible()


def test_a_score_counts_up_to_its_figure_even_if_it_changes_on_the_way(revisit):
    page = revisit(f"{SOLO}&wait=0", reduced_motion="no-preference")
    press(seat(page), EXAMPLE[:-1])
    seat(page).evaluate("""(seat) => {
        window.shown = [];
        const note = () => shown.push(seat.querySelector(".plate b").textContent);
        new MutationObserver(note).observe(seat, { childList: true, characterData: true, subtree: true });
    }""")
    button(seat(page), EXAMPLE[-1]).click()
    page.wait_for_function("() => shown.some((each) => each > 0 && each < 10) && shown.at(-1) === '10'")
    press(seat(page), ["7 of spades", "5 of spades"])
    page.keyboard.press("Digit1+Digit2+Enter+KeyB")  # A point more, and at once a hand thrown in.
    expect(status(page)).to_contain_text("throw")
    state = on_the_table(page).state
    expect(net_score(seat(page))).to_have_text(str(state.race.players[0].net(state.rules.interval)))


def test_two_race_to_the_end_on_two_halves_of_a_keyboard(revisit):
    page = revisit(f"{PAIR}&wait=0")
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


def test_two_fingers_at_one_instant_both_count_and_one_gets_the_extra(revisit):
    page = revisit(f"{PAIR}&wait=0", **PHONE)
    ann, bob = seat(page, "Ann"), seat(page, "Bob")
    hand(ann)
    for hers, his in (("6 of spades", "7 of spades"), ("Times", "5 of spades"), ("10 of clubs", "Claim 12")):
        tap_at(page, centre(button(ann, hers)), centre(button(bob, his)))
    expect(net_score(bob)).to_have_text("1")
    expect(bob.locator(".plate").locator(".star")).to_be_visible()
    expect(ann.locator(".plate").locator(".star")).to_be_hidden()
    expect(ann.locator(".sum")).to_contain_text("6♠ × 10♣")
    tap_at(page, *(centre(button(own, "Take extra: King of clubs")) for own in (ann, bob)))
    expect(button(page, "King of clubs")).to_have_count(1)
    assert sorted(len(hand(own)) for own in (ann, bob)) == [5, 6]


def test_of_two_who_reach_for_the_last_hand_one_gets_it(revisit):
    page = revisit(f"{PAIR}&wait=0", **PHONE)
    press(seat(page, "Ann"), ["Throw in"] * 7)
    expect(button(seat(page, "Ann"), "Throw in")).to_be_enabled()
    tap_at(page, *(centre(button(seat(page, name), "Throw in")) for name in ("Ann", "Bob")))
    expect(page.get_by_role("button", name=CARD_NAME)).to_have_count(5)
    expect(page.get_by_role("img", name="0 more hands")).to_be_visible()


def test_dragging_joins_cards_of_one_colour_and_a_tap_takes_one_back(revisit):
    page = revisit(SOLO, **PHONE)
    you = seat(page)
    hand(you)
    tap_at(page, centre(button(you, "6 of diamonds")), to=[centre(button(you, "6 of spades"))])
    expect(you.locator(".prompt")).to_contain_text("For ×, pick two black cards or two red cards.")
    button(you, "6 of diamonds").drag_to(button(you, "10 of hearts"))
    expect(you.locator(".sum")).to_contain_text("6♦ × 10♥")
    button(you, "6 of diamonds").tap()
    expect(you.locator(".sum")).to_contain_text("− 10♥")


def test_a_countdown_starts_it_and_a_pause_or_a_hidden_tab_hides_the_cards(revisit):
    page = revisit(f"{DEAL}&players=1")
    cards = page.get_by_role("button", name=CARD_NAME)
    hide = "Object.defineProperty(document, 'hidden', {value: true, configurable: true});"
    hide += "document.dispatchEvent(new Event('visibilitychange')); delete document.hidden"
    expect(cards).to_have_count(5)
    button(page, "Pause").click()
    expect(cards).to_have_count(0)
    button(page, "Resume").click()
    expect(page.locator(".countdown")).to_be_visible()
    expect(cards).to_have_count(5)
    page.evaluate(f"() => {{ {hide} }}")
    expect(cards).to_have_count(0)
    expect(button(page, "Resume")).to_be_visible()


def test_three_race_on_a_screen_that_grows_and_a_disabled_extra_says_why(revisit):
    page = revisit(f"{DEAL}&players=3&timed=off&wait=60", **PHONE)
    page.set_viewport_size({"width": 768, "height": 1024})
    page.wait_for_function("() => document.querySelector('canvas').width === 768")
    button(seat(page, "Player 1"), "Take extra: King of clubs").click(force=True)
    expect(status(page)).to_contain_text("Extras and throwing in are for stuck players")
