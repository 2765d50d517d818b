"""The first release's site, made by its own build from the repository's history."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.site.cache import Files, read_folder

RELEASE = "31d370c"


def released_site() -> Files:
    with TemporaryDirectory() as folder:
        source, site, archive = Path(folder, "source"), Path(folder, "site"), Path(folder, "release.zip")
        if subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=Path(__file__).parents[2]).returncode:
            raise SystemExit(f"This needs a clone that has commit {RELEASE}: try git fetch --unshallow.")
        subprocess.run([sys.executable, "-m", "zipfile", "--extract", archive, source], check=True)
        command: list[str | Path] = [sys.executable, "-P", "-m", "game.site", "build", site]
        subprocess.run(command, cwd=source, env=os.environ | {"PYTHONPATH": str(source)}, check=True)
        return read_folder(site)
