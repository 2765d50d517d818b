"""Keeping the score of Multiple of Twelve: claims, disputes and discard piles."""

from collections.abc import Collection, Mapping, Sequence

from game.core.errors import IllegalAction
from game.core.messages import N_, _, ngettext, pgettext, sentences
from game.core.protocol import Setup
from game.core.seats import Seat
from game.twelve import race
from game.twelve.cards import RANKS, SYMBOLS
from game.twelve.keeper import FINISH, JOKER, CardTally, Claim, Leave, Pile, check_shown
from game.twelve.plays import LIMIT, encode
from game.views.kit.keeper import Ending, PendingEntry, PressResult, Row, Scorepad, heading, left_tag, line
from game.views.markup.html import Child, Html, h
from game.views.markup.remarks import aloud, press_button
from game.views.markup.widgets import player, signed
from game.views.markup.words import who
from game.views.twelve import options
from game.views.twelve.keeper import dispute, kept_sheet
from game.views.twelve.keeper.kept_sheet import claim_words, pile_words, rank_name

# The modes of a pending entry. With no mode, claims are entered.
_PILES = "piles"
_DISPUTE = "dispute"
_WORKING = "working"
_MOST_PLAYERS_PER_DECK = 3
_TYPED = {rank: rank for rank in (*RANKS, JOKER)} | {"T": "10", "0": "10"}


