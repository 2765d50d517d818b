"""Links: the round trip, what chat apps do to them, and what is refused."""

import base64
import random
import zlib
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import catalog
from game.core.address import read_route
from game.data import links
from game.data.games.challenges import attempts, merit
from game.data.links import BadLink
from game.data.players.profiles import Profile, Roster
from game.features.challenge import comparison
from tests.data.games import ALONE, NOON, played, summary_of
from tests.data.strategies import many, matches, seeded

DUELS = (played("duel", f"s{n}", holes=6, players="Zoë 🎲,<b>") for n in range(99))
GAME = next(game for game in DUELS if {"_", "-"} <= set(links.pack(game)))  # Markdown escapes those.
PAYLOAD = links.pack(GAME)
ADDRESS = f"https://example.org/twelve/#/shared/{PAYLOAD}"


@seeded
@given(matches)
def test_a_game_and_its_deal_survive_the_round_trip(match):
    again = links.unpack(links.pack(match))
    assert (again.setup, again.actions) == (match.setup, match.actions)
    assert links.unpack(links.pack(type(match)(match.game, match.setup))).setup == match.setup


def test_a_link_made_by_the_first_release_still_opens():
    match = links.unpack("10042K8jJzMtWKE5NTbEtyMzLS01RK8hJrEwtKraNyld1NlZ1dFIIUkgz0jPWMwExTBWCAA85f9857c")
    assert (match.setup.seats[0].name, match.actions) == ("Zoë", ["r45", "f2.3.4", "r14", "f5", "r12"])


@pytest.mark.parametrize(
    "tail", [".", ").", "?utm_source=chat&fbclid=1", "&igsh=x", "%3Futm_source%3Dx", "%2E", "_", "/", "”"]
)
def test_what_a_chat_app_appends_is_ignored(tail):
    assert links.unpack(PAYLOAD + tail).actions == GAME.actions


@pytest.mark.parametrize(
    "message",
    [
        f"Look: {ADDRESS}. Good luck",
        f"<{ADDRESS}>",
        quote(ADDRESS, safe=""),
        "https://example.org/out?u=" + quote(quote(ADDRESS, safe=""), safe="") + "&h=1",
        f"> {ADDRESS[:60]}\r\n> {ADDRESS[60:]}\r\nBye",
        *(ADDRESS[:70] + unseen + ADDRESS[70:] for unseen in ("\u200b", "\u00ad", "%E2%80%8B", "\u2060", "\u200d")),
        ADDRESS.replace("/", "/\u200b").replace("shared", "sha\u00adred"),
        "[A game](" + ADDRESS.replace("_", "\\_").replace("-", "\\-").replace("#", "\\#") + ")",
        ADDRESS[: -len(PAYLOAD)] + "".join(f"%{ord(char):02X}" for char in PAYLOAD),
    ],
)
def test_a_link_is_found_in_a_pasted_message(message):
    assert links.route_in(message) == f"#/shared/{PAYLOAD}"


@pytest.mark.parametrize("debris", ["%E2%80%8B", "%C2%AD", "\\"])
def test_a_link_with_debris_opens_from_the_address_bar_too(debris):
    at = PAYLOAD.index("_")
    route = read_route(f"#/shared/{PAYLOAD[:at]}{debris}{PAYLOAD[at:]}")
    assert links.unpack(route.parts[1]).actions == GAME.actions


def test_a_pasted_reply_is_still_a_reply():
    assert links.route_in(f"See {ADDRESS}?reply=abc234.") == f"#/shared/{PAYLOAD}?reply=abc234"


def test_a_pasted_route_keeps_its_query():
    assert (
        links.route_in("(see https://example.org/#/duel?players=A%26B,C&holes=7).") == "#/duel?players=A%26B,C&holes=7"
    )


def test_every_shortening_is_called_cut_short():
    for length in range(len(PAYLOAD)):
        with pytest.raises(BadLink, match="cut short"):
            links.unpack(PAYLOAD[:length])


def test_every_changed_character_is_noticed():
    for at, char in enumerate(PAYLOAD):
        with pytest.raises(BadLink, match="altered" if at > 4 else "altered|cut short"):
            links.unpack(PAYLOAD[:at] + ("3" if char != "3" else "4") + PAYLOAD[at + 1 :])


