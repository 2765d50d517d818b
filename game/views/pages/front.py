"""The front page's lists of games in progress and of players."""

from collections.abc import Sequence

from game.club import days
from game.club.profiles import Roster
from game.club.slots import Head
from game.table.query import split_query
from game.views.common.html import Html, h, join
from game.views.common.widgets import icon, marble, name

TITLES = {"plink": "Plink the Can", "duel": "The Duel", "shootout": "Shoot Out", "twelve": "Multiple of Twelve"}
"""Written out, so that listing games imports none of them."""

_SHOWN = 4


def links(heads: Sequence[Head], roster: Roster) -> Html:
    if not heads:
        return join()
    items = [h("li", _link(head, roster)) for head in heads]
    more = items[_SHOWN:] and h("details", h("summary", f"{len(items) - _SHOWN} more"), h("ul.resumes", items[_SHOWN:]))
    return join(h("ul.resumes", items[:_SHOWN], aria_label="Games in progress"), more)


def _link(head: Head, roster: Roster) -> Html:
    game, fields = head.record, split_query(head.record.setup)
    title = f"Daily {game.game.title()} #{days.number_of(game.daily)}" if game.daily else TITLES[game.game]
    people = [name(profile.name) for profile in map(roster.find, game.profiles) if profile]
    facts: list[str] = [
        *people[:2],
        *[f"{len(game.profiles)} players"] * (len(game.profiles) > 1 and len(people) < 2),
        *["Challenge"] * game.challenge,
        *[f"{fields.get('holes')} holes"] * ("holes" in fields),
        *["Own dice"] * (fields.get("dice") == "own"),
        *[f"Deal {fields.get('seed')}"] * ("seed=" in head.address),
        *[f"Try {game.attempt}"] * (game.attempt > 1),
        "Begun " + days.in_words(game.day, short=True).rpartition(" ")[0],
    ]
    details = h("small", facts[0], (join(" · ", fact) for fact in facts[1:]))
    return h("a.resume", h("span", h("b", f"Continue {title}"), " ", details), icon("next"), href=head.address)


def who(roster: Roster) -> Html:
    """One tap says who is playing. A press calls ``do_who(button)``."""
    if not roster.profiles:
        return join()
    buttons = (
        h(
            "button.person",
            marble(profile.colour),
            name(profile.name),
            type="button",
            id=f"who-{profile.id}",
            data_do="who",
            data_profile=profile.id,
            aria_pressed=profile == roster.current,
        )
        for profile in roster.profiles
    )
    return h("div.people", h("span", "Playing as", id="who-label"), buttons, role="group", aria_labelledby="who-label")