class CardPad(Scorepad):
    """The pending entry's `seat` says whose pile is being counted and, in Teams, which game is showing."""

    description = N_("One tap records a claim. It checks a challenged play, and adds up the discards.")

    def __init__(self, setup: Setup, entries: Sequence[str]) -> None:
        super().__init__(setup, entries)
        self.tally = CardTally(setup, entries)
        self.left = self.tally.left
        self.most_seats = len(self.seats) if self.tally.rules.teams else _MOST_PLAYERS_PER_DECK

    @staticmethod
    def rule_fields(fields: Mapping[str, str], seats: Sequence[Seat]) -> Child:
        return options.interval_field(fields["interval"], authors_only=True), options.limit_field(fields)

    @property
    def _game(self) -> tuple[int, ...]:
        return self.tally.game_of(self.pending.seat)

    @property
    def _claim(self) -> Claim | None:
        """The claim that is being changed or disputed."""
        entry = None if self.pending.at is None else self.tally.entries[self.pending.at]
        return entry if isinstance(entry, Claim) else None

    def _rivals(self, seat: int) -> list[int]:
        return [other for other in self.tally.game_of(seat) if other != seat]

    # Showing

    def scoreboard(self) -> Child:
        games = (
            press_button(_("Game {number}", number=k), f"game:{seats[0]}", "small", aria_pressed=seats == self._game)
            for k, seats in enumerate(self.tally.games, 1)
        )
        if self.pending.mode == _PILES:
            other = press_button(_("Back to claims"), "mode:", "small")
        else:
            kind = "small.primary" if len(self.tally.claims(*self._game)) == race.HANDS else "small"
            other = press_button(_("Count discards"), f"mode:{_PILES}", kind)
        return self.tally.rules.teams and h("div.actions", games), line(h("b", self._hands()), other)

    def _hands(self) -> str:
        return ngettext("{n} hand of 10", "{n} hands of 10", len(self.tally.claims(*self._game)))

    def prompt(self) -> Child:
        if claim := self._claim:
            back = self.pending.mode == _DISPUTE and press_button(_("Cancel"), "cancel", "small")
            return line(heading(player(self.seats[claim.seat]), " ", h("small.note", claim_words(claim))), back)
        if self.pending.at is not None:
            row = _row(self.tally.entries[self.pending.at])
            if row.seat is None:
                return heading(row.text)
            return heading(player(self.seats[row.seat]), " ", h("small.note", row.text))
        return heading(_("Discards")) if self.pending.mode == _PILES else h("div.spoken", heading(_("Claims")))

    @property
    def is_correcting(self) -> bool:
        return self.pending.at is not None and not self.pending.mode

    def controls(self) -> Child:
        claim = self._claim
        mode = self.pending.mode
        if claim and mode == _DISPUTE:
            return dispute.controls(self.pending, self.seats, self._rivals(claim.seat))
        if claim and mode == _WORKING:
            return dispute.working(claim, self.seats)
        if claim:
            return self._correction(claim)
        if self.pending.at is not None:
            return None
        return self._piles() if mode == _PILES else [self._claims(seat) for seat in self._game]

    def _totals(self, seat: int, chosen: int | None = None) -> Child:
        def keys(totals: Sequence[int]) -> Html:
            buttons = (
                press_button(
                    total,
                    f"claim:{seat}:{total}",
                    aria_label=_("Claim {total}", total=total),
                    aria_current=total == chosen or None,
                )
                for total in totals
            )
            return h("div.kept-keys", buttons)

        higher = [total for total in self.tally.totals if total > LIMIT]
        more = higher and h("details", h("summary", _("Above {limit}", limit=LIMIT)), keys(higher))
        return keys([total for total in self.tally.totals if total <= LIMIT]), more

    def _claims(self, seat: int) -> Html:
        made = [at for at, claim in self.tally.claims(seat).items() if claim.total]
        buttons = (
            left_tag() if seat in self.left else press_button(_("Thrown in"), f"claim:{seat}:0", "small"),
            press_button(pgettext("verb", "Challenge"), f"last:{seat}", "small", aria_disabled=not made),
        )
        net = h("small.note", _("Net score: {net}", net=signed(self.score(seat))))
        top = line(h("p", h("b", player(self.seats[seat])), " ", net), buttons)
        keys = seat not in self.left and self._totals(seat)
        return h("div.kept-seat", top, keys, role="group", aria_label=self.seats[seat].shown)

    def _correction(self, claim: Claim) -> Child:
        others = (
            press_button(_("Give it to {name}", name=who(self.seats[seat])), f"give:{seat}", "small")
            for seat in self._rivals(claim.seat)
        )
        disputed = _("See the working") if claim.play else pgettext("verb", "Challenge")
        buttons = (
            press_button(_("Thrown in"), f"claim:{claim.seat}:0", "small"),
            claim.total > 0 and press_button(disputed, "dispute", "small"),
        )
        return self._totals(claim.seat, claim.total), h("div.actions", buttons, others)

    def _piles(self) -> Child:
        seat = self.pending.seat
        pile = self.tally.pile(seat)
        owners = (press_button(player(self.seats[k]), f"seat:{k}", "small", aria_pressed=k == seat) for k in self._game)
        ranks = (
            press_button(
                rank_name(rank),
                f"add:{rank}",
                "small" if rank == JOKER else "",
                aria_label=_("Add {rank}", rank=rank_name(rank)),
            )
            for rank in (*RANKS, JOKER)
        )
        held = (
            press_button(rank_name(rank), f"take:{k}", "small", aria_label=_("Remove {rank}", rank=rank_name(rank)))
            for k, rank in enumerate(pile.ranks)
        )
        order = [other for game in self.tally.games for other in game]
        if seat != order[-1]:
            onward = _("Next player") if seat != self._game[-1] else _("On to game 2")
            go_on = press_button(onward, f"next:{order[order.index(seat) + 1]}", "primary")
        else:
            go_on = Html() if FINISH in self.entries else press_button(_("Finish"), "finish", "primary")
        return (
            h("div.kept-line.owners", owners, role="group", aria_label=_("Whose discards")),
            h("div.kept-keys.piled", ranks),
            line(h("b", pile_words(pile)), go_on),
            bool(pile.ranks) and [h("p.note", _("Tap a card here to remove it.")), h("div.ranks", held)],
        )

    def rows(self) -> list[Row]:
        return list(map(_row, self.tally.entries))

    def sheet(self) -> Child:
        return kept_sheet.score_sheet(self.tally, self.seats)

    def ending(self) -> Ending | None:
        result = race.result(self.tally.state)
        hands = len(self.tally.claims(*range(len(self.seats))))
        dealt = race.HANDS * len(self.tally.games)
        short = hands < dealt and h("p.note", _("Hands entered: {hands} of {dealt}.", hands=hands, dealt=dealt))
        return result and Ending(result, _("Points, after discards"), [short, self.sheet()])

    def announcement(self) -> str:
        if self.pending.mode == _WORKING and (claim := self._claim):
            return dispute.outcome(claim, self.seats)
        return "" if self.pending.mode else aloud(self._hands())

    # Players

    def score(self, seat: int) -> int:
        return self.tally.state.players[seat].net(self.tally.rules.interval)

    def with_players(self, left: Collection[int], newcomers: Sequence[int]) -> Sequence[str]:
        back = {str(Leave(seat)) for seat in self.left.difference(left)}
        gone = [str(Leave(seat)) for seat in sorted(set(left) - self.left)]
        return [*(entry for entry in self.entries if entry not in back), *gone]

    # Entering

    def check_change(self, before: Scorepad) -> None:
        """Refuse a change that makes a pile too large. A stored pile that is too large already may stay as it is."""
        assert isinstance(before, CardPad)
        finishing = FINISH in self.entries and FINISH not in before.entries
        for seat in sorted(range(len(self.seats)), key=lambda seat: seat != before.pending.seat):
            name = who(self.seats[seat])
            if self.tally.too_many(seat) > (0 if finishing else before.tally.too_many(seat)):
                if not self.tally.claims(seat):
                    raise IllegalAction(_("{name}: there can be no discards without a hand.", name=name))
                raise IllegalAction(
                    ngettext(
                        "{name}: that is too many discards for {n} hand. Check the hands and the discards.",
                        "{name}: that is too many discards for {n} hands. Check the hands and the discards.",
                        len(self.tally.claims(seat)),
                        name=name,
                    )
                )
            if finishing and self.tally.beyond_dealt(seat) > self.tally.jokers(seat):
                raise IllegalAction(
                    _("{name}: that many discards means an extra was taken. Add a joker for each extra.", name=name)
                )

    def is_repeatable(self, command: str) -> bool:
        return command.startswith("add:")

    def start_changing(self, at: int) -> PendingEntry:
        entry = self.tally.entries[at]
        if isinstance(entry, Pile):
            return PendingEntry(_PILES, seat=entry.seat)
        return PendingEntry(at=at, seat=entry.seat if entry else self.pending.seat)

    def cleared(self) -> PendingEntry:
        return PendingEntry(_PILES if self.pending.mode == _PILES else "", seat=self.pending.seat)

    def could_be_pending(self, pending: PendingEntry) -> bool:
        if pending.suit not in SYMBOLS:
            return False
        if pending.at is None:
            return pending.mode in ("", _PILES)
        entry = self.tally.entries[pending.at]
        if not isinstance(entry, Claim) or not pending.mode:
            return not pending.mode
        if pending.mode == _WORKING:
            return bool(entry.play)
        return pending.mode == _DISPUTE and entry.total > 0 and pending.seat in self._rivals(entry.seat)

    def key_command(self, key: str) -> str:
        if self.pending.mode != _PILES:
            return ""
        if key == "Backspace" and (ranks := self.tally.pile(self.pending.seat).ranks):
            return f"take:{len(ranks) - 1}"
        return f"add:{_TYPED[key.upper()]}" if key.upper() in _TYPED else ""

    def pressed(self, command: str) -> PressResult:
        pending = self.pending
        verb, _colon, argument = command.partition(":")
        if verb == "mode":
            return PressResult(PendingEntry(argument, seat=self._game[0]))
        if verb in ("game", "seat", "next"):
            seat = int(argument)
            mode = _PILES if verb != "game" and seat in self._game else ""
            said = self._describe_pile(self.tally.pile(seat)) if mode else ""
            return PressResult(PendingEntry(mode, seat=seat), said)
        if verb == "finish":
            return PressResult(pending, "", self.with_entry(None, FINISH))
        if verb in ("add", "take"):
            return self._change_pile(verb, argument)
        if verb == "last":
            return self._start_dispute(max(at for at, claim in self.tally.claims(int(argument)).items() if claim.total))
        if verb == "claim":
            seat, total = map(int, argument.split(":"))
            kept = self._claim if total else None
            return self._record_claim((kept or Claim(seat, total))._replace(total=total))
        return self._press_on_claim(command)

    def _press_on_claim(self, command: str) -> PressResult:
        pending = self.pending
        claim = self._claim
        verb, _colon, argument = command.partition(":")
        assert claim is not None
        assert pending.at is not None
        if verb == "dispute":
            return self._start_dispute(pending.at)
        if verb == "retry":
            return PressResult(PendingEntry(_DISPUTE, pending.at, claim.by, encode(claim.play)))
        if verb == "withdraw":
            return self._record_claim(Claim(claim.seat, claim.total))
        if verb == "give":
            seat = int(argument)
            return self._record_claim(claim._replace(seat=seat, by=claim.seat if claim.by == seat else claim.by))
        if verb != "check":
            return dispute.pressed(pending, command)
        draft = dispute.draft_of(pending)
        if draft.joining or not draft.play:
            raise IllegalAction(_("Tap in the whole play first."))
        check_shown(draft.play)
        judged = claim._replace(by=pending.seat, play=draft.play)
        return self._record_claim(judged)._replace(pending=PendingEntry(_WORKING, pending.at, pending.seat))

    def _start_dispute(self, at: int) -> PressResult:
        claim = self.tally.entries[at]
        assert isinstance(claim, Claim)
        return PressResult(PendingEntry(_WORKING if claim.play else _DISPUTE, at, self._rivals(claim.seat)[0]))

    def _record_claim(self, claim: Claim) -> PressResult:
        said = _("{name}: {entry}.", name=who(self.seats[claim.seat]), entry=claim_words(claim))
        return PressResult(self.cleared(), said, self.with_entry(self.pending.at, claim))

    def _change_pile(self, verb: str, argument: str) -> PressResult:
        pile = self.tally.pile(self.pending.seat)
        at = self.entries.index(str(pile)) if pile.ranks else None
        if verb == "add":
            ranks = (*pile.ranks, argument)
            done = _("Added: {card}.", card=rank_name(argument))
        else:
            gone = int(argument)
            ranks = pile.ranks[:gone] + pile.ranks[gone + 1 :]
            done = _("Removed: {card}.", card=rank_name(pile.ranks[gone]))
        pile = pile._replace(ranks=ranks)
        entries = self.without(at) if at is not None and not ranks else self.with_entry(at, pile)
        return PressResult(self.pending, sentences(done, self._describe_pile(pile)), entries)

    def _describe_pile(self, pile: Pile) -> str:
        return _("{name}: {entry}.", name=who(self.seats[pile.seat]), entry=pile_words(pile))


def _row(entry: Claim | Pile | Leave | None) -> Row:
    if entry is None:
        return Row(None, _("All counted"))
    if isinstance(entry, Leave):
        return Row(entry.seat, _("Has left"))
    return Row(entry.seat, claim_words(entry) if isinstance(entry, Claim) else pile_words(entry))
