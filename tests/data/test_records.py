"""Records, summaries, dates and the JSON reader."""

import datetime
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import catalog
from game.data import days
from game.data.games import history, record, summary
from game.data.store import validation
from game.data.store.validation import Damaged, TooNew
from game.dozen.review import review
from tests.data.games import played, record_of, summary_of
from tests.data.strategies import json_values, many, matches, mutated, seeded

GAME = record_of(played("plink"))


@seeded
@given(matches)
def test_a_record_and_its_summary_survive_the_round_trip(match):
    game = record_of(match)
    stored = history.GAMES.loads(history.GAMES.dumps(history.Finished(game))).record
    again = record.replay(stored)
    assert stored == game
    assert (again.setup, again.state) == (match.setup, match.state)
    digest = summary.summarise(game, again)
    assert summary.loads(summary.dumps(digest)) == digest
    assert tuple(seat.score for seat in digest.seats) == match.result.scores


@many
@given(st.text() | json_values.map(json.dumps))
def test_arbitrary_text_is_damaged_and_is_no_summary(text):
    with pytest.raises(Damaged):
        history.GAMES.loads(text)
    assert summary.loads(text) is None


@many
@given(st.data())
def test_a_changed_record_gives_a_game_or_our_own_error(data):
    text = json.dumps(mutated(data, record.to_json(GAME)))
    with suppress(Damaged, TooNew):
        game = history.GAMES.loads(text).record
        assert record.replay(game).actions == list(game.moves)


@many
@given(st.data())
def test_a_changed_summary_is_sound_or_is_rebuilt(data):
    digest = summary.loads(json.dumps(mutated(data, json.loads(summary.dumps(summary_of(played("plink")))))))
    assert digest is None or (len(digest.totals) in (0, 11) and isinstance(digest.seats[0].name, str))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"moves": "r11 f3"}, "Move 1 can't be played"),
        ({"moves": ""}, "stop short of a result"),
        ({"setup": "holes=7"}, "no seed"),
        ({"profiles": ["", ""]}, "2 players for 1 seats"),
        ({"game": "chess"}, "no game called “chess”"),
        ({"day": "2026-02-30"}, "YYYY-MM-DD"),
        ({"day": "0000-00-00"}, "YYYY-MM-DD"),
        ({"daily": "0001-01-01"}, "YYYY-MM-DD"),
        ({"started": True}, "“started” should be a whole number"),
        ({"daily": "2026-01-01"}, "doesn't name its daily"),
    ],
)
def test_what_is_wrong_with_a_record_is_named(change, words):
    with pytest.raises(Damaged, match=words):
        record.replay(record.from_json(record.to_json(GAME) | change))


def test_a_newer_record_is_not_called_damaged():
    with pytest.raises(TooNew, match="newer version"):
        record.from_json({"version": 3, "anything": "else"})


def test_nesting_is_limited_but_brackets_in_text_are_free():
    assert validation.parse("[" * 16 + "]" * 16)
    assert validation.parse(json.dumps(["[{" * 50 + '"\\'])) == ["[{" * 50 + '"\\']
    for text in ("[" * 17 + "]" * 17, '{"a":' * 5000, "[" * 2_000_000):
        with pytest.raises(Damaged, match=r"nested more than 16|more than 1,000,000"):
            validation.parse(text)


def test_a_deal_is_named_by_its_dice_options_and_bots_alone():
    def name(**fields):
        return record.deal_name(catalog.new_match("duel", {"seed": "a", **fields}).setup)

    assert name() == name(players="Ann,Bo", colours="3,4", seed="A") == "ecf7ad9be2c24143"
    assert len({name(), name(seed="b"), name(holes="7"), name(bots="0,1")}) == 4


def test_a_mistyped_roll_that_was_taken_back_is_not_counted():
    match = catalog.new_match("plink", {"dice": "own"}, ["r66", "h", "u", "r11", "f2", "u", "f2", "r11"])
    digest = summary_of(match)
    assert (digest.totals, digest.faces) == ([2] + [0] * 10, [4, 0, 0, 0, 0, 0])


def test_seconds_per_hand_is_the_mean_time_that_a_hand_was_held():
    match = catalog.new_match("twelve", {"players": "1"}, [f"{12_500 * hand}:0:t" for hand in range(1, 11)])
    digest = summary_of(match)
    assert (digest.seats[0].pace, digest.clock) == (12.5, 125_000)


def test_accuracy_is_the_reviews_and_is_for_people_only():
    match = played("shootout", target=60, bots="0,1")
    person, bot = summary.judged(summary_of(match), match).seats
    assert (person.accuracy, bot.accuracy) == (round(review(match).accuracy(0), 2), summary.NOT_KNOWN)


def test_day_numbers_agree_with_the_calendar():
    first = datetime.date(2025, 1, 1)
    for offset in [*range(-400, 1500), *range(27_300, 27_500), 2_900_000]:  # 2100 is no leap year.
        date = first + datetime.timedelta(offset)
        assert (days.number_of(str(date)), days.day_of(offset + 1)) == (offset + 1, str(date))
        assert days.weekday(str(date)) == date.weekday()


@pytest.mark.parametrize(
    "text",
    [
        "2026-02-29",
        "2026-13-01",
        "2026-00-00",
        "0000-00-00",
        "0000-01-01",
        "2026-95-28",
        "9999-99-99",
        "26-1-1",
        "",
        "２０２６-01-01",
        "2026-1e-01",
    ],
)
def test_what_is_not_a_date(text):
    assert not days.is_day(text)


@many
@given(st.integers(0, 9999), st.integers(0, 14), st.integers(0, 33))
def test_a_date_is_just_what_the_calendar_has_and_can_be_shown(year, month, date):
    text = f"{year:04}-{month:02}-{date:02}"
    try:
        real = datetime.date(year, month, date)
    except ValueError:
        assert not days.is_day(text)
    else:
        assert days.is_day(text)
        assert days.in_words(text) == f"{date} {real:%B} {year}"


@pytest.mark.parametrize(
    "change",
    [{"day": "2026-95-28"}, {"daily": "soon"}, {"game": "chess"}, {"size": -1}, {"faces": [10**400] * 6}]
    + [{"seat": seat} for seat in ({"strength": 9}, {"accuracy": float("nan")}, {"score": 10**400})],
    ids=lambda change: str(change)[:30],
)
def test_a_summary_that_could_not_be_shown_is_rebuilt(device, change):
    sound, change = summary.summarise(GAME, record.replay(GAME)), dict(change)
    broken = sound._replace(seats=[sound.seats[0]._replace(**change.pop("seat", {}))], **change)
    device.run(history.GAMES.append(device.data, {GAME.id: history.Finished(GAME, broken)}))
    assert device.run(history.summaries(device.data)) == [sound]
    assert device.database.shelves["summaries"] == {GAME.id: summary.dumps(sound)}
