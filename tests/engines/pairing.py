"""Chromium against Firefox: each hosts in turn, and they play to the same record. Only for use in a namespace."""

import re
import sys
from pathlib import Path

from selenium.common.exceptions import WebDriverException

from game.dozen import fills
from tests.browser import namespace
from tests.engines.drivers import ENGINES, Missing
from tests.engines.tour import MY_MOVE, fill_holes, play_hand, roll_dice
from tests.engines.visitor import Visitor, take_tour
from tests.engines.watched import serving

_GAMES = """
    const done = arguments[0];
    indexedDB.open("table-twelve-2").onsuccess = ({ target: { result: database } }) => {
        const games = IDBKeyRange.bound("games/", "games0");
        database.transaction("shelves").objectStore("shelves").getAll(games).onsuccess = ({ target }) => {
            database.close();
            done(target.result);
        };
    };
"""


def _code(visitor):
    visitor.find("#qr svg")
    return visitor.find("#code").get_attribute("value")


def _same_records(host, guest, count):
    def records(visitor):
        visitor.find("dialog.result")
        games = visitor.browser.execute_async_script(_GAMES)
        return sorted(re.findall(r'"(?:id|moves)":"[^"]+"', game) for game in games)

    ours, theirs = records(host), records(guest)
    assert ours == theirs, f"The records differ: {ours} and {theirs}"
    assert [len(each) for each in ours] == [2] * count, f"Expected {count} games, each with its id and moves: {ours}"


def pairing_by_two_codes(host, guest):
    host.open("#/together/duel?players=Ann,Bo&holes=6&first=1&seed=s10")
    guest.open(_code(host).removeprefix(host.url))
    host.shoot("lobby-with-an-open-seat")
    guest.shoot("invitation")
    guest.click("Join")
    host.find("#pasted-reply").send_keys(_code(guest))
    guest.shoot("reply")
    host.click("Connect")
    guest.sees("#news", "You are in")
    host.shoot("lobby")
    guest.shoot("lobby-as-guest")


def duel(host, guest):
    both = host, guest
    host.click("Start")
    for visitor in both:
        visitor.find("[data-key=main]")

    def next_move():
        return next(((visitor, move) for visitor in both if (move := visitor.script(MY_MOVE))), None)

    while (turn := host.until(next_move, "someone's turn"))[1] != "over":
        visitor, move = turn
        if move == "roll":
            roll_dice(visitor, by_key=False)
        else:
            total, holes = re.search(r"add up to (\d+).*Available: ([^.]*)", visitor.text("#status")).groups()
            fill_holes(visitor, fills(map(int, re.findall(r"\d+", holes)), int(total))[0], by_key=False)
            visitor.until(lambda visitor=visitor: "filled" in visitor.text("#status"), "the host to take the fill")
    _same_records(host, guest, 1)


def race(host, guest):
    host.open("#/together/twelve?players=Ann,Bo&seed=engines&wait=0")
    guest.sees("#seating", "Multiple of Twelve")
    host.click("Start")
    for turn in range(5):
        play_hand(host, "Ann")
        play_hand(guest, "Bo")
        if turn == 1:
            guest.shoot("race-as-guest")
    _same_records(host, guest, 2)
    guest.shoot("result-as-guest")


def passes(engines, server, shots):
    try:
        with ENGINES[engines[0]](server) as one, ENGINES[engines[1]](server) as other:
            print("{} hosts {}".format(*engines), flush=True)
            both = [Visitor(each, server.url, shots / name) for each, name in zip((one, other), engines, strict=True)]
            return take_tour([pairing_by_two_codes, duel, race], *both)
    except Missing as error:
        print(f"together was not tried: {error}")
    except WebDriverException as error:
        print(f"together could not be driven: {error.msg}")
    return False


def main(shots):
    assert namespace.inside(), "WebRTC may run only in a network namespace. Use ./run engines together."
    with serving() as server:
        return all(passes(pair, server, shots) for pair in (("chromium", "firefox"), ("firefox", "chromium")))


if __name__ == "__main__":
    sys.exit(not main(Path(sys.argv[1])))
