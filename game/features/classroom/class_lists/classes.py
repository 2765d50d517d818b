"""The classes that a teacher keeps: each has a name, its pupils, and the answers to “Whose result is this?”."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from game.core.chance import fresh_seed
from game.core.errors import TableError, quoted
from game.core.messages import N_, _, alphabetical, ngettext
from game.core.seats import tidy_name
from game.data.device_data import DeviceData
from game.data.store import validation
from game.data.store.documents import Documents
from game.data.store.validation import Damaged
from game.features.classroom.class_lists import decisions
from game.features.classroom.class_lists.decisions import Decisions
from game.features.classroom.class_lists.names import FullName, match_key, numbered, tidy_full_name

MOST_MEMBERS = 300  # For adding pupils. An import may take a class past it, as it must lose nothing.


class Member(NamedTuple):
    """A pupil on a class's list."""

    id: str
    full_name: str
    given: str  # The part of it that is their given name.
    number: int = 1  # 2 for the second pupil with this very name.
    former: tuple[str, ...] = ()  # Their names before corrections, by which earlier results still find them.
    joined: int = 0  # When they were added, or 0 if they were on the first list.
    left: int = 0  # When they were taken off the list, or 0. Their results stay theirs.
    changed: int = 0

    @property
    def name(self) -> str:
        """What is shown."""
        return numbered(self.full_name, self.number)


class SchoolClass(NamedTuple):
    id: str
    name: str
    named: int = 0  # When it was given that name.
    members: tuple[Member, ...] = ()  # With those who have left.
    answers: Decisions = MappingProxyType({})  # See `matching.answer_key`.

    @property
    def pupils(self) -> list[Member]:
        """Those who are in the class now, in alphabetical order."""
        return alphabetical((each for each in self.members if not each.left), lambda each: each.name)

    def member(self, member_id: str) -> Member | None:
        return next((each for each in self.members if each.id == member_id), None)


def _read_name(text: object) -> str:
    if not isinstance(text, str) or not (name := tidy_full_name(text)):
        raise Damaged(_("It has no “{name}”.", name="name"))
    return name


def _read_member(fields: dict[str, Any]) -> Member:
    return Member(
        validation.tag(fields, "id"),
        _read_name(fields.get("full_name")),
        _read_name(fields.get("given")),
        validation.number(fields, "number", least=1),
        tuple(map(_read_name, validation.field(fields, "former", list))),
        *(validation.number(fields, name) for name in ("joined", "left", "changed")),
    )


def _read(fields: dict[str, Any]) -> SchoolClass:
    return SchoolClass(
        validation.tag(fields, "id"),
        _read_name(fields.get("name")),
        validation.number(fields, "named"),
        tuple(_read_member(validation.as_object(each)) for each in validation.field(fields, "members", list)),
        decisions.read_decisions(fields, "answers"),
    )


def _write(group: SchoolClass) -> dict[str, object]:
    members = [each._asdict() | {"former": list(each.former)} for each in group.members]
    return group._asdict() | {"members": members, "answers": decisions.to_json(group.answers)}


def _combined(ours: SchoolClass, theirs: SchoolClass) -> SchoolClass:
    """The later change holds, for the name, for each pupil and for each answer."""
    members = {each.id: each for each in ours.members}
    for each in theirs.members:
        members[each.id] = max(each, members.get(each.id, each), key=lambda member: (member.changed, member))
    named, name = max((ours.named, ours.name), (theirs.named, theirs.name))
    return SchoolClass(ours.id, name, named, tuple(members.values()), decisions.combined(ours.answers, theirs.answers))


CLASSES = Documents(
    "class",
    _read,
    _write,
    what=N_("A class list"),
    counted=lambda count: ngettext("{n} class list", "{n} class lists", count),
    combine=_combined,
)


def find(data: DeviceData, class_id: str) -> SchoolClass | None:
    found = CLASSES.get(data, class_id) if validation.is_tag(class_id) else None
    return found and found._replace(id=class_id)


def everything(data: DeviceData) -> list[SchoolClass]:
    return alphabetical(filter(None, (find(data, key) for key in CLASSES.keys(data))), lambda group: group.name)


def class_id_of(data: DeviceData, contest_id: str) -> str:
    """It may be the id of a class that has been erased."""
    return decisions.value_of(decisions.of_contest(data, contest_id), decisions.CLASS)


def class_of(data: DeviceData, contest_id: str) -> SchoolClass | None:
    return find(data, class_id_of(data, contest_id))


def set_class(data: DeviceData, contest_id: str, class_id: str) -> None:
    """Put a contest in a class or, with "", in none."""
    if class_id != class_id_of(data, contest_id):
        decisions.decide(data, contest_id, {decisions.CLASS: class_id})


