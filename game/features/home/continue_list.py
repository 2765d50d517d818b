"""Links to the games in progress."""

from collections.abc import Sequence

from game import routes
from game.core.address import read_route
from game.core.messages import _, ngettext, pgettext
from game.core.protocol import Setup
from game.data import days
from game.data.games import record
from game.data.games.slots import Head
from game.data.players.profiles import Roster
from game.data.pupils import Reminder
from game.features.by_link import link_status, seating
from game.views.kit.kit import kit_for
from game.views.markup.html import Html, h, join
from game.views.markup.widgets import icon, name

_NAMED = 2  # More opponents than this are counted.


def links(heads: Sequence[Head], roster: Roster, today: str, reminders: Sequence[Reminder] = ()) -> Html:
    """Each names its game, since one address may have a game for each player."""
    if not (heads or reminders):
        return join()
    items = (
        h("li", h("a.resume", words(head, roster, today), icon("next"), href=head.address, data_game=head.record.id))
        for head in heads
    )
    contests = (
        h("li", h("a.resume", reminder_words(each), icon("next"), href=each.address, data_game=each.try_id))
        for each in reminders
    )
    return h("ul.resumes", contests, items, aria_label=_("Games in progress"))


def reminder_words(reminder: Reminder) -> Html:
    """The link to a pupil's try says whose it is, since a tablet may serve a class."""
    heading = _("Show your code to your teacher") if reminder.is_over else _("Continue the class contest")
    details = h("small", name(reminder.name), reminder.title and [" · ", name(reminder.title)])
    return h("span", h("b", heading), " ", details)


def is_waiting(head: Head) -> bool:
    """Whether this is a game by link in which there is nothing to do until a link comes."""
    if not routes.is_route_of(head.address, routes.LINK_GAME):
        return False
    status = link_status.read(head.address, record.setup_of(head.record))
    return status.waiting and not status.to_send


def way_back(address: str) -> Html:
    """For an embed, whose reader came for one game."""
    return h("ul.resumes", h("li", h("a.resume", h("span", h("b", _("Back to the game"))), icon("next"), href=address)))


def words(head: Head, roster: Roster, today: str) -> Html:
    """The heading of a game's link, and the details that tell it from others."""
    game = head.record
    setup = record.setup_of(game)
    kit = kit_for(game.game)
    title = record.daily_title(game.game, game.daily) if game.daily else kit.game.title
    heading = _("Continue {game}", game=title)
    route = read_route(head.address)
    people = [profile.name for profile in map(roster.find, game.profiles) if profile and profile.name]
    facts: list[str] = [name(person) for person in people[:2]]
    if len(setup.seats) > 1 and len(facts) < 2 and not routes.LINK_GAME.matches(route):
        facts.append(ngettext("{n} player", "{n} players", len(setup.seats)))
    if game.challenge:
        facts.append(pgettext("a game that came by a link", "Dare"))
    if routes.LINK_GAME.matches(route):
        status = link_status.read(head.address, setup)
        facts.insert(0, _next_step(status))
        if away := status.away(setup):
            heading = _with_opponents(title, setup, sorted(away))
    facts += kit.tags(setup)
    if "seed" in route.fields:
        facts.append(_("Deal {seed}", seed=setup.seed))
    if game.attempt > 1:
        facts.append(_("Try {number}", number=game.attempt))
    begun = _("Begun today") if game.day == today else _("Begun {date}", date=days.without_year(game.day))
    first, *rest = [*facts, begun]
    details = h("small", first, (join(" · ", fact) for fact in rest))
    return h("span", h("b", heading), " ", details)


def _next_step(status: link_status.LinkStatus) -> str:
    if status.to_send:
        return _("You have a link to send")
    return _("Waiting for a link") if status.waiting else _("Your turn, by link")


def _with_opponents(title: str, setup: Setup, away: Sequence[int]) -> str:
    if len(away) <= _NAMED:
        return _("Continue {game} with {names}", game=title, names=seating.names(setup, away))
    return ngettext(
        "Continue {game} with {name} and {n} other",
        "Continue {game} with {name} and {n} others",
        len(away) - 1,
        game=title,
        name=seating.names(setup, away[:1]),
    )
