"""The card path, from 5 + 7 to the authors' game. `dealing.py` explains how a stage's hands are written."""

from game.core.learn import Chapter, Stage
from game.core.messages import N_
from game.core.seats import YOUR_MATCH
from game.twelve.learn.dealing import ChoiceDealer, ClaimDealer, Dealer, ExtraDealer, ThrowDealer
from game.twelve.levels import LEVELS

_ADD = (
    Stage(
        "make-12", N_("Make 12"), N_("Tap two cards that make 12. Then tap 12."), "5♠ + 7♣",
        Dealer(1, "pair", "5S+7C 3S", "b+b b"),
    ),
    Stage(
        "find-the-pair", N_("Find the pair"), N_("More cards! Find the two that make 12."), "8♠ + 4♣",
        Dealer(1, "pair", "8S+4C 3S 10C", "b+b b b, b+b b b, b+b b b b, b+b b b b"),
    ),
    Stage(
        "three-cards", N_("Three cards"), N_("Add three cards to make 12."), "3♠ 4♣ 5♠",
        Dealer(1, "three-cards", "3S+4C+5S 10C", "b+b+b b"),
    ),
    Stage(
        "make-24", N_("Make 24"), N_("24 is two twelves. Add three cards to make 24."), "12 + 12",
        Dealer(1, "24", "10S+10C+4S 3C", "b+b+b b", (24,)),
    ),
    Stage(
        "four-cards", N_("Four cards"), N_("Add four cards to make 24 or 36."), "10♠ 10♣ 8♠ 8♣",
        Dealer(1, "four-cards", "10S+10C+8S+8C", "b+b+b+b, b+b+b+b, b+b+b+b b, b+b+b+b b", (24, 36)),
    ),
    Stage(
        "bigger", N_("Bigger is better"), N_("12 scores one point. 24 scores two. Find 24!"), "24 > 12",
        ChoiceDealer(1, "24", "10S+9C+5S 2C", "b+b+b b", (24,)),
    ),
)  # fmt: skip

_TAKE_AWAY = (
    Stage(
        "take-away", N_("Red takes away"), N_("Black cards add. Red cards take away. Make 12."), "15 − 3♥",
        Dealer(2, "take-away", "10S+5C+3H", "b+b-r r"),
    ),
    Stage(
        "take-away-twice", N_("Take away twice"), N_("Take away two red cards to make 12."), "− 5♥ − 3♦",
        Dealer(2, "take-away-twice", "10S+10C+5H+3D", "b+b-r-r r"),
    ),
    Stage(
        "back-to-24", N_("Back to 24"), N_("Go past 24. Then take away to make 24."), "26 − 2♥",
        Dealer(2, "take-away-24", "10S+10C+7S+3H", "b+b+b-r r", (24,)),
    ),
)  # fmt: skip

_TIMES = (
    Stage(
        "times", N_("Times"), N_("Tap a card, ×, then another. Make 12, 24 or 36."), "3♠ × 4♣",
        Dealer(3, "times", "3S*4C 2S", "b*b b", (12, 24, 36)),
    ),
    Stage(
        "times-and-add", N_("Times and add"), N_("Use ×, then add a card. Make 12 or 24."), "× + 2♠",
        Dealer(3, "times-add", "2S*5C+2C", "b*b+b, b*b+b, b*b+b r, b*b+b r", (12, 24)),
    ),
    Stage(
        "times-and-take", N_("Times and take away"), N_("Use ×, then take away. Make 12 or 24."), "× − 3♥",
        Dealer(3, "times-take", "3S*5C+3H", "b*b-r, b*b-r r, b*b-r r, b*b-r r", (12, 24)),
    ),
    Stage(
        "big-totals", N_("Big totals"), N_("Use × to make 48, 60 or 72."), "6♠ × 10♣",
        Dealer(3, "big-totals", "6S*10C 7S", "b*b b, b*b+b, b*b-r, b*b+b", (48, 60, 72)),
    ),
)  # fmt: skip

_TWO_REDS = (
    Stage(
        "two-reds", N_("Red times red"), N_("Red × red adds! Make 12, 24 or 36."), "3♥ × 4♦",
        Dealer(4, "two-reds", "3H*4D 5S", "r*r b, r*r b, r*r r, r*r r", (12, 24, 36)),
    ),
    Stage(
        "two-reds-and-add", N_("Reds and add"), N_("Red × red, then add black. Make 12 or 24."), "2♥ × 5♦ +",
        Dealer(4, "two-reds-add", "2H*5D+2S", "r*r+b, r*r+b b, r*r+b b, r*r+b b", (12, 24)),
    ),
    Stage(
        "three-reds", N_("Three reds"), N_("Red × red, then take away. Make 12 or 24."), "3♥ × 5♦ −",
        Dealer(4, "two-reds-take", "3H*5D+3D", "r*r-r", (12, 24)),
    ),
)  # fmt: skip

