"""The monkey on the real page: nothing that it does may raise an error or spoil a save.

It can tap its way to WebRTC, so it runs in a namespace. docs/contributors/testing.md has the command for a long run.
"""

import itertools
import os
from collections import Counter

import pytest

from game import catalog, routes
from game.data import links
from tests.browser import saves
from tests.browser.monkey import Monkey
from tests.browser.stored import stored
from tests.screens import EMBEDS, LOBBIES, SCREENS, STORED, Stop

pytestmark = pytest.mark.namespace

STEPS = int(os.environ.get("MONKEY_STEPS", 100))
SEEDS = os.environ.get("MONKEY_SEEDS", "12").split(",")

SHORT_GAMES = {
    "plink": "#/plink?seed=monkey",
    "duel": "#/duel?seed=monkey&holes=6&bots=0,2&pace=fast",
    "shootout": "#/shootout?seed=monkey&target=25&players=2",
    "twelve": "#/twelve?seed=monkey&bots=0,2&wait=0",
}
PUZZLES = ["#/plink?dice=open&holes=7&seed=monkey", "#/learn/twelve/times", "#/learn/plink/add-up"]
TABLES = [
    *["#/plink", "#/duel", "#/shootout", "#/twelve", "#/duel/new?holes=7", "#/learn/plink", "#/learn/duel"],
    *["#/learn/shootout", "#/learn/twelve", "#/plink?dice=own&holes=6", "#/plink?autofill=on&autoroll=on&sound=on"],
    *["#/duel?holes=6&bots=4,0", "#/duel?holes=6&dice=own&players=Ann,Bo", "#/duel?holes=6&bots=1,3&pace=fast"],
    *["#/shootout?players=12&target=20&fair=on", "#/shootout?bots=0,4,1&target=60&sweep=on&autoroll=on"],
    *["#/twelve?players=1&timed=off&wait=0", "#/twelve?players=2&check=challenge&wait=0&seating=facing"],
    *["#/twelve?teams=on&bots=0,2,0,1&check=challenge&wait=1", "#/twelve?players=3&limit=none&interval=10&wait=0"],
    *["#/twelve?bots=1,3", "#/twelve?bots=0,1,3&check=challenge&calculator=on&extras=off"],
    *["#/twelve?level=1&players=1&wait=0", "#/twelve?level=4&bots=0,5&delay=2,0&headstart=0,3&wait=0"],
    *["#/plink?dice=open", "#/duel?holes=6&bots=0,1&size=large", "#/twelve?level=2&bots=0,3&clock=off&size=large"],
]
STAGES = [routes.STAGE.address(game, stage.name) for game in catalog.GAMES for stage in catalog.stages(game)]
KEPT = ["#/review/{id}", "#/shared/{link}", "#/challenge/{link}"]
INVITATION = "#/join/…"
STOPS = [
    *SCREENS.values(),
    *map(Stop, [*TABLES, *KEPT, *LOBBIES, INVITATION]),
]
EMBEDDED = [Stop(f"embed.html{route}", ("Play",)) for route in EMBEDS.values()]


class MonkeyRun:
    """One monkey's whole visit, checked after every step and, for saves, after every screen."""

    def __init__(self, monkey, watch):
        self.monkey, self.watch = monkey, watch
        self.finished = {}
        self.replayed = set()

    def check(self):
        assert not self.watch.unexpected(), "\n".join(self.watch.unexpected())

    def check_saves(self):
        self.monkey.settle()
        for game, match in saves.replay_everything(self.monkey.page):
            self.replayed.add(game.id)
            if game.ended and match.result:
                self.finished[game.id] = match
        self.check()

    def romp(self, steps):
        for _ in range(steps):
            self.monkey.step()
            self.check()
        self.check_saves()

    def play_out(self, route, mischief):
        """Play sensibly, but for a share of random keys and taps, until a result shows. False if it never does."""
        monkey = self.monkey
        monkey.resize(monkey.chance.choice([(768, 1024), (1280, 800)]))
        monkey.visit(route)
        for _ in range(400):
            if monkey.page.evaluate("!!document.querySelector('dialog.result, .finish')"):
                self.check_saves()
                return True
            if monkey.chance.random() < mischief:
                monkey.step()
            else:
                monkey.sensible()
            monkey.settle()
            self.check()
            if not monkey.page.evaluate("!!document.querySelector('[data-key], .finish')"):
                return False
        return False

    def invitation(self):
        """From a table that this same browser is hosting."""
        self.monkey.visit(LOBBIES[0])
        return self.monkey.page.locator("#code").input_value().removeprefix(self.monkey.site_url)

    def explore(self, stop, steps):
        route = self.invitation() if stop.route == INVITATION else stop.route
        if route in KEPT:
            game_id = self.monkey.chance.choice(list(self.finished))
            route = route.format(id=game_id, link=links.pack(self.finished[game_id]))
        stored(self.monkey.page, STORED)  # The monkey may have erased it.
        self.monkey.visit(route)
        self.monkey.follow(stop.steps)
        self.romp(steps)

    def run(self, steps):
        """Finish each game and some puzzles, then go round every screen. A long run has more stages and games."""
        chance = self.monkey.chance
        for name, route in SHORT_GAMES.items():
            assert self.play_out(route, 0), f"A game of {name} could not be finished."
            self.romp(3)
        for route in PUZZLES:
            assert self.play_out(route, 0), f"{route} could not be finished."
        self.monkey.page.emulate_media(reduced_motion="no-preference")
        in_app = STOPS + [Stop(route) for route in chance.sample(STAGES, min(len(STAGES), steps // 50))]
        stops = len(in_app) + len(EMBEDDED)
        stay = min(40, max(1, steps // stops))
        parts = itertools.cycle((in_app, EMBEDDED))  # Each change between them starts Python again.
        rounds = itertools.chain.from_iterable(chance.sample(part, len(part)) for part in parts)
        for number, stop in enumerate(itertools.islice(rounds, max(stops, steps // stay))):
            print(f"{number * stay:6}  {stop.route[:80]}")
            if stop.route in TABLES + STAGES and (stay == 40 or number % 20 == 0) and chance.random() < 0.4:
                self.play_out(stop.route, 0.25)
                self.romp(stay)
            else:
                self.explore(stop, stay)
        self.monkey.reload()
        self.check_saves()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_monkey_raises_no_error_and_spoils_no_save(new_page, site_url, watch, seed):
    watch.allow(r"404 .*/favicon\.ico\)$")  # The browser's own request, on showing the licences' plain text.
    monkey = Monkey(new_page(touch=True, sound=True, service_workers="allow"), seed, site_url)
    run = MonkeyRun(monkey, watch)
    try:
        run.run(STEPS)
    except Exception as error:
        error.add_note(f"Seed {seed}, at {monkey.page.url}, after:\n  " + "\n  ".join(monkey.log[-40:]))
        raise
    games = Counter(match.game.name for match in run.finished.values())
    print(f"\nSeed {seed}: {len(monkey.log)} acts, {len(run.replayed)} saves replayed, finished {dict(games)}")
    assert games.keys() == SHORT_GAMES.keys()
