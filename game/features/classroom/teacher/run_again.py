"""“Run it again”, and the row of a stored contest that offers it."""

import re

from game import routes
from game.core.errors import TableError
from game.core.messages import _, ngettext
from game.core.query import split_query
from game.data import days
from game.data.device_data import DeviceData
from game.features.classroom.class_lists import classes
from game.features.classroom.contests import contest_results
from game.features.classroom.contests.contest_results import StoredContest
from game.views.markup.html import Html, h
from game.views.markup.widgets import button, name
from game.views.shell.shell import Shell

# A number that counts contests, as in “Week 3”. The one in “Year 4” or “Times 7” does not.
_COUNT = re.compile(
    r"\b((?:week|day|round|lesson|contest|semana|d[ií]a|ronda|lecci[oó]n|concurso) ?)([0-9]{1,3})\b", re.IGNORECASE
)


def _series(title: str) -> str:
    return _COUNT.sub(r"\g<1>#", title, count=1)


def _next_title(data: DeviceData, title: str, class_id: str) -> str:
    """“Week 3” becomes the week after the class's latest. Any other title stays."""
    if not _COUNT.search(title):
        return title
    keys = (key for key in contest_results.CONTESTS.keys(data) if classes.class_id_of(data, key) == class_id)
    titles = [stored.contest.title for key in keys if (stored := contest_results.CONTESTS.get(data, key))]
    counts = [int(found[2]) for each in titles if _series(each) == _series(title) and (found := _COUNT.search(each))]
    return _COUNT.sub(rf"\g<1>{max(counts) + 1}", title, count=1)


def run_again(shell: Shell, contest_id: str) -> None:
    """Make a contest with the same options and class but fresh hands, and show its code."""
    data = shell.data
    stored = contest_results.CONTESTS.get(data, contest_id)
    if stored is None:
        raise TableError(_("This contest has been erased."))
    class_id = classes.class_id_of(data, contest_id)
    title = _next_title(data, stored.contest.title, class_id)
    contest = contest_results.create_new(data, split_query(stored.contest.query) | {"title": title})
    classes.set_class(data, contest.id, class_id)
    shell.go(routes.CONTEST.address(contest.id, "code"))


def again_button(contest_id: str, kind: str = "") -> Html:
    """Its page needs a ``do_again`` that calls `run_again` with the button's value."""
    return button(_("Run it again"), "again", kind, value=contest_id)


def _row(stored: StoredContest, count: int, class_name: str = "", *, offers_again: bool) -> Html:
    contest = stored.contest
    facts = (
        class_name,
        days.in_words(stored.day, short=True),
        contest.game_title,
        ngettext("{n} result", "{n} results", count),
    )
    words = h("span", h("b", name(contest.name)), " ", h("small", " · ".join(filter(None, facts))))
    address = routes.CONTEST.address(contest.id, "marks" if count else "code")
    opens = h("a.contest", words, href=address)
    return h("li.runs-again", opens, again_button(contest.id, "small")) if offers_again else h("li", opens)


def contest_rows(contests: list[tuple[StoredContest, int, str]]) -> Html:
    """Each comes with its count of results and its class's name. Only the first of each series offers a repeat."""
    seen = set()
    rows = []
    for stored, count, class_name in contests:
        series = stored.contest._replace(id="", title=_series(stored.contest.title)), class_name
        rows.append(_row(stored, count, class_name, offers_again=series not in seen))
        seen.add(series)
    return h("ul.rows", rows)
