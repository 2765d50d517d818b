"""A seeded monkey at a simulated device: nothing that it does may raise, spoil a save or give a game away.

For a long run:  MONKEY_STEPS=5000 MONKEY_SEEDS=1,2,3 ./run test tests/test_monkey.py
"""

import os
import random
from collections import Counter

import pytest

from game.data import links
from game.data.games import record, slots
from game.data.store.key_value import Store
from game.twelve import solver
from game.views.twelve.keys import key_maps
from tests.data.games import DAY, Storage, played
from tests.markup import Markup
from tests.play.steps import hand, hole, taps_for
from tests.simulated import A_DAY

STEPS = int(os.environ.get("MONKEY_STEPS", 600))
SEEDS = os.environ.get("MONKEY_SEEDS", "1,2,3,4").split(",")

ROUTES = [
    *["#/", "#/plink", "#/plink", "#/plink/new", "#/duel/new?holes=6", "#/duel", "#/shootout", "#/twelve"],
    *["#/plink?dice=own&holes=6", "#/plink?autofill=on&autoroll=on", "#/duel?holes=6&bots=2,0&pace=fast"],
    *["#/shootout?players=3&target=10&fair=on", "#/twelve?players=1&timed=off&wait=0", "#/twelve?bots=1,3"],
    "#/twelve?bots=0,2&wait=0&check=challenge&clock=off",
    *["#/twelve?players=2&check=challenge&wait=0", "#/twelve?teams=on&bots=0,2,0,1&check=challenge&wait=0"],
    *["#/learn/duel", "#/learn/twelve", f"#/daily/plink/{DAY}", f"#/daily/plink/{DAY}", f"#/daily/twelve/{DAY}"],
    f"#/challenge/{links.pack(played('plink'))}",
]
KEYS = ["Escape", "Space", "Backspace", "KeyH", "KeyU", "KeyR", "Digit1", "Digit5", *key_maps(2)[1].values()]
ACTS = {
    "sensible": 100, "press": 40, "double_tap": 8, "key": 15, "wait": 15, "visit": 6, "reload": 3, "kill": 3, "back": 4,
    "hide": 2, "resize": 2, "other_tab": 4, "change_player": 4,
}  # fmt: skip


