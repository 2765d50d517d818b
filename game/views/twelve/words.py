"""The text of Multiple of Twelve's table. Only the calculator ever gives a total before it is claimed."""

from collections.abc import Sequence

from game.core.messages import _, listed, ngettext, number, sentences
from game.core.seats import Seat
from game.twelve import actions, plays
from game.twelve.actions import Action
from game.twelve.draft import Draft
from game.twelve.levels import Level
from game.twelve.race import HEADSTART, TEAMS
from game.twelve.state import GameState, Player
from game.views.markup.words import who
from game.views.twelve.sum_picture import in_words
from game.views.twelve.working import really_makes


def level_title(level: Level) -> str:
    return _("Level {level}: {name}", level=level.number, name=level.name)


def face_down_prompt(state: GameState, seats: Sequence[Seat], seat: int, phase: str) -> str:
    """The line while the cards are face down. In Teams it says who is on the player's side."""
    if phase == "ended":
        return _("The cards have run out.")
    if state.rules.teams:
        return sentences(_("Paused.") if phase == "paused" else _("Get ready!"), _team_mate(state, seats, seat))
    if phase == "paused":
        return _("Paused.")
    if points := seats[seat].handicap(HEADSTART.name):
        return ngettext("Get ready! You start with {n} point.", "Get ready! You start with {n} points.", points)
    return _("Get ready! Make 12, 24, 36…") if state.rules.level.products else _("Get ready! Make 12, 24 or 36.")


def _team_mate(state: GameState, seats: Sequence[Seat], seat: int) -> str:
    mate = next(other for team in TEAMS if seat in team for other in team if other != seat)
    if earlier := state.races[0].player(mate):
        score = number(earlier.net(state.rules.interval))
        if seats[mate].is_you:
            return _("Game 2: you scored {score} for this team.", score=score)
        return _("Game 2: team-mate {name} scored {score}.", name=who(seats[mate]), score=score)
    if seats[mate].is_you:
        return _("Game 1 of 2: you are next for this team.")
    return _("Game 1 of 2: team-mate {name} is next.", name=who(seats[mate]))


def prompt(state: GameState, player: Player, draft: Draft, time: int, *, brief: bool, hints: bool = False) -> str:
    """What to do now. A `brief` one fits a single line on a phone."""
    if state.race.phase != "racing":
        return _("The cards have run out.")
    if not player.hand:
        return _("No hands are left. Wait for the others to finish.")
    if player.is_face_down(time):
        return _("Your handicap: wait for the cards to turn.")
    if draft.joining:
        if draft.cards[-1].red:
            return _("Now pick another red card to multiply by.")
        return _("Now pick another black card to multiply by.")
    if len(draft.cards) == len(player.hand):
        return _("Tap the total that these cards make.")
    if draft.play:
        return _("Add more cards, or tap the total that they make.")
    if state.rules.wait and time >= state.stuck_at(player):
        if any(state.race.extras):
            return _("Stuck? Take an extra or throw the hand in.")
        if hints and state.rules.timed:  # With no clock, a hint is offered whenever the player is idle.
            return _("Tap Hint for help, or Throw in for new cards.")
        if state.rules.level.is_full:  # Below it, every hand holds a play.
            return _("Stuck? You may throw the hand in.")
    if state.rules.level_number == 1:
        return _("Pick cards that add up to 12, 24 or 36.")
    aim = (
        _("Pick cards that make a multiple of 12.")
        if state.rules.level.products
        else _("Pick cards that make 12, 24 or 36.")
    )
    return sentences(aim, "" if brief else _("Black adds, red takes away."))


def hand_words(player: Player) -> str:
    return listed(card.name for card in player.hand)


def draft_words(draft: Draft, seat: Seat) -> str:
    if not draft.play:
        return _("No cards picked.")
    play = plays.expression(draft.play, spoken=True)
    if draft.joining:
        return _("{play} times.", play=play)
    if seat.calculator:
        return _("{play}, makes {total}.", play=play, total=number(plays.total(draft.play)))
    return _("{play}.", play=play)


def refusal(claim: int) -> str:
    return _("That doesn’t make {claim}. Check it!", claim=claim)


def hint_offer() -> str:
    return _("Need help? Tap Hint.")


def about_extras() -> str:
    return _("Stuck? Tap Take on your side. Each extra costs a joker.")


def announcement(before: GameState, action: Action, after: GameState, seats: Sequence[Seat]) -> str:
    seat = seats[action.seat]
    was = before.race.player(action.seat)
    now = after.race.player(action.seat)
    if was is None or now is None:
        return ""
    if action.verb == actions.EXTRA:
        return _took(seat, now.hand[-1].name)
    if action.verb == actions.CHALLENGE:
        again = _("The score sheet has changed, so everyone must accept it again.") if before.race.agreed else ""
        return sentences(challenge_words(before, after, action, seats), again)
    if action.verb == actions.AGREE:
        return sentences(_accepts(seat), *(_yet_to_accept(seats[other]) for other in after.yet_to_accept))
    if len(now.done) > len(was.done):
        return sentences(_finished_hand(seat, now, after.rules.interval), _next_hand(now) if seat.is_here else "")
    if action.verb != actions.CLAIM or not seat.is_here:
        return ""
    (claim,) = action.numbers
    if after.rules.timed:
        return _refused(seat, claim)
    return sentences(really_makes(action.play, claim), in_words(action.play))


