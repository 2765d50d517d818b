"""Walking through a race, hand by hand."""

from game.table.errors import IllegalAction
from game.table.match import Match
from game.table.review import listed
from game.twelve import plays, review, solver
from game.twelve.cards import HAND_SIZE, discard_worth
from game.twelve.draft import Draft
from game.twelve.plays import Play, cards_in, expression
from game.twelve.review import Hand
from game.twelve.state import Meet
from game.views.common import charts, widgets
from game.views.common.charts import Series
from game.views.common.html import Child, Html, h, join
from game.views.common.ranking import answer_markup, points
from game.views.common.scene import Scene, Viewport
from game.views.common.walk import Remark, Walk, accuracy_text, badge, remark, try_button
from game.views.twelve.hand import cards_markup, hand_scene, play_markup

_TASK = Remark("Your turn.", ["Pick cards to build a play, with × between two of one colour, then check it."])


class CardWalk(Walk):
    kind = "cards"

    def __init__(self, match: Match[Meet]) -> None:
        self.hands, self.rules = review.review(match), match.state.rules
        super().__init__(match, [hand.seat for hand in self.hands], [hand.grade for hand in self.hands])
        self.draft = Draft()
        self.go(self.owners.index(self.seat))

    @property
    def hand(self) -> Hand:
        return self.hands[self.at]

    def go(self, at: int, *, trying: bool = False) -> None:
        super().go(at, trying=trying)
        self.draft = Draft()

    def accuracy(self, seat: int) -> float | None:
        return review.accuracy_of(self.hands, seat)

    def place(self, at: int) -> str:
        hand = self.hands[at]
        number = f"{hand.played.number + 1} of 10"
        return f"Game {hand.race + 1}, hand {number}" if self.rules.teams else f"Hand {number}"

    def scene(self, viewport: Viewport) -> Scene:
        played = self.hand.played
        return hand_scene(
            viewport, played.cards, self.draft if self.trying else Draft(played.play), pressable=self.trying
        )

    def panel(self) -> Html:
        hand = self.hand
        head = h(
            "header",
            h("p.note", self.place(self.at), _tags(hand)),
            h("h2", widgets.player(self.seats[hand.seat]), f" took {hand.seconds:.1f}\u00a0s"),
        )
        if self.trying:
            return join(head, self._tools(), remark(self.reply or _TASK))
        return join(head, remark(self._judged()), _side_by_side(hand))

    def spoken(self) -> str:
        hand = self.hand
        cards = ", ".join(card.name for card in hand.played.cards)
        head = f"{self.place(self.at)}. {self.seats[hand.seat].name} took {hand.seconds:.1f} seconds over {cards}."
        if self.trying:
            return f"{head} {_TASK}"
        played = f" Played {expression(hand.played.play, spoken=True)}." if hand.played.play else ""
        best = (
            f" Best: {expression(solver.readable(hand.best.play), spoken=True)}." if hand.best and hand.missed else ""
        )
        return f"{head}{played} {self._judged()}{best}"

    def press(self, key: str) -> str:
        if key == "check":
            self.reply = self._tried(self.draft.play)
            return str(self.reply)
        return self.drag(key, key)

    def drag(self, key: str, onto: str) -> str:
        try:
            self.draft, self.reply = self._edited(key, onto), None
        except IllegalAction as error:
            self.reply = Remark("Not like that.", [str(error)])
            return str(self.reply)
        return (expression(self.draft.play, spoken=True) or "No cards picked") + " times" * self.draft.joining

    def report(self) -> Html:
        own = [(at, hand) for at, hand in enumerate(self.hands) if hand.seat == self.seat]
        labels = [str(hand.played.number + 1) for _, hand in own]
        made = Series("Played", [hand.decision.chosen if hand.decision else self._dead(hand) for _, hand in own])
        best = Series("Best", [hand.decision.best if hand.decision else self._dead(hand) for _, hand in own])
        times = Series("Seconds", [hand.seconds for _, hand in own])
        note = h(
            "p.note", f"Net points are a play’s points, less one for every {self.rules.interval} that it discards."
        )
        return join(
            h("section.card.whole", h("h2", "Hand by hand"), h("ol.hands", (_row(*one) for one in own)), note),
            h(
                "section.card",
                charts.bar_chart("Net points for each hand", "Hand", labels, [made, best], figure=points),
            ),
            h("section.card", charts.bar_chart("Seconds for each hand", "Hand", labels, [times])),
            len(self.seats) > 1 and h("section.card.whole", h("h2", "Everyone"), self._everyone()),
        )

    def _dead(self, hand: Hand) -> float:
        return -discard_worth(hand.played.cards) / self.rules.interval

    def _everyone(self) -> Html:
        def row(number: int, net: int) -> tuple[Child, ...]:
            own = [hand for hand in self.hands if hand.seat == number]
            pace, missed = sum(hand.seconds for hand in own) / len(own), sum(hand.missed for hand in own)
            accuracy = accuracy_text(self.accuracy(number))
            return widgets.player(self.seats[number]), accuracy, f"{pace:.1f} s", points(missed), widgets.signed(net)

        rows = (row(player.seat, player.net(self.rules.interval)) for player in self.match.state.players)
        return widgets.table("Every player’s figures", ("Player", "Accuracy", "A hand", "Missed", "Net"), rows)

    def _edited(self, key: str, onto: str) -> Draft:
        if not key.startswith("card:"):
            return self.draft.times() if key == "times" else self.draft.flip() if key == "flip" else Draft()
        first, second = (self.hand.played.cards[int(one.removeprefix("card:"))] for one in (key, onto))
        return self.draft.tap(first) if first == second else self.draft.join(first, second)

    def _tools(self) -> Html:
        draft = self.draft
        built = [play_markup(draft.play), " ×" * draft.joining] if draft.play else h("span.note", "No cards picked yet")
        tools = (
            try_button("×", "times", aria_label="Times", aria_pressed=draft.joining),
            try_button("1 or 11", "flip", aria_disabled=draft.ace is None),
            try_button("Clear", "clear"),
            try_button("Check", "check", "primary"),
        )
        return join(h("p.built", h("span", built)), h("div.actions.tools", tools))

    def _judged(self) -> Remark:
        hand = self.hand
        played, best, grade = hand.played, hand.best, hand.grade
        lines = [_slip(hand)] if hand.wrong else []
        if extras := played.cards[HAND_SIZE:]:
            jokers = "a joker" if len(extras) == 1 else "two jokers"
            lines.append(
                f"Taking the {listed([card.name for card in extras])} cost {jokers}, which is not counted here."
            )
        if best is None:
            return Remark("This hand held no play.", lines)
        if grade == "best":
            return Remark(f"Nothing beats this {played.claim}.", lines, grade)
        left = discard_worth(played.cards) - discard_worth(cards_in(played.play))
        if hand.wrong or not played.play:
            why = f"The hand could make {best.total}."
        elif best.total == played.claim:
            why = f"The same total can use up more of the hand: it discards {best.left}, not {left}."
        elif best.total < played.claim:
            why = f"{best.total} scores less but discards only {best.left}, against {left}."
        else:
            why = f"{best.total} scores {best.points}, against {played.claim // 12} for {played.claim}."
        return Remark(f"Missed {_net(hand.missed)}.", [why, *lines], grade)

    def _tried(self, play: Play) -> Remark:
        """How a second try compares with the first and with the best, which it doesn't give away."""
        hand, total = self.hand, plays.total(play)
        if not play:
            return Remark("Pick some cards first.")
        decision = review.judge(hand.played.cards, play, total, self.rules)
        if not (plays.scores(total, self.rules.limit) and decision and hand.decision):
            wanted = f"12, 24 and so on{f', up to {self.rules.limit}' if self.rules.limit else ''}"
            return Remark(f"That makes {widgets.signed(total)}, which doesn’t score.", [f"Look for {wanted}."])
        headline = f"That makes {total}, for {_net(decision.chosen)}."
        if not decision.cost:
            return Remark(headline, ["Nothing beats it."], "best")
        against = "Better than in the game" if decision.chosen > hand.decision.chosen else "No better than in the game"
        return Remark(headline, [f"{against}, and {points(decision.cost)} short of the best."], review.grade(decision))


