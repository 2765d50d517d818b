"""No box freezes the page, however much is pasted into it."""

import time
from contextlib import suppress

import pytest

from game.core.address import read_route
from game.core.chance import read_seed
from game.core.errors import TableError
from game.core.seats import tidy_name
from game.data import links
from game.data.store import validation
from game.dozen.position import DicePosition
from game.features.classroom.collecting import pasted
from game.features.embed import embedding
from game.features.together import invitations
from game.twelve.position import CardPosition

READERS = {
    "link": links.route_in,
    "link, after its start": lambda text: links.route_in("#/duel/turn/1" + text),
    "address": read_route,
    "invitation": lambda text: invitations.invitation_in("#/join/" + text),
    "reply": lambda text: invitations.reply_in("T12R-" + text),
    "results": lambda text: pasted.links_in("#/class/result/" + text),
    "name": tidy_name,
    "seed": read_seed,
    "hand": lambda text: CardPosition.read({"hand": text}),
    "holes": lambda text: DicePosition.read("plink", {"mine": text}),
    "position": lambda text: embedding.make_embed("", embedding.first_choices({"hand": "6D"}) | {"position": text}),
    "file": validation.parse,
}
FILLERS = [" ", "\t", "\n", "> ", " \u200b", "%20", "%", "\\", ".", ",", "1", "a", '"', "[", "#/", "6D ", "&", "\u0301"]


@pytest.mark.parametrize("box", READERS)
def test_a_long_paste_is_read_at_once(box):
    for filler in FILLERS:
        text = "x" + filler * (90_000 // len(filler)) + "x"
        began = time.process_time()
        with suppress(TableError):
            READERS[box](text)
        assert time.process_time() - began < 0.5, repr(filler)
