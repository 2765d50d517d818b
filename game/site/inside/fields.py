"""The base that the build gives our named tuples. It goes in the package's `__init__`.

`NamedTuple` compiles a constructor for each class as it is imported, which takes a millisecond apiece in the browser.
"""

from _collections import _tuplegetter  # type: ignore[import-not-found]
from collections.abc import Iterable
from typing import ClassVar, Self


class _Fields(tuple[object, ...]):
    __slots__ = ()
    _fields: ClassVar[tuple[str, ...]]
    _field_defaults: ClassVar[dict[str, object]]

    def __init_subclass__(cls) -> None:
        if "_fields" in vars(cls):
            cls._field_defaults = dict(zip(cls._fields[::-1], (cls.__new__.__defaults__ or ())[::-1], strict=False))
            for index, name in enumerate(cls._fields):
                setattr(cls, name, _tuplegetter(index, None))

    @classmethod
    def _make(cls, values: Iterable[object]) -> Self:
        made = tuple.__new__(cls, values)
        if len(made) != len(cls._fields):
            raise TypeError(f"Expected {len(cls._fields)} arguments, got {len(made)}")
        return made

    def _replace(self, /, **changes: object) -> Self:
        values, place = list(self), self._fields.index
        for name, value in changes.items():
            values[place(name)] = value
        return tuple.__new__(type(self), values)

    def _asdict(self) -> dict[str, object]:
        return dict(zip(self._fields, self, strict=True))

    def __getnewargs__(self) -> tuple[object, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._asdict().items())})"