def _net(amount: float) -> str:
    return f"{points(amount)} net point{'s' * (points(amount) != '1')}"


def _slip(hand: Hand) -> str:
    fate = (
        "was challenged, so it scored nothing" if hand.played.verdict else "went unchallenged, but earns nothing here"
    )
    return (
        f"The sum is really {widgets.signed(plays.total(hand.played.play))}. The claim of {hand.played.claim} {fate}."
    )


def _tags(hand: Hand) -> Html:
    played = hand.played
    words = ("Hinted" * played.hinted, "Extra" * (len(played.cards) > HAND_SIZE), played.verdict.capitalize())
    return join([" ", h("span.tag", word)] for word in words if word)


def _played(hand: Hand) -> Html:
    played = hand.played
    if not played.play:
        return join("Thrown in")
    return join(play_markup(played.play), " ", h("b.term", f"{'≠' if hand.wrong else '='} {played.claim}"))


def _best(hand: Hand) -> Html:
    return answer_markup(hand.best) if hand.best else join("No play")


def _side_by_side(hand: Hand) -> Html:
    def entry(label: str, play: Html, net: float | None) -> Html:
        return h("div", h("dt", label), h("dd", h("span", play), net is not None and h("span.note", _net(net))))

    decision = hand.decision
    best = entry("Best", _best(hand), decision.best) if decision and decision.cost else None
    return h("dl.plays", entry("Played", _played(hand), decision.chosen if decision else None), best)


def _row(at: int, hand: Hand) -> Html:
    number = hand.played.number + 1
    show = widgets.button(number, "show", "small", id=f"hand-{at}", data_at=at, aria_label=f"Show hand {number}")
    missed = f" missed {points(hand.missed)}" if hand.missed else ""
    best = _best(hand) if hand.grade != "best" else "As played"
    return h(
        "li",
        show,
        h("p.held", cards_markup(hand.played.cards), h("span.note", f" {hand.seconds:.1f}\u00a0s"), _tags(hand)),
        h("p", h("small", "Played "), _played(hand)),
        h("p", h("small", "Best "), best),
        h("p.judged", hand.grade and badge(hand.grade), h("span.note", missed)),
    )


async def walk(match: Match[Meet]) -> Walk:
    return CardWalk(match)
