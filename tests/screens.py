"""Every screen, for the monkey, axe, the layout check and the engines' tour. `test_routes.py` keeps it complete."""

from typing import NamedTuple

from game import catalog
from game.core.chance import Stream
from game.data import links
from game.data.games import history, record
from game.data.store import validation
from game.features.by_link import turn_links
from game.features.classroom.class_lists import classes, decisions
from game.features.classroom.collecting.batch import Batch
from game.features.classroom.contests import contest_results
from game.features.classroom.contests.contest import Contest, Entry, contest_typed
from tests.data.games import DAY, played, record_of


class Stop(NamedTuple):
    """A route, and the way on from it to a state that has no address. Store `STORED` before each one."""

    route: str
    steps: tuple[str, ...] = ()  # A button's name, or a field's selector, "=", and what to type in it.
    sign: str = ""  # Words that show once the steps are taken.
    pieces: int = 0  # The cards and holes that can be pressed, at every size.


def _entry(contest, name):
    entry, chance = Entry(contest, f"try{len(name)}", name, contest.level), Stream(name, "test")
    matches = entry.matches()
    for match in matches:
        while not match.result:
            match.play(chance.choice([move for move in match.game.legal(match.state) if move[-1] not in "uh"]))
    return entry._replace(moves=[match.actions for match in matches])


def _turn(game, moves, **fields):
    match = played(game, "post", moves, first=1, **fields)
    return turn_links.route(turn_links.TurnLink(f"{record.deal_name(match.setup)}-k7m2x9q4w8ze", frozenset({0}), match))


def _resumed(match):
    return f"#/{match.setup.game}/resume/{links.pack(match, record_of(match).id)}"


def _finished(game, **fields):
    return _resumed(played(game, "result", **fields))


def _nearly_finished(game, seed, moves_left, **fields):
    return _resumed(played(game, seed, len(played(game, seed, **fields).actions) - moves_left, **fields))


def _between_games():
    fields = {"players": "Alexandra,Bartholomew,Cy,Maximiliana", "teams": "on", "level": 2}
    whole, match = played("twelve", "teams", **fields), played("twelve", "teams", 0, **fields)
    while not match.state.between_races:
        match.play(whole.actions[len(match.actions)])
    return match


_CONTEST = Contest("tour2345", "twelve", 3, 2, hints=True, title="Friday sums")
_ENTRIES = [_entry(_CONTEST, name) for name in ("Ann", "Bo", "Zoë 🎲", "Bartholomew Featherstone")]
_TO_TYPE = contest_typed("J1A7CPDFNE")
_IN_CLASS = _CONTEST._replace(id="tour2347")
_TO_MATCH = [_entry(_IN_CLASS, name) for name in ("ann", "Ann Lee", "María", "Bartholomew Featherstone")]
_NAMES = ("Ann Lee", "María López", "María García Ruiz", "Bartholomew Featherstone-Cholmondeley", "Seán O’Neill")
_CLASS = classes.SchoolClass(
    "tour4b", "4B", members=tuple(classes.Member(f"p{at}", name, name.split()[0]) for at, name in enumerate(_NAMES))
)
_ELSEWHERE = Contest("tour2346", "plink", 7, 2)
_FINISHED = played("duel", "tour", holes=6)
_BEGUN = played("duel", "k7m2", 3, holes=6)
_RECORD = record_of(_FINISHED)
_LONG_NAMES = "Alexandra Featherstone,Bartholomew Featherstone,Cy,Maximiliana Cholmondeley,Maximiliana Featherstone"
_ALL_BUT_HOLE_2 = ["r56", "f5.6", "r44", "f1.3.4", "r11"]
_HAND, _BOARD = "game=twelve&hand=6D,10H,6S,10C,2H", "game=duel&holes=9&mine=1,2&theirs=3&roll=7"

