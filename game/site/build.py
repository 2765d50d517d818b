"""Turns the sources into the static site.

Every file that a page runs on has a hash of its content in its path, so a page can only ever meet the files that it was
built with. What the world outside refers to keeps its name: the pages, the service worker, the manifest, the licences,
and the pictures for other people's sites.
"""

import hashlib
import json
import posixpath
import re

from game import __version__, catalog
from game.site import bytecode, first_table, languages, licences, pages, poster, vendor
from game.site.cache import Files, digest
from game.site.relays import Relays
from game.site.sources import PAGES, Sources

LOADER, WORKER, INTERPRETER = (f"assets/scripts/{name}.js" for name in ("loader", "service-worker", "interpreter"))
LANGUAGE = "assets/scripts/language.js"  # Built, it is the first part of the loader.
POSTER = "assets/scripts/poster.js"
TRYSTERO = "runtime/trystero.js"
WASM = "runtime/pyodide-wasm.bin"
MANIFEST = "assets/manifest.webmanifest"
STYLESHEET = "assets/styles/base.css"  # Built, it holds what the front page needs until Python starts.
FRONT_STYLESHEET = "assets/styles/front.css"
APP_STYLESHEET = "assets/styles/app.css"  # Built from every sheet but the base and the paper's. The loader adds it.
POSTER_STYLESHEET = "assets/styles/embed.css"  # Built, it holds what an embed needs until Play.
PAPER_STYLESHEET = "assets/styles/paper.css"  # Fetched only by the screen that prints.
LAZY_SUFFIX = ".bin"
"""Package files that are fetched when needed, not at start-up."""
_PUBLIC_PICTURES = (pages.PREVIEW, *(f"pictures/{game}.svg" for game in catalog.GAMES))
_NOT_OFFLINE = (
    *("assets/pictures/screenshot-", "assets/icons/icon-512", "assets/icons/mask"),
    *("assets/scripts/poster", "pictures/", ".nojekyll"),
    "runtime/trystero",
)
"""Only installers, other sites and the host look at these, but for Trystero, which is of no use offline."""


class Site:
    """The site as it is put together: its files, and the path that each source was given."""

    def __init__(self) -> None:
        self.files: Files = {}
        self.paths: dict[str, str] = {}

    def add(self, name: str, content: bytes) -> str:
        """Add a file with a hash in its name, and return its path."""
        stem, suffix = posixpath.splitext(name)
        self.paths[name] = path = f"{stem}.{digest({'': content})}{suffix}"
        self.files[path] = content
        return path

    def add_folder(self, name: str, files: Files) -> list[str]:
        """Add files that must keep their own names, in a folder with a hash in its name."""
        folder = f"{name}.{digest(files)}"
        self.files |= {f"{folder}/{file}": content for file, content in files.items()}
        return [f"{folder}/{file}" for file in files]


def build(
    sources: Sources | None = None, *, base_url: str | None = None, relays: Relays | None = None, source_url: str = ""
) -> Files:
    """The whole site. The same sources give the same bytes."""
    source = (sources or Sources.ours()).read()
    spoken = languages.built(source)
    source[LOADER] = source.pop(LANGUAGE) + source[LOADER]
    site = Site()
    _add_assets(site, source)
    for language in spoken:
        for name, content in language.files().items():
            site.add(name, content)
    package = _add_lazy_files(site, source)
    if relays:
        site.add(TRYSTERO, vendor.trystero())
    plan = add_runtime(site, package) | {"files": dict(site.paths)} | ({"relay": relays.plan()} if relays else {})
    plan["source"] = source_url
    plan["languages"] = languages.names(spoken)
    choices = {
        "base": base_url or "",
        "relay": json.dumps(plan.get("relay")),
        "source": source_url,
        "tool": __version__,
    }
    version = digest(site.files | source | {name: choice.encode() for name, choice in choices.items()})
    for name in PAGES:
        page = pages.Page(name, source[name].decode(), site.paths, base_url, relays.urls if relays else ())
        site.files[name] = page.finish(source[LOADER].decode(), source["pyscript.toml"].decode(), plan, version)
    site.files["licences.txt"] = licences.notice(source["LICENSE"].decode(), with_relay=relays is not None)
    site.files[".nojekyll"] = b""
    site.files["sw.js"] = _service_worker(site.files, source[WORKER], version, site.paths[WASM])
    return dict(sorted(site.files.items()))