class Monkey:
    def __init__(self, device, seed):
        self.device, self.chance, self.log = device, random.Random(seed), []
        for name in ("Ann", "Bo"):
            device.add_player(name)
        self.tab = device.open("#/plink")

    def step(self):
        (act,) = self.chance.choices(list(ACTS), list(ACTS.values()))
        if not (self.tab.playing or self.tab.dialogs) and act not in ("back", "other_tab", "change_player"):
            act = "visit"
        self.log.append(f"{act} at {self.tab.address}")
        getattr(self, act)()

    def press(self):
        tab = self.tab
        if tab.dialogs:
            names = Counter(each.name for each in Markup(tab.sheet.body).pressable)
            name = self.chance.choice([None, *(name for name, count in names.items() if count == 1)])
            self.log.append(f"  {name} in {tab.sheet.title}")
            return tab.tap(name) if name else tab.key("Escape")
        return self._press(self.chance.choice(tab.buttons()))

    def _press(self, control):
        self.log.append(f"  {control.press}")
        if control.takes_presses and self.tab.playing and not self.tab.dialogs:
            self.tab.command(control.press)

    def double_tap(self):
        if not self.tab.dialogs:
            control = self.chance.choice(self.tab.buttons())
            self._press(control)
            if again := self.tab.wait(140).scene and [each for each in self.tab.buttons() if each.key == control.key]:
                self._press(again[0])

    def sensible(self):
        """Do what a player who wanted to finish would do next."""
        tab = self.tab.wait(500)
        if tab.dialogs or not tab.playing:
            return self.press() if tab.dialogs else None
        main = [each for each in tab.buttons() if each.key == "main" and each.enabled]
        if main:
            return self._press(main[0])
        if tab.match.game.name != "twelve":
            fills = [move[1:].split(".") for move in tab.match.game.legal(tab.match.state) if move[0] == "f"]
            return self._tap_all(map(hole, self.chance.choice(fills))) if fills else self.press()
        group = self.chance.choice([seat.shown for seat in tab.match.setup.seats])
        best = next(iter(solver.ranked(tuple(hand(tab, group)))), None)
        return self._tap_all(["Clear", *taps_for(best.play), f"Claim {best.total}"] if best else ["Throw in"], group)

    def _tap_all(self, names, group=None):
        for name in names:
            for control in self.tab.buttons(name, group)[:1] if self.tab.scene else ():
                self._press(control)

    def key(self):
        self.tab.key(self.chance.choice(KEYS))

    def wait(self):
        self.tab.wait(self.chance.choice([100, 700, 2000, 11_000]))

    def visit(self):
        self.tab.visit(self.chance.choice(ROUTES))

    def reload(self):
        self.tab.reload()

    def kill(self):
        self.device.time += self.chance.choice([0, 0, 0, A_DAY])
        self.tab.reload(killed=True)

    def back(self):
        if self.tab.history.at:
            self.tab.back()

    def hide(self):
        if self.tab.playing and self.tab.hide().wait(3000).playing:
            self.tab.hide(False)
        self.tab.screen.hidden = False

    def resize(self):
        if self.tab.playing:
            self.tab.resize(*self.chance.choice([(320, 568), (844, 390), (1280, 800)]))

    def other_tab(self):
        """Both stay in view, as two windows do."""
        others = [tab for tab in self.device.tabs if tab is not self.tab]
        self.tab = others[0] if others else self.device.open(self.tab.address)

    def change_player(self):
        self.device.data.choose(self.chance.choice(["ann", "bo"]))


class Auditor:
    """Remembers whose each game was when it was first seen, and what was filed."""

    def __init__(self, device):
        self.device, self.owners, self.filed, self._sound = device, {}, {}, set()

    def check(self):
        store, shelves = self.device.data.store, self.device.database.shelves
        assert not self.device.set_aside()
        assert shelves["games"].keys() == shelves["summaries"].keys()
        assert self.filed.items() <= shelves["games"].items(), "A filed game was lost, or filed again."
        self.filed = dict(shelves["games"])
        going = [slots.Slot(store, name).head().record for name in slots.names(store)]
        assert len({game.id for game in going} - self.filed.keys()) == len(going), "A game is in two places."
        for game in going:
            assert self.owners.setdefault(game.id, game.profiles) == game.profiles

    def replay_everything(self):
        finished, storage = self.device.filed(), Storage()
        storage.data.update(self.device.storage.data)  # Loading a slot stops its clock, so read from a copy.
        copy = Store(storage)
        for game in {*finished, *(slots.Slot(copy, name).load(0).record for name in slots.names(copy))} - self._sound:
            record.replay(game)
            assert self.owners.get(game.id, game.profiles) == game.profiles
            self._sound.add(game)
        tries = Counter((game.deal, game.profiles, game.attempt) for game in finished if game.counts_tries)
        assert set(tries.values()) <= {1}, "A try was counted twice."


@pytest.mark.usefixtures("introductions")
@pytest.mark.parametrize("seed", SEEDS)
def test_a_monkey_raises_nothing_spoils_no_save_and_gives_no_game_away(device, seed):
    monkey, auditor = Monkey(device, seed), Auditor(device)
    try:
        for step in range(STEPS):
            monkey.step()
            auditor.check()
            if step % 20 == 19:
                auditor.replay_everything()
    except Exception as error:
        error.add_note(f"Seed {seed}, after:\n  " + "\n  ".join(monkey.log[-30:]))
        raise
    assert len(auditor.filed) >= 2 and len(set(auditor.owners.values())) >= 2
