"""Finds which standard modules the page needs, by doing what the page does and seeing what Python loads.

Reads `wanted.json` (the imports in our sources and in the late wheels). Writes `traced.json`: the library's files
needed from the start, those needed by the rest of our code, and those needed once micropip runs.
"""

import asyncio
import io
import json
import sys
import traceback
import warnings
from contextlib import redirect_stderr, suppress
from importlib import import_module, invalidate_caches
from pathlib import Path

CODECS = ("ascii", "unicode-escape", "utf-8-sig", "utf-16", "utf-16le", "utf-16be", "utf-32", "utf-32le", "utf-32be")
"""Those that the library picks by itself, as `json` does for bytes."""
OPTIONAL = {"bz2", "lzma", "compression", "ssl"}
"""`shutil`, `zipfile` and `asyncio`, which Pyodide starts with, load these if they are there and do without if not."""
FAULTS = ("lenn([])", "import jsn", "from json import lods", "''.uper()", "x = (", "whille 1: pass", "1 / 0")
"""Describing each of these takes the traceback module down a different path."""


def loaded() -> set[str]:
    """The library's files that have been imported so far."""
    origins = (str(getattr(getattr(module, "__spec__", None), "origin", "")) for module in list(sys.modules.values()))
    return {origin.partition(".zip/")[2] for origin in origins if origin.endswith(".pyc")}


def needed_by(imports: list[str]) -> set[str]:
    """What is loaded, less the optional modules, unless these imports ask for one."""
    spared = set() if {name.partition(".")[0] for name in imports} & {*OPTIONAL, "gzip"} else OPTIONAL
    return {name for name in loaded() if Path(name).parts[0].removesuffix(".pyc") not in spared}


def import_all(names: list[str]) -> None:
    """Import what can be: `from a import b` asks for `a.b`, which is often no module."""
    for name in names:
        with suppress(ImportError):
            import_module(name)


async def go_wrong() -> None:
    """Take the paths on which Python reports trouble, which import their helpers only then."""
    for fault in FAULTS:
        try:
            exec(fault, {})
        except Exception as error:
            traceback.print_exception(error)
            asyncio.get_running_loop().call_exception_handler({"message": fault, "exception": error})
    warnings.simplefilter("always")
    warnings.warn("traced", ResourceWarning, stacklevel=1, source=object())
    repr(asyncio.ensure_future(asyncio.sleep(0)))
    await asyncio.sleep(0)


async def install(wheels: list[str]) -> None:
    """Install the late packages as the page does."""
    with import_module("zipfile").ZipFile(next(f"/job/{name}" for name in wheels if "micropip" in name)) as wheel:
        wheel.extractall(next(path for path in sys.path if path.endswith("site-packages")))
    invalidate_caches()
    others = [f"emfs:/job/{name}" for name in wheels if "micropip" not in name]
    await import_module("micropip").install(others, deps=False)
    import_module("micropip").list()  # As it does when it has installed something before.


async def main() -> None:
    """Trace start-up and our own code first, then the late packages."""
    wanted = json.loads(Path("/job/wanted.json").read_text())
    with redirect_stderr(io.StringIO()):
        import_all(wanted["first"])
        for codec in CODECS:
            "12".encode(codec)
        await go_wrong()
    first = needed_by(wanted["first"])
    import_all(wanted["rest"])
    ours = needed_by(wanted["first"] + wanted["rest"])
    await install(wanted["wheels"])
    import_all(wanted["late"])
    parts = {"first": first, "rest": ours - first, "late": loaded() - ours}
    Path("/job/traced.json").write_text(json.dumps({part: sorted(names) for part, names in parts.items()}))
