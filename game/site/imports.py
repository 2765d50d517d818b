"""Reads from source code which modules it may import."""

import ast
import re
from collections.abc import Iterator, Mapping
from encodings.aliases import aliases
from functools import lru_cache

from game.site.errors import SiteError

_CODEC_LIKE = re.compile(r"[A-Za-z][\w-]{2,20}")
_NEVER_IN_THE_PAGE = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")


def imported_by(sources: Mapping[str, bytes]) -> set[str]:
    """Every absolute import in these files, inside functions and by `late` too.

    `from a import b` counts as `a` and `a.b`. Codecs are loaded by name, so any string that could name one counts too.
    The caller drops what is no module.
    """
    return {module for name, text in sources.items() if name.endswith(".py") for module in _imported(name, text)}


@lru_cache(maxsize=1024)
def _imported(name: str, text: bytes) -> frozenset[str]:
    try:
        return frozenset(_imports(ast.parse(text, name)))
    except SyntaxError as error:
        raise SiteError(f"{name}, line {error.lineno}: {error.msg}") from None


def _imports(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif isinstance(node, ast.If) and ast.unparse(node.test) in _NEVER_IN_THE_PAGE:
        for statement in node.orelse:
            yield from _imports(statement)
    elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "late":
        yield from (str(name.value) for name in node.args if isinstance(name, ast.Constant))
    elif isinstance(node, ast.Constant):
        if isinstance(node.value, str) and _CODEC_LIKE.fullmatch(node.value):
            codec = node.value.lower().replace("-", "_")
            yield f"encodings.{aliases.get(codec, codec)}"
    elif not isinstance(node, ast.Name):
        for child in ast.iter_child_nodes(node):
            yield from _imports(child)