_ACES_AND_PICTURES = (
    Stage(
        "pictures", N_("Pictures"), N_("J, Q and K are 10. Make 12 or 24."), "K♠ = 10",
        Dealer(5, "picture", "KS+2C 5S", "p+b b, p+p+b, p+b-r r, p+b+b", (12, 24)),
    ),
    Stage(
        "times-ten", N_("Times ten"), N_("Use × with J, Q or K. Make a big total."), "Q♠ × 6♣",
        Dealer(5, "picture-times", "QS*6C 3S", "p*b+b, p*b-r", (24, 36, 48, 60, 72, 84, 96)),
    ),
    Stage(
        "ace-as-1", N_("Ace as 1"), N_("A is an ace. It counts as 1. Make 12."), "A♠ = 1",
        Dealer(5, "ace-1", "AS+5C+6S", "a+b+b, a+a+b, a+b+b, a+a+p b"),
    ),
    Stage(
        "ace-as-11", N_("Ace as 11"), N_("Flip the ace to 11. Make 12 or 24."), "A♠ = 11",
        Dealer(5, "ace-11", "AS!+KC+3S", "e+b-r, e+b+b, e+b-r r, e+b+b b", (12, 24)),
    ),
)  # fmt: skip

_FULL_GAME = (
    Stage(
        "all-together", N_("All together"), N_("Use ×, add black, take away red. Make 24."), "× + −",
        Dealer(6, "all-signs", "5S*5C+3S+4H", "b*b+b-r, r*r+b-r", (24,)),
    ),
    Stage(
        "times-twice", N_("Times twice"), N_("Use × twice. Make 12, 24 or 36."), "× + ×",
        Dealer(6, "two-products", "2S*3C+2H*3D", "b*b+r*r", (12, 24, 36)),
    ),
    Stage(
        "discards", N_("Discards"), N_("Cards you don’t use are discards. Leave less than 20."), "9♠ 9♥ < 20",
        ChoiceDealer(6, "small-pile", "10S+9C+7H 3S 6C", "b+b-r b b, b+b+b b b", (12, 24)),
    ),
    Stage(
        "throw-in", N_("Throwing in"), N_("Make 12 if you can. If not, throw the hand in."), "2♠ 3♣ ?",
        ThrowDealer(6, "any", "2S 3C 4H", "b+b r, b*b r"),
    ),
    Stage(
        "extras", N_("Extras"), N_("Stuck? Take the extra card that helps you make 12."), "5♠ + ?",
        ExtraDealer(6, "any", "5S+7C 2C 9H 3D", "b+b b r b, b*b r r b"),
    ),
    Stage(
        "challenge", N_("Challenges"), N_("Is this sum right? If it is wrong, challenge it!"), "8♠ 5♣ 12 ?",
        ClaimDealer(6, "any", "8S+5C", "b+b-r, b+b+b, b*b+b, r*r-r", (12, 24)),
    ),
)  # fmt: skip


def _chapter(level: int, stages: tuple[Stage, ...], introduction: str, goal: int) -> Chapter:
    """A level's stages, and then its race against Your match."""
    query = f"bots=0,{YOUR_MATCH}&timed=off" + ("" if LEVELS[level].is_full else f"&level={level}&interval=none")
    instruction = N_("Race the computer. Bigger totals score more!")
    race = Stage(f"race-{level}", N_("Race"), instruction, "flag", query=query, goal=goal)
    return Chapter(LEVELS[level].title, (*stages, race), level, introduction)


CHAPTERS = {
    "twelve": (
        _chapter(1, _ADD, introduction="make-12", goal=5),
        _chapter(2, _TAKE_AWAY, introduction="take-away", goal=5),
        _chapter(3, _TIMES, introduction="times", goal=8),
        _chapter(4, _TWO_REDS, introduction="two-reds", goal=8),
        _chapter(5, _ACES_AND_PICTURES, introduction="ace-as-11", goal=8),
        _chapter(6, _FULL_GAME, introduction="all-together", goal=6),
    )
}
