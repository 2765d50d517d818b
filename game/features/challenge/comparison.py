"""A player's game beside the one that a challenge carries."""

from collections.abc import Sequence

from game.core.match import Match
from game.core.messages import _, listed, ngettext, number
from game.data.games.challenges import merit
from game.features.challenge.challenge_game import ChallengeGame
from game.views.kit.kit import kit_of
from game.views.markup.html import Child, Html, h, rich
from game.views.markup.widgets import html_table, name
from game.views.markup.words import who
from game.views.pages.result_text import describe_result


def sender_name(rival: Match[object]) -> str:
    """The sender's name, if they gave one."""
    seat = rival.setup.lone
    return who(seat) if seat and not seat.is_you else ""


def label(rival: Match[object], *, practice: bool) -> str:
    if practice:
        return _("Practice: only your first try counts")
    if rival.result is None:
        return _("Shared deal: your first try counts")
    return describe_result(rival).theirs(sender_name(rival) or _("your friend"))


def verdict(active: ChallengeGame) -> Html:
    """What the result sheet adds."""
    rival = active.rival
    counted = active.counted.match if active.counted else None
    if active.is_own:
        return _comparison(_("This was your own dare"), [(_("As sent"), rival), (_("This try"), active.match)])
    return side_by_side(rival, counted, active.match if active.is_practice else None)


def side_by_side(rival: Match[object], counted: Match[object] | None, practice: Match[object] | None) -> Html:
    """The sender's game beside the player's first attempt (None if they gave it up), and beside a later one."""
    sender = name(sender_name(rival) or _("Your friend"))
    columns: list[tuple[Child, Match[object] | None]] = [(sender, rival)] if rival.result else []
    if practice:
        columns += [(_("Your first try"), counted), (_("This try"), practice)]
    elif columns:
        columns.append((_("You"), counted))
    else:
        return h("p.note", _("That was your first try, so it is the one that counts."))
    return _comparison(_winner(rival, counted, sender), columns)


def _comparison(title: Child, columns: Sequence[tuple[Child, Match[object] | None]]) -> Html:
    facts = [_facts(game) for _head, game in columns]
    labels = dict.fromkeys(label for column in facts for label in column)
    rows = ([label, *(column.get(label, "–") for column in facts)] for label in labels)
    grid = html_table(_("Side by side"), [h("span.spoken", _("Figure")), *(head for head, _game in columns)], rows)
    return h("section.versus", h("h3", title), grid)


def _winner(rival: Match[object], counted: Match[object] | None, sender: Html) -> Child:
    theirs = merit(rival)
    mine = merit(counted) if counted else None
    if theirs is None or (counted and mine is None):
        return _("Side by side")
    if mine == theirs:
        return _("The dare is a draw")
    ahead = mine is not None and mine > theirs
    if mine and (mine.won, mine.lead) == (theirs.won, theirs.lead):
        return kit_of(rival).close_win(None if ahead else sender)
    return _("You win the dare") if ahead else rich("{name} wins the dare", name=sender)


def _facts(match: Match[object] | None) -> dict[str, Child]:
    if match is None or match.result is None:
        return {_("Result"): _("Abandoned")}
    kit = kit_of(match)
    result = match.result
    seats = match.setup.seats
    facts: dict[str, Child] = {_("Result"): describe_result(match).alone()} if len(seats) > 1 else {}
    facts[_("Score") if len(seats) == 1 else _("Scores")] = " : ".join(map(number, kit.shown_scores(match)))
    aids = [_("Calculator")] if kit.has_calculator and any(seat.calculator for seat in seats if not seat.is_bot) else []
    if any(result.hints):
        aids.append(ngettext("{n} hint", "{n} hints", sum(result.hints)))
    return facts | kit.figures(match) | {_("Help asked for"): listed(aids) if aids else _("None")}
