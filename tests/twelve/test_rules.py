"""The rules of Multiple of Twelve, one line at a time."""

import pytest

from game.core.errors import IllegalAction, InvalidAction
from game.twelve import plays, race
from game.twelve.cards import BY_CODE, DECK, discard_worth
from game.twelve.draft import Draft
from game.twelve.state import Played, Player
from tests.core.games import match_of

EXAMPLE = "6D*10H+6S*10C"


def cards(text):
    return tuple(BY_CODE[code] for code in text.split())


def holding(hand="6D 10H 6S 10C 2H", query="", moves=""):
    """A game in which seat 0 holds `hand`."""
    match = match_of("twelve", query)
    state = match.state
    match.state = state._replace(races=(state.race.with_player(state.race.players[0]._replace(hand=cards(hand))),))
    for action in moves.split():
        match.play(action)
    return match


def first(match):
    return match.state.race.players[0]


def refused(match, action, why):
    with pytest.raises(IllegalAction, match=why):
        match.play(action)


def throw_in_everything(match):
    while holders := [player for player in match.state.race.players if player.hand]:
        match.play(f"{match.state.race.clock + 10_000}:{holders[0].seat}:t")


class TestDealing:
    def test_two_extras_and_ten_hands_of_five(self):
        extras, hands = race.deal("a")
        assert (len(extras), [len(hand) for hand in hands]) == (2, [5] * 10)
        assert sorted([*extras, *(card for hand in hands for card in hand)]) == sorted(DECK)

    @pytest.mark.parametrize("players", [1, 2, 3])
    def test_everyone_starts_with_one(self, players):
        state = match_of("twelve", f"players={players}").state.race
        assert [player.hand for player in state.players] == list(race.deal("a")[1][:players])
        assert len(state.deck) == 10 - players

    def test_the_quicker_player_gets_more_and_a_held_hand_is_finished(self):
        match = match_of("twelve", "wait=0", ["0:1:t"] * 9)
        assert match.result is None
        refused(match, "0:1:t", "run out")
        match.play("0:0:t")
        assert [len(player.done) for player in match.state.players] == [1, 9]
        assert match.result

    def test_of_two_who_finish_at_one_instant_one_gets_the_last_hand(self):
        match = match_of("twelve", "wait=0", [*["0:0:t"] * 7, "5:1:t", "5:0:t"])
        assert [len(player.hand) for player in match.state.players] == [0, 5]

    def test_the_clock_never_runs_backwards(self):
        refused(holding(query="wait=0", moves="9:0:t"), "8:1:t", "backwards")


class TestPlays:
    @pytest.mark.parametrize(
        ("text", "total"),
        [
            ("7S", 7),
            ("JS+QC+KS", 30),
            ("AS", 1),
            ("AS!", 11),
            ("AS!+AC", 12),
            ("7H", -7),
            ("3H*4D", 12),
            (EXAMPLE, 120),
        ],
    )
    def test_worth(self, text, total):
        assert plays.total(plays.decode(text)) == total

    def test_a_play_scores_a_point_for_each_twelve_and_the_rest_is_discarded(self):
        player = first(holding(moves=f"1:0:c120={EXAMPLE}"))
        assert (player.gross, player.discards, player.hand) == (10, cards("2H"), race.deal("a")[1][2])

    @pytest.mark.parametrize(
        ("play", "why"),
        [
            ("6D*6S", "two black cards or two red"),
            ("6D*10H*2H", "never three"),
            ("6S+6S", "used once"),
            ("6S+6C", "6 of clubs is not in this hand"),
            ("", "Tap some cards"),
        ],
    )
    @pytest.mark.parametrize("check", ["referee", "challenge"])
    def test_what_is_no_play(self, play, why, check):
        refused(holding(query=f"check={check}"), f"1:0:c12={play}", why)

    @pytest.mark.parametrize(
        "action", ["1:0:c12=-6D*2H", "1:0:c12=(6S+6D)", "1:0:c12=6S!", "1:0:c-12=6D", "0:t", "1:0:t1"]
    )
    def test_there_is_no_way_to_write_brackets_or_a_subtracted_product(self, action):
        with pytest.raises(InvalidAction):
            holding().play(action)

    @pytest.mark.parametrize("claim", [0, 13, 156])
    def test_only_twelve_to_144_may_be_claimed(self, claim):
        refused(holding(), f"1:0:c{claim}=6D+6S", "multiple of twelve from 12 to 144")

    def test_no_limit(self):
        assert first(holding("KS QS KH QH 8D", "limit=none", "1:0:c192=KS*QS+KH*QH+8D")).gross == 16

    def test_seven_cards_may_make_three_products(self):
        assert first(holding("2S 3S 4H 5H 2D 5D 9C", moves="1:0:c36=2S*3S+4H*5H+2D*5D")).gross == 3


class TestStuck:
    @pytest.mark.parametrize("move", ["x0", "t"])
    def test_only_after_ten_seconds_whether_or_not_the_hand_holds_a_play(self, move):
        refused(holding(), f"9999:0:{move}", "1 s to go")
        assert holding(moves=f"10000:0:{move}").actions

    def test_the_wait_is_a_setting_and_starts_again_with_each_hand(self):
        refused(holding(query="wait=3", moves="3000:0:t"), "5999:0:t", "stuck players")

    def test_each_extra_joins_the_hand_and_costs_a_joker_at_once(self):
        match = holding(query="wait=0", moves="0:0:x1 0:0:x0")
        assert (first(match).hand[5:], first(match).pile) == (race.deal("a")[0][::-1], 40)
        match.play(f"0:0:c120={EXAMPLE}")
        assert first(match).discards[1:] == race.deal("a")[0][::-1]

    def test_an_extra_goes_to_the_first_comer_and_is_never_replaced(self):
        match = holding(query="wait=0", moves="7:1:x0 7:1:t")
        refused(match, "7:0:x0", "Too late")

    def test_a_hand_thrown_in_is_all_discarded(self):
        player = first(holding(moves="10000:0:t"))
        assert (player.pile, player.gross, len(player.hand)) == (34, 0, 5)


