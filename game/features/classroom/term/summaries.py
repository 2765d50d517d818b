"""Each contest's marks, kept in the database so that the term page need not replay every result each time.

A summary begins with a checksum of itself and of all that it was made from. If that fails, it is made again.
"""

import json
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from game import __version__
from game.core.classroom import Question
from game.data.device_data import DeviceData
from game.data.store.database import Change, Unavailable
from game.features.classroom.contests import contest_results
from game.features.classroom.contests.contest import Contest, Entry
from game.features.classroom.contests.contest_results import SUMMARIES
from game.features.classroom.contests.marks import Pupil

_FIGURES = [field for field in Pupil._fields if field not in ("entry", "name", "questions")]
_SHAPE = " ".join([__version__, *_FIGURES, *Question._fields])


class Summary(NamedTuple):
    """One marked result."""

    pupil: Pupil  # Without moves or questions.
    time: int  # When it was handed in.
    questions: str  # As JSON, since few are ever read.

    def with_questions(self) -> Pupil:
        return self.pupil._replace(questions=[Question(*each) for each in json.loads(self.questions)])


def _row(pupil: Pupil, time: int) -> list[object]:
    entry = pupil.entry
    questions = json.dumps([question._replace(position=dict(question.position)) for question in pupil.questions])
    return [
        entry.id,
        entry.name,
        entry.level,
        entry.began,
        time,
        questions,
        *(getattr(pupil, each) for each in _FIGURES),
    ]


def _from_row(contest: Contest, row: list[Any]) -> Summary:
    entry_id, name, level, began, time, questions, *figures = row
    entry = Entry(contest, entry_id, name, level, began=began)
    return Summary(Pupil(entry, name, questions=(), **dict(zip(_FIGURES, figures, strict=True))), time, questions)


async def summaries_of(data: DeviceData, contest: Contest, entry_texts: Iterable[str]) -> list[Summary]:
    """In the order in which the results were handed in. `entry_texts` are the contest's results as they are stored."""
    source = zlib.crc32("\n".join([_SHAPE, contest.query, *sorted(entry_texts)]).encode(errors="replace"))

    def checksum(body: str) -> str:
        return str(zlib.crc32(body.encode(errors="replace"), source))

    stored = ""
    with suppress(Unavailable):
        stored = (await data.database.read(SUMMARIES, contest.id)).get(contest.id, "")
    check, _space, body = stored.partition(" ")
    if check != checksum(body):
        body = json.dumps([_row(pupil, time) for pupil, time in await contest_results.all_marked(data, contest)])
        if contest_results.CONTESTS.get(data, contest.id):  # Another tab may have erased it meanwhile.
            with suppress(Unavailable):
                await data.database.write([Change(SUMMARIES, contest.id, f"{checksum(body)} {body}")])
    return [_from_row(contest, row) for row in json.loads(body)]
