"""Each release's samples, upgraded or imported, show today what they showed then, and nothing of them is left out."""

import json

import pytest

from game.data import declared
from game.data.games import slots, unfinished
from game.data.progress.attempts import ATTEMPTS
from game.data.store.key_value import Store
from game.data.store.validation import fingerprint
from tests.data.test_migration import NAMES, SAMPLES, install, sample
from tests.simulated import Device

PLAYED_ON_A_RELEASE = [name for name in NAMES if name != "v1"]
# By sample and player: the count of dice mistakes then and now. Each has one that is a near tie (12.1% against 11.6%,
# and 1.5% against 1.2%), which practice no longer sets. It is still in the log.
FEWER_MISTAKES = {("1.1.0", "Ann"): (18, 17), ("1.1.0-lone", ""): (1, 0)}


def upgrade(device, name):
    return install(device, name).open("#/")


def export_from_a_full_device(device, name):
    """It has no room to take anything in, but its export must still be whole."""
    with Device(device.time) as full:
        full.storage.full = True
        assert "more room" in " ".join(upgrade(full, name).notices)
        device.import_file(full.export())
    return device.open("#/")


def import_export(device, name):
    device.import_file((SAMPLES / f"export-{name}.json").read_bytes())
    return device.open("#/")


@pytest.fixture(params=PLAYED_ON_A_RELEASE)
def name(request):
    return request.param


@pytest.fixture
def shown(name):
    return sample(f"shown-{name}")


@pytest.fixture
def device(shown):
    with Device(shown["now"]) as made:
        yield made


@pytest.fixture(params=[upgrade, import_export, export_from_a_full_device])
def tab(request, device, name):
    return request.param(device, name)


def tiles(tab, address):
    words = [element.name for element in tab.visit(address).markup.elements if element.tag in ("dt", "dd")]
    return [f"{term}: {value}" for term, value in zip(words[::2], words[1::2], strict=True)]


def choose(device, player):
    """The player "" is the one who has no name."""
    device.data.choose(next(each.id for each in device.data.roster().profiles if each.name == player))


def as_shown_today(table):
    """Mean is now Average. The Duel has neither it nor Best, which must say no more than Played and Won do."""
    head, *rows = (row.split(" | ") for row in table["rows"])
    if (both := ["12 holes", "2", "0", "2", "2"]) in rows:  # One of these Plinks was played with Always two dice.
        rows[rows.index(both)] = ["12 holes", "1", "0", "2", "2"]
        rows.append(["12 holes · always two dice", "1", "0", "2", "2"])
    assert head[3:] == ["Best", "Mean"]
    head[4] = "Average"
    if table["title"] == "The Duel":
        for board, played, won, best, mean in rows:
            holes = int(board.split()[0])
            assert (int(best), float(mean)) == (holes if int(won) else 0, holes * int(won) / int(played))
        head, *rows = (row[:3] for row in (head, *rows))
    return " ".join([table["title"], *map(" ".join, (head, *rows))])


def test_history_statistics_and_marks_are_as_the_release_showed(tab, shown):
    assert shown["history"] in tab.visit("#/stats/history").markup.text
    for player, tables in shown["statistics"].items():
        tab.visit("#/stats").press(player)
        assert " ".join(map(as_shown_today, tables)) in tab.markup.text, player
        assert tab.markup.text.count("Played Won") == len(tables), player
    for contest, pupils in shown["marks"].items():
        text = tab.visit(f"#/class/{contest}/marks").markup.text
        for pupil in pupils:
            # Only finished results keep their marks. The hands that these two left now count as thrown in.
            assert pupil.replace("20% 1 of a possible 5 · stopped", "0% −5 of a possible 5 · stopped") in text
    assert tab.notices == []


def test_each_players_dailies_and_practice_are_as_the_release_showed(device, tab, name, shown):
    for player, figures in shown["playing"].items():
        choose(device, player)
        assert tiles(tab, "#/daily") == figures["dailies"], player
        practice = list(figures.get("practice", []))
        if (name, player) in FEWER_MISTAKES:
            then, now = FEWER_MISTAKES[name, player]
            assert practice[-1] == f"Mistakes to come back: {then}"
            practice[-1] = f"Mistakes to come back: {now}"
        assert tiles(tab, "#/stats/practice") == practice, player


def test_each_player_is_offered_the_games_that_they_had_begun(device, tab, shown):
    """The releases offered some games to every player. Each is now offered to its own, who may have been removed."""
    for profile in device.data.roster().everyone:
        device.data.save_roster(device.data.roster().restored(profile.id))
    roster = device.data.roster()
    offered = {}
    for profile in roster.profiles:
        device.data.choose(profile.id)
        links = [each for each in tab.visit("#/continue").markup.pressable if each.attributes.get("class") == "resume"]
        offered[profile.name] = {link.attributes["href"] for link in links}
    games = {game.address: game.record for game in unfinished.games_in(device.data.store).values()}
    for player, figures in shown["playing"].items():
        for link in figures["continue"]:
            owners = [roster.find(each).name for each in games[link["address"]].profiles if each] or [player]
            assert all(link["address"] in offered[owner] for owner in owners), link
            assert {name for name in offered if name and f"{name} · " in link["text"]} <= set(owners), link


