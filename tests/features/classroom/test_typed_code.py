"""The code that a pupil types, and the page on which they type it."""

from itertools import combinations, product

import pytest

from game import catalog
from game.core.errors import TableError
from game.core.query import split_query
from game.features.classroom.contests import contest as contests
from game.features.classroom.contests import contest_results, typed_code
from game.features.classroom.contests.contest import Contest, Entry, contest_in, contest_typed, new_contest, read_entry
from game.features.classroom.contests.typed_code import ALPHABET
from game.features.classroom.pupil import pupil_game
from tests.simulated import Device

CODE = "J1A7CPDFNE"
CHOICES = {"game": "twelve", "level": "3", "length": "2", "clock": "on", "title": "Friday sums"}
RELEASED = Contest("abcd2345", "twelve", 3, 3, clock=True, title="Friday sums")


@pytest.fixture(autouse=True)
def _same_seeds(monkeypatch):
    """Every new contest tries the same ids, in the same order."""
    monkeypatch.setattr(contests, "fresh_seed", lambda: "same")


def test_a_code_means_the_same_for_ever():
    assert contest_typed(CODE) == Contest(CODE.lower(), "twelve", 3, 5, True, False, True, "", "interval=none")


def test_every_contest_that_a_teacher_can_make_has_its_own_code_which_holds_all_but_the_title():
    found = {}
    for game, examiner in catalog.examiners().items():
        for level, length, *switches in product([0, *examiner.levels()], examiner.counts, *[("off", "on")] * 3):
            fields = dict(zip(("clock", "hints", "calculator"), switches, strict=True))
            contest = new_contest(fields | {"game": game, "level": str(level), "length": str(length), "title": "T"})
            for copy in {contest, contest._replace(untimed=contest.clock)}:
                code = copy.code
                assert len(code) == 10 and found.setdefault(code, copy) == copy
                assert contest_typed(code) == copy._replace(title="")


def slips(code):
    for at in range(len(code) + 1):
        yield from (code[:at] + extra + code[at:] for extra in ALPHABET + "?#")
        yield from (code[:at] + wrong + code[at + 1 :] for wrong in ["", *ALPHABET, "?", "#"])
    for first, second in combinations(range(len(code)), 2):
        yield code[:first] + code[second] + code[first + 1 : second] + code[first] + code[second + 1 :]


@pytest.mark.parametrize("seed", [0, 1, 29**3, 31415926, typed_code.SEEDS - 1])
def test_every_wrong_dropped_added_or_swapped_character_is_refused(seed):
    code = typed_code.encode(seed, typed_code.decode(CODE)[1])
    for slip in set(slips(code)) - {code}:
        with pytest.raises(TableError, match=r"isn’t quite the code|You typed (9|11)\."):
            contest_typed(slip)


def test_any_two_wrong_characters_are_refused():
    """The check is linear, so what holds for one code holds for all."""
    for first, second in combinations(range(10), 2):
        for one, other in product(ALPHABET.replace(CODE[first], ""), ALPHABET.replace(CODE[second], "")):
            with pytest.raises(TableError):
                typed_code.decode(CODE[:first] + one + CODE[first + 1 : second] + other + CODE[second + 1 :])


@pytest.mark.parametrize(("character", "alike"), list(zip("0011112588V", "OoIil|zSBbu", strict=True)))
def test_case_spaces_hyphens_and_look_alikes_are_forgiven(character, alike):
    options = typed_code.decode(CODE)[1]
    code = next(code for seed in range(999) if character in (code := typed_code.encode(seed, options)))
    typed = f" {code[:4].lower()} - {code[4:7]}\N{EN DASH}\N{ZERO WIDTH SPACE}{code[7:]}.\n".replace(character, alike)
    assert contest_typed(typed).code == code


