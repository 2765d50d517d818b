"""Tapping in a disputed play. Only the cards that were shown are known, so no better play can be given away."""

from collections.abc import Sequence

from game.core.errors import TableError
from game.core.messages import _, number, sentences
from game.core.seats import Seat
from game.twelve import plays
from game.twelve.cards import BY_CODE, DECK, SUITS, SYMBOLS, Card
from game.twelve.draft import Draft
from game.twelve.keeper import Claim, check_shown
from game.twelve.plays import Pick
from game.views.kit.keeper import PendingEntry, PressResult
from game.views.markup.html import Child, h
from game.views.markup.remarks import press_button
from game.views.markup.widgets import glyph, player
from game.views.markup.words import who
from game.views.twelve.hand import play_markup
from game.views.twelve.sum_picture import sum_picture


def draft_of(pending: PendingEntry) -> Draft:
    """The play so far. Unlike one in a game on the screen, it may multiply cards that the rules forbid."""
    try:
        play = plays.decode(pending.text.removesuffix("*"))
        check_shown(play)
    except TableError:
        return Draft()
    return Draft(play, joining=pending.text.endswith("*"))


def _tapped(draft: Draft, card: Card) -> Draft:
    if not draft.joining or card in draft.cards:
        return Draft(draft.play).tap(card)
    *earlier, last = draft.play
    return Draft((*earlier, (*last, Pick(card, draft.value_of(card)))))


def _after(draft: Draft, verb: str, argument: str) -> Draft:
    if verb == "card":
        return _tapped(draft, BY_CODE[argument])
    if verb == "times" and draft.play:
        return draft._replace(joining=not draft.joining)
    return draft.after((), verb, verb)


def controls(pending: PendingEntry, seats: Sequence[Seat], rivals: Sequence[int]) -> Child:
    """`pending.seat` is the player who disputes the claim."""
    draft = draft_of(pending)
    built = [play_markup(draft.play), draft.joining and " ×"] if draft.play else h("b", _("Tap in the cards shown."))
    disputers = (press_button(player(seats[k]), f"by:{k}", "small", aria_pressed=k == pending.seat) for k in rivals)
    suits = (
        press_button(
            h("span.suit", SYMBOLS[suit]), f"suit:{suit}", aria_label=_(name), aria_pressed=suit == pending.suit
        )
        for suit, name in SUITS.items()
    )
    cards = (
        press_button(
            glyph(str(card)),
            f"card:{card.code}",
            "red" if card.red else "",
            aria_label=card.name,
            aria_pressed=card in draft.cards,
        )
        for card in DECK
        if card.suit == pending.suit
    )
    tools = (
        press_button("×", "times", aria_label=_("Times"), aria_pressed=draft.joining),
        press_button(_("1 or 11"), "flip", aria_disabled=draft.ace is None),
        press_button(_("Clear"), "clear"),
        press_button(_("Check"), "check", "primary"),
    )
    label = _("Challenged by")
    return (
        len(rivals) > 1 and h("div.kept-line", h("b", label), disputers, role="group", aria_label=label),
        h("p.built", h("span", built)),
        h("div.actions.tools", suits, role="group", aria_label=_("Suit")),
        h("div.ranks", cards),
        h("div.actions.tools", tools),
    )


def pressed(pending: PendingEntry, command: str) -> PressResult:
    verb, _colon, argument = command.partition(":")
    if verb == "by":
        return PressResult(pending._replace(seat=int(argument)))
    if verb == "suit":
        return PressResult(pending._replace(suit=argument))
    draft = _after(draft_of(pending), verb, argument)
    if not draft.play:
        return PressResult(pending._replace(text=""), _("No cards picked"))
    check_shown(draft.play)
    spoken = plays.expression(draft.play, spoken=True)
    return PressResult(pending._replace(text=str(draft)), _("{play} times", play=spoken) if draft.joining else spoken)


def broken_rule(claim: Claim) -> str:
    if len(claim.broken) > 2:
        return _("Only two cards can be multiplied together, never three.")
    return _("A red card can’t be multiplied by a black one.")


def outcome(claim: Claim, seats: Sequence[Seat]) -> str:
    if claim.verdict == "upheld":
        return _("{total} is right. Challenging it costs {name} a point.", total=claim.total, name=who(seats[claim.by]))
    makes = _("That makes {total}, not {claim}.", total=number(plays.total(claim.play)), claim=claim.total)
    return sentences(
        broken_rule(claim) if claim.broken else makes, _("It scores nothing: put its cards with the discards.")
    )


def working(claim: Claim, seats: Sequence[Seat]) -> Child:
    onward = (
        press_button(_("Tap it in again"), "retry", "small"),
        press_button(_("Withdraw the challenge"), "withdraw", "small"),
        press_button(_("Continue"), "cancel", "primary"),
    )
    steps = h("p.built", h("span", play_markup(claim.play))), not claim.broken and sum_picture(claim.play)
    return steps, h("p", h("b", outcome(claim, seats))), h("div.actions", onward)
