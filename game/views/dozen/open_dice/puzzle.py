"""A board of open dice as a puzzle: in a stage of Learn, or from a worksheet."""

import math
from collections.abc import Mapping

from game.core.chance import read_seed
from game.core.errors import BadOption, IllegalAction
from game.core.messages import _, listed
from game.core.options import serialize
from game.core.seats import LONE
from game.dozen import plink, turns
from game.dozen.board import NONE, Holes, sum_text
from game.dozen.open_dice import dealing, reasoning
from game.dozen.open_dice.game import OpenDice, OpenState, holes_of, take_back_action
from game.dozen.open_dice.reasoning import Mistake
from game.dozen.plink import GRADE, OPEN
from game.play.puzzle_run import Verdict
from game.views.dozen import keys
from game.views.dozen.board import draw_board, least_height
from game.views.dozen.open_dice import words
from game.views.dozen.open_dice.layout import board_of, draw_rolls
from game.views.dozen.open_dice.picking import Picking
from game.views.dozen.room import puzzle_room, stack
from game.views.kit.puzzle import Puzzle
from game.views.markup.html import Html
from game.views.markup.remarks import Remark
from game.views.scenes.finger import ON_HOLE, point_at
from game.views.scenes.scene import Scene, Viewport

_RULES = OpenDice(plink.GAME)
# The least room for one roll's button.
_ROLL_WIDTH = 50
_ROLL_HEIGHT = 58


