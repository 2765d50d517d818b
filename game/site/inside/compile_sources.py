"""Compiles the modules in `sources.zip` to `bytecode.zip`, without docstrings."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""Names no source file and no time, so the same text always gives the same bytes."""


def main() -> None:
    """Compile in order of name: what was compiled earlier can affect how a module is marshalled."""
    with ZipFile("/job/sources.zip") as sources, ZipFile("/job/bytecode.zip", "w") as bytecode:
        for name in sorted(name for name in sources.namelist() if name.endswith(".py")):
            code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
            bytecode.writestr(f"{name}c", UNCHECKED_HEADER + marshal.dumps(code))
