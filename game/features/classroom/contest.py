"""A contest and a pupil's entry, and how links encode them. The formats are in docs/contributors/links.md."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game import catalog, routes
from game.core.chance import fresh_seed, read_seed
from game.core.classroom import Examiner
from game.core.errors import BadOption, TableError, quoted
from game.core.match import Match
from game.core.messages import _
from game.core.options import Option, serialize
from game.core.practice import Trainer
from game.core.query import escape, join_query, split_query, unescape
from game.core.seats import Seat, stored_name, tidy_name
from game.data import links
from game.data.links import BadLink
from game.data.store import validation

OWN_LEVEL = 0  # As a contest's level, this means that each pupil picks their own.
MOST_MOVES = 400  # In an entry, so that it fits a QR code that a camera can read.
_SWITCHES = ("clock", "hints", "calculator")
_LONGEST_ID = 16


class Contest(NamedTuple):
    id: str  # It is the seed too.
    game: str
    level: int
    length: int  # Hands, or boards.
    clock: bool = False
    hints: bool = False
    calculator: bool = False
    title: str = ""
    rules: str = ""  # A query of the examiner's options. One that is left out has the game's default.

    @property
    def examiner(self) -> Examiner[object]:
        return catalog.examiners()[self.game]

    @property
    def trainer(self) -> Trainer[object]:
        trainer = catalog.trainer_of(self.game)
        assert trainer is not None
        return trainer

    @property
    def levels(self) -> list[int]:
        """The levels at which a pupil may play."""
        return [self.level] if self.level else list(self.examiner.levels())

    @property
    def query(self) -> str:
        fields = {"id": self.id, "game": self.game, "level": str(self.level), "length": str(self.length)}
        switches = {name: serialize(True) for name in _SWITCHES if getattr(self, name)}
        return join_query(fields | split_query(self.rules) | switches | ({"title": self.title} if self.title else {}))

    @property
    def route(self) -> str:
        return routes.CONTEST_PLAY.address(links.seal(self.query.encode()))

    @property
    def name(self) -> str:
        return self.title or _("Contest {code}", code=self.id[:4].upper())

    @property
    def description(self) -> str:
        """Its game and options, in one line."""
        examiner = self.examiner
        level = _("Each pupil picks") if self.level == OWN_LEVEL else examiner.levels()[self.level]
        length = _("{what}: {count}", what=_(examiner.count_label), count=self.length)
        aids = {_("Clock"): self.clock, _("Hints"): self.hints, _("Calculator"): self.calculator}
        return " · ".join([catalog.find(self.game).title, level, length, *(aid for aid in aids if aids[aid])])


def read_contest(fields: Mapping[str, str]) -> Contest:
    examiners = catalog.examiners()
    game = str(Option("game", "", words=tuple(examiners)).read(fields.get("game", "")))
    examiner = examiners[game]
    seed = read_seed(fields.get("id", ""))
    if len(seed) > _LONGEST_ID or not seed.isalnum():
        raise BadOption(_("{text} is not a contest’s code.", text=quoted(seed)))
    levels = tuple(map(str, (OWN_LEVEL, *examiner.levels())))
    level = int(Option("level", "", words=levels).read(fields.get("level", "")))
    length = int(Option("length", 0, numbers=examiner.counts).read(fields.get("length", "")))
    clock, hints, calculator = (bool(Option(name, False).read(fields.get(name, "off"))) for name in _SWITCHES)
    title = tidy_name(fields.get("title", ""))
    rules = join_query(
        {each.name: serialize(each.read(fields[each.name])) for each in examiner.options if each.name in fields}
    )
    return Contest(
        seed,
        game,
        level,
        length,
        clock and examiner.has_clock,
        hints,
        calculator and examiner.has_calculator,
        title,
        rules,
    )


def new_contest(fields: Mapping[str, str]) -> Contest:
    """A contest from the teacher's choices, with a fresh seed and the rules that suit its level."""
    contest = read_contest({**fields, "id": fresh_seed()[:8]})
    return contest._replace(rules=join_query(contest.examiner.new_rules(contest.levels)))


def contest_in(payload: str) -> Contest:
    return read_contest(split_query(links.unseal(payload)))


class Entry(NamedTuple):
    """One pupil's name and moves: what they hand in."""

    contest: Contest
    id: str
    name: str
    level: int
    moves: Sequence[Sequence[str]] = ()  # For each round that was begun.

    @property
    def text(self) -> str:
        rounds = (" ".join(moves) for moves in self.moves)
        return "|".join([self.contest.query, self.id, escape(self.name), str(self.level), *rounds])

    @property
    def route(self) -> str:
        return routes.CONTEST_RESULT.address(links.seal(self.text.encode()))

    def matches(self) -> list[Match[object]]:
        """Every round, replayed as far as it went. Raises TableError if that can't be done by the contest's rules."""
        contest = self.contest
        game = catalog.find(self.contest.game)
        pupil = Seat(self.name, calculator=contest.calculator)
        setups = contest.examiner.rounds(
            contest.id, pupil, self.level, contest.length, timed=contest.clock, rules=split_query(contest.rules)
        )
        if len(self.moves) > len(setups):
            raise TableError(_("It has more rounds than the contest."))
        moves = [*self.moves, *[()] * (len(setups) - len(self.moves))]
        return [Match(game, setup, actions) for setup, actions in zip(setups, moves, strict=True)]


def read_entry(text: str) -> Entry:
    """Only its shape is checked: `matches` checks the rest."""
    query, entry_id, name, level, *rounds = [*text.split("|"), *[""] * max(0, 3 - text.count("|"))]
    contest = read_contest(split_query(query))
    name = stored_name(unescape(name))
    moves = tuple(tuple(each.split()) for each in rounds)
    if not (
        validation.is_tag(entry_id)
        and name
        and level in map(str, contest.levels)
        and sum(map(len, moves)) <= 2 * MOST_MOVES
    ):
        raise BadLink(_("This is not a pupil’s result."))
    return Entry(contest, entry_id, name, int(level), moves)


def entry_in(payload: str) -> Entry:
    return read_entry(links.unseal(payload))
