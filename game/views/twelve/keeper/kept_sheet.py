"""The score sheet of a game with real cards, of which only the claims and the piles are known."""

from collections.abc import Sequence

from game.core.messages import _, ngettext
from game.core.seats import Seat
from game.twelve.cards import JOKER_WORTH, discard_worth
from game.twelve.keeper import JOKER, CardTally, Claim, Pile
from game.twelve.state import Player
from game.views.markup.html import Child, Html, h
from game.views.twelve import score_sheet as sheet
from game.views.twelve.hand import play_markup
from game.views.twelve.keeper.dispute import broken_rule


def score_sheet(tally: CardTally, seats: Sequence[Seat]) -> Html:
    state = tally.state
    games = (
        [
            state.rules.teams and sheet.game_heading(seats, number, game),
            h("div.sheets", (_sheet(tally, seats[own.seat], own) for own in game.players)),
        ]
        for number, game in enumerate(state.races, 1)
    )
    return h("div.score-sheet", state.rules.teams and sheet.team_scores(state, seats), games)


def rank_name(rank: str) -> str:
    return _("Joker") if rank == JOKER else rank


def pile_words(pile: Pile) -> str:
    worth = discard_worth(pile.cards) + pile.ranks.count(JOKER) * JOKER_WORTH
    return ngettext("{n} discard, worth {worth}", "{n} discards, worth {worth}", len(pile.ranks), worth=worth)


def claim_words(claim: Claim) -> str:
    if claim.verdict == "struck":
        return _("Claimed {total}: challenged, and wrong", total=claim.total)
    if claim.verdict == "upheld":
        return _("Claimed {total}: challenged, and right", total=claim.total)
    return _("Claimed {total}", total=claim.total) if claim.total else _("Thrown in")


def _sheet(tally: CardTally, seat: Seat, own: Player) -> Html:
    claims = list(tally.claims(own.seat).values())
    best = max(claims, key=lambda claim: claim.played.points, default=None)
    hands = [sheet.hand_row(_hand(each), each.played, best=each is best) for each in claims]
    return sheet.player_sheet(seat, own, tally.rules.interval, hands, _discards(tally.pile(own.seat), own))


def _hand(claim: Claim) -> Child:
    if claim.broken:
        return play_markup(claim.play), " ", h("b.term", f"= {claim.total}"), h("span.note", "✗ ", broken_rule(claim))
    return sheet.shown_play(claim.played) if claim.play else claim_words(claim)


def _discards(pile: Pile, own: Player) -> Child:
    if not pile.ranks:
        return _("Discards: none")
    return _("Discards: {cards}", cards=", ".join(map(rank_name, pile.ranks))), sheet.pile_sum(own)
