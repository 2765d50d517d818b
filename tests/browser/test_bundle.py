"""The build rewrites our named tuples. In the page, each must behave as it does under plain Python."""

import json
from textwrap import dedent

from game.site.sources import Sources
from tests.browser.moves import python

MODULES = [
    name.removesuffix(".py").replace("/", ".")
    for name, text in Sources.ours().read().items()
    if name.endswith(".py") and b"(NamedTuple" in text and not name.startswith("game/web/")
]
DESCRIBE = """
    import copy, importlib, json

    def refuses(attempt):
        try:
            attempt()
        except (TypeError, ValueError, AttributeError):
            return True
        return False

    def describe(kind):
        names = kind._fields
        one = kind(*range(len(names)))
        least = kind(*range(len(names) - len(kind._field_defaults)))
        mistakes = [
            lambda: kind(*one, 0), lambda: kind._make(one[1:]), lambda: one._replace(unknown=1),
            lambda: setattr(one, names[0], 1), lambda: setattr(one, "unknown", 1),
        ]
        return [
            names, kind.__match_args__, repr(one), [getattr(one, name) for name in names], one._asdict(),
            repr(one._replace(**{names[-1]: "new"})), kind(**one._asdict()) == kind._make(one) == copy.copy(one),
            {name: [repr(value), getattr(least, name) == value] for name, value in kind._field_defaults.items()},
            hash(one) == hash(tuple(one)), [refuses(mistake) for mistake in mistakes],
        ]

    described = json.dumps({
        f"{module}.{name}": describe(kind)
        for module in MODULES
        for name, kind in vars(importlib.import_module(module)).items()
        if isinstance(kind, type) and hasattr(kind, "_fields") and kind.__module__ == module
    })
"""


def test_every_named_tuple_behaves_as_the_standard_one(visit):
    program, here = f"MODULES = {MODULES}\n{dedent(DESCRIBE)}", {}
    exec(program, here)
    expected, page = json.loads(here["described"]), visit()
    assert len(expected) > 50
    assert json.loads(python(page, f"{program}\ndescribed")) == expected
    assert python(page, "from game.views.scene import Box; Box.__base__.__name__") == "_Fields"
