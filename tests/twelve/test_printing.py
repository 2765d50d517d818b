"""The hands of a worksheet."""

import hashlib
import json
from pathlib import Path

import pytest

from game.core.position import is_best
from game.core.query import split_query
from game.twelve import plays
from game.twelve.levels import LEVELS
from game.twelve.printing import TABLE, Topic, lowest_level, problems

TOPICS = [
    Topic(level, table) for table in (0, *TABLE.numbers) for n, level in LEVELS.items() if n >= lowest_level(table)
]
FREE = [topic._replace(interval=None) for topic in TOPICS if topic.table in (0, 2, 11)]


def test_a_released_address_gives_the_same_sheet_for_ever():
    """The sample was made by release 1.1.0's own code: each hand, and then the totals in its answer key."""
    released = json.loads((Path(__file__).parents[1] / "samples" / "sheets-1.1.0.json").read_text())
    assert len(released) == len(TOPICS)
    for query, expected in released.items():
        fields = split_query(query)
        sheet = problems(Topic.read(fields), fields["seed"])
        assert list(map(_hand_and_totals, sheet)) == expected, query
        assert {problem.position.interval for problem in sheet} == {20}


def _hand_and_totals(problem):
    totals = (str(answer.total) for answer in (*problem.best, *problem.lesser))
    return f"{' '.join(card.code for card in problem.position.hand)}: {' '.join(totals)}"


def test_a_sheet_with_no_discards_stays_the_same_too():
    everything = repr([list(map(_hand_and_totals, problems(topic, "friday"))) for topic in FREE])
    assert hashlib.sha256(everything.encode()).hexdigest()[:16] == "fe93275c48e751ee"


@pytest.mark.parametrize("topic", TOPICS + FREE, ids=lambda topic: "-".join(topic.fields.values()))
def test_the_key_is_right_and_whole(topic):
    sheet = problems(topic, "key")
    assert len({frozenset(problem.position.hand) for problem in sheet}) == 10
    for position, best, lesser in sheet:
        topic.level.check_hand(position.hand)
        scoring = [
            play
            for play in plays.every_play(position.hand)
            if plays.scores(plays.total(play)) and topic.level.allows(play)
        ]
        assert [answer.total for answer in (best[0], *lesser)] == sorted(set(map(plays.total, scoring)), reverse=True)
        assert all(position.answer(answer.play) == answer for answer in (*best, *lesser))
        winners = [play for play in scoring if is_best(position, position.answer(play))]
        assert {_values(play) for play in winners} == {_values(answer.play) for answer in best}
        assert topic.table or topic.level.shows_its_idea(best[0].play)


def _values(play):
    return tuple(sorted(map(plays.term_value, play)))


@pytest.mark.parametrize(("level", "table", "highest"), [(3, 2, 10), (4, 7, 10), (5, 11, 11), (6, 9, 11)])
def test_a_times_table_has_every_fact(level, table, highest):
    terms = (term for problem in problems(Topic(LEVELS[level], table), "facts") for term in problem.best[0].play)
    products = [sorted(pick.value for pick in term) for term in terms]
    assert all(sorted((table, factor)) in products for factor in range(2, highest + 1))
