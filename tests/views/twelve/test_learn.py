"""The card path on the simulated device, played by a child who sees only the screen."""

import re

import pytest

from game import catalog
from game.twelve.draft import Draft
from game.twelve.hands import read_hand
from game.twelve.plays import decode
from game.views.twelve.learn.pointer import next_press
from tests.simulated import name_of
from tests.twelve.arithmetic import rules_used, scoring, total

CARD = re.compile(r"^(\w+) of (spades|clubs|hearts|diamonds)$")
RANKS = {"Ace": 1, "Jack": 11, "Queen": 12, "King": 13}
ONWARD = re.compile(r"^(Next|See your stars)$")
PHONE = {"size": (360, 640), "touch": True}


def read_card(name):
    rank, suit = CARD.match(name).groups()
    return RANKS.get(rank) or int(rank), suit in ("hearts", "diamonds")


class Child:
    """At first she can only add. She learns a rule or a button when the finger has led her through it."""

    def __init__(self, tab):
        self.tab = tab
        self.knows = set()

    def offered(self, name):
        return [each for each in self.tab.screen.front.pressable if re.search(name, each.name)]

    @property
    def pointed(self):
        return next((each for each in self.tab.buttons() if "pointed" in each.css.split()), None)

    @property
    def names(self):
        return [name_of(each) for each in self.tab.buttons(CARD)]

    def follow_the_finger(self):
        terms = []
        joining = False
        for _tap in range(20):
            if not self.pointed:
                break
            name = name_of(self.pointed)
            if CARD.match(name):
                pick = self.names.index(name), min(read_card(name)[0], 10)
                terms.append([*terms.pop(), pick] if joining else [pick])
            elif name == "Flip ace to 11":
                terms[-1][-1] = terms[-1][-1][0], 11
            joining = name == "Times"
            self.knows.add(name.split(":")[0])
            self.tab.press(name)
        self.knows |= rules_used([read_card(name) for name in self.names], terms)

    def sums_she_sees(self, hand):
        return [terms for terms in scoring(hand) if rules_used(hand, terms) <= self.knows]

    def play(self, names, terms):
        for term in terms:
            for factor, (place, value) in enumerate(term):
                self.tab.press(*["Times"] * factor, names[place], *["Flip ace to 11"] * (value == 11))
        self.tab.press(f"Claim {total([read_card(name) for name in names], terms)}")

    def work_it_out(self):
        """She tries her shortest sum first."""
        if self.tab.buttons("Challenge"):
            assert "Challenge" in self.knows
            return self.check_the_rival()
        hand = [read_card(name) for name in self.names]
        for button in self.tab.buttons(re.compile("^Take extra")):
            assert "Take extra" in self.knows
            if self.sums_she_sees([*hand, read_card(name_of(button).split(": ")[1])]):
                self.tab.press(name_of(button))
        names = self.names
        for terms in sorted(self.sums_she_sees([read_card(name) for name in names]), key=len):
            self.play(names, terms)
            assert "Right!" in self.tab.markup.text
            if self.offered(ONWARD):
                return None
        assert "Throw in" in self.knows, names
        return self.tab.press("Throw in")

    def check_the_rival(self):
        written, claim = re.search(r"Opponent:(.*?[♠♣♥♦])\s*\d+ of .*= (\d+)", self.tab.text("sum")).groups()
        terms = re.findall(r"(−?)\s*(\d+)[♠♣♥♦](?:\s*×\s*(\d+)[♠♣♥♦])?", written)
        made = sum(int(left) * int(right or 1) * (-1 if minus else 1) for minus, left, right in terms)
        self.tab.press("It’s right" if made == int(claim) else "Challenge")

    def ask_for_help(self):
        for _hint in range(3):
            if not self.pointed:
                self.tab.press("Hint")
        self.follow_the_finger()

    def finish_stage(self, later_hand):
        assert self.pointed
        self.follow_the_finger()
        self.tab.press(ONWARD)
        for _hand in range(4):
            assert not self.pointed
            later_hand()
            self.tab.press(ONWARD)

    def race(self):
        for _turn in range(200):
            if self.tab.dialogs:
                return
            names = self.names
            hand = [read_card(name) for name in names]
            if found := self.sums_she_sees(hand):
                self.play(names, max(found, key=lambda terms: total(hand, terms)))
                self.tab.wait(5000)
                continue
            self.tab.wait(10_000)
            if names and self.names == names:
                assert "Throw in" in self.knows, names
                self.tab.press("Throw in")
        raise AssertionError(self.tab.text())