def checked_name(data: DeviceData, text: str, class_id: str = "") -> str:
    """A name for a class, which no other class has."""
    name = tidy_name(text)
    if not name:
        raise TableError(_("Give the class a name, such as 4B."))
    if any(each.name.casefold() == name.casefold() and each.id != class_id for each in everything(data)):
        raise TableError(_("There is a class called {name} already.", name=quoted(name)))
    return name


def create(data: DeviceData, name: str, pupils: Sequence[FullName] = ()) -> SchoolClass:
    now = data.clock.now()
    group = _with_pupils(SchoolClass(fresh_seed()[:8], checked_name(data, name), now), pupils, now)
    CLASSES.put(data, group.id, group)
    return group


def delete(data: DeviceData, class_id: str) -> None:
    """Its contests stay, with the names that the pupils typed. They rejoin it if a backup brings it back."""
    CLASSES.open(data, class_id).delete()


def _change(data: DeviceData, class_id: str, change: Callable[[SchoolClass, int], SchoolClass]) -> SchoolClass:
    """It reads and writes in one step, so another tab's changes are kept. `change` is given the time."""
    group = find(data, class_id)
    if group is None:
        raise TableError(_("That class isn’t on this device."))
    data.clock.move_past(max([group.named, *(each.changed for each in group.members)]))
    group = change(group, data.clock.now())
    CLASSES.put(data, class_id, group)
    return group


def rename(data: DeviceData, class_id: str, text: str) -> None:
    name = checked_name(data, text, class_id)
    _change(data, class_id, lambda group, now: group._replace(name=name, named=now))


def answer(data: DeviceData, class_id: str, values: Mapping[str, str]) -> None:
    _change(
        data, class_id, lambda group, now: group._replace(answers=decisions.with_values(group.answers, values, now))
    )


def _free_number(members: Iterable[Member], name: str) -> int:
    taken = {each.number for each in members if each.full_name.casefold() == name.casefold()}
    return min(set(range(1, len(taken) + 2)) - taken)


def _with_pupils(group: SchoolClass, pupils: Sequence[FullName], now: int) -> SchoolClass:
    if len(group.pupils) + len(pupils) > MOST_MEMBERS:
        raise TableError(_("A class takes up to {most} pupils.", most=MOST_MEMBERS))
    members = {each.id: each for each in group.members}
    for pupil in pupils:
        # The id comes from the name, so a pupil who is added on two devices is one pupil after an import.
        member_id = validation.fingerprint(match_key(pupil.text))[:8]
        while member_id in members:
            member_id = validation.fingerprint(member_id)[:8]
        number = _free_number(members.values(), pupil.text)
        joined = now if group.members else 0
        members[member_id] = Member(member_id, pupil.text, pupil.given, number, joined=joined, changed=now)
    return group._replace(members=tuple(members.values()))


def add_pupils(data: DeviceData, class_id: str, pupils: Sequence[FullName]) -> SchoolClass:
    """They become the last of its `members`."""
    return _change(data, class_id, lambda group, now: _with_pupils(group, pupils, now))


def are_new(group: SchoolClass, pupils: Iterable[FullName]) -> list[bool]:
    """Whether each is not yet a member. A name that comes twice, and is on the list once, is new the second time."""
    unmet = [{match_key(name) for name in (each.full_name, *each.former)} for each in group.members]
    found = []
    for pupil in pupils:
        key = match_key(pupil.text)
        if known := next((keys for keys in unmet if key in keys), None):
            unmet.remove(known)
        found.append(not known)
    return found


def _change_member(
    data: DeviceData, class_id: str, member_id: str, change: Callable[[SchoolClass, Member, int], Member]
) -> None:
    def changed(group: SchoolClass, now: int) -> SchoolClass:
        members = (
            change(group, each, now)._replace(changed=now) if each.id == member_id else each for each in group.members
        )
        return group._replace(members=tuple(members))

    _change(data, class_id, changed)


def set_left(data: DeviceData, class_id: str, member_id: str, *, has_left: bool) -> None:
    _change_member(data, class_id, member_id, lambda _group, each, now: each._replace(left=now if has_left else 0))


def rename_pupil(data: DeviceData, class_id: str, member_id: str, text: str) -> None:
    name = tidy_full_name(text)
    if not name:
        raise TableError(_("Type the pupil’s name."))

    def renamed(group: SchoolClass, member: Member, _now: int) -> Member:
        if name == member.full_name:
            return member
        return member._replace(
            full_name=name,
            given=member.given if f"{name} ".startswith(f"{member.given} ") else name.split()[0],
            number=_free_number((each for each in group.members if each.id != member_id), name),
            former=tuple(each for each in dict.fromkeys([*member.former, member.full_name]) if each != name),
        )

    _change_member(data, class_id, member_id, renamed)
