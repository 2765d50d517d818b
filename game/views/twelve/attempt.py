"""A try at a hand, with the answer hidden."""

from game.core.errors import IllegalAction
from game.core.messages import _, ngettext, number, sentences
from game.core.review import Decision
from game.twelve import plays
from game.twelve.draft import Draft
from game.twelve.plays import Play
from game.twelve.position import CardPosition
from game.twelve.solver import Answer
from game.views.markup.html import Html, h, join
from game.views.markup.remarks import Remark, press_button, remark
from game.views.twelve import slips
from game.views.twelve.answers import points
from game.views.twelve.hand import play_markup
from game.views.twelve.sum_picture import in_words, sum_picture
from game.views.twelve.working import worth_aloud


class CardAttempt:
    def __init__(self, position: CardPosition, in_game: Answer | None = None, task: Remark | None = None) -> None:
        """`in_game` is what was played at the time, if the hand comes from a game."""
        self.position = position
        self.in_game = in_game
        self.draft = Draft()
        self.tried: Answer | None = None  # The play of the last claim, if its total was right.
        self._wrong: Play = ()  # The last play whose total was wrongly claimed, or did not score.
        self.said = self.task = task or Remark(_("Your turn."), [how_to_try()])

    @property
    def has_verdict(self) -> bool:
        return self.said is not self.task

    @property
    def pictured(self) -> Play:
        """The play to show a picture of: a wrong one, until its cards are changed."""
        return self._wrong if Draft(self._wrong) == self.draft else ()

    def put_picture_away(self) -> None:
        self._wrong = ()

    def picture_in_words(self) -> str:
        return in_words(self.pictured) if self.pictured else ""

    def press(self, key: str) -> str:
        """``card:2``, ``times``, ``flip``, ``clear`` or ``check``. Returns what to tell a screen reader."""
        if key == "check":
            self.said = self._check()
            return sentences(str(self.said), self.picture_in_words())
        return self.drag(key, key)

    def drag(self, key: str, onto: str) -> str:
        try:
            self.draft = self.draft.after(self.position.hand, key, onto).checked(self.position.level)
            self.said = self.task
            self.put_picture_away()
        except IllegalAction as error:
            self.said = Remark(_("Try another way."), [str(error)])
            return str(self.said)
        if not self.draft.play:
            return _("No cards picked")
        spoken = plays.expression(self.draft.play, spoken=True)
        return _("{play} times", play=spoken) if self.draft.joining else spoken

    def claim(self, total: int) -> Remark:
        """Like Check, except that the player must say what the cards make. `tried` is set if they are right."""
        play = self.draft.play
        self.tried = None
        self.put_picture_away()
        if not play:
            return Remark(_("Tap some cards first. Then tap what they make."))
        if plays.total(play) != total:
            interval = self.position.interval
            self._wrong = () if slips.is_too_low_to_show(play, interval) else play
            return Remark(slips.what_it_makes(play, total, interval))
        self.tried = self.position.answer(play)
        if self.position.interval is None:
            return self._right(self.tried)
        decision = self.position.judge(self.tried)
        if not (decision and decision.is_mistake):
            return Remark(_("You found it! Nothing beats that."), [worth_aloud(self.position, self.tried)], "best")
        scores_less = self.tried.points < self.position.answers[0].points
        why = _("Another play scores more.") if scores_less else _("Another play leaves less to discard.")
        return Remark(_("That makes {total}, but there is better.", total=total), [why], decision.grade)

    def _right(self, tried: Answer) -> Remark:
        """Where discards cost nothing, every right sum is right."""
        headline = sentences(_("Right!"), scores_aloud(tried))
        if tried.points < self.position.answers[0].points:
            return Remark(headline, [_("A bigger total is hiding here. That would be even better!")])
        return Remark(headline, [_("You found it! Nothing beats that.")], "best")

    def panel(self) -> Html:
        draft = self.draft
        level = self.position.level
        built = (
            [play_markup(draft.play), draft.joining and " ×"]
            if draft.play
            else h("b", _("Can you find the best play?"))
        )
        tools = (
            level.products > 0 and press_button("×", "times", aria_label=_("Times"), aria_pressed=draft.joining),
            level.has_aces and press_button(_("1 or 11"), "flip", aria_disabled=draft.ace is None),
            press_button(_("Clear"), "clear"),
            press_button(_("Check"), "check", "primary"),
        )
        picture = bool(self.pictured) and sum_picture(self.pictured)
        return join(h("p.built", h("span", built)), h("div.actions.tools", tools), picture, remark(self.said))

    def _check(self) -> Remark:
        """Compare a try with the game's play and with the best one, without revealing the best."""
        position = self.position
        play = self.draft.play
        if not play:
            return Remark(_("Pick some cards first."))
        tried = position.answer(play)
        decision = position.judge(tried)
        if not (tried.points and decision):
            self._wrong = play
            headline = _("That makes {total}, which doesn’t score.", total=number(plays.total(play)))
            if position.limit:
                return Remark(headline, [_("Look for 12, 24 and so on, up to {limit}.", limit=position.limit)])
            return Remark(headline, [_("Look for 12, 24 and so on.")])
        if position.interval is None:
            return self._right(tried)
        headline = self._not_yet(decision) if decision.is_mistake else _("You found it! Nothing beats that.")
        short = _("The best play is worth {points} more.", points=points(decision.cost)) if decision.is_mistake else ""
        makes = _("That makes {total}.", total=tried.total)
        return Remark(headline, [sentences(makes, worth_aloud(position, tried))], decision.grade, short)

    def _not_yet(self, decision: Decision) -> str:
        if self.in_game is None:
            return _("There is a better one.")
        if decision.chosen > self.position.net(self.in_game):
            return _("Better than in the game, but not the best yet.")
        return _("No better than in the game.")


def scores_aloud(answer: Answer) -> str:
    return ngettext("{total} scores {n} point.", "{total} scores {n} points.", answer.points, total=answer.total)


def how_to_try() -> str:
    return _("Pick cards, then press Check.")