def add_runtime(site: Site, package: Files) -> dict[str, object]:
    """Add Pyodide, PyScript and the archives of Python code. Returns the loader's plan for fetching them."""
    package = package | vendor.pyscript_package()
    archives = bytecode.archives(package)
    pyodide, pyodide_asm = site.add_folder("runtime/pyodide", vendor.pyodide())
    wasm = site.add(WASM, vendor.compressed_wasm())
    pyscript = site.add_folder("runtime/pyscript", vendor.pyscript())
    downloads = {
        "wasm": wasm,
        "library": site.add("runtime/library.bin", archives.library),
        "app": site.add("app.bin", archives.app),
        "rest": site.add("runtime/rest-of-app.bin", archives.rest),
    }
    site.add("runtime/late-library.bin", archives.late_library)
    site.add("runtime/fake-indexeddb.js", vendor.bundles()["fake-indexeddb.js"])
    for name, content in vendor.qr_reader().items():
        site.add(f"runtime/{name}", content)
    for name, wheel in vendor.late_wheels().items():
        [site.paths[f"wheels/{name}"]] = site.add_folder(f"runtime/{name}", {wheel.name: wheel.read_bytes()})
    core = next(path for path in pyscript if path.endswith("/core.js"))
    interpreter = site.paths[INTERPRETER]
    patch = site.add("runtime/patch.js", vendor.bundles()["patch.js"])
    scripts = [pyodide_asm, *pyscript, pyodide, interpreter, patch]
    fetched = [*scripts, *(path for name, path in site.paths.items() if not name.startswith("assets/"))]
    return {
        "downloads": downloads,
        "code": digest(package),
        "startEarly": first_table.GAMES,
        "scripts": {
            "interpreter": interpreter,
            "pyodide": pyodide,
            "asm": pyodide_asm,
            "pyscript": core,
            "patch": patch,
            "all": scripts,
        },
        "sizes": {path: len(site.files[path]) for path in fetched},
        "lock": vendor.pyodide_lock(),
    }


def _add_assets(site: Site, source: Files) -> None:
    """Pictures, fonts and scripts first, then the files that refer to them."""
    assets = {name: content for name, content in source.items() if name.startswith("assets/")} | vendor.fonts()
    assets |= poster.art() | {POSTER: pages.lean(source[POSTER].decode()).encode()}
    sheets = sorted((name for name in assets if name.endswith(".css")), key=lambda name: (name != STYLESHEET, name))
    for name, content in assets.items():
        if name not in (WORKER, MANIFEST, f"assets/{pages.PREVIEW}", *sheets):
            site.add(name, content)
    bundles = {
        STYLESHEET: [STYLESHEET, FRONT_STYLESHEET],
        APP_STYLESHEET: [name for name in sheets if name not in (STYLESHEET, PAPER_STYLESHEET)],
        POSTER_STYLESHEET: [STYLESHEET, POSTER_STYLESHEET],
        PAPER_STYLESHEET: [PAPER_STYLESHEET],
    }
    for built, parts in bundles.items():
        site.add(built, "\n".join(_stylesheet(name, assets[name].decode(), site.paths) for name in parts).encode())
    site.files |= {name: assets[f"assets/{name}"] for name in _PUBLIC_PICTURES}
    site.paths[MANIFEST] = posixpath.basename(MANIFEST)
    site.files[site.paths[MANIFEST]] = pages.with_hashed_names(MANIFEST, assets[MANIFEST].decode(), site.paths).encode()


def _add_lazy_files(site: Site, source: Files) -> Files:
    """Add the package's big data files one by one, and return the rest of the package."""
    package = {name: content for name, content in source.items() if name.startswith("game/")}
    for name in [name for name in package if name.endswith(LAZY_SUFFIX)]:
        site.add(name, package.pop(name))
    return package


def _relative(reference: str, referrer: str, paths: dict[str, str]) -> str:
    """What a reference from one asset to another becomes."""
    folder = posixpath.dirname(referrer)
    name = posixpath.normpath(posixpath.join(folder, reference))
    return posixpath.relpath(pages.hashed_name(referrer, name, paths), folder)


def _stylesheet(name: str, text: str, paths: dict[str, str]) -> str:
    """A stylesheet with hashed references, and without comments and indentation."""
    text = re.sub(r"/\*.*?\*/|^[ \t]+", "", text, flags=re.DOTALL | re.MULTILINE)
    return re.sub(r"""(url\(["']?)(\.[^"')#?]+)""", lambda found: found[1] + _relative(found[2], name, paths), text)


def _service_worker(files: Files, script: bytes, version: str, wasm: str) -> bytes:
    """Workbox, then this build's list of files, then our worker."""
    names = sorted(name for name in files if not name.startswith(_NOT_OFFLINE))
    kept = {name: hashlib.sha256(files[name]).hexdigest() for name in names}
    on_demand = {name: kept.pop(name) for name in names if name.startswith(languages.FOLDER)}
    contents = {"version": version, "pages": PAGES, "wasm": wasm, "files": kept, "languages": on_demand}
    listing = json.dumps(contents, indent=1)
    return b"\n".join([vendor.bundles()["workbox.js"], f"const BUILD = {listing};".encode(), script])
