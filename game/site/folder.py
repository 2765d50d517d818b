"""Writes the site into a folder that may hold other people's files."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from game.site.cache import Files, write_folder
from game.site.errors import SiteError
from game.site.sources import PAGES

RECORD = ".table-twelve-build.json"
"""Lists what the last build wrote, so that the next one replaces those files and no others."""


def write(site: Files, folder: Path) -> None:
    """Write the site, and remove what an earlier build wrote that is no longer part of it."""
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file. Give a folder to build into.")
    earlier = _read_record(folder)
    for name, content in site.items():
        path = folder / name
        if path.exists() and name not in earlier and not _holds(path, _fingerprint(content)):
            raise SiteError(f"{path} was not written by this build and would be lost. Move it, or use another folder.")
    written = {name: _fingerprint(content) for name, content in site.items()}
    try:
        _write_record(folder, earlier | written)
        # A folder that is being served must never have a page whose files are still to come.
        write_folder(folder, dict(sorted(site.items(), key=lambda file: file[0] in (*PAGES, "sw.js"))))
        for name in earlier.keys() - site.keys():
            _remove(folder, name, earlier[name])
        _write_record(folder, written)
    except OSError as error:
        raise SiteError(f"Could not write {error.filename or folder}: {error.strerror}.") from None


def _fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _holds(path: Path, fingerprint: str) -> bool:
    return path.is_file() and _fingerprint(path.read_bytes()) == fingerprint


def _read_record(folder: Path) -> dict[str, str]:
    try:
        record = json.loads((folder / RECORD).read_bytes())
    except (OSError, ValueError):
        return {}
    return record if isinstance(record, dict) else {}


def _write_record(folder: Path, record: dict[str, str]) -> None:
    write_folder(folder, {RECORD: json.dumps(record, indent=1, sort_keys=True).encode()})


def _remove(folder: Path, name: str, fingerprint: str) -> None:
    """Remove a file only if it is still as we wrote it, and then any folders that this leaves empty."""
    path = folder / name
    if path.resolve().is_relative_to(folder.resolve()) and _holds(path, fingerprint):
        path.unlink()
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
