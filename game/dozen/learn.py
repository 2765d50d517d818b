"""The stages of Learn for Plink, the Duel and Shoot Out."""

from collections.abc import Callable, Mapping
from itertools import count

from game.core.learn import Chapter, Stage
from game.core.messages import N_
from game.dozen.board import NONE
from game.dozen.exercise import Exercise, Plan
from game.dozen.open_dice import dealing
from game.dozen.position import DicePosition


def _dealer(first: DicePosition, kinds: str, *plans: Plan) -> Callable[[str, int], Mapping[str, str]]:
    """Deals the `first` position, and then one exercise for each plan, on the same size of board.

    If the first position has its roll already, so do the others. No two begin with the same holes filled, unless the
    board is empty.
    """
    empty = first._replace(mine=NONE, theirs=NONE, roll=0)

    def deal(seed: str, number: int) -> Mapping[str, str]:
        dealt = [Exercise(first, tuple(kinds.split(",")))]
        for plan in plans[:number]:
            used = {each.position.mine for each in dealt} - {NONE}
            tries = (plan.deal(empty, f"{seed}-{len(dealt)}-{attempt}") for attempt in count())
            fresh = next(each for each in tries if each.position.mine not in used)
            dealt.append(fresh.rolled() if first.roll else fresh)
        return dealt[number].fields

    return deal


def _open_dealer(first_seed: str, *boards: tuple[int, str]) -> Callable[[str, int], Mapping[str, str]]:
    """Deals a puzzle of open dice for each size and grade. Each has at least two rolls, and no two are alike."""

    def deal(seed: str, number: int) -> Mapping[str, str]:
        seen = set()
        for place, (size, grade) in enumerate(boards[: number + 1]):
            chosen = f"{seed}-{place}" if place else first_seed
            while len((puzzle := dealing.deal(chosen, size, grade)).rolls) < 2 or (puzzle.empty, puzzle.rolls) in seen:
                chosen = dealing.next_seed(chosen, size, grade)
            seen.add((puzzle.empty, puzzle.rolls))
        return {"game": "plink", "dice": "open", "holes": str(size), "grade": grade, "seed": chosen}

    return deal


