"""The one table of routes. It says which page each address opens, and every address of the app is built from it.

>>> REVIEW.address("duel-k7m2")
'#/review/duel-k7m2'
>>> route = read_route("#/class/abc/marks?theme=dark")
>>> find(route) is CONTEST, CONTEST.arguments(route)
(True, {'id': 'abc', 'tab': 'marks'})
"""

from collections.abc import Mapping
from typing import NamedTuple

from game import catalog
from game.core.address import Route, read_route
from game.core.errors import TableError, quoted
from game.core.messages import _


class Pattern(NamedTuple):
    """In a `path`, ``<name>`` stands for one part of the address, and ``<name*>`` for all the rest, which may be empty.

    ``<game>`` at the very start matches only a game of the catalog.
    """

    path: str
    page: str  # The class of its page, under `game.features`. It is imported only when the route is first opened.

    @property
    def module(self) -> str:
        return f"game.features.{self.page.rpartition('.')[0]}"

    def route(self, *arguments: str, fields: Mapping[str, str] = {}, preferences: Mapping[str, str] = {}) -> Route:
        """`arguments` take the places in the path, in order. A ``<name*>`` may be left out."""
        given = iter(arguments)
        parts = [next(given, "") if step.startswith("<") else step for step in self.path.split("/")]
        return Route(tuple(filter(None, "/".join(parts).split("/"))), dict(fields), dict(preferences))

    def address(self, *arguments: str, fields: Mapping[str, str] = {}, preferences: Mapping[str, str] = {}) -> str:
        """The same as `route`, as the text of a link."""
        return str(self.route(*arguments, fields=fields, preferences=preferences))

    def matches(self, route: Route) -> bool:
        return self._match(route) is not None

    def arguments(self, route: Route) -> dict[str, str]:
        """What a route has in the places of the path, by their names. It is empty if the route does not match."""
        return self._match(route) or {}

    def _match(self, route: Route) -> dict[str, str] | None:
        parts = list(route.parts)
        found = {}
        for step in filter(None, self.path.split("/")):
            if step.endswith("*>"):
                found[step[1:-2]] = "/".join(parts)
                parts = []
            elif not parts:
                return None
            elif step.startswith("<"):
                found[step[1:-1]] = parts.pop(0)
            elif parts.pop(0).lower() != step:
                return None
        if parts or (self.path.startswith("<game>") and found["game"] not in catalog.GAMES):
            return None
        return found


PATTERNS: list[Pattern] = []


def _add(path: str, page: str) -> Pattern:
    PATTERNS.append(Pattern(path, page))
    return PATTERNS[-1]


# The first pattern that matches is used, so a longer one stands before a shorter one that would match as well.

HOME = _add("", "home.page.HomePage")
START = _add("start", "home.page.StartPage")
UNFINISHED = _add("continue", "home.continue_page.ContinuePage")
OPEN_LINK = _add("link", "home.link_page.OpenLinkPage")
MORE = _add("more", "more.page.MorePage")
ABOUT = _add("about", "about.page.AboutPage")

GAME = _add("<game>", "game.page.PlainGamePage")
NEW_GAME = _add("<game>/new", "game.page.NewGamePage")
NEXT_PUZZLE = _add("<game>/puzzle", "game.next_puzzle.NextPuzzlePage")
RESUME = _add("<game>/resume/<payload*>", "game.resume.ResumePage")
OPTIONS = _add("<game>/options", "game.options_page.OptionsPage")

LEARN = _add("learn", "learn.map_page.MapPage")
FIRST_STAGE = _add("learn/<game>", "learn.stage_page.FirstStagePage")
STAGE = _add("learn/<game>/<stage>", "learn.stage_page.StagePage")
STAGE_GAME = _add("<game>/stage/<stage>", "learn.game_page.StageGamePage")
RULES = _add("rules/<game*>", "learn.rules_page.RulesPage")

DAILY_GAME = _add("daily/<game>/<day>", "daily.game_page.DailyGamePage")
DAILIES = _add("daily/<day*>", "daily.page.DailiesPage")

CHALLENGE = _add("challenge/<payload*>", "challenge.page.ChallengePage")

TURN = _add("<game>/turn/<payload*>", "by_link.page.ArrivingTurnPage")
LINK_GAME = _add("<game>/turns/<id*>", "by_link.page.LinkGamePage")

TOGETHER = _add("together/<game*>", "together.page.TogetherPage")
JOIN = _add("join/<code*>", "together.page.TogetherPage")
HOST = _add("<game>/host/<room>", "together.page.TogetherPage")
GUEST = _add("<game>/guest/<room>", "together.page.TogetherPage")

REVIEW = _add("review/<id*>", "review.page.ReviewPage")
REPLAY = _add("shared/<payload*>", "review.page.ReviewPage")

COACH = _add("coach", "coach.page.CoachPage")

PUZZLE = _add("puzzle", "practice.puzzle_page.SinglePuzzlePage")
SPRINT = _add("practice/sprint", "practice.sprint_page.SprintPage")
PRACTICE = _add("practice/<subject*>", "practice.set_page.PracticePage")
PRACTICE_STATS = _add("stats/practice", "practice.stats_page.PracticeStatsPage")

STATS = _add("stats/<tab*>", "stats.page.StatsPage")

PLAYERS = _add("players", "players.page.PlayersPage")
BACKUP = _add("data", "backup.page.BackupPage")
SETTINGS = _add("settings", "settings.page.SettingsPage")
EMBED = _add("embed", "embed.page.EmbedPage")

CLASS = _add("class", "classroom.teacher.class_page.ClassPage")
CONTEST_JOIN = _add("class/join", "classroom.pupil.join_page.JoinPage")
CONTEST_PLAY = _add("class/play/<payload*>", "classroom.pupil.pupil_page.PupilPage")
CONTEST_RESULT = _add("class/result/<payload*>", "classroom.collecting.result_page.ResultPage")
CLASS_LIST = _add("class/list/<id*>", "classroom.teacher.list_page.ListPage")
CONTEST_RESULTS = _add("class/results/<payload*>", "classroom.collecting.batch_page.BatchPage")
TERM = _add("class/term/<id>", "classroom.term.term_page.TermPage")
CONTEST = _add("class/<id>/<tab*>", "classroom.teacher.teacher_page.ContestPage")

KEEPER = _add("keeper", "keeper.choice_page.KeeperChoicePage")
KEEPER_GAME = _add("keeper/<game>", "keeper.page.KeeperPage")
KEEPER_NEW = _add("keeper/<game>/new", "keeper.setup_page.KeeperSetupPage")
KEEPER_PLAYERS = _add("keeper/<game>/players", "keeper.players_page.KeeperPlayersPage")

PRINT = _add("print", "printing.page.PrintPage")
WORKSHEET = _add("print/worksheet", "printing.page.WorksheetPage")
PRINTABLE = _add("print/<path*>", "printing.page.PrintablePage")
SHEET_PUZZLES = _add("puzzle/sheet", "printing.sheet_puzzles.SheetPuzzlesPage")


FIRST_TABLE = (GAME, NEW_GAME, RESUME, TURN, LINK_GAME)
"""For the games that `game.site.first_table` names, these open before the rest of the app has been fetched."""


def find(route: Route) -> Pattern:
    for pattern in PATTERNS:
        if pattern.matches(route):
            return pattern
    raise no_such_page(route)


def no_such_page(route: Route) -> TableError:
    return TableError(_("There is no page called {name}.", name=quoted("/".join(route.parts))))


def is_route_of(address: str, pattern: Pattern) -> bool:
    return pattern.matches(read_route(address))
