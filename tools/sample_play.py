"""What is played for `tools.samples`. Each step is given two devices: a family's, and one that never has a profile."""

import re
from collections.abc import Callable

from playwright.sync_api import Locator, Page, expect

from game.twelve import solver
from game.twelve.levels import LEVELS
from tests.browser.playing import (
    CARD_NAME,
    SHORTEST_PLINK,
    button,
    fill,
    hand,
    offered_fills,
    play_dice,
    play_hand,
    result,
    roll,
    seat,
    status,
    taps_for,
)
from tests.browser.stored import FORMAT_1_PREFIX, add_player, go, notice, press, shared_text, stored
from tests.browser.together import box, pair

YESTERDAY = "2026-03-28"
TODAY = "2026-03-29"
START = f"{YESTERDAY}T12:00Z"

_REFUSE_DATABASE = """() => {
    IDBDatabase.prototype.transaction = () => { throw new DOMException("", "InvalidStateError"); };
}"""


def load(page: Page, address: str) -> None:
    page.goto(address)
    page.locator("html[data-state=ready]").wait_for(state="attached", timeout=90_000)


def choose(page: Page, name: str) -> None:
    row = go(page, "#/players").locator(".who", has=page.get_by_text(name, exact=True))
    row.click()
    expect(row).to_have_attribute("aria-pressed", "true")


def _follow(page: Page, link: str) -> None:
    go(page, link[link.index("#") :])


def _take_turn(page: Page) -> None:
    roll(page)
    fill(page, offered_fills(page)[0])


def _finish_race(page: Page, name: str, level: int = 6, claims: int = 1) -> None:
    """Make the best play in the first few hands, and throw the rest in."""
    group = seat(page, name)
    hand(group)
    while group.get_by_role("button", name=CARD_NAME).count():
        if claims > 0:
            _play_best(group, level)
        else:
            button(group, "Throw in").click()
        claims -= 1
    expect(result(page)).to_be_visible()


def _play_best(group: Locator, level: int) -> None:
    allowed = (answer for answer in solver.ranked(tuple(hand(group))) if LEVELS[level].allows(answer.play))
    best = next(allowed, None)
    for name in [*taps_for(best.play), f"Claim {best.total}"] if best else ["Throw in"]:
        button(group, name).click()


def _finish_each_game(page: Page, name: str) -> None:
    play_dice(go(page, SHORTEST_PLINK))
    play_dice(go(page, "#/duel?seed=s10&holes=6&first=1&bots=0,1&pace=fast"))
    play_dice(go(page, "#/shootout?seed=d&holes=6&target=5&first=1&bots=0,1"))
    _finish_race(go(page, "#/twelve?seed=a&players=1&timed=off&wait=0"), name)


def _begin_each_game(page: Page, name: str) -> None:
    """Two go through the options form, which remembers them. The race has a clock, and a play half built."""
    _take_turn(go(page, "#/plink"))
    go(page, "#/duel/options?seed=b&holes=7&first=1&bots=0,0").locator('[name="name:1"]').fill("Gran")
    press(page, "Start")
    _take_turn(page)
    press(go(page, "#/shootout/options?seed=d&target=50&first=1&bots=0,2"), "Start")
    _take_turn(page)
    play_hand(seat(go(page, "#/twelve?seed=b&players=1&wait=0"), name))
    button(seat(page, name), hand(seat(page, name))[0].name).click()
    go(page, "#/")


def _play_daily(page: Page, name: str, day: str) -> None:
    _finish_race(go(page, f"#/daily/twelve/{day}"), name, claims=99)


def play_without_profiles(family: Page, lone: Page) -> None:
    play_dice(go(family, f"{SHORTEST_PLINK}&holes=7"))
    _take_turn(go(family, "#/plink?seed=before"))
    _play_daily(family, "You", YESTERDAY)
    _finish_each_game(lone, "You")
    _play_daily(lone, "You", YESTERDAY)
    _begin_each_game(lone, "You")


def add_profiles_and_claim(family: Page, _lone: Page) -> None:
    go(family, "#/players")
    for name in ("Ann", "Bob", "Cy"):
        add_player(family, name)


