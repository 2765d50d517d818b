"""What is done in each engine. Each stop raises if the page does not do its part."""

import re

from selenium.webdriver import Keys

from game.catalog import new_match
from game.dozen import fills, turns
from tests.browser import answers
from tests.browser.playing import CARDS, best_play, taps_for
from tests.browser.stored import PREFIX
from tests.screens import EMBEDS, SCREENS, STORED

HOLE_KEYS = dict(enumerate("1234567890-=", 1))
HOLES = "[aria-label^='Hole ']"
MY_MOVE = """return document.querySelector('dialog.result') ? 'over'
    : /[Pp]ick holes/.test(document.querySelector('#status').textContent) ? 'fill'
    : document.querySelector('[data-key=main]:not([aria-disabled])')?.textContent === 'Roll' && 'roll'"""
_ROLLS = """return [...document.querySelectorAll("[data-key^='roll:']")]
    .map((roll) => roll.getAttribute("aria-label") ?? roll.textContent.trim())"""
_BACKDROP = "return document.querySelector('canvas').toDataURL()"
_PAINTED = """return [...document.querySelectorAll("canvas")].map((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
})"""


def _painted(visitor):
    visitor.until(lambda: min(visitor.script(_PAINTED)) > 100, "both canvases to be painted in many colours")


def _next_move(visitor):
    return visitor.until(lambda: visitor.script(MY_MOVE), "the player's turn")


def roll_dice(visitor, by_key):
    said = visitor.text("#status")
    visitor.press("r") if by_key else visitor.click("Roll")
    visitor.until(lambda: visitor.text("#status") != said, "the roll to be announced")


def fill_holes(visitor, holes, by_key):
    for hole in sorted(holes):
        said = visitor.text("#status")
        visitor.press(HOLE_KEYS[hole]) if by_key else visitor.click(f"Hole {hole},")
        visitor.until(lambda said=said: visitor.text("#status") != said, f"hole {hole} to be taken")


def _cards(visitor, seat):
    return [CARDS[name] for name in visitor.labels(f"[aria-label='{seat}'] [data-key*='/card:']")]


def play_hand(visitor, seat, *, dragging=False):
    """Make the best play, or throw the hand in. Returns the total claimed."""
    cards = visitor.until(lambda: _cards(visitor, seat), "the cards to be turned up")
    total, play = best_play(cards) or (0, ())
    for term in play:
        if dragging and len(term) == 2 and all(pick.value != 11 for pick in term):
            visitor.drag(term[0].card.name, term[1].card.name, seat)
        else:
            for name in taps_for((term,)):
                visitor.click(name, seat)
    visitor.click(f"Claim {total}" if play else "Throw in", seat)
    visitor.until(lambda: _cards(visitor, seat) != cards, "the next hand")
    return total


def front_page(visitor):
    visitor.open("#/")
    visitor.sees("#offline", "Ready offline")
    visitor.shoot("front")


def plink_by_mouse_and_keys_with_a_reload(visitor):
    """The game is played beside the same game under CPython, and must come to the same score."""
    visitor.open("#/plink?seed=engines&onedie=off&sound=on")
    twin = new_match("plink", {"seed": "engines", "onedie": "off"})
    while not twin.result:
        by_key = twin.state.rolls % 2
        assert _next_move(visitor) == "roll"
        roll_dice(visitor, by_key)
        if twin.play(turns.next_roll(twin.state)).phase == "fill":
            visitor.sees("#status", f"Rolled {twin.state.roll}")
            fill_holes(visitor, twin.state.fills[0], by_key)
            twin.play(turns.fill_action(twin.state.fills[0]))
        if twin.state.rolls == 2:
            board = visitor.labels(HOLES)
            visitor.reload()
            assert visitor.labels(HOLES) == board, "The reload lost the board."
            _painted(visitor)
            visitor.shoot("plink")
    assert twin.state.rolls > 2, "The game was over before the reload."
    visitor.find("dialog.result")
    visitor.until(lambda: visitor.text(".medal") == str(twin.result.scores[0]), "the score that CPython gets")
    visitor.shoot("plink-result")


