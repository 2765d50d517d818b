"""Export and import."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.data import exports
from game.data.bundle import Bundle
from game.data.games import slots
from game.data.games.history import Finished
from game.data.games.slots import Slot
from game.data.players.profiles import Profile, Roster
from game.data.preferences import PREFERENCES
from game.data.store.key_value import NotSaved
from game.data.store.validation import Damaged, TooNew
from game.features.backup.page import report
from tests.data.games import NOON, played, record_of
from tests.data.strategies import json_values, many, mutated
from tests.simulated import Device

TEXT = (Path(__file__).parents[2] / "samples" / "export-v1.json").read_text(encoding="ascii")


def read(data):
    with Device() as device:
        contents = device.run(exports.read(data))
    list(exports.check(contents))
    return contents


def file_of(players=(), **values):
    return "".join(exports.lines(Bundle(players, {name.replace("_", "-"): values[name] for name in values}))).encode()


SAMPLE = read(TEXT.encode())
DUEL, RACE = SAMPLE.values["in-progress"].values()
VERSION_2 = "".join(exports.lines(SAMPLE))


def in_progress(device):
    store = device.data.store
    return {name: Slot(store, name).load(NOON).record for name in slots.names(store)}


def test_the_version_1_export_opens():
    games = [game.summary for game in SAMPLE.values["games"].values()]
    assert [(game.game, [seat.score for seat in game.seats]) for game in games] == [
        ("plink", [10]),
        ("duel", [6, 0]),
        ("shootout", [73, 33, 71]),
        ("twelve", [12, 8]),
        ("plink", [0]),
        ("plink", [78]),
        ("twelve", [61]),
    ]
    assert [profile.name for profile in SAMPLE.players] == ["Zoë 🎲", "<b>Bo</b>"]
    assert [(game.slot, game.clock) for game in (DUEL, RACE)] == [("duel", 0), ("twelve", 41_000)]


def test_an_import_exports_as_it_came_and_a_second_changes_nothing(device):
    assert device.import_file(TEXT.encode()).kept["in-progress"] == 2
    once = device.export()
    again = device.import_file(TEXT.encode())
    assert (again.players, any(again.kept.values()), device.export()) == (0, False, once)
    exported = read(once).values
    assert list(exported.pop("in-progress").values()) == [DUEL, RACE]
    assert exported == {name: values for name, values in SAMPLE.values.items() if name != "in-progress"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_a_file_that_has_been_through_an_editor_reads_the_same(encoding, mark):
    edited = json.dumps(json.loads(TEXT), indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert read((mark + edited + "\r\n").encode(encoding)) == SAMPLE


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (TEXT[:900].encode(), "cut short"),
        (b"\x89PNG\r\n", "isn't text"),
        (b"name,score\n", "isn't JSON at line 1, column 1"),
        (b'{"games": []}', "not an export"),
        (b"[" * 100_000, "nested more than 16"),
        (b"1" * 9000, "far too long"),
        (TEXT.replace('"version":1', '"version":3', 1).encode(), "newer version"),
        (
            TEXT.replace('"moves":"r', '"moves":"f', 1).encode(),
            "A finished game in it, “07929623.* can't be read. Move 1",
        ),
        (TEXT.replace('"#/duel"', '"https://example.org"').encode(), "Game in progress 1 .* “address”"),
        (TEXT.replace('"theme"', '"game/duel"').encode(), "setting “game/duel”"),
        (VERSION_2.replace('"theme"', '"Th eme"').encode(), "A setting in it, “Th eme”"),
        (VERSION_2.replace('"preference"', '"format-1"').encode(), "holds “format-1”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "file",
)
def test_a_bad_file_says_what_is_wrong(data, words):
    with pytest.raises((Damaged, TooNew), match=words):
        read(data)


def test_whole_numbers_may_have_gained_a_point():
    assert read(json.dumps(json.loads(TEXT, parse_int=float)).encode()) == SAMPLE


def test_an_oversized_file_is_refused_unread():
    exports.check_size(64_000_000)
    with pytest.raises(Damaged, match="larger than 64 MB"):
        exports.check_size(64_000_001)


@many
@given(st.binary() | json_values.map(lambda value: json.dumps(value).encode()))
def test_arbitrary_bytes_give_our_own_error(data):
    with pytest.raises(Damaged):
        read(data)


@many
@given(st.data(), st.sampled_from([TEXT, VERSION_2]))
def test_a_changed_export_is_refused_or_merges_and_exports_again(data, text):
    content = json.dumps(mutated(data, json.loads(text))).encode()
    arrived = None
    with suppress(Damaged, TooNew):
        arrived = read(content).values
    if arrived:
        with Device() as device:
            device.import_file(content)
            again = read(device.export()).values
        assert (again["games"], len(again["in-progress"])) == (arrived["games"], len(arrived["in-progress"]))


def test_an_import_never_replaces_another_game_a_setting_or_a_player(device):
    mine = record_of(played("duel", "mine", moves=5))._replace(profiles=("zoe", ""))
    Slot(device.data.store, "duel").start(mine, "#/duel")
    PREFERENCES.put(device.data, "theme", "light")
    device.data.save_roster(Roster((Profile("mine", "zoë 🎲"),)))
    device.import_file(TEXT.encode(), same=lambda newcomers: ())
    games = in_progress(device)
    assert games["duel"] == mine
    assert DUEL.record in games.values()
    assert PREFERENCES.get(device.data, "theme") == "light"
    assert [profile.name for profile in device.data.roster().profiles] == ["zoë 🎲", "Zoë 🎲 2", "<b>Bo</b>"]


@pytest.mark.parametrize("early_first", [True, False])
def test_of_two_copies_of_a_game_in_progress_the_one_with_more_moves_is_kept(device, early_first):
    early = DUEL._replace(record=DUEL.record._replace(moves=DUEL.record.moves[:5]))
    for game in (early, DUEL) if early_first else (DUEL, early):
        device.import_file(file_of(in_progress={"duel": game}))
    assert in_progress(device) == {"duel": DUEL.record}


def test_a_game_finished_elsewhere_is_no_longer_in_progress(device):
    device.import_file(TEXT.encode())
    finished = record_of(played("duel"), id=DUEL.record.id)
    device.import_file(file_of(games={finished.id: Finished(finished)}))
    assert slots.names(device.data.store) == ["twelve"]


def test_what_cannot_be_read_is_exported_as_it_is(device):
    device.storage.data |= {"game/plink": '{"version":3}', "players/roster": "{"}
    game, roster = sorted(read(device.export()).values["set-aside"].values())
    assert roster.data == {"players/roster": "{"}
    assert json.loads(game.data["plink"])["keys"] == {"game/plink": '{"version":3}'}


def test_export_and_import_list_the_devices_keys_a_few_times_however_many_games_are_open():
    def listings(count):
        games = [DUEL._replace(record=DUEL.record._replace(id=f"a-{n}"), slot=f"duel-{n:016x}") for n in range(count)]
        with Device() as device:
            done = device.import_file(file_of(in_progress={game.slot: game for game in games}))
            assert done.kept["in-progress"] == len(read(device.export()).values["in-progress"]) == count
            return device.storage.listings

    assert listings(60) == listings(2)


def test_a_full_device_reports_only_what_it_kept_and_takes_the_rest_later(device):
    device.import_file(file_of(SAMPLE.players))
    device.storage.full = True
    assert report(device.import_file(TEXT.encode())) == (
        "Imported 7 finished games. This browser's storage is blocked or full, so these were left out: 2 games in "
        "progress and 3 settings or set-aside records. Make room, and import again."
    )
    device.storage.full = False
    assert report(device.import_file(TEXT.encode())) == ("Imported 2 games in progress. 7 games were here already.")


def test_with_no_room_for_its_players_an_import_changes_nothing(device):
    device.storage.full = True
    with pytest.raises(NotSaved):
        device.import_file(TEXT.encode())
    assert (device.filed(), device.data.roster().named) == ([], ())