def test_a_sound_code_for_options_that_no_game_has_is_refused():
    options = typed_code.decode(CODE)[1]
    for odd in (options._replace(level=11), options._replace(game="plink", rules="dice=open", level=9)):
        with pytest.raises(TableError, match="doesn’t open a contest"):
            contest_typed(typed_code.encode(5, odd))


def test_a_new_contest_takes_no_id_that_is_in_use_or_rude(device):
    made = [contest_results.create_new(device.data, CHOICES) for _ in range(3)]
    assert len({each.id for each in made}) == len(device.run(contest_results.everything(device.data))) == 3
    taken = set()
    for _ in range(60):
        taken.add(new_contest(CHOICES, taken).id)
    assert typed_code.is_rude("7K5H1T2MQ4") and not any(typed_code.is_rude(each.upper()) for each in taken)


def test_a_released_contest_has_no_code_but_one_made_like_it_has(device):
    contest_results.create(device.data, RELEASED)
    tab = device.open(f"#/class/{RELEASED.id}/code")
    assert "no code to type" in tab.markup.text and tab.field("code").value.endswith(RELEASED.route)
    assert new_contest(split_query(RELEASED.query)).code


def test_typed_scanned_and_untimed_results_land_in_one_contest(device):
    contest = contest_results.create_new(device.data, CHOICES)
    tab = device.open(f"#/class/{contest.id}/code")
    assert contest.code in tab.markup.text.replace(" ", "") and "#/class/join" in tab.markup.text
    untimed = contest_in(tab.fill("untimed", "on").field("code").value.rpartition("/")[2])
    assert untimed.code != contest.code and untimed.code in tab.markup.text.replace(" ", "")
    copies = contest, contest_typed(contest.code), contest_typed(untimed.code)
    entries = [Entry(copy, f"e{n}", f"Pupil {n}", 3, began=1_700_000_000_000 + n) for n, copy in enumerate(copies)]
    assert [read_entry(each.text) for each in entries] == entries
    scanned, typed, no_clock = (each.matches()[0] for each in entries)
    assert scanned.state.race == typed.state.race == no_clock.state.race
    assert [match.setup.options["timed"] for match in (scanned, typed, no_clock)] == [True, True, False]
    collect = device.open(f"#/class/{contest.id}/collect")
    for entry in entries:
        collect.visit(entry.route)
    results = device.run(contest_results.results(device.data, contest))
    assert [each.entry.untimed for each in results] == [False, False, True]


@pytest.mark.parametrize("began", ["-1", "soon", "", "9" * 15, "²"])
def test_a_result_with_an_impossible_beginning_is_refused(began):
    with pytest.raises(TableError, match="not a pupil’s result"):
        read_entry(f"{RELEASED.query}&began={began}|a|Ann|3")


def test_a_pupil_joins_from_more_and_a_slip_keeps_what_was_typed():
    tab = Device().open("#/more").press("Join a class contest")
    slip = CODE[1] + CODE[0] + CODE[2:]
    tab.fill("contest-code", slip).press("Join")
    assert "isn’t quite the code" in tab.markup.text and tab.page.shell.text_in("contest-code") == slip
    tab.fill("contest-code", CODE.lower()).press("Join")
    assert tab.page.contest == contest_typed(CODE)


def test_a_pasted_link_joins_and_any_other_link_is_refused(device):
    tab = device.open("#/class/join")
    assert "isn’t a class contest" in tab.fill("contest-code", "https://a.example/#/duel").press("Join").markup.text
    tab.fill("contest-code", f"Play at https://a.example/{RELEASED.route}.").press("Join")
    assert tab.page.contest == RELEASED


def test_a_shared_tablet_lists_typed_and_scanned_tries_as_one_contest(device):
    contest = new_contest(CHOICES)
    pupil_game.begin(device.data, contest, "Ann", 3)
    pupil_game.begin(device.data, contest_typed(contest._replace(untimed=True).code), "Bob", 3)
    assert "Friday sums 2 pupils’ tries" in device.open("#/class").markup.text
