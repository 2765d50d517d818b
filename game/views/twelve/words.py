"""What Multiple of Twelve says. No total is ever given before its claim, save by a calculator."""

from collections.abc import Sequence

from game.table.seats import Seat
from game.twelve import actions, plays
from game.twelve.actions import Action
from game.twelve.draft import Draft
from game.twelve.state import Meet, Player
from game.views.common.widgets import count, signed
from game.views.common.words import does, listed, who, whose


def standing_by(meet: Meet, seats: Sequence[Seat], seat: int, stage: str) -> str:
    """The line while the cards are face down. In Teams it says who is on the player's side."""
    if stage == "ended":
        return "The cards have run out."
    opening = "Paused." if stage == "paused" else "Get ready!"
    if not meet.rules.teams:
        return opening if stage == "paused" else f"{opening} Make 12, 24, 36…"
    mate = seat ^ 1
    if earlier := meet.races[0].player(mate):
        return f"{opening} Game 2: team-mate {who(seats[mate])} scored {signed(earlier.net(meet.rules.interval))}."
    return f"{opening} Game 1 of 2: team-mate {who(seats[mate])} is next."


def prompt(meet: Meet, player: Player, draft: Draft, time: int, *, brief: bool) -> str:
    """What to do now. A `brief` one fits a single line on a phone."""
    if not player.hand:
        return "No hands are left. Wait for the others to finish."
    if draft.joining:
        return f"Now pick another {'red' if draft.cards[-1].red else 'black'} card to multiply by."
    if draft.play:
        return "Add more cards, or tap the total that they make."
    if meet.rules.wait and time >= meet.stuck_at(player):
        return (
            "Stuck? Take an extra or throw the hand in."
            if any(meet.race.extras)
            else "Stuck? You may throw the hand in."
        )
    return "Pick cards that make a multiple of 12." + " Black adds, red subtracts." * (not brief)


def hand_words(player: Player) -> str:
    return listed(card.name for card in player.hand)


def draft_words(draft: Draft, seat: Seat) -> str:
    if not draft.play:
        return "No cards picked."
    total = f", makes {plays.total(draft.play)}" if seat.calculator and not draft.joining else ""
    return f"{plays.expression(draft.play, spoken=True)}{' times' * draft.joining}{total}."


def refusal(claim: int) -> str:
    return f"That doesn’t make {claim}. Check it!"


def announcement(before: Meet, action: Action, after: Meet, seats: Sequence[Seat]) -> str:
    seat, was, now = seats[action.seat], before.race.player(action.seat), after.race.player(action.seat)
    if was is None or now is None:
        return ""
    if action.verb == actions.EXTRA:
        return f"{does(seat, 'take')} the {now.hand[-1].name}, and a joker."
    if action.verb == actions.CHALLENGE:
        return challenge_words(after, action, seats)
    if len(now.done) == len(was.done):
        return f"{who(seat)}: {refusal(*action.numbers)} Wait two seconds." if action.verb == actions.CLAIM else ""
    played = now.done[-1]
    if played.play:
        spoken = plays.expression(played.play, spoken=True)
        said = f"{does(seat, 'claim')} {played.claim}: {spoken}. {count(played.points, 'point')}, {now.gross} in all."
    else:
        said = f"{does(seat, 'throw')} a hand in."
    if seat.is_bot:
        return said
    return f"{said} New hand: {hand_words(now)}." if now.hand else f"{said} No hands are left."


def challenge_words(after: Meet, action: Action, seats: Sequence[Seat]) -> str:
    other, index = action.numbers
    played = next(player for player in after.race.players if player.seat == other).done[index]
    said = f"{does(seats[action.seat], 'challenge')} {whose(seats[other]).replace('Your', 'your')} {played.claim}"
    if played.verdict == "upheld":
        return f"{said}, but it is right. That costs a point."
    return f"{said}: it makes {plays.total(played.play)}, so it scores nothing."


def reading(meet: Meet, seats: Sequence[Seat]) -> str:
    """The whole table in words, on demand."""
    race = meet.race
    parts = [f"{whose(seats[p.seat])} hand: {hand_words(p)}." for p in race.players if not seats[p.seat].is_bot]
    if race.extras:
        parts.append(f"Extras: {listed(card.name for card in race.extras if card)}.")
    parts += [f"{does(seats[p.seat], 'have')} {count(p.gross, 'point')} and a pile of {p.pile}." for p in race.players]
    return " ".join([*parts, count(len(race.deck), "hand") + " left."])
