"""Chooses the goal that follows an ordinary game: a score to beat, the next computer player, or a rematch."""

from collections.abc import Sequence

from game.core.messages import _, ngettext, number, sentences
from game.core.protocol import Setup
from game.core.seats import LEGEND, STRENGTHS, YOUR_MATCH, Seat
from game.data.games import summary
from game.data.progress import past_games, player_levels
from game.data.progress.past_games import PastGame, Tally
from game.play.active_game import SavedGame
from game.views.kit.goal import Goal
from game.views.kit.kit import Kit
from game.views.markup.faces import Mood, face
from game.views.markup.html import Html, h
from game.views.markup.tiles import tiles
from game.views.markup.widgets import signed
from game.views.markup.words import who

_UNKNOWN = "…"  # In place of a figure, until the history has been read.


class NextGoal:
    """`goal` answers at once. After `read_history` it has the player's records too, under the same main button."""

    def __init__(self, active: SavedGame, kit: Kit[object]) -> None:
        self._active = active
        self._match = active.match
        self._setup = active.match.setup
        self._kit = kit
        self._summary = summary.summarise(active.record, active.match)
        seats = self._setup.seats
        here = (at for at, seat in enumerate(seats) if not (seat.is_bot or at in active.record.away))
        self._seat = next(here, 0)
        player_key = active.data.roster().player_key
        self._player = player_key(seats[self._seat].profile, seats[self._seat].name)
        self._latest = past_games.as_played_by(self._summary, self._player, player_key)
        self._counts = past_games.is_first_try(self._summary)
        self._earlier: Sequence[PastGame] | None = None

    async def read_history(self) -> None:
        self._earlier = await past_games.before(self._active.data, self._summary, self._player)

    def goal(self) -> Goal | None:
        """None if only computer players played."""
        latest = self._latest
        if latest is None:
            return None
        if not latest.strengths:
            return self._alone(latest)
        in_teams = len(self._match.game.sides(self._setup)) < len(self._setup.seats)
        return self._among_people(latest) if latest.people or in_teams else self._against_computers(latest)

    def _games(self, latest: PastGame) -> list[PastGame]:
        return [*(self._earlier or ()), *([latest] if self._counts else [])]

    def _alone(self, latest: PastGame) -> Goal:
        scores = [game.score for game in self._earlier or () if game.terms == latest.terms]
        is_record = self._counts and bool(scores) and latest.score > max(scores)
        best = max([*scores, latest.score] if self._counts else scores, default=latest.score)
        known = self._earlier is not None
        if latest.terms.hinted:
            label = _("New best with hints!") if is_record else _("Your best with hints")
        else:
            label = _("New best!") if is_record else _("Your best")
        figures = self._kit.solo_figures(self._match, {label: signed(best) if known else _UNKNOWN}, ready=known)
        if not known:
            line = _("Can you beat your best?")
        elif is_record:
            line = _("That is your best yet! Can you beat {score}?", score=signed(best))
        else:
            line = _("Can you beat your best of {score}?", score=signed(best))
        goal = self._kit.solo_goal(self._active, self._games(latest)) or Goal(line)
        return goal._replace(figures=figures and tiles(figures))

    def _among_people(self, latest: PastGame) -> Goal:
        seats = self._setup.seats
        meetings = [
            game for game in self._games(latest) if (game.people, game.strengths) == (latest.people, latest.strengths)
        ]
        if len(seats) == 2 and len(meetings) > 1:
            record = past_games.tally(meetings)
            return Goal(
                _(
                    "Wins so far: {first} {won}, {second} {lost}. Who takes the next?",
                    first=who(seats[self._seat]),
                    won=number(record.won),
                    second=who(seats[1 - self._seat]),
                    lost=number(record.lost),
                )
            )
        if latest.won or latest.lost:
            return Goal(_("Will the next game end the same way?"))
        return Goal(_("Nobody won. A rematch will settle it."))

    def _against_computers(self, latest: PastGame) -> Goal:
        """A game against several computer players counts as one against the strongest."""
        rival = max(latest.strengths)
        alike = [
            game
            for game in self._games(latest)
            if not game.people
            and (len(game.strengths), game.terms.level) == (len(latest.strengths), latest.terms.level)
        ]
        shown = [YOUR_MATCH] if rival == YOUR_MATCH else range(1, min(LEGEND, self._match.game.bots[-1]) + 1)
        records = {each: past_games.tally([game for game in alike if max(game.strengths) == each]) for each in shown}
        colour = next(seat.colour for seat in self._setup.seats if seat.strength == rival)
        faces = (self._record(strength, record, colour, latest) for strength, record in records.items())
        luck = latest.won and self._kit.luck_note(self._setup)
        figures = h("div.rivals", h("ul", faces, aria_label=_("Your wins and losses")), luck and h("p.note", luck))
        return self._next_rival(latest, rival, records)._replace(figures=figures)

    def _record(self, strength: int, record: Tally, colour: int, latest: PastGame) -> Html:
        played = strength == max(latest.strengths)
        mood: Mood = "impressed" if played and latest.won else "calm"
        if self._earlier is None:
            words = _UNKNOWN
        elif record.played:
            # Translators: the player's own wins and losses against one computer player. Very little room.
            words = _("You won {won}, lost {lost}", won=number(record.won), lost=number(record.lost))
        else:
            words = _("Not played")
        kind = "li.played" if played else "li"
        return h(kind, face(strength, colour, mood), h("b", _(STRENGTHS[strength])), " ", h("small", words))

    def _next_rival(self, latest: PastGame, rival: int, records: dict[int, Tally]) -> Goal:
        name = _(STRENGTHS[rival])
        if rival == YOUR_MATCH:
            return self._easier_level(latest) or Goal(
                _("The chameleon learns from your races, so the next one should be close.")
            )
        if latest.won and rival + 1 in records:
            stronger = _(STRENGTHS[rival + 1])
            line = _("You beat {name}. Next comes {stronger}, who plays better.", name=name, stronger=stronger)
            return Goal(line, _("Play {name}", name=stronger), self._address_against(rival, rival + 1))
        if latest.won:
            more = max(1, records[rival].in_a_row) + 1
            question = ngettext("Can you make it {n} win in a row?", "Can you make it {n} wins in a row?", more)
            return Goal(sentences(_("You beat {name}, the best of them all.", name=name), question))
        if latest.lost and YOUR_MATCH in self._match.game.bots:
            line = _("For a closer race, try the computer player who learns from your races.")
            return Goal(line, _("Play the chameleon"), self._address_against(0, YOUR_MATCH))
        if latest.lost:
            return Goal(_("{name} won this one. The next could be yours.", name=name))
        return Goal(_("Nobody won. A rematch will settle it."))

    def _easier_level(self, latest: PastGame) -> Goal | None:
        """After a loss with at most a third of the winner's score: the same race, halfway down the levels."""
        game = self._match.game
        result = self._match.result
        if not (game.levels and result and latest.lost):
            return None
        level = player_levels.level_of(game, self._setup) // 2
        if not level or 3 * latest.score > max(0, *result.scores):
            return None
        options = game.with_option(self._setup.options, game.levels.name, level)
        options |= {strength.name: strength.default for strength in game.strengths}
        address = self._active.address_of_new(_without_handicaps(self._setup._replace(options=options)))
        line = _("That was a hard race. Level {level} has easier sums.", level=level)
        return Goal(line, _("Play level {level}", level=level), address)

    def _address_against(self, weakest: int, strength: int) -> str:
        """A new game, in which each computer player from `weakest` up has been replaced by one of `strength`."""
        seats = tuple(
            Seat("", strength, seat.colour) if seat.is_bot and seat.strength >= weakest else seat
            for seat in self._setup.seats
        )
        return self._active.address_of_new(_without_handicaps(self._setup._replace(seats=seats)))


def _without_handicaps(setup: Setup) -> Setup:
    """Handicaps that were chosen for one opponent don't suit another."""
    return setup._replace(seats=tuple(seat.without_handicap() for seat in setup.seats))
