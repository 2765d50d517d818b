"""Playing Multiple of Twelve: the play that one person is building, and the moves that they submit."""

from game.core.errors import IllegalAction
from game.core.messages import _
from game.play.master import Move
from game.play.real_time import RealTimeMaster
from game.twelve import actions, plays, race
from game.twelve.actions import intent
from game.twelve.draft import Draft, read_draft
from game.twelve.state import GameState, Player, Refused
from game.twelve.typed_total import TypedTotal

PAGE = 12  # Totals on the pad at once.
PAGES = plays.HIGHEST_TOTAL // 12 // PAGE + 1


def total_at(page: int, key: int) -> int:
    """The total that a key of the pad claims."""
    return 12 * (page * PAGE + key + 1)


def leader(state: GameState) -> int | None:
    """The seat that is ahead in this race on net score, if one is."""
    nets = {player.seat: player.net(state.rules.interval) for player in state.race.players}
    best = [seat for seat, net in nets.items() if net == max(nets.values())]
    return best[0] if len(best) == 1 < len(nets) else None


class Racer:
    """One person in a race. A card is given by its index in the hand. A refused move raises IllegalAction."""

    def __init__(self, master: RealTimeMaster[GameState], seat: int) -> None:
        self.master = master
        self.seat = seat
        self.page = 0  # With no limit: which dozen of totals is on the pad.
        self.typed = TypedTotal(master.state.rules.limit)
        self._last_intent = ""
        hand_number, _colon, text = master.active.draft(seat).partition(":")
        kept = hand_number == str(self.player.number)
        self.draft = read_draft(text, self.player.hand, master.state.rules.level) if kept else Draft()

    @property
    def player(self) -> Player:
        player = self.master.state.race.player(self.seat)
        assert player
        return player

    @property
    def seconds_to_wait(self) -> int:
        """Seconds until this player counts as stuck."""
        return max(0, -((self.master.time - self.master.state.stuck_at(self.player)) // 1000))

    @property
    def seconds_face_down(self) -> int:
        """Seconds until a handicap lets this player see their hand."""
        return max(0, -((self.master.time - self.player.dealt) // 1000)) if self.player.hand else 0

    @property
    def is_held(self) -> bool:
        return self.master.time < self.player.held_until

    @property
    def open_play(self) -> tuple[int, int] | None:
        """The rival's last play, if it may be challenged: the rival's seat and the play's index."""
        return race.last_open_play(self.master.state, self.seat)

    @property
    def refused(self) -> Refused | None:
        """The claim that the referee last refused, as long as the picked cards are still that play."""
        last = self.player.refused[-1:]
        return last[0] if last and Draft(last[0].play) == self.draft else None

    def objection(self) -> str:
        """Why the intent last handed in would not be allowed now, or "" if it would."""
        master = self.master
        if not self._last_intent:
            return ""
        try:
            master.game.apply(
                master.state, master.game.action_for(master.state, self.seat, self._last_intent, master.time)
            )
        except IllegalAction as error:
            return str(error)
        return ""

    def notice(self, move: Move[GameState]) -> None:
        """Call after every move, by any player. It clears the draft when this player's hand ends."""
        was = move.before.race.player(self.seat)
        if was and len(was.done) != len(self.player.done):
            self.draft = Draft()
            self.page = 0
            self.typed.clear()

    def check_hand(self) -> None:
        race.check_hand(self.player, self.master.time)

    def tap(self, first: int, second: int | None = None) -> None:
        """Pick a card or put it back or, given a second, multiply the two."""
        hand = self.player.hand
        if max(first, second or 0) >= len(hand):
            return  # The hand changed between the touch and its release.
        try:
            self._build(self.draft.tap(hand[first]) if second is None else self.draft.join(hand[first], hand[second]))
        except IllegalAction:
            self._build(self.draft._replace(joining=False))
            raise

    def times(self) -> None:
        self._build(self.draft.times())

    def flip(self) -> None:
        self._build(self.draft.flip())

    def clear(self) -> None:
        self._build(Draft())

    def _build(self, draft: Draft) -> None:
        """Check and save a draft. It is saved with its hand's number, so it expires when the hand ends."""
        self.draft = draft.checked(self.master.state.rules.level)
        self.master.active.save_draft(self.seat, f"{self.player.number}:{draft}")

    def _hand_in(self, new_intent: str) -> None:
        self._last_intent = new_intent
        self.master.act(self.seat, new_intent)

    def turn_page(self) -> None:
        if self.master.state.rules.limit is None:
            self.page = (self.page + 1) % PAGES

    def claim(self, key: int) -> None:
        self.claim_total(total_at(self.page, key))

    def claim_total(self, total: int) -> None:
        self._hand_in(intent(actions.CLAIM, total, play=self.draft.play))

    def take_extra(self, index: int) -> None:
        self._hand_in(intent(actions.EXTRA, index))

    def throw_in(self) -> None:
        self._hand_in(actions.THROW_IN)

    def challenge(self, play: tuple[int, int] | None) -> None:
        """Challenge the play that the player was looking at, whatever has been played since."""
        if play is None and self.master.state.rules.challenge:
            raise IllegalAction(_("No last play is open to challenge. Earlier ones are in the menu."))
        self._hand_in(intent(actions.CHALLENGE, *(play or (0, 0))))

    def ask_for_hint(self) -> None:
        if not self.master.active.coaching:
            raise IllegalAction(_("Hints wait until this game is over."))
        if self.player.hint_step < race.HINT_STEPS:
            self._hand_in(actions.HINT)