def add_profiles_without_claiming(family: Page, _lone: Page) -> None:
    press(go(family, "#/players"), "Add a player")
    family.get_by_label("Name").fill("Ann")
    family.get_by_text("The games so far are mine").click()
    press(family, "Add player")
    for name in ("Bob", "Cy", "Annie"):
        add_player(family, name)


def play_with_profiles(family: Page, _lone: Page) -> None:
    choose(family, "Bob")
    play_dice(go(family, f"{SHORTEST_PLINK}&holes=8"))
    _take_turn(go(family, "#/plink?seed=bob"))
    _play_daily(family, "Bob", YESTERDAY)
    choose(family, "Ann")
    _finish_each_game(family, "Ann")
    _begin_each_game(family, "Ann")


def play_with_guests(family: Page, lone: Page) -> None:
    play_dice(go(family, "#/duel?seed=s10&holes=6&first=1&players=Ann,Bob"))
    for page in (family, lone):
        play_dice(go(page, f"{SHORTEST_PLINK}&players=Zo%C3%AB"))
        _take_turn(go(page, "#/plink?seed=guest&players=Kit"))


def remove_a_profile(family: Page, _lone: Page) -> None:
    choose(family, "Cy")
    play_dice(go(family, f"{SHORTEST_PLINK}&holes=9"))
    _take_turn(go(family, "#/plink?seed=cy"))
    press(go(family, "#/players"), "Edit Cy")
    press(family, "Remove")
    button(family.get_by_role("dialog", name=re.compile("^Remove")), "Remove").click()
    expect(button(family, "Edit Cy")).to_have_count(0)
    choose(family, "Ann")


def merge_a_profile(family: Page, _lone: Page) -> None:
    choose(family, "Annie")
    play_dice(go(family, f"{SHORTEST_PLINK}&holes=10"))
    _take_turn(go(family, "#/plink?seed=annie"))
    _practise_cards(family)
    press(go(family, "#/players"), "Edit Annie")
    press(family, "Merge…")
    press(family.get_by_role("dialog", name="Merge “Annie” with…"), "Ann")
    press(family, "Merge")
    expect(button(family, "Edit Annie")).to_have_count(0)
    choose(family, "Ann")


def play_dailies_next_day(family: Page, lone: Page) -> None:
    """Yesterday's Daily Plink is finished late, and today's is left in its first try."""
    for page, name in ((family, "Ann"), (lone, "You")):
        _take_turn(go(page, f"#/daily/plink/{YESTERDAY}"))
        go(page, "#/")
        page.clock.set_system_time(f"{TODAY}T12:00Z")
        play_dice(go(page, f"#/daily/plink/{YESTERDAY}"))
        _play_daily(page, name, TODAY)
        _take_turn(go(page, f"#/daily/plink/{TODAY}"))


def take_up_challenges(family: Page, lone: Page) -> None:
    """Each device finishes one challenge from the other, and begins a second."""
    for sender, receiver, holes in ((family, lone, 11), (lone, family, 6)):
        for query, play in ((f"{SHORTEST_PLINK}&holes={holes}", play_dice), (f"#/plink?seed=d{holes}&holes=6", roll)):
            play_dice(go(sender, query))
            if not button(sender, "Dare a friend").count():
                press(sender, "Share")
            press(sender, "Dare a friend")
            _follow(receiver, shared_text(sender))
            play(receiver)
            go(sender, "#/")


def _practise_cards(page: Page) -> None:
    """One puzzle is right, one has a wrong claim, and the set is left at the third."""
    group = go(page, "#/practice/cards?level=1").get_by_role("group").filter(has=page.get_by_label(CARD_NAME)).last
    _play_best(group, 1)
    press(page, "Next puzzle")
    expect(status(page)).to_contain_text("Puzzle 2 of 10")
    button(group, hand(group)[0].name).click()
    press(page, "Claim 36")
    press(page, "Show the answer")
    press(page, "Next puzzle")


def _practise(page: Page) -> None:
    _practise_cards(page)
    press(go(page, "#/practice/dice"), "Show the answer")
    press(page, "Next puzzle")
    press(go(page, "#/practice/sprint"), "Start")
    group = page.get_by_role("group").filter(has=page.get_by_label(CARD_NAME)).last
    _play_best(group, 1)
    for _miss in range(3):
        press(page, "Skip, for a slip")
    expect(page.get_by_role("link", name="New Sprint")).to_be_visible()
    press(go(page, "#/practice/sprint?seed=dare&beat=9&from=Kit"), "Start")
    _play_best(group, 1)
    go(page, "#/")


