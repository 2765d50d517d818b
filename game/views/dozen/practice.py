"""One board and one roll as a puzzle."""

from collections.abc import Hashable, Mapping, Sequence

from game import catalog
from game.core.messages import _, listed, ngettext, sentences
from game.core.seats import LONE, Seat
from game.dozen import figures
from game.dozen.board import NONE, Holes
from game.dozen.position import Choice, DicePosition
from game.dozen.practice import read_puzzle, task_for
from game.play.puzzle_run import Verdict
from game.views.art import felt
from game.views.dozen import keys
from game.views.dozen.answers import choice_list, why_best
from game.views.dozen.attempt import DiceAttempt
from game.views.dozen.board import Board, beside_total, draw_board, draw_dice, draw_roll, least_height, tray_height
from game.views.dozen.room import puzzle_room, stack
from game.views.kit.puzzle import Puzzle
from game.views.markup.html import Child, Html, h
from game.views.markup.remarks import Remark
from game.views.scenes.scene import Box, Scene, Sketch, Viewport

_MOST_LISTED = 4
_LEAST_SIDEWAYS = 330  # On a narrower felt, the board is larger above its dice than beside them.


def describe(position: DicePosition) -> str:
    return sentences(
        _("Rolled {roll}.", roll=position.roll) if position.roll else "",
        _("Empty holes: {holes}.", holes=listed(sorted(position.available))),
        _("Your opponent holds {holes}.", holes=listed(sorted(position.theirs))) if position.theirs else "",
    )


def draw_table(
    viewport: Viewport, position: DicePosition, picked: Holes, rings: Mapping[int, str], *, buttons: bool = False
) -> tuple[Sketch, Box, Box]:
    """Draw the board on the felt. Returns the sketch, a place for the tray, and one below it for any `buttons`."""
    room = puzzle_room(viewport, 1.6)
    area = room.area
    row = room.grown(52, 1.25) if buttons else 0
    below_tray = row and row + 6
    side = room.grown(190 if buttons else 150, 1.2)
    if room.sideways and area.w >= max(_LEAST_SIDEWAYS, side + room.grown(150, 1.5)):
        left, rest = area.columns(None, side, gap=8)
        (slab,) = stack(left, least_height(viewport, room.zoom, left.w, position.size), None)
        rest = rest._replace(h=max(rest.h, tray_height(viewport) + below_tray))
    else:
        least = least_height(viewport, room.zoom, area.w, position.size)
        slab, rest = stack(area, least, None, tray_height(viewport) + 4 + below_tray)
    whole = room.sketch(slab, rest)
    sketch = whole.part(whole.area, _(LONE))
    seats = (Seat(LONE), Seat(_("Opponent"), colour=1))
    held = (position.mine, position.theirs)
    draw_board(sketch, slab, Board(position.size, seats, held, 0, picked, rings, shared=position.game == "duel"))
    tray, below = rest.middle(min(rest.w, 320), min(rest.h, room.grown(150, 1.3) + below_tray)).rows(None, row, gap=6)
    return sketch, tray, below


def _is_tall(tray: Box) -> bool:
    """Whether a tray has its parts one above the other."""
    return tray.h > max(100, tray.w * 0.5)


def in_place_of_tray(tray: Box, count: int) -> list[Box]:
    """Boxes for one or two buttons that roll the dice."""
    if _is_tall(tray):
        return tray.middle(tray.w, tray.h * count / 2).grid(1, count, 8)
    return tray.inset(0, 6).grid(count, 1, 8)


def draw_tray(sketch: Sketch, tray: Box, dice: tuple[int, ...], key: Hashable, *, stuck: bool = False) -> None:
    """The dice and their total. They tumble in whenever `key` changes."""
    sketch.paint((felt.tray, sketch.viewport.dark), tray)
    viewport = sketch.viewport
    if _is_tall(tray):
        place, figure = tray.inset(6).rows(None, min(56 * viewport.text, max(56, tray.h * 0.5)))
    else:
        place, figure = beside_total(viewport, tray.inset(12, 0), 0.32)
    draw_dice(sketch, place, dice, key, most=52 * viewport.text)
    draw_roll(sketch, figure, sum(dice), stuck=stuck)


class DicePuzzle(Puzzle):
    kind = "dice"
    _marked: Holes  # The holes that a hint or the answer points out.
    _worse: Choice | None  # The last try that was not the best.

    def __init__(self, fields: Mapping[str, str]) -> None:
        position = read_puzzle(fields)
        self.position = position
        asked = _("Find the best way to make {roll}.", roll=position.roll) if position.roll else _("One die or two?")
        aim = _("Score the most.") if position.game == "shootout" else _("Keep the best chance to win.")
        lines = [_("{game}: {aim}", game=catalog.find(position.game).title, aim=aim)]
        if not position.one_die and position.game != "duel":
            lines.append(_("Here, you always roll two dice."))
        super().__init__(Remark(asked, lines))
        self._clear()

    @property
    def fields(self) -> dict[str, str]:
        return self.position.fields

    @property
    def files(self) -> Sequence[str]:
        return self.position.files

    def describe(self) -> str:
        return describe(self.position)

    def scene(self, viewport: Viewport) -> Scene:
        position = self.position
        sketch, tray, _row = draw_table(viewport, position, self._attempt.picked, dict.fromkeys(self._marked, "best"))
        if position.roll:
            draw_tray(sketch, tray, position.state.dice, tuple(position.fields.values()))
        else:
            one, two = in_place_of_tray(tray, 2)
            sketch.button("dice:1", one, "main", _("One die"), size=20, enabled=not self.is_over)
            sketch.button("dice:2", two, "main", _("Two dice"), size=20, enabled=not self.is_over)
        return sketch.scene

    def key_command(self, code: str) -> str:
        command = keys.KEYS.get(code, "")
        if not self.position.roll:
            command = {"one": "dice:1", "hole:1": "dice:1", "hole:2": "dice:2"}.get(command, command)
        if command == "undo":
            return "again"
        kind = "hole" if self.position.roll else "dice"
        return command if command in ("hint", "read") or command.startswith(kind) else ""

    def key_sheet(self) -> Html:
        return keys.puzzle_sheet(self.key_layout)

    def _press(self, command: str, onto: str) -> str:
        if command.startswith("hole") and not self.position.roll:
            return str(self.task)
        self._attempt.press(command)
        said = self._attempt.said
        tried = self._attempt.tried
        if tried is None:
            self.said = said
            self.status = "open"
            return str(said)
        self._marked = NONE
        if said.grade != "best":
            self._worse = tried
        return self._judge(said, Verdict("best" if said.grade == "best" else "worse", task_for(self.position).skills))

    def _clear(self) -> None:
        self._attempt = DiceAttempt(self.position, task=self.task)
        self._marked = NONE
        self._worse = None

    def _hint(self) -> Remark:
        best = self.position.answers[0]
        if best.dice:
            return Remark(_("Count the rolls that each would let you play."))
        if self.hints == 1:
            return Remark(ngettext("The best fill uses {n} hole.", "The best fill uses {n} holes.", len(best.holes)))
        self._marked = frozenset({max(best.holes)})
        return Remark(_("It uses hole {hole}.", hole=max(best.holes)))

    def _answer(self) -> Remark:
        position = self.position
        best = self.position.answers[0]
        why = why_best(position, self._worse)
        self._clear()
        self._marked = best.holes
        return Remark(_("{choice}: {worth}.", choice=best.name, worth=figures.worth(position, best)), [why])

    def details(self) -> Child:
        return h("div.aside", choice_list(self.position, most=_MOST_LISTED)) if self.is_over else None