def test_a_child_who_knows_only_what_she_was_shown_finishes_the_path(device):
    tab = device.open("#/learn/twelve", **PHONE)
    child = Child(tab)
    for stage in catalog.stages("twelve"):
        assert stage.name in tab.address
        if stage.query:
            child.race()
        else:
            assert stage.instruction in tab.markup.text
            child.finish_stage(child.work_it_out)
            assert "Brilliant!" in tab.markup.text, stage.name
        if stage.name != "race-6":
            tab.press(re.compile("^Next"))
    assert len(device.filed()) == 6


@pytest.mark.parametrize("name", ["make-12", "bigger", "ace-as-11", "discards", "throw-in", "extras", "challenge"])
def test_the_hints_and_the_finger_are_enough_for_a_child_who_can_work_nothing_out(device, name):
    child = Child(device.open(f"#/learn/twelve/{name}", **PHONE))
    child.finish_stage(child.ask_for_help)
    assert "You got to the end!" in child.tab.markup.text


@pytest.mark.parametrize("name", ["times", "discards", "throw-in", "extras", "challenge"])
def test_the_answer_can_be_shown_and_has_no_decimal(device, name):
    tab = device.open(f"#/learn/twelve/{name}")
    for _hand in range(5):
        assert not re.search(r"\d\.\d", tab.press("Show the answer").markup.text)
        tab.press(ONWARD)


def test_the_first_hand_is_five_and_seven_and_a_screen_reader_is_told_each_tap(device):
    tab = device.open("#/learn/twelve")
    for name, said in [("5 of spades", "5 of spades"), ("7 of clubs", "7 of clubs"), ("Claim 12", "12")]:
        assert name_of(Child(tab).pointed) == name
        assert f"Next, tap “{said}”." in tab.status
        tab.press(name)
    assert "Right! 12 scores 1 point." in tab.markup.text


@pytest.mark.parametrize(
    ("name", "cards", "asked"),
    [
        ("bigger", ["10 of spades", "2 of clubs"], "Now find 24."),
        ("discards", ["9 of clubs", "3 of spades"], "That leaves 23."),
    ],
)
def test_a_right_sum_without_the_idea_is_right_and_costs_nothing(device, name, cards, asked):
    tab = device.open(f"#/learn/twelve/{name}").press(*cards, "Claim 12")
    assert "Right!" in tab.markup.text
    assert asked in tab.markup.text
    assert "refuse" not in tab.sounds
    Child(tab).follow_the_finger()
    assert tab.page.run.marks == {0: True}


def test_the_finger_leads_on_after_a_wrong_sum_and_after_the_wrong_extra(device):
    tab = device.open("#/learn/twelve/extras", **PHONE).press("Extra: 3 of diamonds", "2 of clubs", "Claim 12")
    assert "That makes 2, not 12." in tab.markup.text
    for _tap in range(8):
        if pointed := Child(tab).pointed:
            tab.command(pointed.press)
    assert "Right!" in tab.markup.text
    assert "−2 points" in tab.text()


@pytest.mark.parametrize(
    ("built", "joining", "press"),
    [
        ("", False, "card:0"),
        ("5C", False, "times"),
        ("5C", True, "card:0"),
        ("5C+3S", False, "times"),
        ("5C+3S", True, "card:1"),
        ("5C+3S+2H", False, "clear"),
        ("9H", False, "clear"),
        ("AS", False, "ace"),
        ("AS!", True, "times"),
        ("3S*AS!", False, "clear"),
        ("AS!+5C*3S", False, "card:3"),
        ("2H+AS!+5C*3S", False, "claim:1"),
    ],
)
def test_the_finger_follows_what_the_player_has_built(built, joining, press):
    assert next_press(read_hand("3S 5C AS 2H 9H"), Draft(decode(built), joining), decode("3S*5C+AS!+2H")) == press
