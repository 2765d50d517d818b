"""One player's attempts at one subject, in the database.

Their `Progress` is stored beside the log and written with each addition to it, so that the whole log is seldom read.
Any other change to the log deletes every stored total.
"""

from asyncio import Lock
from collections.abc import Coroutine, Iterable, Mapping, Sequence

from game.data.device_data import DeviceData
from game.data.pacing import paced
from game.data.players.profiles import Profile
from game.data.progress.attempts import ATTEMPTS, TOTALS, Attempt
from game.data.store import validation
from game.data.store.database import Change, Unavailable
from game.features.practice import progress
from game.features.practice.progress import Progress


class AttemptLog:
    """While the database is away, `kept` is false: attempts are still logged, but `progress` may lack earlier ones."""

    def __init__(self, data: DeviceData, profile: Profile, subject: str) -> None:
        self.data = data
        self.profile = profile
        self.subject = subject
        self.owner = profile.id
        self.progress = Progress()
        self.kept = True
        self._has_read = False
        self._lock = Lock()
        self._held: set[str] = set()  # The keys of the attempts that `add` has begun to log, but not yet counted.

    @property
    def _ids(self) -> list[str]:
        """They are looked up each time, as another tab may have merged this player."""
        return sorted(self.data.ids_of(self.owner))

    @property
    def _key(self) -> str:
        return f"{validation.fingerprint(' '.join(self._ids))}/{self.subject}"

    async def read(self) -> Progress:
        async with self._lock:
            await self._read()
        return self.progress

    async def has(self, attempt_id: str) -> bool:
        return attempt_id in await self._logged(attempt_id)

    def add(self, entries: Sequence[Attempt]) -> Coroutine[object, object, None]:
        """Log the attempts that are not in the log yet. Each one's id must begin with its `run`.

        They are safe as soon as this is called, so an answer may be marked on screen before the rest is awaited.
        """
        held = ATTEMPTS.hold(self.data, {attempt.key: attempt for attempt in entries})
        self._held.update(held)
        return self._add(entries, held)

    async def _add(self, entries: Sequence[Attempt], held: Sequence[str]) -> None:
        async with self._lock:
            await self._read()
            known = {key for run in {attempt.run for attempt in entries} for key in await self._logged(run)}
            new = {attempt.key: attempt for attempt in entries if attempt.id not in known}
            was_moved = any(ATTEMPTS.text_in_store(self.data, key) is None for key in held)  # By another page.
            ATTEMPTS.release(self.data, [key for key in held if key not in new])
            is_latest = not was_moved and all(attempt.time >= self.progress.latest for attempt in new.values())
            total = progress.loads(progress.dumps(self.progress)) or Progress()  # A copy, in case the write fails.
            for attempt in _in_order(new.values()):
                total.add(attempt)
            stored_total = progress.dumps(total) if is_latest and self.kept else None
            try:
                await ATTEMPTS.append(self.data, new, [Change(TOTALS, self._key, stored_total)])
            finally:
                self._held.difference_update(held)
            self.progress = total
            if not is_latest:
                await self._read()

    async def _logged(self, prefix: str) -> set[str]:
        keys = [key for each in self._ids for key in await ATTEMPTS.keys(self.data, f"{each}/{prefix}", self._held)]
        return {key.partition("/")[2] for key in keys}

    async def _read(self) -> None:
        await ATTEMPTS.move_to_database(self.data, self._held)
        try:
            self.progress = await self._total()
            self.kept = True
        except Unavailable:
            self.kept = False
            if not self._has_read:
                self.progress = await self._added_up(self._waiting())
        self._has_read = True
        self.data.clock.move_past(self.progress.latest)

    def _waiting(self) -> dict[str, str]:
        """The attempts that the database has yet to take."""
        texts = {key: text for each in self._ids for key, text in ATTEMPTS.in_store(self.data, f"{each}/").items()}
        return {key: text for key, text in texts.items() if key not in self._held}

    async def _total(self) -> Progress:
        database = self.data.database
        key = self._key
        texts = self._waiting()
        found = None if texts else progress.loads((await database.read(TOTALS, key)).get(key, ""))
        if found is None:
            for each in self._ids:
                texts |= await database.read(ATTEMPTS.name, f"{each}/")
            found = await self._added_up(texts)
            await database.write([Change(TOTALS, key, progress.dumps(found))])
        return found

    async def _added_up(self, texts: Mapping[str, str]) -> Progress:
        logged = {each.id: each for each in (await ATTEMPTS.parsed(self.data, texts)).values()}
        total = Progress()
        await paced(map(total.add, _in_order(each for each in logged.values() if each.subject == self.subject)))
        return total


def _in_order(entries: Iterable[Attempt]) -> list[Attempt]:
    return sorted(entries, key=lambda attempt: (attempt.time, attempt.id))
