"""A release's site, made by its own build from the repository's history."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.site.cache import Files, cached, read_folder

RELEASES = {"1.0.0": "31d370c", "1.1.0": "1e056b4"}


def released_site(version: str = "1.0.0") -> Files:
    return site_at(RELEASES[version])


def site_at(commit: str) -> Files:
    """It is built once, and then kept in the build's cache under this name, so give a hash and not a branch."""
    entry = cached("releases", {"commit": commit.encode()}, lambda folder: _build(commit, folder / "site"))
    return read_folder(entry / "site")


def _build(commit: str, site: Path) -> None:
    with TemporaryDirectory() as folder:
        source = Path(folder, "source")
        archive = Path(folder, "release.zip")
        if subprocess.run(["git", "archive", "--output", archive, commit], cwd=Path(__file__).parents[2]).returncode:
            raise SystemExit(f"This needs a clone that has commit {commit}: try git fetch --unshallow.")
        subprocess.run([sys.executable, "-m", "zipfile", "--extract", archive, source], check=True)
        command: list[str | Path] = [sys.executable, "-P", "-m", "game.site", "build", site]
        subprocess.run(command, cwd=source, env=os.environ | {"PYTHONPATH": str(source)}, check=True)