def planted_errors_are_noticed(visitor):
    """Without this, an engine in which the watch heard nothing would pass."""
    for code in (
        "js.console.error('planted')",
        "js.setTimeout(js.Function.new('throw new Error(`planted`)'))",
        "js.Function.new('Promise.reject(new Error(`planted`))')()",
    ):
        visitor.script("tableTwelve.python.runPython(arguments[0])", f"import js; {code}; None")
        try:
            visitor.until(lambda: False, "a planted error to be noticed")
        except AssertionError as noticed:
            assert "planted" in str(noticed), noticed


def lettering_of_a_board_drawn_before_its_font_came(visitor):
    """Arriving straight at a table must end in the same picture as coming to it with the fonts at hand."""
    route = "#/plink?seed=lettering"
    visitor.open(route)
    visitor.reload()
    visitor.wait_for_rest()
    first = visitor.script(_BACKDROP)
    visitor.open("#/")
    visitor.open(route)
    visitor.wait_for_rest()
    assert visitor.script(_BACKDROP) == first, "The board kept the lettering of a stand-in font."


def qr_code(visitor):
    visitor.click("Share")
    visitor.click("Dare a friend")
    assert len(visitor.find("#qr svg path").get_attribute("d")) > 1000
    visitor.shoot("qr")
    visitor.click("Copy link")
    said = visitor.until(lambda: visitor.text("#share-done"), "word of the copy")
    assert said.startswith("Copied"), f"The link was not copied: {said}"
    visitor.press(Keys.ESCAPE)
    visitor.until(lambda: not visitor.text("dialog.share"), "Escape to close the dialog")


def duel_with_a_bot_and_a_hint(visitor):
    visitor.open("#/duel?seed=engines&holes=6&bots=0,4&pace=fast")
    hinted = False
    while (move := _next_move(visitor)) != "over":
        if move == "roll":
            roll_dice(visitor, by_key=False)
        elif hinted:
            said = visitor.text("#status")
            available = map(int, re.findall(r"\d+", re.search(r"Available: ([^.]*)", said)[1]))
            fill_holes(visitor, fills(available, int(re.search(r"add up to (\d+)", said)[1]))[0], by_key=False)
        else:
            visitor.shoot("duel")
            visitor.click("Hint")
            visitor.sees("dialog", "%")
            visitor.shoot("duel-hint")
            visitor.click_on("dialog .primary")
            visitor.sees("#status", "filled")
            hinted = True
    visitor.sees("dialog.result", "Played with hints")


def review(visitor):
    visitor.click("Review")
    visitor.until(lambda: visitor.text("#verdict"), "the review's verdict")
    step = visitor.text("#heading")
    visitor.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT)
    visitor.until(lambda: visitor.text("#heading") != step, "the arrow keys to step on")
    visitor.shoot("review")


def race_face_to_face_with_a_reload(visitor):
    """The far seat is turned round, so this also shows that its turned buttons are where they are drawn."""
    visitor.resize(600, 900)
    visitor.open("#/twelve?seed=engines&players=Ann,Bo&wait=0&seating=facing")
    visitor.click("Start")
    for turn in range(5):
        for seat in ("Ann", "Bo"):
            play_hand(visitor, seat, dragging=turn % 2 == 0)
        if turn == 1:
            cards = _cards(visitor, "Bo")
            _painted(visitor)
            visitor.shoot("race-facing")
            visitor.reload()
            visitor.named("Resume")
            visitor.press(Keys.SPACE)
            assert visitor.until(lambda: _cards(visitor, "Bo"), "the race to go on") == cards
    visitor.find("dialog.result")
    visitor.shoot("race-result")
    visitor.click("Review")
    visitor.until(lambda: visitor.text("#verdict"), "the review's verdict")
    visitor.shoot("race-review")


