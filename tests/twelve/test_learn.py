"""The card path: each stage's hands need its idea, and no idea of a later stage."""

import pytest
from babel.messages.pofile import read_po

from game import catalog
from game.twelve.cards import BY_CODE
from tests.twelve.arithmetic import rules_used, scoring, total
from tools.messages import TEMPLATE

SEEDS = [f"seed-{number}" for number in range(20)]
STAGES = [(chapter.level, stage) for chapter in catalog.chapters("twelve") for stage in chapter.stages if stage.deal]

# What each stage asks for, in the order of the path.
NEEDS = {
    "make-12": {"two cards"},
    "find-the-pair": {"two cards"},
    "three-cards": {"add three"},
    "make-24": {"24 or more"},
    "four-cards": {"add four"},
    "bigger": {"24 or more"},
    "take-away": {"minus"},
    "take-away-twice": {"minus twice"},
    "back-to-24": {"minus", "24 or more"},
    "times": {"times"},
    "times-and-add": {"times and add"},
    "times-and-take": {"times and minus"},
    "big-totals": {"over 36"},
    "two-reds": {"red times"},
    "two-reds-and-add": {"red times", "times and add"},
    "three-reds": {"red times", "times and minus"},
    "pictures": {"picture"},
    "times-ten": {"picture times"},
    "ace-as-1": {"ace as 1"},
    "ace-as-11": {"ace as 11"},
    "all-together": {"times, add and minus"},
    "times-twice": {"times twice"},
    "discards": {"small pile"},
    "throw-in": set(),
    "extras": set(),
    "challenge": set(),
}
CHOICES = {"bigger", "discards"}  # Their hands also hold a right sum that lacks the idea, for the player to pass over.
BARRED = {1: {"times"}, 2: {"times"}, 3: {"red times", "times twice"}, 4: {"times twice"}, 5: {"times twice"}, 6: set()}


def cards(text):
    return [(BY_CODE[code].rank, code[-1] in "HD") for code in text.split(",")]


def ideas(hand, terms):
    used = rules_used(hand, terms)
    reds = [hand[term[0][0]][1] for term in terms if len(term) == 1]
    added = reds.count(False)
    places = [place for term in terms for place, _value in term]
    pile = sum(11 if rank == 1 else min(rank, 10) for place, (rank, _red) in enumerate(hand) if place not in places)
    more = {
        "two cards": len(places) == 2,
        "add three": added >= 3,
        "add four": added >= 4,
        "24 or more": total(hand, terms) >= 24,
        "over 36": total(hand, terms) > 36,
        "minus twice": reds.count(True) > 1,
        "times and add": "times" in used and added,
        "times and minus": {"times", "minus"} <= used,
        "times, add and minus": {"times", "minus"} <= used and added,
        "picture times": any(len(term) == 2 and hand[place][0] > 10 for term in terms for place, _value in term),
        "small pile": pile < 20,
    }
    return used | {idea for idea, is_used in more.items() if is_used}


def later_ideas(name):
    names = list(NEEDS)
    taught = set().union(*(NEEDS[each] for each in names[: names.index(name) + 1]))
    return set().union(*NEEDS.values()) - taught - {"small pile"}  # A small pile may be left without meaning to.


def runs(name):
    [stage] = [stage for _level, stage in STAGES if stage.name == name]
    return [[stage.deal(seed, number) for number in range(stage.size)] for seed in SEEDS]


def test_the_path_has_its_stages_and_each_level_has_an_introduction_and_ends_with_a_race():
    assert [stage.name for _level, stage in STAGES] == list(NEEDS)
    assert [chapter.level for chapter in catalog.chapters("twelve")] == [1, 2, 3, 4, 5, 6]
    for chapter in catalog.chapters("twelve"):
        *lessons, race = chapter.stages
        assert chapter.introduction in [stage.name for stage in lessons]
        rules = catalog.new_match("twelve", dict(field.split("=") for field in race.query.split("&"))).state.rules
        assert (rules.level_number, rules.timed) == (chapter.level, False)
        assert rules.interval == (20 if chapter.level == 6 else None)


@pytest.mark.parametrize(("level", "name"), [(level, stage.name) for level, stage in STAGES if NEEDS[stage.name]])
def test_every_hand_needs_its_stages_idea_and_no_later_one(level, name):
    played = runs(name)
    assert len({run[0]["hand"] for run in played}) == 1
    assert len({tuple(fields["hand"] for fields in run) for run in played}) == len(SEEDS)
    for run in played:
        hands = [cards(fields["hand"]) for fields in run]
        assert len({tuple(sorted(hand)) for hand in hands}) == len(run)
        for hand, fields in zip(hands, run, strict=True):
            allowed = [terms for terms in scoring(hand) if not rules_used(hand, terms) & BARRED[level]]
            solving = [terms for terms in allowed if NEEDS[name] <= ideas(hand, terms)]
            assert any(not ideas(hand, terms) & later_ideas(name) for terms in solving), fields
            assert (len(solving) < len(allowed)) == (name in CHOICES), fields
            assert all(total(hand, terms) <= int(fields["highest"]) for terms in allowed), fields


def test_three_hands_in_five_must_be_thrown_in_and_the_others_make_12():
    for run in runs("throw-in"):
        totals = [{total(hand, terms) for terms in scoring(hand)} for hand in (cards(each["hand"]) for each in run)]
        assert [bool(each) for each in totals] == [bool(fields["play"]) for fields in run]
        assert not totals[0]
        assert totals.count(set()) == 3
        assert sum(12 in each for each in totals) == 2


def test_a_hand_scores_with_just_one_of_its_two_extras():
    for run in runs("extras"):
        for fields in run:
            hand = cards(fields["hand"])
            assert not scoring(hand)
            assert sorted(bool(scoring([*hand, extra])) for extra in cards(fields["extras"])) == [False, True], fields


def test_three_of_a_rivals_five_claims_are_wrong():
    def is_right(fields):
        hand = cards(fields["hand"])
        codes = fields["hand"].split(",")
        terms = [
            [(codes.index(code), BY_CODE[code].rank) for code in term.split("*")] for term in fields["play"].split("+")
        ]
        return total(hand, terms) == int(fields["claim"])

    patterns = {tuple(map(is_right, run)) for run in runs("challenge")}
    assert len(patterns) > 1
    assert all(not pattern[0] and sum(pattern) == 2 for pattern in patterns)


def test_an_instruction_has_twelve_words_at_most_in_each_language():
    with TEMPLATE.with_name("es.po").open("rb") as file:
        spanish = read_po(file)
    for stage in catalog.stages("twelve"):
        for text in (stage.instruction, spanish[stage.instruction].string):
            assert 0 < len(text.split()) <= 12, text
