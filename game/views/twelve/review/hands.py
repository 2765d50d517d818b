"""The review of a race, hand by hand."""

from collections.abc import Mapping

from game.core.match import Match
from game.core.messages import _, listed, ngettext, number, sentences
from game.twelve import plays, review
from game.twelve.cards import HAND_SIZE
from game.twelve.draft import Draft
from game.twelve.race import HANDS
from game.twelve.review import Hand
from game.twelve.state import GameState
from game.views.kit.review import Rating, Review, ReviewStep
from game.views.markup.html import Child, Html, h
from game.views.markup.ranking import played_label
from game.views.markup.remarks import Remark, aloud
from game.views.markup.words import who
from game.views.scenes.scene import Scene, Viewport
from game.views.twelve.answers import answer_aloud, answer_markup, points
from game.views.twelve.attempt import CardAttempt, how_to_try
from game.views.twelve.hand import HandStyle, hand_scene
from game.views.twelve.review import report
from game.views.twelve.working import discard_rule, really_makes, why_better, working, worth_more


class CardReview(Review):
    kind = "cards"
    offers_tries = True
    attempt: CardAttempt | None

    def __init__(self, match: Match[GameState]) -> None:
        self.hands = review.review(match)
        self._state = match.state
        super().__init__(match, [ReviewStep(hand.seat, hand.decision) for hand in self.hands])

    def first_step(self) -> int:
        return next((at for at, hand in enumerate(self.hands) if hand.seat == self.seat), 0)

    @property
    def hand(self) -> Hand:
        return self.hands[self.at]

    def begin_try(self) -> CardAttempt:
        hand = self.hand
        return CardAttempt(hand.position, hand.made, _question(hand) if hand.missed else None)

    def coach_fields(self) -> Mapping[str, str]:
        return self.hand.position.fields

    def rating(self) -> Rating:
        """A game with no interval is for children, so it counts their right sums."""
        if self._state.rules.interval:
            return super().rating()
        own = [hand for hand in self.hands if hand.seat == self.seat]
        right, possible = review.right_sums(own)
        if not possible:
            return Rating(_("Right sums"), "–", 0, _("No hand could score."))
        best = sum(hand.grade == "best" for hand in own)
        words = ngettext("Found the biggest total in {n} hand.", "Found the biggest total in {n} hands.", best)
        invitation = _("Can you find a bigger total?") if right else _("Can you find a sum that scores?")
        return Rating(_("Right sums"), f"{right}/{possible}", 100 * right / possible, words if best else invitation)

    def next_label(self) -> str:
        return super().next_label() if self._state.rules.interval else _("Next one to try")

    def flawless_label(self) -> str:
        return super().flawless_label() if self._state.rules.interval else _("Every play was the best")

    def step_name(self) -> str:
        hand_number = self.hand.played.number + 1
        if self._state.rules.teams:
            return _("Game {game}, hand {number} of {count}", game=self.hand.race + 1, number=hand_number, count=HANDS)
        return _("Hand {number} of {count}", number=hand_number, count=HANDS)

    def heading(self) -> str:
        seat = self.seats[self.hand.seat]
        seconds = report.seconds_text(self.hand.seconds, self._state.rules.interval)
        if seat.is_you:
            return _("You took {seconds}\u00a0s", seconds=seconds)
        return _("{name} took {seconds}\u00a0s", name=who(seat), seconds=seconds)

    def scene(self, viewport: Viewport) -> Scene:
        played = self.hand.played
        draft = self.attempt.draft if self.attempt else Draft(played.play)
        return hand_scene(viewport, played.cards, draft, HandStyle("" if self.trying else None))

    def notes(self) -> Child:
        return report.tags(self.hand)

    def details(self) -> Child:
        hand = self.hand
        position = hand.position
        played = working(position, hand.made, [h("small", played_label(), " "), report.played_markup(hand)])
        best = None
        if hand.best and hand.missed:
            best = working(position, hand.best, [h("small", report.best_label(hand), " "), answer_markup(hand.best)])
        return best, played, h("p.note", discard_rule(position.interval)), report.refusals(hand)

    def spoken(self) -> str:
        hand = self.hand
        said = [aloud(self.step_name()), self._heading_aloud()]
        if self.attempt:
            return sentences(*said, str(self.attempt.task))
        if hand.played.play:
            said.append(_("Played {play}.", play=plays.expression(hand.played.play, spoken=True)))
        said.append(str(self.judgement()))
        if hand.best and hand.missed:
            said.append(_("Best: {play}.", play=answer_aloud(hand.best)))
        for play, claim in dict.fromkeys(hand.played.refused):
            said += _("Tried: {play}.", play=plays.expression(play, spoken=True)), really_makes(play, claim)
        return sentences(*said)

    def hidden_steps(self) -> tuple[int, ...]:
        return tuple(at for at, hand in enumerate(self.hands) if hand.seat == self.seat and self.hides_answer(at))

    def report(self) -> Html:
        return report.report(self._state, self.seats, self.hands, self.seat, self.hidden_steps())

    def judgement(self) -> Remark:
        hand = self.hand
        notes = [note for note in (_wrong_claim(hand), _jokers(hand)) if note]
        if hand.best is None:
            return Remark(_("This hand held no play."), notes)
        if not hand.missed:
            return Remark(_("Nothing beats this {total}.", total=hand.played.claim), notes, "best")
        if not hand.position.interval:
            return Remark(_better(hand), [why_better(hand.position, hand.best, hand.made), *notes], hand.grade)
        best, made = (hand.position.net(answer) for answer in (hand.best, hand.made))
        taken = f"({points(made)})" if made < 0 else points(made)
        exact = _("Exactly: {best} − {made} = {gap}.", best=points(best), made=taken, gap=points(hand.missed))
        why = why_better(hand.position, hand.best, hand.made)
        return Remark(worth_more(hand.missed), [why, *notes], hand.grade, exact)

    def _heading_aloud(self) -> str:
        seat = self.seats[self.hand.seat]
        seconds = report.seconds_text(self.hand.seconds, self._state.rules.interval)
        cards = ", ".join(card.name for card in self.hand.played.cards)
        if seat.is_you:
            return _("You took {seconds} seconds over {cards}.", seconds=seconds, cards=cards)
        return _("{name} took {seconds} seconds over {cards}.", name=who(seat), seconds=seconds, cards=cards)


