"""A contest and a pupil's entry, and how links encode them. The formats are in docs/contributors/links.md."""

import re
from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from game import catalog, routes
from game.core.address import read_route
from game.core.chance import Stream, fresh_seed, read_seed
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
from game.features.classroom.contests import typed_code

OWN_LEVEL = 0  # As a contest's level, this means that each pupil picks their own.
MOST_MOVES = 400  # In an entry, so that it fits a QR code that a camera can read.
_SWITCHES = ("clock", "hints", "calculator", "untimed")
_LONGEST_ID = 16


class Contest(NamedTuple):
    id: str  # It is the seed too. Since 2.0 it is the contest's code to type, in lower case.
    game: str
    level: int
    length: int  # Hands, or boards.
    clock: bool = False
    hints: bool = False
    calculator: bool = False
    title: str = ""
    rules: str = ""  # A query of the examiner's options. One that is left out has the game's default.
    untimed: bool = False  # This copy is for a pupil who plays with no clock, though the contest has one.

    @property
    def timed(self) -> bool:
        """Whether a pupil who plays this copy sees a clock."""
        return self.clock and not self.untimed

    @property
    def identity(self) -> "Contest":
        """What all copies of a contest have in common. A typed code has no title, and some pupils have no clock."""
        return self._replace(title="", untimed=False)

    def is_same(self, other: "Contest") -> bool:
        return self.identity == other.identity

    @property
    def examiner(self) -> Examiner[object]:
        return catalog.examiners()[self.game].for_rules(split_query(self.rules))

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
    def code(self) -> str:
        """What a pupil types to play this copy. It is empty for a contest from before 2.0."""
        with suppress(TableError):
            if _contest_with_code(self.id).is_same(self):
                return _code_of(self, typed_code.decode(self.id)[0])
        return ""

    @property
    def name(self) -> str:
        return self.title or _("Contest {code}", code=self.id[:4].upper())

    @property
    def game_title(self) -> str:
        return game_title(self.game, self.examiner)

    @property
    def description(self) -> str:
        """Its game and options, in one line."""
        examiner = self.examiner
        level = _("Each pupil picks") if self.level == OWN_LEVEL else examiner.levels()[self.level]
        length = _("{what}: {count}", what=_(examiner.count_label), count=self.length).replace(
            " ", "\N{NO-BREAK SPACE}"
        )
        aids = {_("Clock"): self.timed, _("Hints"): self.hints, _("Calculator"): self.calculator}
        return " · ".join([self.game_title, level, length, *(aid for aid in aids if aids[aid])])


def game_title(game: str, examiner: Examiner[object]) -> str:
    return _(examiner.variant) if examiner.variant else catalog.find(game).title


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
    clock, hints, calculator, untimed = (bool(Option(name, False).read(fields.get(name, "off"))) for name in _SWITCHES)
    title = tidy_name(fields.get("title", ""))
    rules = join_query(
        {each.name: serialize(each.read(fields[each.name])) for each in examiner.options if each.name in fields}
    )
    clock = clock and examiner.has_clock
    calculator = calculator and examiner.has_calculator
    return Contest(seed, game, level, length, clock, hints, calculator, title, rules, untimed and clock)


def new_contest(fields: Mapping[str, str], taken: Container[str] = ()) -> Contest:
    """A contest from the teacher's choices, with the rules that suit its level and an id that is not `taken`."""
    contest = read_contest({**fields, "id": "new", "untimed": "off"})
    contest = contest._replace(rules=join_query(contest.examiner.new_rules(contest.levels)))
    chance = Stream(fresh_seed(), "contest")
    while True:
        seed = chance.below(typed_code.SEEDS)
        code = _code_of(contest, seed)
        untimed_code = _code_of(contest._replace(untimed=True), seed)
        if not (code.lower() in taken or typed_code.is_rude(code) or typed_code.is_rude(untimed_code)):
            return contest._replace(id=code.lower())


