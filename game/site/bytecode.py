"""The Python that the page runs, as archives of bytecode: our package, and as much of the library as it needs.

Compiling at start-up is most of stock Pyodide's wait, so the build does it once, with Pyodide itself.
"""

import io
import json
import tarfile
from collections.abc import Mapping, Set
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from game.site import first_table, vendor
from game.site.cache import Files, cached, read_folder, write_folder
from game.site.downloads import PARTS, node, npm_packages
from game.site.imports import imported_by

_SCRIPTS = Path(__file__).parent / "inside"
_RUNNER = PARTS / "pyodide.mjs"


class Archives(NamedTuple):
    library: bytes  # The standard modules that the first table needs.
    app: bytes  # Our modules that it needs.
    rest: bytes  # The standard modules, and ours, that only the other pages need.
    late_library: bytes  # The further standard modules that installing the late wheels needs.


def archives(package: Mapping[str, bytes]) -> Archives:
    """Our modules compiled, their data files as they are, and the standard modules that they import."""
    wheels = {path.name: path.read_bytes() for path in vendor.late_wheels().values()}

    def make(folder: Path) -> None:
        rest = first_table.rest_of(package)
        library = _library_parts(package, rest, wheels)
        compiled = _run("compile_sources.py", {"sources.zip": _zip(package)}, "bytecode.zip", whole_library())
        files = unzip(compiled) | {name: content for name, content in package.items() if not name.endswith(".py")}
        others = {f"{name}c": files.pop(f"{name}c") for name in rest}
        others |= unzip((library / "rest").read_bytes())
        made = Archives((library / "first").read_bytes(), pack(files), pack(others), (library / "late").read_bytes())
        write_folder(folder, made._asdict())

    division = Path(first_table.__file__).read_bytes() + " ".join(sorted(first_table.IMPORTED_BY_NAME)).encode()
    folder = cached("archives", {**package, "division": division, **wheels, **_recipe()}, make)
    return Archives(**read_folder(folder))


def _library_parts(package: Mapping[str, bytes], rest: Set[str], wheels: Files) -> Path:
    library = whole_library()
    modules = module_names(library)
    imports = {
        "first": sorted(imported_by({name: package[name] for name in package.keys() - rest}) & modules),
        "rest": sorted(imported_by({name: package[name] for name in rest}) & modules),
    }

    def make(folder: Path) -> None:
        late = sorted(set().union(*(imported_by(unzip(wheel)) for wheel in wheels.values())) & modules)
        wanted = json.dumps({**imports, "late": late, "wheels": list(wheels)}).encode()
        traced = json.loads(_run("trace_imports.py", {"wanted.json": wanted, **wheels}, "traced.json", library))
        compiled = unzip(library.read_bytes())
        for part, wrap in (("first", pack), ("rest", _zip), ("late", pack)):
            (folder / part).write_bytes(wrap({name: compiled[name] for name in traced[part]}))

    return cached("library", {"imports": json.dumps(imports).encode(), **wheels, **_recipe()}, make)


def whole_library() -> Path:
    """A zip of Pyodide's whole standard library, compiled."""

    def make(folder: Path) -> None:
        print("Compiling Python's library for the browser (first time only) ...", flush=True)
        sources = (npm_packages() / "pyodide/python_stdlib.zip").read_bytes()
        (folder / "library.zip").write_bytes(_run("compile_sources.py", {"sources.zip": sources}, "bytecode.zip"))

    inputs = {npm_packages().parent.name: (_SCRIPTS / "compile_sources.py").read_bytes() + _RUNNER.read_bytes()}
    return cached("compiled", inputs, make) / "library.zip"


def pack(files: Mapping[str, bytes]) -> bytes:
    """A deflated tar with no dates. It is a fifth smaller than a zip, and the browser inflates it natively.

    Not gzip: some hosts label whatever begins like gzip as compressed for the journey, and the browser undoes it.
    """
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(files):
            entry = tarfile.TarInfo(name)
            entry.size = len(files[name])
            archive.addfile(entry, io.BytesIO(files[name]))
    return vendor.compressed(buffer.getvalue())


def unzip(content: bytes) -> Files:
    """The files in a zip or a wheel."""
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _zip(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def module_names(library: Path) -> set[str]:
    """The modules in a compiled library."""
    with ZipFile(library) as archive:
        paths = archive.namelist()
    return {path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for path in paths}


def _recipe() -> Files:
    """Everything besides its sources that affects an archive. It is in the cache key, so none is ever stale."""
    tools = [
        Path(__file__),
        Path(__file__).with_name("imports.py"),
        Path(vendor.__file__),
        _RUNNER,
        *_SCRIPTS.glob("*.py"),
    ]
    return {npm_packages().parent.name: b"", **{f"tool {path.name}": path.read_bytes() for path in tools}}


def _run(script: str, inputs: Files, output: str, library: Path | None = None) -> bytes:
    """Run one of the `inside` scripts on some files, and return the file that it writes."""
    with TemporaryDirectory() as name:
        job = Path(name)
        write_folder(job, inputs)
        arguments = [_RUNNER, npm_packages() / "pyodide", _SCRIPTS / script, *([library] if library else [])]
        node(arguments, folder=job, failure="Could not prepare the Python code for the browser.")
        return (job / output).read_bytes()
