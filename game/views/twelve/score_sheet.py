"""The score sheet of Multiple of Twelve, set out so that a child can check it."""

from collections.abc import Sequence

from game.core.messages import _, listed, ngettext, pgettext
from game.core.seats import Seat
from game.twelve import actions, plays, race
from game.twelve.cards import JOKER_WORTH, discard_worth
from game.twelve.state import GameState, Played, Player, Race, Refused
from game.views.markup.html import Child, Html, h, join, nrich, rich
from game.views.markup.widgets import clock_text, command_button, heading_row, html_table, icon, marble, player, signed
from game.views.markup.words import who, you_first
from game.views.twelve.hand import cards_markup, play_markup


def score_sheet(state: GameState, seats: Sequence[Seat]) -> Html:
    """Everyone's sheet so far. A play that a person may still challenge has a `command_button`: ``<seat>:<intent>``.

    Those plays come first: the game being played before the earlier one, and the rival before the challenger.
    Otherwise the players on this device come before those on other devices.
    """
    over = race.result(state) is not None
    games = [_game(state, seats, number, each) for number, each in enumerate(state.races, 1)]
    if not over:
        return h("div.score-sheet", games[::-1])
    if state.rules.teams:
        return h("div.score-sheet", team_scores(state, seats), games)
    time = state.rules.timed and h("p.note", _("All ten hands in {time}.", time=clock_text(state.race.clock)))
    return h("div.score-sheet", games, time)


def _game(state: GameState, seats: Sequence[Seat], number: int, game: Race) -> Html:
    open_seats = {seat for by in _challengers(state, seats) for seat, _index in race.open_to_challenge(state, by)}
    players = sorted(game.players, key=lambda each: (each.seat not in open_seats, seats[each.seat].away))
    sheets = h("div.sheets", (_sheet(state, seats, each) for each in players))
    return join(state.rules.teams and game_heading(seats, number, game), sheets)


def game_heading(seats: Sequence[Seat], number: int, game: Race) -> Html:
    first, second = you_first(seats[each.seat] for each in game.players)
    return h("h3.which-game", _("Game {number}: {first} against {second}", number=number, first=first, second=second))


def _challengers(state: GameState, seats: Sequence[Seat]) -> list[int]:
    return [each.seat for each in state.race.players if seats[each.seat].is_here]


def _row(label: Child, points: Child, css: str = "") -> Html:
    return h(f"tr{css}", h("th", label, scope="row"), h("td", points))


def _sheet(state: GameState, seats: Sequence[Seat], own: Player) -> Html:
    best = max(own.done, key=lambda played: played.points, default=None)
    strict = state.rules.interval is not None  # A beginner's slips are left to the review.
    rows = [
        hand_row(
            h(
                "span.checkable",
                h("span", shown_play(played, with_refusals=strict)),
                _challenges(state, seats, own.seat, k, played),
            ),
            played,
            best=played is best,
        )
        for k, played in enumerate(own.done)
    ]
    if own.refused and strict:  # The hand is still held, so its cards and their totals stay hidden.
        count = ngettext("{n} claim refused in this hand", "{n} claims refused in this hand", len(own.refused))
        rows.append(_row(h("span.note.refused", count), ""))
    return player_sheet(seats[own.seat], own, state.rules.interval, rows, _discards(own))


def hand_row(label: Child, played: Played, *, best: bool) -> Html:
    css = ".hand.blank" if not played.points else ".hand.best" if best else ".hand"
    return _row(label, h("span.coin", played.points), css)


def player_sheet(seat: Seat, own: Player, interval: int | None, hands: Sequence[Html], discards: Child) -> Html:
    """The rows of a player's hands, and the sums that lead from them to the net score."""
    rows = [*hands, *(_penalty_rows(own, interval, discards) if interval else ())]
    if lost := own.wrong_challenges:
        cost = signed(-lost) if interval else ngettext("{n} point off", "{n} points off", lost)
        rows.append(_row(_("Wrong challenges"), cost))
    if own.handicap.headstart:
        rows.append(_row(_("Head start"), f"+{own.handicap.headstart}"))
    if seconds := own.handicap.delay // 1000:
        waited = ngettext(
            "Each hand lies face down for {n} second", "Each hand lies face down for {n} seconds", seconds
        )
        rows.append(_row([_("Handicap"), h("span.note", waited)], ""))
    rows.append(_row(_("Net score") if interval else _("Score"), signed(own.net(interval)), ".sum-row.net"))
    head = h("thead.spoken", heading_row((pgettext("cards shown", "Play"), _("Points"))))
    return h("div.sheet", h("h3", player(seat)), h("table", head, h("tbody", rows)))