STORED = {
    f"contest/{_TO_TYPE.id}": contest_results.CONTESTS.dumps(contest_results.StoredContest(_TO_TYPE, DAY)),
    f"contest/{_CONTEST.id}": contest_results.CONTESTS.dumps(contest_results.StoredContest(_CONTEST, DAY)),
    **{
        f"contest-entry/{_CONTEST.id}/{entry.id}": contest_results.ENTRIES.dumps(contest_results.HandedIn(entry, time))
        for time, entry in enumerate(_ENTRIES)
    },
    f"class/{_CLASS.id}": classes.CLASSES.dumps(_CLASS),
    f"contest/{_IN_CLASS.id}": contest_results.CONTESTS.dumps(contest_results.StoredContest(_IN_CLASS, DAY)),
    f"contest-decisions/{_IN_CLASS.id}": decisions.DECISIONS.dumps({decisions.CLASS: decisions.Decision(0, _CLASS.id)}),
    **{
        f"contest-entry/{_IN_CLASS.id}/{each.id}": contest_results.ENTRIES.dumps(contest_results.HandedIn(each, time))
        for time, each in enumerate(_TO_MATCH)
    },
    "keeper/shootout": validation.serialize(
        {"version": 2, "game": "shootout", "setup": "seed=a&players=Ann,Bob,Cy&target=20", "entries": "s0 0.0.9 l1.0"}
    ),
    f"games/{_RECORD.id}": history.GAMES.dumps(history.Finished(_RECORD)),
}

