"""Whole games in a language without Latin letters, in which any English left in the code stands out."""

import random
import re
from html import unescape

import pytest

from game.core import messages
from game.core.errors import TableError
from game.dozen import turns
from game.dozen.board import NONE
from game.twelve import actions
from game.twelve.draft import Draft
from game.views.art.colours import COLOURS, colour_name
from game.views.dozen import keys as dice_keys
from game.views.dozen import results, standings
from game.views.dozen import rules as dice_rules
from game.views.dozen import words as dice_words
from game.views.dozen.board import Board, draw_board
from game.views.markup import rule_parts as common_rules
from game.views.scenes.scene import Box, Sketch, Viewport
from game.views.twelve import keys as race_keys
from game.views.twelve import rules as race_rules
from game.views.twelve import words as race_words
from tests.core.games import match_of
from tools.messages import messages_in, python_sources

SEATINGS = ["players=2", "bots=0,2", "bots=1,0", "players=Юрий,Оля"]


class Pseudo:
    """It knows only the messages that are extracted, so any other stays English."""

    def __init__(self):
        self.known = {(found.context, found.message) for path in python_sources() for found in messages_in(path)}

    def _say(self, key, text):
        if key not in self.known:
            return text
        return re.sub(r"(\{\w+\}|</?b>)|[A-Za-z]", lambda found: found[1] or "ж", text)

    def gettext(self, message):
        return self._say((None, message), message)

    def ngettext(self, singular, plural, n):
        return self._say((None, (singular, plural)), singular if n == 1 else plural)

    def pgettext(self, context, message):
        return self._say((context, message), message)


@pytest.fixture(scope="module", autouse=True)
def pseudo_language():
    messages.use(Pseudo())
    yield
    messages.use(None)


def english(texts):
    """Those with a word in Latin letters. A single letter is a card or a key."""
    readable = (unescape(re.sub(r'<[^>]*aria-label="([^"]*)"[^>]*>|<[^>]*>', r" \1 ", text)) for text in texts)
    return {text for text in readable if re.search("[A-Za-z]{2}", text)}


def refusals(match, tries):
    for action in tries:
        try:
            match.game.apply(match.state, action)
        except TableError as error:
            yield str(error)


def dice_talk(match, luck):
    seats = match.setup.seats
    while not match.result:
        before, action = match.state, luck.choice(list(match.game.legal(match.state)))
        state = match.play(action)
        picked = frozenset(sorted(state.fills[-1])[:-1]) if state.fills else NONE
        yield dice_words.announcement(before, action, state, seats)
        yield dice_words.prompt(state, seats, picked).text
        yield dice_words.describe(state, seats)
        yield turns.why_not(state, picked, luck.randint(1, 12)) or ""
        yield from refusals(match, ["r1", "r66", "f1.2", "u", "h", "?"])
        sketch = Sketch(Viewport(360, 640))
        plan = standings.plan(state, 340, luck.choice((40, 300)), 1)
        standings.draw(sketch, Box(0, 0, 340, plan.height), plan, state, seats)
        rings = {1: "open", 2: "best"}
        shared = state.rules.mode == "duel"
        draw_board(sketch, sketch.area, Board(6, seats, state.held, state.seat, picked, rings, shared=shared))
        yield from (f"{control.markup} {control.label}" for control in sketch.scene.controls)
    yield results.summary(match, seats)


def race_talk(match, luck):
    seats = match.setup.seats
    while not match.result:
        before, text = match.state, luck.choice(list(match.game.legal(match.state)))
        action = actions.read_action(text)
        if action.verb == actions.CLAIM and luck.random() < 0.3:
            action = action._replace(numbers=(12,))  # Most often a wrong claim.
        state = match.play(str(action))
        yield race_words.announcement(before, action, state, seats)
        yield race_words.describe(state, seats, state.race.clock)
        yield from refusals(
            match,
            [f"{state.race.clock}:0:{move}" for move in ["c13=AS", "c12=AS+AS", "x0", "x5", "t", "q1.0", "k", "n"]],
        )
        for player in state.race.players:
            picked = [Draft().tap(card) for card in player.hand[:1]]
            for draft in (Draft(), *picked, *(each.times() for each in picked)):
                yield race_words.prompt(state, player, draft, luck.choice((0, 10**7)), brief=False)
                yield race_words.draft_words(draft, seats[player.seat]._replace(calculator=luck.random() < 0.5))
            for stage in ("ended", "paused", "countdown"):
                yield race_words.face_down_prompt(state, seats, player.seat, stage)


@pytest.mark.parametrize(
    ("game", "query"),
    [
        *(("plink", f"holes=6&dice={dice}") for dice in ("app", "own")),
        *(("duel", f"holes=6&{seating}") for seating in SEATINGS),
        *(("shootout", f"holes=6&target=30&fair=on&{seating}") for seating in SEATINGS),
        ("shootout", "holes=6&target=30&sweep=on&dice=own&players=3"),
        *(("twelve", f"check=challenge&{seating}") for seating in SEATINGS),
        *(("twelve", query) for query in ("players=1", "players=2", "teams=on", "teams=on&bots=0,1,1,1")),
        *(("twelve", f"level={level}&bots=0,5&delay=5,0&headstart=0,3") for level in (1, 2, 3)),
    ],
)
def test_a_whole_game_says_nothing_in_english(game, query):
    for seed in range(3):
        talk = race_talk if game == "twelve" else dice_talk
        said = list(talk(match_of(game, f"seed={seed}&{query}"), random.Random(seed)))
        assert any("ж" in text for text in said)
        assert not english(said)


@pytest.mark.parametrize(
    "route", ["duel?holes=6&bots=1,1", "shootout?target=30&bots=2,3", "twelve?level=2&bots=1,1", "plink?dice=own"]
)
def test_what_is_stored_is_in_no_language(device, route):
    tab = device.open(f"#/{route}&seed=a").wait(3_600_000)
    kept = repr([device.storage.data, device.database.shelves, tab.match.setup])
    assert "seed=a" in kept
    assert not re.search(r"ж|u0436|%D0%B6", kept)


def test_the_rules_the_keys_and_the_colours_say_nothing_in_english():
    pages = [dice_rules.plink(), dice_rules.duel(), dice_rules.shootout(), race_rules.twelve()]
    caps = [dict.fromkeys(race_keys.key_maps(1)[0], "A")]
    sheets = [dice_keys.sheet({}), race_keys.sheet([], caps), common_rules.credits()]
    assert not english([*(part for page in pages for part in page), *sheets, *map(colour_name, range(len(COLOURS)))])


def test_english_would_be_seen():
    assert len(english([messages._("Never extracted."), '<a aria-label="Home">ж</a>', messages._("Roll again.")])) == 2