def _better(hand: Hand) -> str:
    """Says that the hand held more, where discards cost nothing."""
    if hand.made.play:
        return _("{total} scores, and a bigger total is even better.", total=hand.made.total)
    return _("This hand holds a play that scores.")


def _question(hand: Hand) -> Remark:
    """Describes a mistake but not its answer. A wrong claim's cards are not named, as they may be the best."""
    if not hand.position.interval:
        return Remark(_better(hand), [how_to_try()], hand.grade)
    gap = points(hand.missed)
    if hand.wrong:
        exact = _("The wrong claim was worth {gap} less.", gap=gap)
    elif hand.made.play:
        exact = _("Playing {total} was worth {gap} less.", gap=gap, total=hand.made.total)
    else:
        exact = _("Throwing the hand in was worth {gap} less.", gap=gap)
    return Remark(worth_more(hand.missed), [how_to_try()], hand.grade, exact)


def _wrong_claim(hand: Hand) -> str:
    if not hand.wrong:
        return ""
    played = hand.played
    if played.verdict:
        outcome = _("The claim of {claim} was challenged, so it scored nothing.", claim=played.claim)
    else:
        outcome = _("The claim of {claim} went unchallenged, but earns nothing here.", claim=played.claim)
    return sentences(_("The play that was made is really {total}.", total=number(plays.total(played.play))), outcome)


def _jokers(hand: Hand) -> str:
    extras = [card.name for card in hand.played.cards[HAND_SIZE:]]
    if not (extras and hand.position.interval):
        return ""
    return ngettext(
        "Taking the {cards} cost a joker, which is not counted here.",
        "Taking the {cards} cost {n} jokers, which is not counted here.",
        len(extras),
        cards=listed(extras),
    )
