"""What the result sheet adds for sharing and for challenges, and the dialog that hands out a link."""

from collections.abc import Sequence
from typing import Any

from game.club.challenges import merit
from game.club.profiles import LONE
from game.table.match import Match
from game.views.common.html import Child, Html, h, join
from game.views.common.widgets import button, clock_text, count, link, name, signed, table


def act(label: str, what: str, kind: str = "") -> Html:
    """A button on the result sheet that reaches the session."""
    return button(label, "club", kind, data_name=what)


def share_buttons(match: Match[Any] | None, *, reply: bool = False) -> Html:
    """Real dice can't be dealt again, so they make no challenge."""
    same_deal = match is not None and match.setup.options.get("dice") != "own"
    challenge = same_deal and act("Send your result" if reply else "Challenge a friend", "challenge", "small")
    return h("div.actions.sharing", challenge, act("Share this game", "game", "small"))


def sender(rival: Match[Any]) -> str:
    people = [seat.name for seat in rival.setup.seats if not seat.is_bot]
    return people[0] if len(people) == 1 and people[0] != LONE else "your friend"


def boast(match: Match[Any]) -> str:
    """A result in a few words, such as ``scored 45`` or ``won 9 to 4``."""
    result, rank = match.result, merit(match)
    if result is None:
        return "played"
    if len(result.scores) == 1:
        return "filled the board" if result.winners else f"scored {signed(result.scores[0])}"
    if rank is None:
        return "finished " + " to ".join(map(signed, sorted(result.scores, reverse=True)))
    return (
        f"won by {rank[1]}" if rank[0] and rank[1] > 0 else f"lost by {-rank[1]}" if rank[1] < 0 else "finished level"
    )


def challenge_label(rival: Match[Any], *, practice: bool) -> str:
    if practice:
        return "Practice: only your first attempt counts"
    return f"Challenge: {sender(rival)} {boast(rival)}" if rival.result else "Shared deal: your first attempt counts"


def side_by_side(rival: Match[Any], counted: Match[Any] | None, practice: Match[Any] | None) -> Html:
    """The sender's game beside the player's first attempt (None if they gave it up), and beside a later one."""
    who = sender(rival)
    who = "Your friend" if who == "your friend" else who
    columns = [(who, rival)] * bool(rival.result) + [("Your first try" if practice else "You", counted)]
    games = [game for _, game in columns] + [practice] * bool(practice)
    heads = [name(head) for head, _ in columns] + ["This try"] * bool(practice)
    if len(games) == 1:
        return h("p.note", "That was your first attempt at this deal, so it is the one that counts.")
    return _comparison(_verdict(rival, counted, who), heads, games)


def beside_own(sent: Match[Any], practice: Match[Any]) -> Html:
    """For someone who has played the challenge that they sent."""
    return _comparison("This was your own challenge", ["As sent", "This try"], [sent, practice])


def _comparison(title: Child, heads: Sequence[str], games: Sequence[Match[Any] | None]) -> Html:
    facts = [_facts(game) if game else {"Result": "Gave up"} for game in games]
    labels = dict.fromkeys(label for column in facts for label in column)
    rows = ([label, *(column.get(label, "–") for column in facts)] for label in labels)
    grid = table("Side by side", [h("span.spoken", "Figure"), *heads], rows)
    return h("section.versus", h("h3", title), grid)


def _verdict(rival: Match[Any], counted: Match[Any] | None, who: str) -> Child:
    theirs, mine = merit(rival), merit(counted) if counted else ()
    if theirs is None or mine is None:
        return "Side by side"
    if mine == theirs:
        return "The challenge is a dead heat"
    on_time = " on time" * (mine[:2] == theirs[:2])
    return f"You win the challenge{on_time}" if mine > theirs else join(name(who), f" wins the challenge{on_time}")


def _facts(match: Match[Any]) -> dict[str, Child]:
    result, setup = match.result, match.setup
    if result is None:
        return {}
    facts: dict[str, Child] = {}
    if len(setup.seats) > 1:
        facts["Result"] = boast(match).capitalize()
    facts["Score" if len(setup.seats) == 1 else "Scores"] = " : ".join(map(signed, result.scores))
    if setup.game != "twelve":
        facts["Rolls"] = match.state.rolls
    elif setup.options["timed"]:
        facts["Time"] = clock_text(sum(race.clock for race in match.state.races))
    facts["Help"] = count(sum(result.hints), "hint") if any(result.hints) else "None"
    return facts


def share_sheet(intro: str, text: str, *, can_share: bool, code: bool, local: bool, play: str = "") -> Html:
    """The body of the sharing dialog. `text` is a link if `code` is true, and then a QR code follows."""
    label = "Link" if code else "Your result"
    box = h("input.share-text", type="text", id="share-text", readonly=True, value=text)
    if not code:
        box = h("textarea.share-text", text, id="share-text", readonly=True, rows=text.count("\n") + 2)
    return join(
        h("p", intro),
        h(
            "div.share-body",
            code and h("div.qr", h("p.note", "Drawing the QR code…"), id="qr"),
            h(
                "div.share-main",
                h("label", label, for_="share-text"),
                box,
                h(
                    "div.actions",
                    can_share and button("Share…", "share", "primary"),
                    button("Copy link" if code else "Copy", "copy", "" if can_share else "primary"),
                    play and link("Play this deal", play),
                ),
                h("p.note.share-done", id="share-done"),
                local and h("p.note.local", _LOCAL_LINK, h("code", "./run build DIR"), _HOW_TO_PUBLISH),
            ),
        ),
    )


_LOCAL_LINK = "This link will only work on this computer, where the game is running. To publish it for others, run "
_HOW_TO_PUBLISH = " and put that folder on any static host, such as GitHub Pages (see docs/publishing.md)."


def qr_code(rows: list[list[bool]]) -> Html:
    """A QR code, black on white in any theme, with its quiet zone. A press makes it fill the screen."""
    side = len(rows) + 8
    path = "".join(f"M{x + 4} {y + 4}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    picture = h(
        "svg",
        h("rect", width=side, height=side, fill="#fff"),
        h("path", d=path, fill="#000"),
        viewBox=f"0 0 {side} {side}",
        shape_rendering="crispEdges",
        role="img",
        aria_label="QR code of the link",
    )
    return join(picture, button("Enlarge", "enlarge", "small", id="enlarge"))
