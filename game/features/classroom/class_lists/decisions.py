"""What the teacher has decided about a contest. It is stored beside the results, which are never rewritten."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.core.messages import N_
from game.data.device_data import DeviceData
from game.data.store import validation
from game.data.store.documents import Documents

CLASS = "class"  # The key of the decision whose value is the id of the contest's class.


class Decision(NamedTuple):
    time: int  # Of two decisions on one matter, from two devices, the later holds.
    value: str


Decisions = Mapping[str, Decision]  # By the matter that each decides.


def read_decisions(fields: dict[str, Any], name: str = "decisions") -> Decisions:
    found = {key: validation.as_object(each) for key, each in validation.field(fields, name, dict).items()}
    return {
        key: Decision(validation.number(each, "time"), validation.field(each, "value", str))
        for key, each in found.items()
    }


def to_json(decisions: Decisions) -> dict[str, object]:
    return {key: each._asdict() for key, each in decisions.items()}


def combined(ours: Decisions, theirs: Decisions) -> Decisions:
    return {**ours, **{key: max(each, ours.get(key, each)) for key, each in theirs.items()}}


def with_values(decisions: Decisions, values: Mapping[str, str], now: int) -> Decisions:
    """The new decisions are later than all the others, even if those came from a device whose clock is ahead."""
    time = min(validation.LAST_MOMENT, max([now, *(each.time + 1 for each in decisions.values())]))
    return {**decisions, **{key: Decision(time, value) for key, value in values.items()}}


def value_of(decisions: Decisions, key: str) -> str:
    return decisions[key].value if key in decisions else ""


DECISIONS = Documents(
    "contest-decisions",
    read_decisions,
    lambda decisions: {"decisions": to_json(decisions)},
    what=N_("A contest’s class and corrected names"),
    combine=combined,
)


def of_contest(data: DeviceData, contest_id: str) -> Decisions:
    return DECISIONS.get(data, contest_id) or {}


def decide(data: DeviceData, contest_id: str, values: Mapping[str, str]) -> None:
    """It reads and writes in one step, so what another tab has decided is kept."""
    if values:
        document = DECISIONS.open(data, contest_id)
        document.write(with_values(document.value or {}, values, data.clock.now()))
