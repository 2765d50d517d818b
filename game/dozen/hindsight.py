"""The best score that a Plink's dice allowed, to a player who knew every roll in advance."""

from collections.abc import Sequence

from game.core.chance import dice_pair
from game.core.match import Match
from game.dozen.board import ONE_DIE_HOLES, all_holes, legal_fills
from game.dozen.state import DiceState


def best_score(match: Match[DiceState]) -> int:
    """A seed's dice go on past the roll that ended the game. Of real dice, only the rolls that were made are known."""
    rules = match.state.rules
    throws: list[Sequence[Sequence[int]]]  # For each roll, the dice that could have been used.
    if rules.own_dice:
        throws = [[tuple(map(int, faces))] for faces in match.facts.rolls]
    else:
        pairs = (dice_pair(rules.seed, number) for number in range(rules.size))
        throws = [[pair, pair[:1]] for pair in pairs]
    board = all_holes(rules.size)
    least_open = sum(board)
    reached = {board}
    for choices in throws:
        reached = {
            holes - fill
            for holes in reached
            for dice in choices
            if len(dice) == 2 or (rules.one_die and holes <= ONE_DIE_HOLES)
            for fill in legal_fills(holes, sum(dice))
        }
        least_open = min([least_open, *map(sum, reached)])
    return sum(board) - least_open
