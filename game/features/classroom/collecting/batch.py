"""A contest with its results, as a link or a file that takes them to another of the teacher's devices."""

from collections.abc import Sequence
from typing import NamedTuple

from game import routes
from game.core.messages import _
from game.core.query import split_query
from game.data import links
from game.data.days import is_day
from game.data.links import BadLink
from game.features.classroom.contests.contest import read_contest
from game.features.classroom.contests.contest_results import StoredContest


class Batch(NamedTuple):
    """With no entries, it asks another device to collect."""

    stored: StoredContest
    entries: Sequence[str] = ()  # Their texts, in the order in which they were handed in.

    @property
    def routes(self) -> list[str]:
        """One, unless there are too many results for a link."""
        text = "\n".join([self.stored.day, self.stored.contest.query, *self.entries]).encode()
        payload = links.seal(text)
        if len(self.entries) < 2 or (len(text) <= links.MAX_TEXT and len(payload) <= links.MAX_PAYLOAD):
            return [routes.CONTEST_RESULTS.address(payload)]
        half = len(self.entries) // 2
        return Batch(self.stored, self.entries[:half]).routes + Batch(self.stored, self.entries[half:]).routes

    def as_file(self, site: str) -> str:
        """Plain text with the links in it, so that it is read just as a paste is."""
        advice = _("Table Twelve: results of a class contest. Open this file on the contest’s Collect page.")
        return "\n\n".join([advice, *(site + route for route in self.routes)]) + "\n"


def batch_in(payload: str) -> Batch:
    day, _newline, rest = links.unseal(payload).partition("\n")
    if not is_day(day):
        raise BadLink(_("This is not a link to a contest’s results."))
    query, *entries = rest.split("\n")
    return Batch(StoredContest(read_contest(split_query(query)), day), entries)
