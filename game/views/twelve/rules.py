"""The rules of Multiple of Twelve, with pictures."""

from collections.abc import Callable, Sequence

from game.core.messages import N_, _, ngettext, sentences
from game.twelve.cards import BY_CODE, Card
from game.twelve.levels import LEVELS
from game.twelve.plays import Play, decode, total
from game.twelve.race import HANDS
from game.twelve.state import RaceRules
from game.views.markup.html import Child, Html, h, join, rich
from game.views.markup.rule_parts import details, step, variations
from game.views.markup.widgets import signed
from game.views.twelve import examples, words
from game.views.twelve.hand import card_markup, play_markup

NO_MIXING = N_(
    "No red × black, no brackets, and a product is never taken away. Each card is used once, and each ace"
    " is chosen on its own."
)
WHOLE_TWENTIES = N_("Only whole twenties cost: discards worth 39 cost one point. Equal scores are a draw.")


def at_table(rules: RaceRules, handicaps: Sequence[str], full_rules: Child) -> Child:
    """The rules of one race. Where discards cost nothing, they are only what its players need."""
    level = rules.level
    given = bool(handicaps) and h("p", h("b", _("This race has a handicap.")), " ", sentences(*handicaps))
    title = h("h3", words.level_title(level))
    if not rules.interval:
        return title, given, _free_steps(rules)
    fewer = rules.hands != HANDS and h("p", h("b", _hands(rules)))
    if level.is_full:
        return fewer, given, full_rules
    note = h("p.note", _("These are the rules of level 6. Your level leaves some out, and has no extras."))
    return title, h("p", examples.idea(level)), fewer, given, h("h3", _("The full game")), note, full_rules


def _hands(rules: RaceRules) -> str:
    return ngettext("This game has {n} hand.", "This game has {n} hands.", rules.hands)


def _free_steps(rules: RaceRules) -> Html:
    def pictured(text: str, example: str) -> Html:
        play = decode(example)
        return step(text, h("div.picture", h("span.example", play_markup(play), f" = {total(play)}")))

    level = rules.level
    aim = _("Pick cards that make a multiple of 12.") if level.products else _("Pick cards that make 12, 24 or 36.")
    ideas = [
        (aim, "5S+7C"),
        (_("Black adds, red takes away."), "10S+8C+6D"),
        (_("You may multiply two black cards."), "6S*4C"),
        (_("You may multiply two red cards. Two reds make a plus."), "3H*8D"),
        (_("J, Q and K are each worth 10. An ace is 1 or 11, as you like."), "QS+AC!+3S"),
        (_("You may multiply more than one pair."), "6D*10H+6S*10C"),
    ]
    stuck = _("Stuck? Take an extra or throw the hand in.") if rules.extras else _("Stuck? You may throw the hand in.")
    checking = _("A wrong play scores nothing, but a wrong challenge costs a point.")
    return h(
        "ol.steps",
        (pictured(*idea) for idea in ideas[: level.number]),
        step(_("Tap the total. Each twelve is a point, so a bigger total is even better.")),
        step(stuck),
        rules.challenge and step(checking),
        step(sentences(_hands(rules), _("Score as many points as you can!"))),
    )


def _levels() -> Child:
    about = _(
        "Levels bring in one idea at a time, and each keeps those before it. Below level 6 there are no extras, "
        "every hand can score, and a card may come again in a later hand."
    )
    each = (
        h("details", h("summary", words.level_title(level)), examples.worked_example(level))
        for level in LEVELS.values()
    )
    return join(h("h3", _("Levels")), h("p", about), h("div.level-list", each))


def steps(show_card: Callable[[Card], Html], show_play: Callable[[Play], Html]) -> Html:
    """The authors' rules, with cards as the screen or paper shows them."""

    def example(text: str) -> Html:
        play = decode(text)
        return h("span.example", show_play(play), f" = {signed(total(play))}")

    values = (("7C", 7), ("QS", 10), ("AS", _("1 or 11")))
    worth = [[show_card(BY_CODE[code]), f" = {value}"] for code, value in values]
    return h(
        "ol.steps",
        step(
            rich(
                "It’s a race, with no turns. From your five cards, make <b>12, 24, 36 … up to 144</b>. Each "
                "twelve is a point."
            ),
            h("div.picture", (h("span.example", each) for each in worth)),
        ),
        step(rich("<b>Black cards add, and red cards take away.</b>"), h("div.picture", example("9S+10C+7H"))),
        step(
            rich(
                "Two cards of <b>one colour</b> may be multiplied, and that is always added: two reds are two "
                "negatives. Never three."
            ),
            h("div.picture", example("3H*8D"), example("6D*10H+6S*10C")),
        ),
        step(
            _(
                "Show your play and draw a new hand. There are ten hands, so the quicker player gets more. Cards that"
                " you didn’t use are your discards."
            )
        ),
        step(
            rich(
                "Stuck? Take one or both <b>extras</b> from the middle, at the cost of a joker each, or throw the"
                " hand in."
            )
        ),
        step(
            rich(
                "At the end, add up your discards: an ace is 11 and a joker 20. <b>Every 20 costs a point.</b> "
                "The higher score wins."
            )
        ),
        step(
            _(
                "The inventor’s variations: no limit; every 10 costs a point; a calculator as a handicap; and Teams, "
                "where two pairs meet in two games and add their scores."
            )
        ),
    )


def twelve() -> Child:
    return (
        steps(card_markup, play_markup),
        details(
            _(NO_MIXING),
            _("You count as stuck after ten seconds with a hand (a setting). An extra is never replaced."),
            _(WHOLE_TWENTIES),
            _("With the Referee, a wrong claim is refused, and you wait two seconds."),
            _(
                "With Challenge, a claim stands unless it is challenged. A wrong play then scores nothing and "
                "joins the discards; a wrong challenge costs a point."
            ),
        ),
        _levels(),
        variations(
            _("Solo: all ten hands, timed or untimed."),
            _("Discards may cost nothing, so that a right sum always scores. Levels 1 to 5 start that way."),
            _(
                "Your match is a computer player whose pace and skill follow your recent races. They are fixed when "
                "a game begins, so it never eases off."
            ),
            _(
                "A handicap, for any seat: each new hand lies face down for some seconds, or the player starts with "
                "some points. Options suggests one from the players’ recent races."
            ),
        ),
    )