class OpenPuzzle(Puzzle):
    kind = "dice.learning"
    _lit: Holes  # The holes that a hint points out.
    _wrong: Holes  # The fill that a hint says to take back.

    def __init__(self, fields: Mapping[str, str], instruction: str = "", *, shows_how: bool = False) -> None:
        """If it `shows_how`, the next deduction is always given, and a finger points at what to tap."""
        super().__init__(Remark(instruction or _("Use every roll, and fill every hole.")))
        if not fields.get("seed"):
            raise BadOption(_("This puzzle has no seed. Give one, as in seed=friday."))
        seed = read_seed(fields["seed"])
        size = int(turns.HOLES.read(fields.get("holes", serialize(turns.HOLES.default))))
        grade = str(GRADE.read(fields.get("grade", dealing.ANY)))
        self._fields = {"game": _RULES.name, "dice": OPEN, "holes": str(size), "grade": grade, "seed": seed}
        self.board = dealing.deal(seed, size, grade)
        self._shows_how = shows_how
        self._begin()
        if shows_how:
            self.said = self.task = Remark(self.task.headline, self._opening_lines())

    def _opening_lines(self) -> list[str]:
        """The rest of a long reason follows the first tap."""
        return self._point_out()[:1]

    def _begin(self) -> None:
        self._picking = Picking(OpenState(self.board))
        self._move_to(OpenState(self.board))

    def _move_to(self, state: OpenState) -> None:
        """Each step has hints of its own."""
        self.state = state
        self._picking.follow(state)
        self._lit = NONE
        self._wrong = NONE
        self.hints = 0

    @property
    def fields(self) -> dict[str, str]:
        return dict(self._fields)

    # What it shows

    def describe(self) -> str:
        return words.describe(self.state)

    def scene(self, viewport: Viewport) -> Scene:
        room = puzzle_room(viewport, 1.3)
        area = room.area
        picking = self._picking
        count = len(picking.rolls)
        height = room.grown(_ROLL_HEIGHT, 1.25)
        columns = math.ceil(count / max(1, area.h // height))
        if room.sideways and area.w - 76 * columns >= room.grown(150, 1.5):
            rows = math.ceil(count / columns)
            left, rolls = area.columns(None, 76 * columns, gap=6)
            (slab,) = stack(left, least_height(viewport, room.zoom, left.w, self.board.size), None)
            rolls = rolls._replace(h=max(rolls.h, height))
        else:
            rows = math.ceil(count / max(1, area.w // _ROLL_WIDTH))
            slab, rolls = stack(
                area, least_height(viewport, room.zoom, area.w, self.board.size), None, 4 + height * rows
            )
        whole = room.sketch(slab, rolls)
        sketch = whole.part(whole.area, _(LONE))
        # While the finger is on a roll, no other roll is lit, and its holes are not yet marked.
        waits = self.points_the_way and self._awaits_roll
        draw_rolls(sketch, rolls, rows, picking.rolls, picking.fills, -1 if waits else picking.chosen)
        rings = dict.fromkeys(NONE if waits else self._lit, "best") | dict.fromkeys(self._wrong, "refused")
        board = board_of(self.board, picking.fills)._replace(seat=picking.chosen, picked=picking.picked, rings=rings)
        draw_board(sketch, slab, board)
        if not self.points_the_way:
            return sketch.scene
        return point_at(sketch.scene, viewport, self._pointed_at(), on_piece=ON_HOLE)

    @property
    def points_the_way(self) -> bool:
        return self._shows_how and not self.is_over and bool(self._lit or self._wrong)

    @property
    def _awaits_roll(self) -> bool:
        """Whether the fill that is pointed out needs another roll than the chosen one."""
        return bool(self._lit) and self._picking.roll != sum(self._lit)

    def _pointed_at(self) -> str:
        picking = self._picking
        if self._wrong:
            return f"hole:{max(self._wrong)}"
        if self._awaits_roll:
            waiting = (at for at, roll in enumerate(picking.rolls) if roll == sum(self._lit) and not picking.fills[at])
            return f"roll:{next(waiting)}"
        return f"hole:{max((picking.picked - self._lit) or (self._lit - picking.picked))}"

    def key_command(self, code: str) -> str:
        return keys.OPEN_KEYS.get(code, "")

    def key_sheet(self) -> Html:
        return keys.open_sheet(self.key_layout)

    # What the player does

    def _press(self, command: str, onto: str) -> str:
        kind, _colon, number = command.partition(":")
        try:
            action = self._tap(kind, int(number or 0))
        except IllegalAction as error:
            return self._say(str(error))
        if action:
            return self._play(action)
        return self._say(self._prompt(), *(self._point_out() if self._shows_how else ()))

    def _tap(self, kind: str, number: int) -> str:
        """The action that a press makes, or "" if it only changes what is picked."""
        picking = self._picking
        if kind == "hole":
            if number in self._lit and not picking.picked:
                picking.choose_total(sum(self._lit))
            return picking.tap_hole(number)
        if kind == "roll":
            return picking.tap_roll(number)
        if kind == "step":
            picking.step(number)
        elif picking.picked or not self.state.made:
            picking.picked = NONE
        else:
            return take_back_action(self._wrong or self.state.made[-1])
        return ""

    def _play(self, action: str) -> str:
        holes = holes_of(action)
        self._move_to(_RULES.apply(self.state, action))
        if self.state.solved:
            return self._judge(Remark(_("Every hole is yours. You win!")), Verdict("best"))
        if _RULES.is_take_back(action):
            done = _("Took back {holes}.", holes=sum_text(holes))
            # Trying a way is how a hard puzzle is solved, so there it is not marked wrong.
            if holes not in self.board.solution and reasoning.grade_of(self.board) != "hard":
                self.on_verdict(Verdict("wrong"))
        else:
            done = _("Filled {holes}.", holes=sum_text(holes))
        return self._say(done, *(self._point_out() if self._shows_how else [self._prompt()]))

    def _say(self, headline: str, *lines: str) -> str:
        self.said = Remark(headline, lines)
        self.status = "open"
        return str(self.said)

    def _prompt(self) -> str:
        left = self.state.left
        roll = self._picking.roll
        if picked := self._picking.picked:
            holes = sum_text(picked)
            return _(
                "{holes} so far. Pick {rest} more to make {roll}.", holes=holes, rest=roll - sum(picked), roll=roll
            )
        if not left.ways(roll):
            return _("You can’t make {roll} now. Tap a marble to take it back.", roll=roll)
        if len(left.rolls) > 1:
            return _("Pick holes that make {roll}, or pick another roll.", roll=roll)
        return _("Pick holes that make {roll}.", roll=roll)

    # Help

    def _clear(self) -> None:
        self._picking.picked = NONE
        if self.is_over:
            self._begin()

    def _point_out(self) -> list[str]:
        """Light the next fill, or the one to take back, and say why."""
        advice = reasoning.advice(self.board, self.state.made)
        if isinstance(advice, Mistake):
            self._wrong = advice.fill
        else:
            self._lit = advice.fill
        return words.advice_lines(self.state, advice)

    def _hint(self) -> Remark:
        """The first hint says where to look. The next gives the deduction and its reason."""
        advice = reasoning.advice(self.board, self.state.made)
        if not isinstance(advice, Mistake) and self.hints == 1 and not self._shows_how:
            if advice.hole:
                return Remark(_("Look at hole {hole}. Which rolls can fill it?", hole=advice.hole))
            self._picking.choose_total(sum(advice.fill))
            return Remark(_("Look at the {roll}. How many ways can you make it?", roll=sum(advice.fill)))
        first, *rest = self._point_out()
        if self._lit:
            self._picking.choose_total(sum(self._lit))
        return Remark(first, rest)

    def _answer(self) -> Remark:
        """Shows the whole solution, and the reasoning that begins it."""
        board = self.board
        self._begin()
        self._move_to(OpenState(board, board.solution))
        fills = listed([f"{sum(fill)} = {sum_text(fill)}" for fill in board.solution])
        why = words.reason_lines(board, reasoning.next_deduction(board))
        return Remark(_("The answer: {fills}.", fills=fills), why)