def practise_without_profiles(family: Page, lone: Page) -> None:
    _practise_cards(family)
    _practise(lone)


def practise_with_a_profile(family: Page, _lone: Page) -> None:
    """A rating shows only after twenty puzzles."""
    _practise(family)
    go(family, "#/practice/dice")
    for number in range(2, 23):
        press(family, "Show the answer")
        family.get_by_role("button", name=re.compile("Next puzzle|See how you did")).click()
        if number % 10 == 0:
            family.get_by_text("Another set", exact=True).click()


def climb_a_level(family: Page, lone: Page) -> None:
    """Bob is offered level 2. The others choose a level, and see its example."""
    choose(family, "Bob")
    for seed in "abc":
        go(family, f"#/twelve?level=1&players=1&timed=off&wait=0&seed={seed}")
        if seed == "a":
            press(family, "Start")
        _finish_race(family, "Bob", level=1, claims=99)
    expect(family.get_by_text("Try level 2")).to_be_visible()
    choose(family, "Ann")
    for page in (family, lone):
        press(go(page, "#/twelve/options?level=3"), "Start")
        button(page.get_by_role("dialog", name="Level 3: Times"), "Start").click()
        go(page, "#/")


def _send_turn(page: Page) -> str:
    """Play until there is a link to send, and return it."""
    send = page.get_by_role("button", name=re.compile("^Send (my turn|the game)$"))
    while True:
        expect(send.or_(button(page, "Roll")).first).to_be_visible()
        if send.count() or "wins!" in status(page).text_content():
            break
        roll(page)
        if "ick holes" in status(page).text_content():
            fill(page, offered_fills(page)[0])
    if "wins!" in status(page).text_content():
        expect(result(page)).to_be_visible()
    send.last.click()
    return str(shared_text(page))


def _receive_turn(page: Page, link: str) -> None:
    _follow(page, link)
    press(page, "Skip the replay")


def _begin_by_link(page: Page, route: str) -> str:
    go(page, route)
    for name in ("Menu", "Send my turn…", "Ann"):
        press(page, name)
    return _send_turn(page)


def play_by_link(family: Page, lone: Page) -> None:
    """A Shoot Out is finished on both devices, and a Duel is left after a turn each."""
    link = _begin_by_link(family, "#/shootout?seed=post&players=Ann,Dee&first=1&holes=6&target=1&fair=on")
    _receive_turn(lone, link)
    _receive_turn(family, _send_turn(lone))
    for page in (family, lone):
        expect(result(page)).to_be_visible()
        go(page, "#/")
    _receive_turn(lone, _begin_by_link(family, "#/duel?seed=post&players=Ann,Dee&first=1&holes=7"))
    _follow(family, _send_turn(lone))
    for page in (family, lone):
        go(page, "#/")


def keep_score(family: Page, _lone: Page) -> None:
    go(family, "#/keeper/shootout").get_by_label("Name").first.fill("Ann")
    press(family, "Start")
    press(family.get_by_role("region", name="Who rolled highest, and starts?"), "Ann")
    family.keyboard.type("45\n4")
    expect(family.get_by_role("list", name="Totals")).to_contain_text("Ann 45")
    press(go(family, "#/keeper/twelve"), "Start")
    button(seat(family, "Player 2"), "Claim 24").click()
    for name in ("Challenge", "6 of spades"):
        button(family, name).last.click()


def hold_a_contest(family: Page, lone: Page) -> None:
    """Two pupils hand in, one from each device. A third has not finished."""
    go(family, "#/class").get_by_label("Level").select_option("1")
    press(family, "Show the class its code")
    invitation = box(family, "Link").input_value()
    for page, name, hands_in in ((family, "Zoë", True), (lone, "Kit", True), (lone, "Max", False)):
        _follow(page, invitation)
        box(page, "Your name").fill(name)
        press(page, "Start")
        _play_best(seat(page, name), 1)
        if hands_in:
            for step in ("Menu", "Stop and hand in", "Stop"):
                press(page, step)
            _follow(family, box(page, "Link to hand in").input_value())
        go(page, "#/")