def _took(seat: Seat, card: str) -> str:
    if seat.is_you:
        return _("You take the {card}, and a joker.", card=card)
    return _("{name} takes the {card}, and a joker.", name=who(seat), card=card)


def _accepts(seat: Seat) -> str:
    return _("You accept the score sheet.") if seat.is_you else _("{name} accepts the score sheet.", name=who(seat))


def _yet_to_accept(seat: Seat) -> str:
    return _("You have yet to accept it.") if seat.is_you else _("{name} has yet to accept it.", name=who(seat))


def _refused(seat: Seat, claim: int) -> str:
    if seat.is_you:
        return _("That doesn’t make {claim}. Check it! Wait two seconds.", claim=claim)
    return _("{name}: That doesn’t make {claim}. Check it! Wait two seconds.", name=who(seat), claim=claim)


def _finished_hand(seat: Seat, player: Player, interval: int | None) -> str:
    played = player.done[-1]
    if not played.play:
        return _("You throw a hand in.") if seat.is_you else _("{name} throws a hand in.", name=who(seat))
    play = plays.expression(played.play, spoken=True)
    if seat.is_you:
        claim = _("You claim {claim}: {play}.", claim=played.claim, play=play)
    else:
        claim = _("{name} claims {claim}: {play}.", name=who(seat), claim=played.claim, play=play)
    in_all = player.gross if interval else player.net(interval)
    score = ngettext("{n} point, {gross} in all.", "{n} points, {gross} in all.", played.points, gross=in_all)
    return sentences(claim, score)


def _next_hand(player: Player) -> str:
    if not player.hand:
        return _("No hands are left.")
    if seconds := player.handicap.delay // 1000:
        return ngettext("The new hand turns up in {n} second.", "The new hand turns up in {n} seconds.", seconds)
    return _("New hand: {cards}.", cards=hand_words(player))


def challenge_words(before: GameState, after: GameState, action: Action, seats: Sequence[Seat]) -> str:
    other, index = action.numbers
    played = next(player for player in after.race.players if player.seat == other).done[index]
    if played.verdict == "upheld":
        paid = before.race.player(action.seat) != after.race.player(action.seat)  # Not if there was no point to lose.
        cost = _("That costs a point.") if paid else ""
        return sentences(_upheld(seats[action.seat], seats[other], played.claim), cost)
    return _struck(seats[action.seat], seats[other], played.claim, number(plays.total(played.play)))


def _upheld(seat: Seat, rival: Seat, claim: int) -> str:
    if seat.is_you:
        return _("You challenge {rival}’s {claim}, but it is right.", rival=who(rival), claim=claim)
    if rival.is_you:
        return _("{name} challenges your {claim}, but it is right.", name=who(seat), claim=claim)
    return _("{name} challenges {rival}’s {claim}, but it is right.", name=who(seat), rival=who(rival), claim=claim)


def _struck(seat: Seat, rival: Seat, claim: int, total: str) -> str:
    if seat.is_you:
        return _(
            "You challenge {rival}’s {claim}: it makes {total}, so it scores nothing.",
            rival=who(rival),
            claim=claim,
            total=total,
        )
    if rival.is_you:
        return _(
            "{name} challenges your {claim}: it makes {total}, so it scores nothing.",
            name=who(seat),
            claim=claim,
            total=total,
        )
    return _(
        "{name} challenges {rival}’s {claim}: it makes {total}, so it scores nothing.",
        name=who(seat),
        rival=who(rival),
        claim=claim,
        total=total,
    )


def describe(state: GameState, seats: Sequence[Seat], time: int) -> str:
    """The whole table in words, on demand."""
    race = state.race
    hands = (held(seats[player.seat], player, time) for player in race.players if seats[player.seat].is_here)
    extras = _("Extras: {cards}.", cards=listed(card.name for card in race.extras if card)) if any(race.extras) else ""
    scores = (_score(seats[player.seat], player, state.rules.interval) for player in race.players)
    return sentences(*hands, extras, *scores, ngettext("{n} more hand.", "{n} more hands.", len(race.deck)))


def held(seat: Seat, player: Player, time: int) -> str:
    if player.is_face_down(time):
        return _("Your hand is face down.") if seat.is_you else _("{name}’s hand is face down.", name=who(seat))
    if seat.is_you:
        return _("Your hand: {cards}.", cards=hand_words(player))
    return _("{name}’s hand: {cards}.", name=who(seat), cards=hand_words(player))


def _score(seat: Seat, player: Player, interval: int | None) -> str:
    if not interval:
        if seat.is_you:
            return ngettext("You have {n} point.", "You have {n} points.", player.net(interval))
        return ngettext("{name} has {n} point.", "{name} has {n} points.", player.net(interval), name=who(seat))
    net = _("Net score: {net}.", net=number(player.net(interval)))
    return sentences(_points_and_pile(seat, player), net)


def _points_and_pile(seat: Seat, player: Player) -> str:
    if seat.is_you:
        return ngettext(
            "You have {n} point and discards worth {pile}.",
            "You have {n} points and discards worth {pile}.",
            player.gross,
            pile=player.pile,
        )
    return ngettext(
        "{name} has {n} point and discards worth {pile}.",
        "{name} has {n} points and discards worth {pile}.",
        player.gross,
        name=who(seat),
        pile=player.pile,
    )