def _code_of(contest: Contest, seed: int) -> str:
    clock = "on" if contest.timed else "untimed" if contest.clock else "off"
    options = typed_code.Options(
        contest.game, contest.rules, contest.level, contest.length, clock, contest.hints, contest.calculator
    )
    return typed_code.encode(seed, options)


def _contest_with_code(code: str) -> Contest:
    seed, options = typed_code.decode(code)
    game, rules, level, length, clock, hints, calculator = options
    contest = Contest("", game, level, length, clock != "off", hints, calculator, rules=rules)
    contest = contest._replace(id=_code_of(contest, seed).lower(), untimed=clock == "untimed")
    with suppress(BadOption):
        if read_contest(split_query(contest.query)) == contest:
            return contest
    raise typed_code.unknown()


def contest_typed(text: str) -> Contest:
    """The contest that a pupil asks for, by its code or by any text with its link in it."""
    if not re.search("#|%23|://", text) or len(text) <= 2 * typed_code.LENGTH:
        return _contest_with_code(text)
    route = read_route(links.route_in(text))
    if not routes.CONTEST_PLAY.matches(route):
        raise BadLink(_("That link isn’t a class contest. Type the code that your teacher is showing."))
    return contest_in(routes.CONTEST_PLAY.arguments(route)["payload"])


def contest_in(payload: str) -> Contest:
    return read_contest(split_query(links.unseal(payload)))


class Entry(NamedTuple):
    """One pupil's name and moves: what they hand in."""

    contest: Contest
    id: str
    name: str
    level: int
    moves: Sequence[Sequence[str]] = ()  # For each round that was begun.
    began: int = 0  # In milliseconds since 1970, by the pupil's device. It is 0 in a result from before 2.0.

    @property
    def untimed(self) -> bool:
        """Whether this pupil played with no clock while the others had one."""
        return self.contest.untimed

    @property
    def text(self) -> str:
        rounds = (" ".join(moves) for moves in self.moves)
        query = self.contest.query + (f"&began={self.began}" if self.began else "")
        return "|".join([query, self.id, escape(self.name), str(self.level), *rounds])

    @property
    def route(self) -> str:
        return routes.CONTEST_RESULT.address(links.seal(self.text.encode()))

    def matches(self) -> list[Match[object]]:
        """Every round, replayed as far as it went. Raises TableError if that can't be done by the contest's rules."""
        contest = self.contest
        game = catalog.find(self.contest.game)
        pupil = Seat(self.name, calculator=contest.calculator)
        setups = contest.examiner.rounds(
            contest.id, pupil, self.level, contest.length, timed=contest.timed, rules=split_query(contest.rules)
        )
        if len(self.moves) > len(setups):
            raise TableError(_("It has more rounds than the contest."))
        moves = [*self.moves, *[()] * (len(setups) - len(self.moves))]
        return [Match(game, setup, actions) for setup, actions in zip(setups, moves, strict=True)]


def read_entry(text: str) -> Entry:
    """Only its shape is checked: `matches` checks the rest."""
    query, entry_id, name, level, *rounds = [*text.split("|"), *[""] * max(0, 3 - text.count("|"))]
    fields = split_query(query)
    contest = read_contest(fields)
    began = fields.get("began", "0")
    name = stored_name(unescape(name))
    moves = tuple(tuple(each.split()) for each in rounds)
    if not (
        validation.is_tag(entry_id)
        and name
        and re.fullmatch("[0-9]{1,15}", began)
        and int(began) <= validation.LAST_MOMENT
        and level in map(str, contest.levels)
        and sum(map(len, moves)) <= 2 * MOST_MOVES
    ):
        raise BadLink(_("This is not a pupil’s result."))
    return Entry(contest, entry_id, name, int(level), moves, int(began))


def entry_in(payload: str) -> Entry:
    return read_entry(links.unseal(payload))