def _room_move(pages: list[Page]) -> None:
    """Whoever has the turn rolls or fills, and both devices hear of it."""
    before = [status(page).text_content() for page in pages]
    filling = [page for page, said in zip(pages, before, strict=True) if "Available:" in said]
    if filling:
        fill(filling[0], offered_fills(filling[0])[0])
    else:
        press(next(page for page in pages if button(page, "Roll").is_enabled()), "Roll")
    for page, said in zip(pages, before, strict=True):
        expect(status(page)).not_to_have_text(said)
        expect(page.locator("[aria-label*=picked]")).to_have_count(0)


def play_in_a_room(family: Page, lone: Page) -> None:
    """One Duel is finished, and its rematch is left after a roll."""
    pages = [family, lone]
    go(family, "#/together/duel?players=Ann,Dee&holes=6&first=1&seed=s10")
    pair(family, lone)
    press(family, "Start")
    for page in pages:
        expect(button(page, "Roll")).to_be_visible()
    while "wins!" not in status(family).text_content():
        _room_move(pages)
    expect(result(lone)).to_be_visible()
    press(family, "Rematch")
    for page in pages:
        expect(result(page)).to_have_count(0)
        expect(button(page, "Roll")).to_be_visible()
    _room_move(pages)
    for page in pages:
        page.goto("embed.html")
    for page in pages:
        load(page, "./")


def play_in_an_embed(family: Page, _lone: Page) -> None:
    family.goto("embed.html#/duel?seed=b&holes=7&first=1&bots=0,2")
    press(family, "Play")
    family.locator("html[data-state=ready]").wait_for(state="attached", timeout=90_000)
    roll(family)
    load(family, "./")


def change_settings(family: Page, _lone: Page) -> None:
    go(family, "#/settings").get_by_label("Sound and vibration").uncheck(force=True)
    for name, value in {"theme": "dark", "pace": "slow", "seating": "beside"}.items():
        family.locator(f"label:has([name={name}][value={value}])").click()


def damage_a_save(family: Page, lone: Page) -> None:
    for page in (family, lone):
        before = stored(page, prefix=FORMAT_1_PREFIX)
        roll(go(page, "#/plink?seed=damaged"))
        go(page, "#/players")
        after = stored(page, prefix=FORMAT_1_PREFIX)
        [(key, text)] = [(key, text) for key, text in after.items() if key not in before and "damaged" in text]
        stored(page, {key: text[:40]}, FORMAT_1_PREFIX)
        expect(notice(go(page, "#/"))).to_contain_text("set aside")
        go(page, "#/stats")  # Its chart adds accuracy to some summaries.
        expect(page.locator("figure").first).to_be_visible()


def leave_a_game_unfiled(family: Page, lone: Page) -> None:
    for page in (family, lone):
        go(page, f"{SHORTEST_PLINK}&onedie=off").evaluate(_REFUSE_DATABASE)
        play_dice(page)


def choose_spanish(family: Page, _lone: Page) -> None:
    go(family, "#/settings").get_by_label("Language").select_option(label="Español")
    expect(family.locator("html")).to_have_attribute("lang", "es")


STEPS: dict[str, list[Callable[[Page, Page], None]]] = {
    "1.0.0": [
        play_without_profiles,
        add_profiles_and_claim,
        play_with_profiles,
        play_with_guests,
        remove_a_profile,
        play_dailies_next_day,
        take_up_challenges,
        play_in_an_embed,
        change_settings,
        damage_a_save,
        leave_a_game_unfiled,
    ],
    "1.1.0": [
        play_without_profiles,
        practise_without_profiles,
        add_profiles_without_claiming,
        play_with_profiles,
        play_with_guests,
        remove_a_profile,
        merge_a_profile,
        play_dailies_next_day,
        take_up_challenges,
        practise_with_a_profile,
        climb_a_level,
        play_by_link,
        keep_score,
        hold_a_contest,
        play_in_a_room,
        play_in_an_embed,
        change_settings,
        damage_a_save,
        leave_a_game_unfiled,
        choose_spanish,
    ],
}