def _penalty_rows(own: Player, interval: int, discards: Child) -> list[Html]:
    penalty = own.penalty(interval)
    why = ngettext(
        "{pile} holds {n} whole {interval}",
        "{pile} holds {n} whole {interval}s",
        penalty,
        pile=own.pile,
        interval=interval,
    )
    return [
        _row(_("Gross score"), str(own.gross), ".sum-row"),
        _row(discards, ""),
        _row([_("Penalty"), h("span.note", why)], signed(-penalty)),
    ]


def caption(interval: int | None) -> str:
    """What the final scores are."""
    return _("Points, after discards") if interval else _("Points")


def _discards(own: Player) -> Child:
    cards = cards_markup(own.discards)
    if not (own.discards or own.jokers):
        return _("Discards: none")
    if not own.jokers:
        what = rich("Discards: {cards}", cards=cards)
    elif own.discards:
        what = nrich("Discards: {cards} and {n} joker", "Discards: {cards} and {n} jokers", own.jokers, cards=cards)
    else:
        what = nrich("Discards: {n} joker", "Discards: {n} jokers", own.jokers)
    return what, pile_sum(own)


def pile_sum(own: Player) -> Html:
    worths = [str(discard_worth([card])) for card in own.discards] + [str(JOKER_WORTH)] * own.jokers
    adding = f"{' + '.join(worths)} = {own.pile}" if len(worths) > 1 else _("Worth {pile}", pile=own.pile)
    return h("span.note", adding)


def shown_play(played: Played, *, with_refusals: bool = True) -> Html:
    refusals = list(map(_refusal, played.refused)) if with_refusals else []
    if not played.play:
        return join(h("span.note", _("Thrown in")), refusals)
    notes = []
    if played.verdict == "upheld":
        notes.append(_("✓ Challenged, and right"))
    elif played.verdict == "struck":
        notes.append(_("✗ Challenged: it makes {total}", total=signed(plays.total(played.play))))
    if played.hinted:
        notes.append(_("Hinted"))
    claim = h("b.term", f"= {played.claim}")
    return join(play_markup(played.play), " ", claim, notes and h("span.note", " · ".join(notes)), refusals)


def _refusal(refused: Refused) -> Html:
    play = play_markup(refused.play)
    total = signed(plays.total(refused.play))
    return h(
        "span.note.refused",
        rich("✗ Refused: {play} makes {total}, not {claim}", play=play, total=total, claim=refused.claim),
    )


def _challenges(state: GameState, seats: Sequence[Seat], seat: int, index: int, played: Played) -> list[Html]:
    challengers = [by for by in _challengers(state, seats) if (seat, index) in race.open_to_challenge(state, by)]
    name = who(seats[seat])
    number = index + 1
    claim = played.claim

    def button(by: int) -> Html:
        if len(challengers) > 1:
            label = _(
                "Challenge {name}’s play {number}, for {claim}, as {by}",
                by=who(seats[by]),
                name=name,
                number=number,
                claim=claim,
            )
        else:
            label = _("Challenge {name}’s play {number}, for {claim}", name=name, number=number, claim=claim)
        inside = [marble(seats[by].colour) if len(challengers) > 1 else icon("flag"), pgettext("verb", "Challenge")]
        return command_button(
            inside, f"{by}:{actions.intent(actions.CHALLENGE, seat, index)}", "small", aria_label=label
        )

    return list(map(button, challengers))


def team_scores(state: GameState, seats: Sequence[Seat]) -> Html:
    nets = [each.net(state.rules.interval) for each in state.players]
    rows = (
        [listed([who(seats[a]), who(seats[b])]), signed(nets[a]), signed(nets[b]), h("b", signed(nets[a] + nets[b]))]
        for a, b in race.TEAMS
    )
    return html_table(_("Team scores"), [_("Team"), _("Game 1"), _("Game 2"), _("Together")], rows)
