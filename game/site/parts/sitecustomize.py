"""The first module that the page's Python runs. It puts off work that Pyodide's start would otherwise wait for."""

import gc
import sys
from importlib import import_module
from types import ModuleType


class _PutOff(ModuleType):
    """Stands in `sys.modules` for a module until one of its names is used. `LazyLoader` would load at an `import`."""

    def __getattr__(self, attribute: str) -> object:
        if sys.modules[self.__name__] is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), attribute)


if __name__ == "sitecustomize":
    gc.disable()  # Imports leave little garbage. The shell enables it once the first screen is up.
    sys.modules["_colorize"] = _PutOff("_colorize")  # `traceback` imports it, and its terminal themes are dear to make.