SCREENS = {
    "front": Stop("#/"),
    **{name: Stop(f"#/{name}") for name in ("start", "continue", "more", "about")},
    **{f"options-{game}": Stop(f"#/{game}/options") for game in catalog.GAMES},
    "options-handicap": Stop("#/twelve/options?delay=9,0"),
    **{f"rules-{game}": Stop(f"#/rules/{game}") for game in ("duel", "twelve")},
    "learn": Stop("#/learn"),
    "learn-stage": Stop("#/learn/twelve/take-away", pieces=3),
    "learn-stars": Stop(
        "#/learn/shootout/score",
        ("Show the answer", "Next") * 3 + ("Show the answer", "See your stars"),
        "You got to the end!",
    ),
    "learn-introduction": Stop("#/learn/twelve/times?then=%23%2Fsettings", pieces=3),
    "learn-race": Stop("#/twelve/stage/race-1", pieces=5),
    "learn-plink": Stop("#/learn/plink", pieces=6),
    "learn-twelve": Stop("#/learn/twelve", pieces=3),
    **{name: Stop(f"#/{name}") for name in ("settings", "players", "data", "link", "daily", "coach", "embed", "stats")},
    **{f"stats-{tab}": Stop(f"#/stats/{tab}") for tab in ("practice", "history", "dice")},
    "daily-plink": Stop(f"#/daily/plink/{DAY}", pieces=12),
    "review": Stop(f"#/review/{_RECORD.id}", pieces=6),
    "shared": Stop(f"#/shared/{links.pack(_FINISHED)}", pieces=6),
    "shared-cards": Stop(f"#/shared/{links.pack(played('twelve', 'replay', players='Ann,Bo', level=2))}"),
    "challenge": Stop(f"#/challenge/{links.pack(played('plink', 'dare'))}", pieces=12),
    "challenge-for-two": Stop(
        f"#/challenge/{links.pack(played('duel', 'dare', 0, players='Ann,Bo'))}", sign="Play on this device"
    ),
    "open-dice": Stop("#/plink?dice=open&grade=hard&seed=tour", pieces=12),
    "next-puzzle": Stop("#/plink/puzzle", pieces=6),
    "open-dice-options": Stop("#/plink/options?dice=open&holes=6"),
    "table-plink": Stop("#/plink?seed=tour", ("Roll",), pieces=12),
    "table-shootout": Stop("#/shootout?seed=tour&players=Alexandra,Bartholomew,Cy&first=1", ("Roll",), pieces=12),
    "table-cards": Stop("#/twelve?seed=tour&players=1&timed=off", pieces=5),
    "table-facing": Stop("#/twelve?seed=tour&players=Ann,Bo&timed=off&seating=facing", pieces=10),
    "menu": Stop("#/duel?seed=menu", ("Menu",), "Back to the game"),
    "abandon": Stop("#/duel?seed=abandon", ("Menu", "Abandon this game"), "Abandon this game?"),
    "keys": Stop("#/twelve?seed=tour&players=1&timed=off", ("Menu", "Keys"), "To do this"),
    "plays-so-far": Stop("#/twelve?seed=sheet&players=1&timed=off", ("Menu", "Plays so far"), "Gross score"),
    "table-rules": Stop("#/duel?seed=rules", ("Rules",)),
    "hint": Stop("#/plink?seed=hint", ("Roll", "Hint")),
    "scoreboard": Stop("#/shootout?seed=board&players=Alexandra,Bartholomew", ("Scoreboard",), "Alexandra"),
    "own-dice-stuck": Stop(
        _resumed(catalog.new_match("plink", {"seed": "stuck", "dice": "own", "holes": "6"}, ["r56", "f5.6"])),
        ("Rolled 12",),
        "I mistyped",
    ),
    "own-dice-last-roll": Stop(
        _nearly_finished("duel", "last3", 1, holes=6, dice="own", bots="0,4"), sign="I mistyped"
    ),
    "own-dice-last-fill": Stop(
        _resumed(catalog.new_match("plink", {"seed": "fill", "dice": "own", "holes": "6"}, _ALL_BUT_HOLE_2)),
        ("Hole 2, empty",),
        "I mistyped",
    ),
    "teams-between-games": Stop(_resumed(_between_games()), sign="Start game 2"),
    "check-the-plays": Stop(
        _nearly_finished("twelve", "check", 1, players="Alexandra,Bartholomew", check="challenge", level=2),
        sign="Check the plays",
    ),
    "result-alone": Stop(_finished("plink"), sign="Share"),
    "result-podium": Stop(_finished("shootout", players=_LONG_NAMES, target=20), sign="Share"),
    "result-rounds": Stop(_finished("shootout", bots="0,1", target=200), sign="Share"),
    "result-family": Stop(_finished("shootout", players="Dad,Grandma Wilhelmina-Rose,Mia", target=100), sign="Share"),
    "result-duel": Stop(_finished("duel", holes=6, bots="0,2"), sign="Share"),
    "result-open-dice": Stop(_finished("plink", dice="open", holes=6), sign="Share"),
    "share": Stop(_finished("plink", holes=7), ("Share",), "Send a replay"),
    "share-link": Stop(_finished("plink", holes=8), ("Share", "Send a replay"), "Enlarge"),
    "result-cards": Stop(_finished("twelve", players="Alexandra,Bartholomew", level=2), sign="Share"),
    "add-player": Stop("#/players", ("Add a player",), "Marbles"),
    "options-seats": Stop("#/shootout/options?players=Alexandra,Bartholomew,Cy"),
    "levels": Stop("#/twelve"),
    "new-game": Stop("#/duel/new?holes=6", pieces=6),
    "resume": Stop(_resumed(_BEGUN), pieces=6),
    "puzzle-hand": Stop(f"#/puzzle?{_HAND}", pieces=5),
    "puzzle-answer": Stop(f"#/puzzle?{_BOARD}", ("Show the answer",), "%", pieces=9),
    "embed-puzzle": Stop(f"#/embed?{_HAND}"),
    "practice": Stop("#/practice", pieces=5),
    "practice-dice": Stop("#/practice/dice", pieces=6),
    "practice-skill": Stop("#/practice/cards?skill=7x8", pieces=5),
    "practice-over": Stop(
        "#/practice/cards?skill=6x7", (*("Show the answer", "Next puzzle") * 9, "Show the answer", "See how you did")
    ),
    "sprint-challenge": Stop("#/practice/sprint?seed=dare&beat=9&from=Bartholomew"),
    "sprint": Stop("#/practice/sprint", ("Start",), "Skip, for a slip", pieces=5),
    "sprint-over": Stop("#/practice/sprint?seed=over", ("Start", *["Skip, for a slip"] * 3), "Hands to try again"),
    "turn-seats": Stop(
        "#/duel?seed=post&players=Ann,Bob&first=2", ("Menu", "Send my turn…"), "Who plays on this device?"
    ),
    "turn-to-send": Stop("#/duel?seed=sent&players=Ann,Bob&first=2", ("Menu", "Send my turn…", "Ann")),
    "turn-replay": Stop(_turn("duel", 2, players="Ann,Bob", holes=7), ("Bob",), "Skip the replay", pieces=7),
    "turn-of-three": Stop(_turn("shootout", 2, players="Ann,Bob,Cy")),
    "together": Stop("#/together"),
    "class": Stop("#/class"),
    "class-new": Stop("#/class/list", ("#names=Lee;Ann",), "Which line has the given names first?"),
    "class-list": Stop(f"#/class/list/{_CLASS.id}"),
    "class-questions": Stop(f"#/class/{_IN_CLASS.id}/collect"),
    "class-pick-pupil": Stop(f"#/class/{_IN_CLASS.id}/collect", ("Someone else",)),
    "class-rename": Stop(f"#/class/list/{_CLASS.id}", ("Rename the class",), "Save"),
    "class-join": Stop("#/class/join", ("#contest-code=7K2M", "Join"), "Look again."),
    "class-code-to-type": Stop(f"#/class/{_TO_TYPE.id}/code"),
    **{f"class-{tab}": Stop(f"#/class/{_CONTEST.id}/{tab}") for tab in ("code", "collect", "board", "marks")},
    "class-pupils-work": Stop(f"#/class/{_CONTEST.id}/marks", ("Hands of Ann",)),
    "class-other-device": Stop("#/class/results"),
    "class-take-up": Stop(Batch(contest_results.StoredContest(_ELSEWHERE, DAY)).routes[0]),
    "class-term": Stop(f"#/class/term/{_CLASS.id}", sign="Practise next"),
    "pupil-door": Stop(_ELSEWHERE.route),
    "pupil-table": Stop(_CONTEST.route, ("#pupil-name=Kit", "Start"), "Hint", pieces=5),
    "pupil-finish": Stop(
        _CONTEST._replace(id="tour2348").route,
        ("#pupil-name=Kit", "Start", "Menu", "Stop and hand in", "Stop"),
        "I have handed it in",
    ),
    "pupil-same-name": Stop(
        _CONTEST._replace(id="tour2349").route,
        ("#pupil-name=Kit", "Start", "Menu", "Stop and hand in", "Stop", "Next pupil", "#pupil-name=Kit", "Start"),
        "Was that you?",
    ),
    "pupil-last-board": Stop(
        Contest("tour2352", "plink", 6, 1, rules="dice=open").route,
        ("#pupil-name=Kit", "Start", "Skip"),
        "Have you finished?",
    ),
    "pupil-result": Stop(_entry(_ELSEWHERE, "Kit").route),
    "pupil-not-teacher": Stop(_entry(_ELSEWHERE, "Kit").route, ("I am the teacher…",), "Are you the teacher?"),
    "keeper": Stop("#/keeper"),
    "keeper-result": Stop("#/keeper/shootout", ("4", "5", "Enter"), "Rematch"),
    "keeper-refused": Stop("#/keeper/shootout", ("9", "8", "Enter"), "Tap the board"),
    "keeper-form": Stop("#/keeper/twelve/new"),
    "keeper-cards": Stop("#/keeper/twelve/new", ("Start",), "Count discards"),
    "keeper-dice": Stop("#/keeper/shootout", ("Tap the board",), "Enter", pieces=12),
    "keeper-players": Stop("#/keeper/shootout/players"),
    "print": Stop("#/print"),
    "print-cards": Stop("#/print/worksheet?level=3&seed=tour"),
    "print-dice": Stop("#/print/worksheet?game=plink&seed=tour"),
    "print-board": Stop("#/print/board"),
    "print-scores": Stop("#/print/scores/teams"),
    "print-rules": Stop("#/print/rules/twelve"),
    "puzzle-sheet": Stop("#/puzzle/sheet?level=3&seed=tour", pieces=5),
}

# What `embed.html` is tried with, as a poster and after Play.
EMBEDS = {"duel": "#/duel?holes=7&bots=0,2", "twelve": "#/twelve?players=1&level=3", "puzzle": f"#/puzzle?{_HAND}"}

# These use WebRTC, which needs a namespace. The monkeys open them, and `every_lobby` in `touring.py` tours them.
LOBBIES = ["#/together/duel", "#/together/shootout", "#/together/twelve"]
