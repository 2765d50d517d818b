"""The third-party files that the site serves: Pyodide, PyScript, a few small bundles, fonts and wheels."""

import json
from pathlib import Path

import deflate

from game.site.cache import Files, cached, read_folder
from game.site.downloads import PARTS, node, npm_packages, wheels

FONTS = {"nunito": (600, 800), "alfa-slab-one": (400,)}
LATE_PACKAGES = ("micropip", "segno", "xlsxwriter")
"""Installed in the page on first use, not at start-up."""


def pyodide() -> Files:
    """Pyodide's scripts, the large one minified. They are renamed, since stock nginx gives `.mjs` the wrong type."""
    loader = (npm_packages() / "pyodide/pyodide.mjs").read_bytes()
    return {"pyodide.js": loader, "pyodide.asm.js": bundles()["pyodide.asm.js"]}


def compressed(content: bytes) -> bytes:
    """The content in zlib's format, which browsers inflate natively. libdeflate makes it 4% smaller than zlib does."""
    return bytes(deflate.zlib_compress(content, 12))


def compressed_wasm() -> bytes:
    """Pyodide's WebAssembly, compressed as our archives are, since many hosts would send all 9.6 MB of it."""
    modules = npm_packages()

    def compress(folder: Path) -> None:
        wasm = (modules / "pyodide/pyodide.asm.wasm").read_bytes()
        (folder / "wasm.bin").write_bytes(compressed(wasm))

    return (cached("wasm", {modules.parent.name: b"libdeflate, level 12"}, compress) / "wasm.bin").read_bytes()


def pyodide_lock() -> dict[str, object]:
    """Pyodide's lock file without its packages, none of which we serve."""
    whole = json.loads((npm_packages() / "pyodide/pyodide-lock.json").read_bytes())
    return {"info": whole["info"], "packages": {}}


def pyscript() -> Files:
    """PyScript's core, and the one chunk that it loads even with every plugin off."""
    folder = npm_packages() / "@pyscript/core/dist"
    return read_folder(folder, "core*.js") | read_folder(folder, "error-*.js")


def pyscript_package() -> Files:
    """The sources of the `pyscript` Python package, which its core carries as text."""
    text = (npm_packages() / "@pyscript/core/src/stdlib/pyscript.js").read_text(encoding="utf-8")
    sources = json.loads(text[text.index("{") : text.rindex("}") + 1])["pyscript"]
    return {f"pyscript/{name}": source.encode() for name, source in sources.items()}


def bundles() -> Files:
    """The scripts that `parts/bundle.mjs` makes from npm's packages."""
    script = PARTS / "bundle.mjs"
    modules = npm_packages()

    def bundle(folder: Path) -> None:
        node([script, modules], folder=folder, failure="Could not bundle the scripts from npm.")

    inputs = {modules.parent.name: script.read_bytes(), "patch": (PARTS / "patch.mjs").read_bytes()}
    return read_folder(cached("bundles", inputs, bundle))


def qr_reader() -> Files:
    """ZXing's reader. Its script would fetch the WebAssembly from a CDN, so the page hands it ours."""
    wasm = npm_packages() / "zxing-wasm/dist/reader/zxing_reader.wasm"
    return {"qr-reader.js": bundles()["qr-reader.js"], "qr-reader.wasm": wasm.read_bytes()}


def trystero() -> bytes:
    """Trystero's Nostr strategy, for a site that has a relay."""
    script = PARTS / "trystero.mjs"
    modules = npm_packages()

    def bundle(folder: Path) -> None:
        node([script, modules], folder=folder, failure="Could not bundle Trystero.")

    return (cached("trystero", {modules.parent.name: script.read_bytes()}, bundle) / "trystero.js").read_bytes()


def fonts() -> Files:
    """The Latin cut of each font, where the stylesheets look for it."""
    found = {}
    for family, weights in FONTS.items():
        for name in (f"{family}-latin-{weight}-normal.woff2" for weight in weights):
            found[f"assets/fonts/{name}"] = (npm_packages() / "@fontsource" / family / "files" / name).read_bytes()
    return found


def late_wheels() -> dict[str, Path]:
    """The wheels that the page installs on first use."""
    return {name: path for name, path in wheels().items() if name in LATE_PACKAGES}