@pytest.mark.parametrize(
    ("payload", "words"),
    [
        ("1" * 20_000, "too long"),
        (links.seal(b"plink seed=a" + b" h" * 5_000_000), "too long"),
        (links.seal(b"plink seed=a R f1"), "breaks the rules. A fill must add up"),
        (links.seal(b"plink seed=a&holes=99"), "breaks the rules. The option “holes”"),
        (links.seal(b"chess seed=a"), "no game called"),
        (links.seal(b"plink holes=7"), "names no deal"),
        (links.seal(b"plink seed=a R"), "stops short"),
        ("2" + PAYLOAD[1:], "newer version"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_link_says_why(payload, words):
    with pytest.raises(BadLink, match=words):
        links.unpack(payload)


_words = st.sampled_from(["R", "S", "u", "h", "f7", "r66", "0:0:t", "0:9:a", "0:0:n", "", "0:0:c12=AS"]) | st.text()
_sealed = st.builds(
    lambda name, query, moves: links.seal(" ".join([name, "seed=a&" + query, *moves]).encode()),
    st.sampled_from(list(catalog.GAMES)),
    st.sampled_from(["", "dice=own", "wait=0"]) | st.text(),
    st.lists(_words, max_size=4),
)


@many
@given(st.text() | st.binary().map(links.seal) | _sealed, st.sampled_from(["", "#/shared/", "#/challenge"]))
def test_arbitrary_text_gives_a_game_or_our_own_error(text, route):
    with suppress(BadLink):
        match = links.unpack(text)
        assert match.result or not match.actions
    with suppress(BadLink):
        assert links.route_in(route + text).startswith("#/")


def test_a_long_duel_fits_in_a_qr_code():
    match = next(m for m in (played("duel", f"long-{n}") for n in range(99)) if 1000 <= m.state.rolls < 1500)
    assert len(links.pack(match)) < 2000


def test_a_friend_gets_the_deal_but_not_the_senders_name():
    setup = catalog.new_match("duel", {"players": "Ann,", "bots": "0,3", "holes": "7"}).setup
    theirs = links.for_another(setup, keep_players=True)
    assert [seat.name for seat in theirs.seats] == ["You", "Sheriff"]
    assert (theirs.seed, theirs.options) == (setup.seed, setup.options)


def race(seconds):
    fields = {"seed": "a", "players": "Ann <b>"}
    return catalog.new_match("twelve", fields, [f"{seconds * 1000 * hand}:0:t" for hand in range(1, 11)])


def test_equal_scores_are_settled_on_time_and_only_the_first_attempt_counts():
    assert merit(race(10)) > merit(race(11))
    assert "You win the dare on time" in comparison.side_by_side(race(11), race(10), None)
    assert "dare is a draw" in comparison.side_by_side(race(11), race(11), None)
    assert "<bdi>Ann &lt;b&gt;</bdi> wins" in comparison.side_by_side(race(11), race(12), race(10))
    assert "</bdi> wins" in comparison.side_by_side(race(11), None, race(10))


def test_each_profile_has_a_first_attempt_of_its_own():
    typed = summary_of(played("plink", players="Ann"))
    later, first, other = (
        summary_of(played("plink"), at=NOON + at, profiles=(who,)) for at, who in [(9, "bo"), (5, "bo"), (1, "cy")]
    )
    assert attempts([typed], ALONE) == [typed]
    assert attempts([typed, later, first, other], Roster((Profile("bo", "Bo"), Profile("cy", "Cy")))) == [first, later]


def random_texts():
    luck = random.Random(1)
    return [luck.randbytes(size).hex().encode() for size in range(0, 3000, 7)]


def test_no_link_has_a_run_without_a_hyphen_that_messages_on_ios_would_cut():
    site = "https://" + "a" * 90 + ".example/index.html"
    for text in random_texts():
        payload = links.seal(text)
        address = f"{site}#/challenge/{payload}?reply=abc234"
        assert max(map(len, address.split("-"))) < 300
        assert payload[0] == "1" and links.unseal(payload) == text.decode()
        assert links.payload_at(payload + " Bye") == (payload, "Bye")


def test_a_link_that_was_made_without_added_hyphens_still_opens():
    for text in [*random_texts(), *(bytes([first]) + b"abc" for first in range(128))]:
        body = base64.urlsafe_b64encode(zlib.compress(text, 9, -15)).decode().rstrip("=")
        sealed = f"1{len(body):04x}{body}"
        assert links.unseal(f"{sealed}{zlib.crc32(sealed.encode()):08x}") == text.decode()


def test_a_friend_has_their_own_calculator_and_not_the_senders(device):
    fields = {"seed": "a", "players": "Ann", "calculator": "on"}
    sent = catalog.new_match("twelve", fields, race(10).actions)
    route = f"#/challenge/{links.pack(sent)}"
    assert not device.open(route).match.setup.lone.calculator
    device.data.save_roster(Roster((Profile("bo", "Bo", calculator=True),)))
    device.data.choose("bo")
    assert device.open(route).match.setup.lone.calculator


def test_a_deal_for_several_named_people_keeps_each_ones_calculator():
    setup = catalog.new_match("twelve", {"players": "Ann,Bo", "calculator": "off,on"}).setup
    assert [seat.calculator for seat in links.for_another(setup, keep_players=True).seats] == [False, True]
    assert [seat.calculator for seat in links.for_another(setup).seats] == [False, False]