def statistics(visitor):
    visitor.resize(1280, 800)
    visitor.open("#/stats")
    visitor.find("#screen figure svg")
    visitor.shoot("statistics")
    visitor.open("#/data")
    visitor.sees("#screen", "Finished games3")


def a_stage_of_learn(visitor):
    visitor.open("#/learn/twelve/times")
    for number in range(1, 6):
        visitor.sees(".place", f"{number} of 5")
        if number == 1:
            visitor.shoot("stage")
        for name in answers.card_stage_taps(*visitor.script(f"return {answers.PLACE}")):
            visitor.click(name)
        visitor.click("Next" if number < 5 else "See your stars")
    visitor.sees(".finish", "Brilliant!")
    visitor.shoot("stage-stars")
    visitor.reload()
    visitor.sees(".finish", "Brilliant!")


def open_dice_with_large_numbers(visitor):
    visitor.open("#/plink?dice=open&holes=9&grade=medium&seed=engines&size=large")
    visitor.shoot("open-dice-large")
    while holes := answers.open_dice_fill(visitor.labels(HOLES), rolls := visitor.script(_ROLLS)):
        visitor.click_on(f"[data-key='roll:{rolls.index(str(sum(holes)))}']")
        fill_holes(visitor, holes, by_key=False)
    visitor.sees("dialog.result", "You solved a medium puzzle.")
    visitor.shoot("open-dice-result")
    visitor.open("#/")
    visitor.reload()  # The address's display options last until the page is loaded again.


def options_the_menu_and_the_dark_theme(visitor):
    visitor.open("#/shootout/options")
    visitor.shoot("options")
    visitor.click("Start")
    visitor.named("Menu")
    visitor.shoot("shootout")
    visitor.press(Keys.ESCAPE)
    visitor.named("Back to the game")
    visitor.shoot("menu")
    visitor.resize(500, 800)
    for name, route in {
        "race-alone": "twelve?seed=engines&players=1&timed=off&",
        "shootout-dark": "shootout?seed=engines&players=5&",
        "options-dark": "twelve/options?",
        "rules-dark": "rules/twelve?",
    }.items():
        visitor.open(f"#/{route}theme=dark")
        visitor.shoot(name)
    visitor.click_on("details:has(.sum-picture) summary")
    visitor.script("document.querySelector('details[open]').scrollIntoView()")
    visitor.shoot("rules-example")


def every_screen(visitor):
    entries = [[PREFIX + key, text] for key, text in STORED.items()]
    visitor.open("#/settings?theme=light")
    for name, stop in SCREENS.items():
        visitor.script("for (const entry of arguments[0]) localStorage.setItem(...entry)", entries)
        if visitor.browser.current_url == visitor.url + stop.route:
            visitor.open("#/about")  # Or the screen would stay as the last stop left it.
        visitor.open(stop.route)
        at_home = visitor.browser.current_url.endswith("#/")
        assert at_home == (stop.route == "#/"), f"{name}: {visitor.text('#notices')}"
        for step in stop.steps:
            field, _, text = step.partition("=")
            visitor.fill(field, text) if text else visitor.click(step)
        visitor.sees("body", stop.sign)
        visitor.shoot(f"screen-{name}")


def the_embed(visitor):
    for name, route in EMBEDS.items():
        visitor.open("#/")
        visitor.browser.get(f"{visitor.url}embed.html{route}")
        visitor.shoot(f"poster-{name}")
        visitor.click("Play")
        visitor.find("html[data-state=ready][data-route=other]")
        visitor.shoot(f"embedded-{name}")


TOUR = [
    front_page,
    planted_errors_are_noticed,
    lettering_of_a_board_drawn_before_its_font_came,
    plink_by_mouse_and_keys_with_a_reload,
    qr_code,
    duel_with_a_bot_and_a_hint,
    review,
    race_face_to_face_with_a_reload,
    statistics,
    a_stage_of_learn,
    open_dice_with_large_numbers,
    options_the_menu_and_the_dark_theme,
    every_screen,
    the_embed,
]
