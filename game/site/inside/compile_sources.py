"""Compiles the modules in `sources.zip` to `bytecode.zip`, without docstrings. Our package becomes one file."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

ROOT = "game/__init__.py"
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""Names no source file and no time, so the same text always gives the same bytes."""

_TUPLE = """
class Made(__import__("game")._Fields):
    __slots__ = ()
    _fields = __match_args__ = {names}

    def __new__(_cls, {given}):
        return tuple.__new__(_cls, ({values}))
"""


def drop_signatures(tree: ast.AST) -> None:
    """Our functions' annotations are for mypy alone, yet each set of them would be compiled to a function."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def spell_out_tuples(tree: ast.AST) -> None:
    """Give each `NamedTuple` its constructor now, and the base in `fields.py`, so that the page compiles nothing."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and [*map(ast.unparse, node.bases)] == ["NamedTuple"]:
            fields = {ast.unparse(line.target): line.value for line in node.body if isinstance(line, ast.AnnAssign)}
            given = ", ".join(f"{name}={ast.unparse(value)}" if value else name for name, value in fields.items())
            values = "".join(f"{name}, " for name in fields)
            [made] = ast.parse(_TUPLE.format(names=tuple(fields), given=given, values=values)).body
            assert isinstance(made, ast.ClassDef)
            for part in ast.walk(made):
                ast.copy_location(part, node)
            node.bases = made.bases
            node.body = [line for line in node.body if not isinstance(line, ast.AnnAssign)] + made.body


def compiled(name: str, source: bytes) -> bytes:
    module: bytes | ast.Module = source
    if name.startswith("game/"):
        drop_signatures(module := ast.parse(source, name))
        spell_out_tuples(module)
    return marshal.dumps(compile(module, name, "exec", dont_inherit=True, optimize=2))


def bundled(package: dict[str, bytes]) -> bytes:
    """The source of an `__init__` that holds the rest of our package, compiled, behind the finder in `finder.py`."""
    modules = {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): (name, compiled(name, source))
        for name, source in package.items()
        if name != ROOT
    }
    install = f"_Finder(__path__[0].removesuffix('/game'), {modules!r}).install()"
    return b"\n".join([package[ROOT], Path("/job/prelude.py").read_bytes(), install.encode()])


def main() -> None:
    """Compile in order of name: what was compiled earlier can affect how a module is marshalled."""
    with ZipFile("/job/sources.zip") as archive:
        sources = {name: archive.read(name) for name in sorted(archive.namelist()) if name.endswith(".py")}
    if package := {name: sources.pop(name) for name in list(sources) if name.startswith("game/")}:
        sources[ROOT] = bundled(package)
    with ZipFile("/job/bytecode.zip", "w") as bytecode:
        for name, source in sources.items():
            bytecode.writestr(f"{name}c", UNCHECKED_HEADER + compiled(name, source))