class TestScoring:
    def test_an_ace_in_the_pile_is_eleven(self):
        assert discard_worth(cards("AS KH 2C")) == 23

    @pytest.mark.parametrize(
        ("pile", "interval", "net"), [("9S", 20, -1), ("KS 9S", 20, -1), ("KS QS", 20, -2), ("KS 9S", 10, -3)]
    )
    def test_only_whole_intervals_of_the_whole_pile_count(self, pile, interval, net):
        hands = tuple(Played(0, (card,), (), 0, 0, 0) for card in cards(pile))
        assert Player(0, (), 0, done=hands, jokers=1).net(interval) == net

    def test_the_higher_net_score_wins_even_if_negative(self):
        result = match_of("twelve", "wait=0", [*["0:1:t"] * 9, "0:0:t"]).result
        assert result.scores[1] < result.scores[0] < 0
        assert result.winners == (0,)

    def test_equal_scores_are_a_draw(self):
        games = (match_of("twelve", f"wait=0&seed={k}", ["0:0:t", "0:1:t"] * 5).result for k in range(30))
        assert next(result for result in games if result.scores[0] == result.scores[1]).winners == ()

    def test_solo_plays_all_ten_hands(self):
        match = match_of("twelve", "players=1&timed=off&check=challenge")
        throw_in_everything(match)
        assert (len(first(match).done), match.result.winners) == (10, ())

    def test_teams_play_two_games_and_add_their_net_scores(self):
        match = match_of("twelve", "teams=on")
        assert [player.seat for player in match.state.race.players] == [0, 2]
        refused(match, "0:1:t", "not playing")
        refused(match, "0:0:n", "once the first is over")
        throw_in_everything(match)
        assert match.result is None
        match.play("0:0:n")
        assert [player.seat for player in match.state.race.players] == [1, 3]
        assert match.state.race.extras != match.state.races[0].extras
        throw_in_everything(match)
        scores = match.result.scores
        assert scores[2] + scores[3] > scores[0] + scores[1]
        assert match.result.winners == (2, 3)


class TestChecking:
    def test_the_referee_refuses_a_wrong_claim_and_holds_that_player_for_two_seconds(self):
        match = holding(query="wait=0", moves=f"100:0:c108={EXAMPLE}")
        assert (first(match).hand, first(match).gross) == (cards("6D 10H 6S 10C 2H"), 0)
        for move in (f"c120={EXAMPLE}", "t", "x0"):
            refused(match, f"2099:0:{move}", "two seconds")
        match.play("200:1:t")
        match.play(f"2100:0:c120={EXAMPLE}")
        assert first(match).gross == 10

    def test_there_is_no_challenging_the_referee(self):
        refused(holding(moves=f"1:0:c120={EXAMPLE}"), "2:1:q0.0", "referee checks")

    def test_a_bluff_stands_until_it_is_challenged_and_then_its_cards_are_discards(self):
        match = holding(query="check=challenge", moves=f"1:0:c144={EXAMPLE}")
        assert (first(match).gross, first(match).pile) == (12, 2)
        match.play("2:1:q0.0")
        assert (first(match).gross, first(match).pile, match.state.players[1].net(20)) == (0, 34, 0)

    def test_a_wrong_challenge_costs_a_point_and_a_play_is_challenged_once(self):
        match = holding(query="check=challenge&players=3", moves=f"1:0:c120={EXAMPLE}")
        refused(match, "2:0:q0.0", "opponent's play")
        match.play("2:1:q0.0")
        assert [player.net(20) for player in match.state.players] == [10, -1, 0]
        refused(match, "3:2:q0.0", "only once")

    def test_challenges_stay_open_until_the_sheet_is_accepted(self):
        match = holding(query="check=challenge", moves=f"1:0:c144={EXAMPLE}")
        refused(match, "2:0:a", "every hand")
        throw_in_everything(match)
        assert match.result is None
        assert match.game.apply(match.state, "999999:1:q0.0").players[0].gross == 0
        match.play("999999:0:a")
        refused(match, "999999:1:q0.0", "over")


class TestDraft:
    six, ten, black, ace, other_ace = cards("6D 10H 6S AS AC")

    def test_times_joins_the_next_card_to_the_last(self):
        assert plays.encode(Draft().tap(self.black).tap(self.six).times().tap(self.ten).play) == "6S+6D*10H"

    def test_a_second_tap_takes_a_card_back_and_frees_its_partner(self):
        assert plays.encode(Draft().join(self.six, self.ten).tap(self.six).play) == "10H"

    def test_cards_already_picked_can_be_joined(self):
        draft = Draft().tap(self.six).tap(self.black).tap(self.ten)
        assert plays.encode(draft.join(self.ten, self.six).play) == "6S+10H*6D"

    def test_each_ace_is_chosen_on_its_own(self):
        assert plays.encode(Draft().tap(self.ace).flip().times().tap(self.other_ace).play) == "AS!*AC"

    def test_what_cannot_be_built_says_why(self):
        product = Draft().join(self.black, self.ace)
        for attempt, why in [
            (lambda: Draft().join(self.six, self.black), "two black cards or two red"),
            (product.times, "never three"),
            (lambda: product.join(self.ace, self.other_ace), "never three"),
            (Draft().times, "Pick a card first"),
            (Draft().flip, "Pick an ace"),
        ]:
            with pytest.raises(IllegalAction, match=why):
                attempt()
