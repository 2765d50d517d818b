"""Spanish reads well when names and titles are put into its sentences."""

import re

import pytest

from game import catalog
from game.core import messages
from game.core.language import Language
from game.core.messages import _
from game.core.seats import LONE, STRENGTHS, Seat
from game.site import languages
from game.views.markup.words import verdict, you_first
from game.views.pages import result_text
from game.views.twelve import coach
from tools.messages import TEMPLATE

WORDS = languages.read("locales/es.po", TEMPLATE.with_name("es.po").read_bytes())


@pytest.fixture(autouse=True)
def spanish():
    messages.use(Language(WORDS))
    yield
    messages.use(None)


def found(pattern):
    return [form for forms in WORDS["messages"].values() for form in forms if re.search(pattern, form)]


def test_titles_and_computer_players_can_follow_a_preposition():
    names = [*(catalog.find(game).title for game in catalog.GAMES), *map(_, STRENGTHS)]
    assert [name for name in names if re.match("(El|A) ", name)] == []
    assert found(r"\b(a|de) El\b") == []


def test_no_sentence_puts_its_own_y_before_a_name():
    assert found(r"\b[yo] \{(names?|players|rival)\}") == []
    assert verdict([Seat(LONE), Seat("Inés")], [0, 1]) == "¡Ganaste con Inés!"


def test_no_sentence_has_a_decimal_of_its_own():
    assert found(r"(?<![=,\w])\d+[.,]\d+\b") == []


def test_a_result_that_may_stand_beside_you_has_no_verb():
    results = [ways.alone for ways in vars(result_text).values() if isinstance(ways, result_text._Ways)]
    labels = [
        *results,
        "Abandoned",
        "Thrown in",
        "Threw a hand in",
        "Claimed {total}",
        "Won by filling the whole board",
    ]
    assert [label for label in map(messages.template, labels) if re.match(r"\w+ó\b", label)] == []


def test_you_is_never_the_one_played_against():
    assert you_first([Seat("Ana"), Seat(LONE)]) == ["Tú", "Ana"]


def test_the_note_of_hints_does_not_repeat_its_tag():
    assert not _("Played with hints: {players}.", players="Ana").startswith(_("Hinted"))


def test_the_coach_gives_the_key_to_its_letters():
    note = coach.coach_form({"hand": "10C"}).text_box.note.replace("\u00a0", " ")
    assert note == "S = ♠ picas, H = ♥ corazones, D = ♦ diamantes, C = ♣ tréboles"