_FILL = Stage(
    "fill",
    N_("Fill the board"),
    N_("Tap the holes that make your roll."),
    "d2 d2 = o4",
    _dealer(
        DicePosition("plink", 6, frozenset({1, 2, 3, 5, 6}), roll=4),
        "last",
        Plan("one,last", available=2, highest=range(3, 7)),
        Plan("last", available=2),
        Plan("two,last", available=3),
        Plan("easy,easy,last", available=6),
    ),
)
_ADD_UP = Stage(
    "add-up",
    N_("Add holes up"),
    N_("Tap holes that add up to your roll."),
    "o2 + o5",
    _dealer(
        DicePosition("plink", 8, frozenset({3, 4, 6, 7}), roll=7),
        "two",
        Plan("two", available=4),
        Plan("two", available=5),
        Plan("two", available=6),
        Plan("three", available=4),
    ),
)
STUCK = Stage(
    "stuck",
    N_("Getting stuck"),
    N_("Tap holes that make your roll. If you can’t, tap Stuck."),
    "d2 d1 ≠ o5",
    _dealer(
        DicePosition("plink", 6, frozenset({1, 2, 3, 4}), roll=3),
        "stuck",
        Plan("two", available=3),
        Plan("stuck", available=3),
        Plan("easy,stuck", available=4),
        Plan("two,stuck", available=5),
    ),
)
_ONE_DIE = Stage(
    "one-die",
    N_("One die"),
    N_("Only 1, 2 or 3 left to fill? Roll one die."),
    "d1 = o1",
    _dealer(
        DicePosition("plink", 6, frozenset({2, 3, 4, 5, 6}), one_die=True),
        "last",
        Plan("last", available=1, highest=range(2, 4)),
        Plan("last", available=2, highest=range(4, 7)),
        Plan("last", available=2, highest=range(2, 4)),
        Plan("one,last", available=2, highest=range(2, 4)),
    ),
)
_ONE_WAY = Stage(
    "one-way",
    N_("Only one way"),
    N_("White marbles stay. Which roll fits the empty holes just one way?"),
    "d2 d1 = o3",
    _open_dealer("learn1", (6, "easy"), (6, "easy"), (6, "easy"), (7, "easy"), (8, "easy")),
)
_ONE_ROLL = Stage(
    "one-roll",
    N_("Only one roll"),
    N_("Find a hole that only one roll can fill."),
    "d4 d3 = o7",
    _open_dealer("learn1", (7, "medium"), (7, "medium"), (8, "medium"), (9, "medium")),
    size=4,
)
_DEAD_END = Stage(
    "dead-end",
    N_("Dead ends"),
    N_("Try one way. If it leads nowhere, take it back."),
    "o4 ? o6",
    _open_dealer("learn0", (7, "hard"), (7, "hard"), (8, "hard"), (9, "hard")),
    size=4,
)
_TWELVE = Stage(
    "twelve-holes",
    N_("Up to twelve"),
    N_("Use every roll. Look at the highest holes first."),
    "o10 o11 o12",
    _open_dealer("learn2", (9, "medium"), (10, "medium"), (11, "medium"), (12, "medium")),
    size=4,
)
_HIGH_FIRST = Stage(
    "high-first",
    N_("High holes first"),
    N_("Make your roll with the highest hole that you can."),
    "o3 < o7",
    _dealer(
        DicePosition("plink", 7, frozenset({1, 2, 6}), roll=7, one_die=True),
        "high",
        Plan("high", available=4),
        Plan("high", available=4),
        Plan("high", available=5),
        Plan("high", available=5),
    ),
)
_LOOK_AHEAD = Stage(
    "look-ahead",
    N_("Look ahead"),
    N_("Two ways! Which one gets you stuck on fewer rolls next?"),
    "d3 d4 ?",
    _dealer(
        DicePosition("plink", 10, frozenset({1, 5, 8, 9, 10}), roll=10, one_die=True),
        "low",
        Plan("low", available=5),
        Plan("high", available=5),
        Plan("low", available=5),
        Plan("low", available=6),
    ),
)
_KNOCK_OUT = Stage(
    "knock-out",
    N_("Knock it out"),
    N_("Tap holes that make your roll. Knock the other marbles out!"),
    "d3 d2 o5 !",
    _dealer(
        DicePosition("duel", 6, frozenset({1, 3}), frozenset({5}), roll=5),
        "knock",
        Plan("knock", available=4, theirs=2),
        Plan("knock", available=5, theirs=3),
        Plan("last", available=2, theirs=1),
        Plan("knock,last", available=3, theirs=3),
    ),
)
_SCORE = Stage(
    "score",
    N_("Count your score"),
    N_("Fill holes to match your roll. Their numbers are your score."),
    "o2 o6 = 8",
    _dealer(
        DicePosition("shootout", 6, roll=2),
        "one,one,stuck",
        Plan("easy,easy,stuck", available=6),
        Plan("two,stuck", available=5),
        Plan("easy,stuck", available=4),
    ),
    size=4,
)

_PLINK_GAME = Stage(
    "game",
    N_("Real Plink"),
    N_("Now the dice are random. Fill all the holes you can."),
    "flag",
    query="holes=6",
    goal=15,
)
_DUEL_GAME = Stage(
    "game", N_("A real Duel"), N_("Hold all six holes at once to win."), "flag", query="holes=6&bots=0,1&first=1"
)
_SHOOT_OUT_GAME = Stage(
    "game",
    N_("A real Shoot Out"),
    N_("Your scores add up. Be the first to reach 50."),
    "flag",
    query="holes=6&target=50&bots=0,1&first=1",
    goal=30,
)

CHAPTERS = {
    "plink": (
        Chapter(N_("First steps"), (_FILL, _ADD_UP, STUCK, _ONE_DIE)),
        Chapter(N_("Open dice"), (_ONE_WAY, _ONE_ROLL, _DEAD_END, _TWELVE)),
        Chapter(N_("Choosing well"), (_HIGH_FIRST, _LOOK_AHEAD, _PLINK_GAME)),
    ),
    "duel": (Chapter(N_("The Duel"), (_KNOCK_OUT, _DUEL_GAME)),),
    "shootout": (Chapter(N_("Shoot Out"), (_SCORE, _SHOOT_OUT_GAME)),),
}
