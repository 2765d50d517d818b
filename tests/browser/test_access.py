"""Everyone can play: by keyboard, by screen reader, with large text, and without motion."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from game.views.twelve.keys import key_maps
from tests.browser.fitting import CLIPPED, SCROLLS
from tests.browser.playing import CARDS, best_play, button, hole, play_dice, play_hand, result, seat, status
from tests.browser.stored import go

HOLE_KEYS = {n: f"Digit{n % 10}" for n in range(1, 11)} | {11: "Minus", 12: "Equal"}
SHORT_GAMES = {
    "plink": "#/plink?seed=d",
    "duel": "#/duel?seed=a&holes=6&bots=0,1&pace=fast",
    "shootout": "#/shootout?seed=d&target=30&bots=0,1&pace=fast",
}
_LISTEN = """() => {
    window.heard = [];
    const said = (change) => [...change.addedNodes].map((node) => node.textContent);
    window.ear ??= new MutationObserver((all) => heard.push(...all.flatMap(said)));
    ear.observe(document.querySelector('[role=status]'), { childList: true });
}"""


def has_focus(page):
    return page.evaluate("() => document.activeElement !== document.body")


def tab_to(page, target):
    """Reach a control by Tab alone, and press it."""
    expect(target).to_be_visible()
    for _ in range(80):
        if target.evaluate("(target) => target === document.activeElement"):
            expect(target).not_to_have_css("outline-style", "none")
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {target}")


def share_and_review(page):
    tab_to(page, button(result(page), "Share"))
    tab_to(page, button(page, "Send a replay"))
    expect(page.get_by_role("dialog").last.get_by_role("textbox")).to_have_value(re.compile("#/shared/"))
    page.keyboard.press("Escape")
    tab_to(page, page.get_by_role("link", name="Review"))
    expect(page.get_by_role("heading", name="Review").first).to_be_visible()
    assert has_focus(page)


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_a_dice_game_is_played_by_keys_and_announcements_alone(revisit, game):
    page = revisit(SHORT_GAMES[game])
    page.evaluate(_LISTEN)

    def press_holes(page, holes):
        for number in holes:
            page.keyboard.press(HOLE_KEYS[number])
            assert has_focus(page)

    play_dice(page, press_roll=lambda page: page.keyboard.press("KeyR"), press_holes=press_holes)
    heard = [said for said in page.evaluate("heard") if said.startswith("Rolled") or " filled " in said[:20]]
    rolls = [said for said in heard if said.startswith("Rolled")]
    assert len(rolls) > 3 and re.search("wins?!|Score: ", heard[-1])
    for said, following in pairwise(heard):
        if not said.startswith("Rolled"):
            assert following.startswith("Rolled")
        elif not re.search("stuck|start|tie|first turn", said):
            holes = re.search(r"filled ([\d +]+)", following)[1].split("+")
            assert sum(map(int, holes)) == int(re.match(r"Rolled (\d+)", said)[1])
    share_and_review(page)


def test_a_race_is_played_by_keys_and_announcements_alone_with_no_time_pressure(revisit):
    page = revisit("#/twelve?seed=a&players=1&timed=off&wait=0")
    (keys,) = key_maps(1)
    expect(page.get_by_role("timer")).to_have_count(0)
    for _ in range(10):
        spoken = re.search(r"hand: ([^.]*)", status(page).text_content())[1]
        cards = [CARDS[name] for name in re.split(", | and ", spoken)]
        total, play = best_play(cards)
        for term in play:
            for k, pick in enumerate(term):
                for command in ["times"] * k + [f"card:{cards.index(pick.card)}"] + ["ace"] * (pick.value == 11):
                    page.keyboard.press(keys[command])
        page.keyboard.type(f"{total}\n" if total == 12 else str(total))
        expect(status(page)).to_contain_text(f"You claim {total}")
        assert has_focus(page)
    share_and_review(page)


def test_the_table_is_read_on_demand_and_the_keys_are_listed(revisit):
    page = revisit("#/duel?seed=a&holes=6&first=1&players=Ann,Bob")
    page.keyboard.type("r14b")
    expect(status(page)).to_contain_text("Empty holes: 2, 3, 5 and 6. Ann holds 1 and 4. Bob holds none.")
    page.keyboard.press("Shift+Slash")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Holes 10, 11, 12")
    page.goto("#/twelve?seed=a&players=1&timed=off")
    tab_to(page, button(page, "Read the table"))
    expect(status(page)).to_have_text(re.compile("^Your hand: 5 of diamonds, .* Extras: 8 of clubs and 8 of diamonds."))


@pytest.mark.parametrize(
    "strokes",
    [
        [("KeyR", "r"), ("Digit0", "à"), ("KeyU", "u"), ("Digit4", "'"), ("Digit6", "-")],
        [("KeyR", "ق"), ("Digit0", "٠"), ("KeyU", "ع"), ("Digit4", "٤"), ("Digit6", "٦")],
        [
            ("NumpadEnter", "Enter"),
            ("Numpad0", "Insert"),
            ("Backspace", "Backspace"),
            ("Numpad4", "4"),
            ("Numpad6", "6"),
        ],
    ],
    ids=["azerty", "arabic", "number pad"],
)
def test_keys_go_by_position(revisit, strokes):
    page = revisit("#/plink?seed=d")
    session = page.context.new_cdp_session(page)
    for (code, key), tenth in zip(strokes, ["empty", "filled", "empty", "empty", "empty"], strict=True):
        session.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "code": code, "key": key})
        expect(hole(page, 10)).to_have_accessible_name(f"Hole 10, {tenth}")
    expect(status(page)).to_contain_text("You filled 4 + 6")


def test_axe_finds_nothing_during_play(revisit, axe_in_both_themes):
    page, axe = revisit(size=(390, 844)), axe_in_both_themes
    for route in (
        "shootout?players=12&dice=own",
        "duel?seed=a",
        "twelve?seed=a",
        "twelve?seed=a&delay=30,0",
        "nowhere",
    ):
        assert axe(go(page, f"#/{route}")) == [], route

    def dialog(*presses):
        for name in presses:
            button(page, name).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        assert axe(page) == [], presses
        page.keyboard.press("Escape")

    page.goto("#/shootout?seed=a&first=1&target=5")
    for presses in (
        ["Rules"],
        ["Menu"],
        ["Menu", "Keys"],
        ["Menu", "Abandon this game"],
        ["Scoreboard"],
        ["Roll", "Hint"],
    ):
        dialog(*presses)
    hole(page, 5).click()
    play_dice(page)
    dialog()
    page.goto("#/twelve?seed=a&check=challenge&timed=off&wait=0&players=Ann,Bob&calculator=on")
    button(seat(page, "Ann"), "7 of clubs").click()
    assert axe(page) == []
    dialog("Menu", "Keys")
    button(page, "Resume").click()
    button(seat(page, "Ann"), "7 of clubs").click()
    for name in ("Ann", "Bob") * 2:
        play_hand(seat(page, name))
    for name in ("Ann", "Bob") * 3:
        button(seat(page, name), "Throw in").click()
    dialog()
    dialog("Score sheet", "Accept for Ann", "Accept for Bob")


@pytest.mark.parametrize("text", [16, 32])
def test_nothing_scrolls_or_is_clipped_during_play_at_any_size_or_text_size(revisit, text):
    page = revisit("#/link", touch=True, text=text)
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == f"{text}px"
    for route, sign in (
        ("#/shootout?seed=a&players=12", hole(page, 1)),
        ("#/duel?seed=a&players=Wolfgang+Amadeus+Mozart,Bob&dice=own", hole(page, 1)),
        (f"#/twelve?seed=a&timed=off&check=challenge&limit=none&wait={text}", button(page, "7 of clubs")),
    ):
        page.goto(route)
        expect(sign).to_be_visible()
        for w, h in ((320, 568), (568, 320), (360, 640), (844, 390), (1280, 800), (2560, 1440)):
            page.set_viewport_size({"width": w, "height": h})
            page.wait_for_function(f"() => document.querySelector('canvas').width === {w}")
            assert (page.evaluate(SCROLLS), page.evaluate(CLIPPED)) == ([], []), (route, w, h, text)
