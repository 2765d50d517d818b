"""Walking through a race, hand by hand."""

from collections.abc import Mapping

from game.table.match import Match
from game.table.messages import _, listed, ngettext, number, sentences
from game.twelve import plays, review
from game.twelve.cards import HAND_SIZE
from game.twelve.draft import Draft
from game.twelve.race import HANDS
from game.twelve.review import Hand
from game.twelve.solver import Answer
from game.twelve.state import Meet
from game.views.common.html import Html, h, join
from game.views.common.remarks import Remark, aloud, grade_name, remark
from game.views.common.scene import Scene, Viewport
from game.views.common.walk import Stop, Walk
from game.views.common.words import who
from game.views.twelve import report
from game.views.twelve.answers import answer_aloud, answer_markup, net_points, points, whole
from game.views.twelve.attempt import CardAttempt
from game.views.twelve.hand import hand_scene


class CardWalk(Walk):
    kind = "cards"
    offers_tries = True

    def __init__(self, match: Match[Meet]) -> None:
        self.hands, self._meet = review.review(match), match.state
        super().__init__(match, [Stop(hand.seat, hand.decision) for hand in self.hands])
        self._attempt: CardAttempt | None = None
        self.follow(self.seat)

    @property
    def hand(self) -> Hand:
        return self.hands[self.at]

    def go(self, at: int, *, trying: bool = False) -> None:
        super().go(at, trying=trying)
        self._attempt = CardAttempt(self.hand.position, self.hand.made) if self.trying else None

    def press(self, key: str) -> str:
        return self._attempt.press(key) if self._attempt else ""

    def drag(self, key: str, onto: str) -> str:
        return self._attempt.drag(key, onto) if self._attempt else ""

    def address(self) -> Mapping[str, str]:
        return self.hand.position.fields

    def place(self) -> str:
        place = self.hand.played.number + 1
        if self._meet.rules.teams:
            return _("Game {game}, hand {number} of {count}", game=self.hand.race + 1, number=place, count=HANDS)
        return _("Hand {number} of {count}", number=place, count=HANDS)

    def heading(self) -> str:
        seat, seconds = self.seats[self.hand.seat], f"{self.hand.seconds:.1f}"
        if seat.is_you:
            return _("You took {seconds}\u00a0s", seconds=seconds)
        return _("{name} took {seconds}\u00a0s", name=who(seat), seconds=seconds)

    def scene(self, viewport: Viewport) -> Scene:
        played = self.hand.played
        draft = self._attempt.draft if self._attempt else Draft(played.play)
        return hand_scene(viewport, played.cards, draft, pressable=self.trying)

    def panel(self) -> Html:
        header = self.header(report.tags(self.hand))
        if self._attempt:
            return join(header, self._attempt.panel())
        return join(header, remark(self.judged()), _side_by_side(self.hand))

    def spoken(self) -> str:
        hand = self.hand
        said = [aloud(self.place()), self._heading_aloud()]
        if self._attempt:
            return sentences(*said, str(self._attempt.task))
        if hand.played.play:
            said.append(_("Played {play}.", play=plays.expression(hand.played.play, spoken=True)))
        said.append(str(self.judged()))
        if hand.best and hand.missed:
            said.append(_("Best: {play}.", play=answer_aloud(hand.best)))
        return sentences(*said)

    def report(self) -> Html:
        return report.report(self._meet, self.seats, self.hands, self.seat, self.hand if self.trying else None)

    def judged(self) -> Remark:
        hand = self.hand
        notes = [note for note in (_wrong_claim(hand), _jokers(hand)) if note]
        if hand.best is None:
            return Remark(_("This hand held no play."), notes)
        if not hand.missed:
            return Remark(_("Nothing beats this {total}.", total=hand.played.claim), notes, "best")
        return Remark(_missed(hand.missed), [_why_better(hand.best, hand.made), *notes], hand.grade)

    def _heading_aloud(self) -> str:
        seat, seconds = self.seats[self.hand.seat], f"{self.hand.seconds:.1f}"
        cards = ", ".join(card.name for card in self.hand.played.cards)
        if seat.is_you:
            return _("You took {seconds} seconds over {cards}.", seconds=seconds, cards=cards)
        return _("{name} took {seconds} seconds over {cards}.", name=who(seat), seconds=seconds, cards=cards)


def _missed(net: float) -> str:
    if (count := whole(net)) is None:
        return _("Missed {points} net points.", points=points(net))
    return ngettext("Missed {n} net point.", "Missed {n} net points.", count)


def _why_better(best: Answer, made: Answer) -> str:
    if not made.play:
        return _("The hand could make {total}.", total=best.total)
    if best.total == made.total:
        return _(
            "The same total can use up more of the hand: it discards {less}, not {more}.",
            less=best.left,
            more=made.left,
        )
    if best.total < made.total:
        return _(
            "{total} scores less but discards only {less}, against {more}.",
            total=best.total,
            less=best.left,
            more=made.left,
        )
    return _(
        "{total} scores {more}, against {less} for {claim}.",
        total=best.total,
        more=best.points,
        less=made.points,
        claim=made.total,
    )


def _wrong_claim(hand: Hand) -> str:
    if not hand.wrong:
        return ""
    played = hand.played
    if played.verdict:
        fate = _("The claim of {claim} was challenged, so it scored nothing.", claim=played.claim)
    else:
        fate = _("The claim of {claim} went unchallenged, but earns nothing here.", claim=played.claim)
    return sentences(_("The sum is really {total}.", total=number(plays.total(played.play))), fate)


def _jokers(hand: Hand) -> str:
    extras = [card.name for card in hand.played.cards[HAND_SIZE:]]
    if not extras:
        return ""
    return ngettext(
        "Taking the {cards} cost a joker, which is not counted here.",
        "Taking the {cards} cost {n} jokers, which is not counted here.",
        len(extras),
        cards=listed(extras),
    )


def _side_by_side(hand: Hand) -> Html:
    def entry(label: str, play: Html, answer: Answer) -> Html:
        worth = h("span.note", net_points(hand.position.net(answer))) if hand.decision else None
        return h("div", h("dt", label), h("dd", h("span", play), worth))

    best = entry(grade_name("best"), answer_markup(hand.best), hand.best) if hand.best and hand.missed else None
    return h("dl.plays", entry(report.played_label(), report.played_markup(hand), hand.made), best)


async def walk(match: Match[Meet]) -> CardWalk:
    return CardWalk(match)
