"""The two pages that start-up is measured against. Both run one line of Python, on the versions that we pin."""

from pathlib import Path
from tempfile import TemporaryDirectory

from game.site.build import build
from game.site.cache import Files, read_folder, write_folder
from game.site.downloads import npm_packages
from game.site.pages import HEAD_MARK, LOADER_TAGS
from game.site.sources import Sources

ONE_LINE = 'import js; js.document.documentElement.dataset.state = "ready"'
_HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,"><title>One line</title>'


def baseline() -> Files:
    """Stock PyScript and Pyodide, self-hosted."""
    page = f"""{_HEAD}
        <link rel="stylesheet" href="pyscript/core.css"><script type="module" src="pyscript/core.js"></script>
        <body><script type="py" config='{{"interpreter": "./pyodide/pyodide.mjs"}}'>{ONE_LINE}</script>"""
    site = {"index.html": page.encode()}
    for name, folder in {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}.items():
        site |= {f"{name}/{file}": content for file, content in read_folder(npm_packages() / folder).items()}
    return site


def floor() -> Files:
    """Our loader and runtime with no game: no styles, no package, and the library trimmed to match."""
    page = f"""{_HEAD}{HEAD_MARK}{LOADER_TAGS}
        <body><div id="loading"></div><div id="failure"></div>
        <script type="py" config="pyscript.toml">{ONE_LINE}</script>"""
    files = {name: content for name, content in Sources.ours().read().items() if not name.startswith("game/")}
    with TemporaryDirectory() as name:
        write_folder(Path(name), files | {"index.html": page.encode(), "game/__init__.py": b""})
        return build(Sources(Path(name), Path(name, "game")))
