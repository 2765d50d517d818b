"""Every .po file is whole and sound, with its language's numbers and plurals. See docs/contributors/messages.md."""

import re
from collections import Counter
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from game.core import messages
from game.core.language import Language
from game.data.games import saves
from game.dozen import figures
from game.features.classroom.class_lists.classes import Member, SchoolClass
from game.features.embed import embedding
from game.site import languages
from game.site.errors import SiteError
from tests.pseudo import pseudo
from tools.messages import TEMPLATE, updated

POT = b"""msgid "Hi {name}"\nmsgstr ""\n
msgid "<b>Go</b>"\nmsgstr ""\n
msgid "{n} cat"\nmsgid_plural "{n} cats"\nmsgstr[0] ""\nmsgstr[1] ""\n"""
SOUND = """msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);"\n
msgid "Hi {name}"\nmsgstr "Hola, {name}"\n
msgid "<b>Go</b>"\nmsgstr "<b>Ya</b>"\n
msgid "{n} cat"\nmsgid_plural "{n} cats"\nmsgstr[0] "{n} gato"\nmsgstr[1] "{n} gatos"\n"""


def shape(text):
    """Its places, its markup and its spaces at either end. None if it cannot be filled."""
    try:
        places = {tuple(field[1:]) for field in Formatter().parse(text) if field[1] is not None}
    except ValueError:
        return None
    return places, Counter(re.findall(r"</?\w+>", text)), text[:1] == " ", text[-1:] == " "


def faults(po, pot):
    catalog = read_po(BytesIO(po), abort_invalid=True)
    for wanted in read_po(BytesIO(pot)):
        if not wanted.id:
            continue
        found = catalog.get(wanted.id, wanted.context)
        english = wanted.id if wanted.pluralizable else [wanted.id]
        forms = [] if not found else found.string if found.pluralizable else [found.string]
        if not found or found.id != wanted.id or not all(forms):
            yield f"missing: {wanted.id}"
        elif found.fuzzy:
            yield f"fuzzy: {wanted.id}"
        elif shape(forms[-1]) != shape(english[-1]) or any(shape(form) not in [*map(shape, english)] for form in forms):
            yield f"places or markup differ: {wanted.id}"


@pytest.mark.parametrize("path", sorted(TEMPLATE.parent.glob("*.po")), ids=lambda path: path.name)
def test_a_translation_is_whole_and_sound(path):
    found = list(faults(path.read_bytes(), TEMPLATE.read_bytes()))
    assert not found, "\n".join([f"Run python -m tools.messages, then mend these {len(found)}:", *found[:40]])


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('"Hola, {name}"', '""'),
        ('msgid "Hi {name}"', '#, fuzzy\nmsgid "Hi {name}"'),
        ('msgid "Hi {name}"', 'msgid "Hello {name}"'),
        ("Hola, {name}", "Hola, {nombre}"),
        ("Hola, {name}", "Hola"),
        ("Hola, {name}", "Hola, {name"),
        ("Hola, {name}", "Hola, {name!r}"),
        ("<b>Ya</b>", "<b>Ya"),
        ("{n} gatos", "gatos"),
        ('{n} gato"', '"'),
    ],
)
def test_a_fault_in_a_translation_is_found(right, wrong):
    assert not list(faults(SOUND.encode(), POT))
    assert len(list(faults(SOUND.replace(right, wrong).encode(), POT))) == 1


def test_updating_follows_the_template_and_keeps_what_was_translated():
    pot = POT.replace(b'msgid "<b>Go</b>"', b'#: game/a.py:7\nmsgid "70% of quite another thing"')
    after = updated(SOUND.encode(), pot, "es")
    assert list(faults(after, pot)) == ["missing: 70% of quite another thing"]
    assert not re.search(rb"Go|:7|python-format", after)
    assert updated(after, pot, "es") == after


@pytest.fixture
def speak():
    yield lambda code, po: messages.use(Language(languages.read(f"locales/{code}.po", po.encode())))
    messages.use(None)


def test_numbers_take_the_signs_of_the_region(monkeypatch):
    monkeypatch.setattr(messages.Conventions, "signs", messages.Signs(",", ".", "{}\u00a0%"))
    assert (messages.number(-12_000), figures.percent(0.333), figures.figure("shootout", 2.5)) == (
        "−12.000",
        "33,3\u00a0%",
        "2,5",
    )


def test_names_are_sorted_as_the_conventions_say(monkeypatch):
    names = ["Azucena", "bea", "Ángel", "Ana"]
    assert messages.alphabetical(names) == ["Ana", "Ángel", "Azucena", "bea"]
    group = SchoolClass("class", "4B", members=tuple(Member(each, each, each) for each in names))
    assert [each.name for each in group.pupils] == ["Ana", "Ángel", "Azucena", "bea"]
    monkeypatch.setattr(messages.Conventions, "compare", lambda _self, first, second: len(first) - len(second))
    assert messages.alphabetical(names) == ["bea", "Ana", "Ángel", "Azucena"]


def test_plurals_follow_the_rule_of_the_language(speak):
    empty = updated(b"", POT, "pl").decode()
    speak("pl", re.sub(r'msgstr\[(\d)\] ""', r'msgstr[\1] "form \1"', empty))
    forms = [messages.ngettext("{n} cat", "{n} cats", n)[-1] for n in (1, 2, 5, 12, 22, 201, 1012, 1022)]
    assert "".join(forms) == "01221221"


def test_a_fuzzy_or_missing_message_stays_english(speak):
    speak("es", SOUND.replace('msgid "Hi', '#, fuzzy\nmsgid "Hi').replace("{n} gatos", ""))
    said = [messages._("Hi {name}", name="Ann"), messages.ngettext("{n} cat", "{n} cats", 2), messages._("<b>Go</b>")]
    assert said == ["Hi Ann", "2 cats", "<b>Ya</b>"]


def test_a_language_is_named_by_its_file_and_the_page_gets_only_its_own_words():
    [built] = languages.built({"locales/pt_BR.po": SOUND.encode(), "index.html": b"<p>Hi\n  {name}</p>"})
    assert (built.code, built.name) == ("pt-BR", "Português (Brasil)")
    assert b"Hola" in built.script and b"Ya" not in built.script
    with pytest.raises(SiteError, match=r"spanish\.po must be named"):
        languages.built({"locales/spanish.po": SOUND.encode()})


@pytest.mark.parametrize("route", ["#/plink?seed=a&lang=es", "#/plink?lang=es", "#/daily/plink/2025-01-01?lang=es"])
def test_a_saved_game_asks_for_no_language(device, route):
    tab = device.open(route)
    tab.press("Roll")
    [saved] = saves.in_progress(tab.data)
    assert "lang=es" not in saved.address
    assert device.open(saved.address).match.actions == tab.match.actions


@pytest.mark.parametrize("choices", [{}, {"game": "puzzle", "position": "hand=6D,10H,6S,10C,2S"}])
def test_the_embed_maker_names_a_language_only_if_one_is_chosen(choices):
    chosen = embedding.defaults() | choices
    assert "lang" not in embedding.make_embed("/", chosen).address
    assert embedding.make_embed("/", chosen | {"lang": "es"}).address.endswith("lang=es")


def test_the_pseudo_language_is_40_percent_longer():
    assert pseudo("Roll the dice, <b>{name}</b>") == "Róllñí théñí dícéñí, <b>{name}</b>"
