"""The per-user cache of downloads and compiled code, shared by every checkout and install."""

import hashlib
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from game.site.errors import SiteError

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""

_KEPT = 24
"""How many entries of one kind stay, however long unused."""
_IDLE_SECONDS = 3600


def digest(files: Mapping[str, bytes]) -> str:
    """A short fingerprint of some files' names and contents."""
    whole = hashlib.sha256()
    for name in sorted(files):
        whole.update(name.encode() + b"\0" + hashlib.sha256(files[name]).digest())
    return whole.hexdigest()[:12]


def read_folder(folder: Path, pattern: str = "**/*") -> Files:
    """The files under a folder, in order of name."""
    found = {path.relative_to(folder).as_posix(): path for path in folder.glob(pattern) if path.is_file()}
    return {name: found[name].read_bytes() for name in sorted(found)}


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write files under a folder, making the folders between."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def home() -> Path:
    """Where the cache is: `TABLE_TWELVE_CACHE`, or else the system's usual place."""
    if chosen := os.environ.get("TABLE_TWELVE_CACHE"):
        return Path(chosen).resolve()
    usual = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or usual) / "table-twelve"


def cached(kind: str, inputs: Mapping[str, bytes], fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` makes from these inputs. It appears whole or not at all, so builds may overlap."""
    entry = home() / kind / digest(inputs)
    if entry.is_dir():
        with suppress(OSError):
            os.utime(entry)
        return entry
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=entry.parent, prefix="draft-"))
    except OSError as error:
        raise SiteError(f"Cannot write to {home()} ({error.strerror}). Set TABLE_TWELVE_CACHE to a folder.") from None
    try:
        fill(draft)
        _publish(draft, entry)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _prune(entry.parent)
    return entry


def _publish(draft: Path, entry: Path) -> None:
    try:
        draft.rename(entry)
    except OSError:
        if not entry.is_dir():  # Otherwise another build got there first, with the same bytes.
            raise


def _prune(shelf: Path) -> None:
    """Every edit adds an entry, so drop the oldest."""
    with suppress(OSError):  # Another build may be pruning too.
        for used, entry in sorted(((path.stat().st_mtime, path) for path in shelf.iterdir()), reverse=True)[_KEPT:]:
            if used < time.time() - _IDLE_SECONDS:
                shutil.rmtree(entry)
