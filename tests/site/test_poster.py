"""The art that the build records for a puzzle's poster."""

import base64
import json
import zlib

from game.site import poster
from game.twelve.cards import DECK


def pieces(kind):
    packed = poster.art()[f"assets/scripts/poster-{kind}.js"].split(b'"')[1]
    return json.loads(zlib.decompress(base64.b64decode(packed)))


def test_every_card_is_recorded_and_an_ace_keeps_both_its_values():
    cards = pieces("hand")
    assert cards.keys() == {f"{card.rank}{card.suit}" for card in DECK}
    assert [call[1] for call in cards["1S"]["calls"] if call[0] == "fillText"] == ["A", "1/11"]


def test_each_piece_leaves_the_canvas_as_it_found_it():
    for piece in (pieces("hand") | pieces("board")).values():
        assert piece["calls"].count(["save"]) == piece["calls"].count(["restore"])


def test_the_full_app_neither_holds_nor_stores_the_poster(built):
    assert b"posterArt" not in built["index.html"]
    assert b"scripts/poster" not in built["sw.js"]
