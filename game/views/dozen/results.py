"""What the result of a dice game says: how it ended, how a Plink's score compares, and what to try next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core.chance import fresh_seed
from game.core.late import late
from game.core.match import Match
from game.core.messages import _, listed, ngettext, sentences
from game.core.protocol import Setup
from game.core.seats import Seat
from game.dozen import duel_story, figures, hindsight, odds
from game.dozen.board import SIZES
from game.dozen.plink import OPEN
from game.dozen.state import DiceState
from game.views.dozen import standings
from game.views.dozen.lengths import PLINK_ODDS
from game.views.kit.goal import Goal
from game.views.markup.html import Child, Html, h
from game.views.markup.words import who

if TYPE_CHECKING:
    from game.data.progress.past_games import PastGame
    from game.dozen.open_dice import dealing
    from game.play.active_game import SavedGame
else:
    dealing = late("game.dozen.open_dice.dealing")

QUICK_DUEL = 7  # Holes.
_COMEBACK = 3  # A winner who was this many holes behind has come back.


def summary(match: Match[DiceState], seats: Sequence[Seat]) -> Html:
    """The explanation of a finished game's result."""
    state = match.state
    if state.rules.mode == "shootout":
        return standings.score_sheet(state, seats)
    if state.rules.mode == "duel":
        return _story(match, seats)
    if state.stuck:
        left = listed(sorted(state.available))
        ending = _("Stuck on a roll of {roll}, with {holes} still empty.", roll=state.roll, holes=left)
    else:
        ending = ngettext("Every hole filled, in {n} roll.", "Every hole filled, in {n} rolls.", state.rolls)
    return h("div.ending", h("p", ending))


def _story(match: Match[DiceState], seats: Sequence[Seat]) -> Html:
    story = duel_story.story(match)
    state = match.state
    loser = 1 - state.winners[0]
    counts = [
        ngettext("{n} roll", "{n} rolls", state.rolls),
        ngettext("{n} change of lead", "{n} changes of lead", story.lead_changes),
        ngettext("{n} knock-out", "{n} knock-outs", story.knock_outs),
    ]
    short = state.rules.size - story.most_held[loser]
    told = sentences(_comeback(seats[1 - loser], *story.worst), _closest(seats[loser], short, state.rules.size))
    return h("div.ending", h("p", told), h("p.note", " · ".join(counts)))


def _comeback(winner: Seat, own: int, other: int) -> str:
    if other - own < _COMEBACK:
        return ""
    if winner.is_you:
        return _("You came back from {own}–{other} down.", own=own, other=other)
    return _("{name} came back from {own}–{other} down.", name=who(winner), own=own, other=other)


def _closest(loser: Seat, short: int, size: int) -> str:
    """`short` is the fewest holes that the loser ever lacked."""
    if short == size:
        return _("It was won in a single turn.")
    if loser.is_you:
        return ngettext("You came within {n} hole of winning.", "You came within {n} holes of winning.", short)
    return ngettext(
        "{name} came within {n} hole of winning.", "{name} came within {n} holes of winning.", short, name=who(loser)
    )


def luck_note(setup: Setup) -> str:
    if setup.game == "duel" and setup.options["holes"] == QUICK_DUEL:
        return _("Quick Duels are mostly luck. Skill counts for more on a larger board.")
    return _("Dice games take luck as well as good choices.")


def plink_figures(match: Match[DiceState], best: dict[str, Child], *, ready: bool) -> dict[str, Child]:
    rules = match.state.rules
    score = sum(match.state.held[0])
    beaten = figures.percent(odds.share_beaten(score, rules.size, rules.one_die)) if ready else "…"
    allowed = _("Best with the rolls made") if rules.own_dice else _("Best these dice allowed")
    most = hindsight.best_score(match)
    missed = {allowed: most} if score < most else {}  # Otherwise the headline says that it was the best.
    return {**best, **missed, _("of the time, this beats a perfect player"): beaten}


def plink_headline(match: Match[DiceState]) -> str:
    if not match.state.stuck:
        return _("Plink! You win!")
    if sum(match.state.held[0]) == hindsight.best_score(match):
        return _("Best with these rolls!")
    return _("Stuck!")


def plink_goal(active: "SavedGame", games: "Sequence[PastGame]") -> Goal:
    """A loss leads to open dice, one hole larger than any that the player has solved, but no larger than this board."""
    options = active.match.setup.options
    size = int(options["holes"])
    if not (active.match.result and active.match.result.winners):
        holes = min(size, _next_size(games))
        line = _("Try open dice: you see every roll first, and there is always a way to win.")
        return Goal(line, _("Play a board you can win"), _address(active, dice=OPEN, holes=holes, onedie=True))
    if size < max(SIZES):
        return _larger_board(active, size)
    if not options["onedie"]:
        return Goal(_("Hardly anyone ever does that. Can you do it again?"))
    return Goal(_("Perfect play wins this only once in {odds} games. Can you do it again?", odds=PLINK_ODDS[size]))


def open_dice_goal(active: "SavedGame", games: "Sequence[PastGame]", solved_grade: str) -> Goal:
    """A larger board, and on the largest a harder puzzle."""
    options = active.match.setup.options
    size = int(options["holes"])
    if size < max(SIZES):
        return _larger_board(active, size)
    if solved_grade == "easy":
        line = _("That is the largest board. Can you solve a harder one?")
        return Goal(line, _("Play a medium puzzle"), _address(active, grade="medium"))
    if options["grade"] != "hard":
        line = _("Hard puzzles make you think ahead. Can you solve one?")
        if solved_grade == "hard":
            line = _("That was as hard as they come. Can you solve another?")
        return Goal(line, _("Play a hard puzzle"), _address(active, grade="hard"))
    solved = max(1, _solved_sizes(games).count(size))
    return Goal(_("Boards of this size solved: {solved}. Can you make it {more}?", solved=solved, more=solved + 1))


def next_open_dice(games: "Sequence[PastGame]") -> dict[str, str]:
    """The fields of a player's next puzzle. On the largest board, it has the hardest grade that they have reached."""
    size = _next_size(games)
    solved = {game.terms.scoring for game in games if game.won and game.terms.size == max(SIZES)}
    grade = next((each for each in ("hard", "medium") if f"{OPEN}-{each}" in solved), dealing.ANY)
    seed = dealing.offered_seed(fresh_seed(), size, grade)
    return {"dice": OPEN, "holes": str(size), "grade": grade, "seed": seed}


def _next_size(games: "Sequence[PastGame]") -> int:
    """One hole more than the largest board of open dice that the player has solved."""
    return min(max(SIZES), max(_solved_sizes(games), default=min(SIZES) - 1) + 1)


def _solved_sizes(games: "Sequence[PastGame]") -> list[int]:
    return [game.terms.size for game in games if game.won and game.terms.scoring.startswith(OPEN)]


def _larger_board(active: "SavedGame", size: int) -> Goal:
    line = _("You won on {size} holes. Can you win on {more}?", size=size, more=size + 1)
    return Goal(line, _("Play {more} holes", more=size + 1), _address(active, holes=size + 1))


def _address(active: "SavedGame", **options: int | str) -> str:
    setup = active.match.setup
    chosen = {**setup.options, **options}
    seed = fresh_seed()
    if chosen["dice"] == OPEN:
        seed = dealing.offered_seed(seed, int(chosen["holes"]), str(chosen["grade"]))
    return active.address_of_new(setup._replace(options=chosen), seed)
