"""Imports our modules from memory. The build puts this, and then a call to `install`, in the package's `__init__`.

Finding and reading files in Pyodide's file system takes longer than running the modules that are in them.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType


class _Finder:
    def __init__(self, folder: str, modules: dict[str, tuple[str, bytes]]) -> None:
        """`modules` gives each name its path within `folder`, and its marshalled code."""
        self._folder, self._modules = folder, modules

    def install(self) -> None:
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        file = f"{self._folder}/{self._modules[name][0]}"
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
        spec.has_location = True
        if file.endswith("/__init__.py"):
            spec.submodule_search_locations = [file.removesuffix("/__init__.py")]
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self._modules[module.__name__][1]), vars(module))
