"""A kit is everything that the features need to show one game. Shared code asks it, and never which game it has."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from game import catalog
from game.core.match import Match
from game.core.messages import _, ngettext
from game.core.protocol import Game, Setup
from game.core.seats import Seat
from game.data.preferences import Preferences
from game.views.markup.html import Child, Html, rich
from game.views.scenes.scene import Piece, Viewport

if TYPE_CHECKING:
    from game.core.learn import Stage
    from game.data.progress.past_games import PastGame
    from game.play.active_game import ActiveGame, SavedGame
    from game.views.kit.coach import CoachForm
    from game.views.kit.daily import DailyKit
    from game.views.kit.goal import Goal
    from game.views.kit.keeper import Scorepad
    from game.views.kit.printing import Papers
    from game.views.kit.puzzle import Puzzle
    from game.views.kit.review import Review
    from game.views.kit.table import Table, TableMode
    from game.views.markup.forms import Offered
    from game.views.shell.shell import Shell

S = TypeVar("S")


class Kit(ABC, Generic[S]):
    """A game needs a table, its rules and a review. All the rest has a plain default."""

    together = ""  # The query that a room on several devices begins with.
    has_calculator = False
    has_margins = True  # Whether it means anything to say by how much a game was won.
    measure = "score"  # What statistics chart beside accuracy: "score" or "pace".

    def __init__(self, game: Game[S]) -> None:
        self.game = game

    @abstractmethod
    def table(self, shell: "Shell", active: "ActiveGame[S]", mode: "TableMode") -> "Table[S]": ...

    @abstractmethod
    def rules(self) -> Child: ...

    @abstractmethod
    async def review(self, match: Match[S]) -> "Review":
        """The review of a finished game. The game's `files_needed` have been fetched."""

    def variant(self, game: Game[Any]) -> "Kit[Any]":
        """The kit that shows a match of `game`, which is this kit's game or a `Game.variant` of it."""
        return self

    def coach_form(self, fields: Mapping[str, str]) -> "CoachForm | None":
        """The coach's position that a route's fields describe. None if the game has no coach."""
        return None

    def puzzle(self, fields: Mapping[str, str]) -> "Puzzle | None":
        """The same fields as a puzzle. None if the game has none."""
        return None

    def stage_puzzle(self, stage: "Stage", fields: Mapping[str, str], number: int) -> "Puzzle":
        """Puzzle `number` of a stage, from the fields that it dealt. Asked only of a game that has stages.

        Its `task` is the stage's instruction. It is "solved" by any right answer that uses the stage's idea, and gives
        no verdict on a right answer that does not.
        """
        raise NotImplementedError

    def scorepad(self) -> "type[Scorepad] | None":
        """How its score is kept at a real table. None if it needs no scorekeeper."""
        return None

    def papers(self) -> "Papers | None":
        """What the game has to print. None if it has nothing."""
        return None

    def daily(self) -> "DailyKit[S]":
        """Asked only of a game that has `daily_tries`."""
        raise NotImplementedError

    # Setting up

    def rule_fields(self, fields: Mapping[str, str], seats: Sequence[Seat]) -> Child:
        """The options form's fields, given each option as a query writes it."""
        return None

    def handicap_fields(self, number: int, seat: Seat) -> Child:
        """The form's fields for one seat, in a game that has `handicaps`. A change calls ``do_handicap``."""
        return None

    def handicap_words(self, seat: Seat) -> str:
        return ""

    def seat_counts(self) -> Mapping[int, str]:
        """A name for each number of seats, if the form offers those. Otherwise it adds and removes seats."""
        return {}

    def seating_note(self, count: int) -> Child:
        return None

    def for_voice(self, text: str) -> str:
        """Any of this game's text, as it should be read aloud."""
        return text

    def seat_role(self, number: int, count: int) -> str:
        """A seat's special role, such as its team, or ""."""
        return ""

    def too_crowded(self, viewport: Viewport, seats: Sequence[Seat]) -> str:
        """A warning that such a screen is small for these players, or ""."""
        return ""

    def settings(self, preferences: Preferences, setup: Setup | None) -> Html | None:
        """The fields of the preferences that apply only to this game and, if it is given, to `setup`."""
        return None

    def embed_options(self, chosen: Mapping[str, str], seats: int) -> "Sequence[Offered]":
        """What the embed maker offers for this many seats. `chosen` has the values that have been picked so far."""
        return ()

    def next_puzzle(self, games: "Sequence[PastGame]") -> Mapping[str, str]:
        """The address fields of a puzzle that suits the player of these games. Empty if the game has no puzzles."""
        return {}

    def share_deal_label(self) -> str:
        return _("Share this deal")

    def play_deal_label(self) -> str:
        return _("Play this deal")

    def practise_deal_label(self) -> str:
        return _("Practise this deal")

    def new_deal_label(self) -> str:
        return _("Play a new deal")

    # The result

    def celebration(self, match: Match[S], viewport: Viewport) -> list[Piece]:
        """What is drawn over the table between the last move and the result."""
        return []

    def shown_scores(self, match: Match[S]) -> tuple[int, ...]:
        """The figure that stands for each seat in a finished game."""
        return match.result.scores if match.result else ()

    def solo_figures(self, match: Match[S], best: dict[str, Child], *, ready: bool) -> dict[str, Child]:
        """What a lone player's score is set beside, given their `best`. Slow figures must wait until `ready`."""
        return best

    def solo_goal(self, active: "SavedGame", games: "Sequence[PastGame]") -> "Goal | None":
        """What a lone player might try next, given their `games`. None leaves them their best score to beat."""
        return None

    def luck_note(self, setup: Setup) -> str:
        """What someone who has beaten a computer player should know about luck."""
        return ""

    # Lists and comparisons

    @property
    def short_title(self) -> str:
        return self.game.title

    def tags(self, setup: Setup) -> list[str]:
        """What is unusual about a set-up, in a word or two each."""
        return []

    def size_name(self, size: int) -> str:
        """A game's `Facts.size`, in words."""
        return ngettext("{n} player", "{n} players", size)

    def scoring_name(self, scoring: str) -> str:
        """A few words for `Facts.scoring`, or "" for the usual way."""
        return ""

    def has_decimals(self, scoring: str) -> bool:
        """Whether the statistics of games that were scored this way may show decimals."""
        return True

    def size_heading(self) -> str:
        return _("Table")

    def can_be_won(self, size: int) -> bool:
        return True

    def figures(self, match: Match[S]) -> dict[str, Child]:
        """What a challenge sets side by side, besides the scores."""
        return {}

    def close_win(self, name: Html | None) -> Html:
        """Who wins a challenge that `Facts.tiebreak` settles. A `name` of None means this device's player."""
        if name is None:
            return rich("You win the dare on a tie-break")
        return rich("{name} wins the dare on a tie-break", name=name)


def kit_of(match: Match[S]) -> Kit[object]:
    """The kit that can show this match. Whatever is handed the match or its states must come from here."""
    return kit_for(match.game.name).variant(match.game)


def kit_for(name: str) -> Kit[object]:
    kit: Kit[object] = import_module(catalog.entry(name).kit).KITS[name](catalog.find(name))
    return kit
