"""Gathers the licence of everything that the site bundles into one text."""

import json
from collections.abc import Iterator

from game.site import vendor
from game.site.bytecode import unzip
from game.site.cache import read_folder
from game.site.downloads import npm_packages, wheels

_BUILD_ONLY = ("esbuild", "@esbuild/", "@types/", "ws")
_RELAY_ONLY = ("@trystero-p2p/", "@noble/secp256k1")
_PYODIDE = """\
Pyodide is served minified and compressed, with no other change. Its source is at https://github.com/pyodide/pyodide,
and its licence is the Mozilla Public License 2.0, given in full under micropip below. It is built with Emscripten (MIT
licence, copyright the Emscripten authors), and contains CPython."""
_ZXING = """\
It contains zxing-cpp (https://github.com/zxing-cpp/zxing-cpp), copyright its authors and the ZXing authors, under the
Apache License 2.0, given in full under fake-indexeddb above. It is built with Emscripten.
"""
_PYTHON = """\
Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
The standard library is compiled to bytecode without docstrings, and modules that the games do not use are left out.
"""


def notice(our_licence: str, *, with_relay: bool) -> bytes:
    """The site's `licences.txt`."""
    absent = _BUILD_ONLY if with_relay else _BUILD_ONLY + _RELAY_ONLY
    sections = [("Table Twelve", our_licence), *_npm_sections(absent), *_python_sections()]
    text = "\n\n".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{body.strip()}" for title, body in sections)
    return f"Table Twelve, and the software and fonts that this site serves with it\n\n{text}\n".encode("utf-8-sig")


def _npm_sections(absent: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """What we take from npm, with the packages that PyScript and Workbox are themselves built from."""
    project = npm_packages().parent
    for path, package in sorted(json.loads((project / "package-lock.json").read_bytes())["packages"].items()):
        name = path.rpartition("node_modules/")[2]
        if name and not name.startswith(absent):
            texts = [content.decode() for content in read_folder(project / path, "LICENSE*").values()]
            body = _PYODIDE if name == "pyodide" else "\n".join(texts) or f"Licence: {package['license']}"
            yield f"{name} {package['version']}", f"{_ZXING}\n{body}" if name == "zxing-wasm" else body


def _python_sections() -> Iterator[tuple[str, str]]:
    for name, wheel in wheels().items():
        files = unzip(wheel.read_bytes())
        texts = "\n".join(files[path].decode() for path in sorted(files) if "/LICENSE" in path)
        if name in vendor.LATE_PACKAGES:
            yield " ".join(wheel.name.split("-")[:2]), texts
        else:
            yield "CPython", f"{_PYTHON}\n{texts}"