def test_every_game_and_attempt_has_come_in_unchanged(device, tab, name):
    exported = sample(f"export-{name}")
    stored = json.loads(device.export())["stored"]
    for old_name, new_name in (("games", "games"), ("in_progress", "in-progress")):
        by_id = {game["id"]: game for game in stored[new_name].values()}
        assert by_id.keys() == {game["id"] for game in exported[old_name]}
        for game in exported[old_name]:
            kept = game.keys() - {"version", "profiles", "slot", "address"}
            assert {field: by_id[game["id"]][field] for field in kept} == {field: game[field] for field in kept}
    attempts = device.run(ATTEMPTS.read(device.data)).values()
    assert sorted(attempt.id for attempt in attempts) == sorted(each[0] for each in exported.get("attempts", []))
    assert [item.data for item in device.set_aside()] == [item["data"] for item in exported["set_aside"]]


def successor(device, key, text):
    """The key of format 2 that takes over from one of format 1, and what its value must hold."""
    roster = device.data.roster()
    ids = {each: player.id for player in roster.everyone for each in player.ids}
    ids |= dict.fromkeys(("-", "=you"), ids[roster.first])
    ids |= {fingerprint(each): player for each, player in ids.items()}
    match key.replace(":", "/").split("/"):
        case ["players"]:
            return "players/roster", {"chosen": json.loads(text)["current"]}
        case ["aside", _hash]:
            return f"set-aside/{device.set_aside()[0].key}", json.loads(text)
        case ["contest", _id]:
            return key, {"contest": json.loads(text)["contest"], "day": json.loads(text)["day"]}
        case ["pupil", _id]:
            return key, json.loads(text)
        case ["together", _id]:
            return key, {"room": json.loads(text) | {"profile": json.loads(text)["profile"] or roster.first}}
        case ["keeper", game]:
            return f"keeper/{game}", json.loads(text) | {"version": 2}
        case ["keeper", game, "draft"]:
            return f"keeper-draft/{game}", {}
        case ["options", game]:
            return f"options/{roster.me}/{game}", {"text": text}
        case ["own", game, player]:
            return f"level/{ids[player]}/{game}", {"text": text}
        case ["met", game, player]:
            return f"levels-seen/{ids[player]}/{game}", {"text": text}
        case ["practice", player, place]:
            is_own = player in ("-", "=you") or ids[player] == player  # Otherwise they were merged into another.
            if place == "last":
                return f"practice-subject/{ids[player]}/last", {"text": text} if is_own else {}
            return f"practice/{ids[player]}/{place}", {"place": json.loads(text)} if is_own else {}
        case [option]:
            return f"preference/{option}", {"text": text}
    pytest.fail(f"Nothing is known to take over from {key}.")


def test_every_stored_key_is_accounted_for(device, name):
    upgrade(device, name)
    old = Store(device.format_1)
    filed = {game.id: game for game in device.filed()}
    for key, text in device.format_1.data.items():
        if key.startswith("game/"):
            before = slots.Slot(old, key.split("/")[1])
            if before.touched:  # A game with no move in it was never offered.
                game = unfinished.in_slot(before)
                after = slots.Slot(device.data.store, unfinished.games_in(device.data.store)[game.record.id].slot)
                assert (after.moves(), after.drafts()) == (before.moves(), before.drafts()), key
                assert (after.saved_clock, after.head().address) == (game.clock, game.address), key
        elif key.startswith(("guided:", "ready")):  # Tips and offers that are no longer made.
            continue
        elif key.startswith("unfiled/"):
            assert json.loads(text)["id"] in filed
        elif key.startswith("turns:"):
            [game] = [game for game_id, game in filed.items() if key == f"turns:{fingerprint(game_id)}"]
            assert game.away == {"#/?seats=1": (1,), "#/?seats=2": (0,)}[text]
        else:
            new_key, expected = successor(device, key, text)
            kind_name, _slash, rest = new_key.partition("/")
            kind = declared.kinds().get(kind_name)
            document = kind and kind.at(device.data, rest, device.data.ids_of)
            value = kind.to_json(document.value) if kind else json.loads(device.storage.get(new_key))
            assert json.loads(json.dumps({field: value[field] for field in expected})) == expected, key
    shelves = device.database
    assert shelves.format_1["games"].keys() <= shelves.shelves["games"].keys()
    assert len(shelves.format_1["attempts"]) == len(shelves.shelves["attempts"])
