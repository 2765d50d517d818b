"""Everything that a player reads is a whole message that can be translated. See docs/contributors/messages.md."""

import ast
import re
import subprocess
import sys
from io import BytesIO
from itertools import pairwise
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from tools.messages import KEYWORDS, ROOT, TEMPLATE, messages_in, python_sources, template

FILES = [path.relative_to(ROOT).as_posix() for path in python_sources()]
every_file = pytest.mark.parametrize("file", FILES)

# By file, the constants and functions whose strings look like English and are not for players.
NOT_FOR_PLAYERS = {
    "game/core/seats.py": {"_NUMBERED", "name_length"},  # A stand-in's name as it is stored; Unicode's categories.
    "game/core/invisible.py": {"_is_invisible", "_is_needed"},  # Unicode's categories.
    "game/features/classroom/contests/typed_code.py": {"_is_ignored"},  # Unicode's categories.
    "game/play/connection_codes.py": {"_SDP", "_CANDIDATE", "_addresses"},
    "game/data/store/validation.py": {"_UNTERMINATED"},  # How json's own message begins.
    "game/views/pages/puzzle_page.py": {"_FELT", "_TOP"},  # Selectors.
    "game/views/pages/sharing.py": {"_BUILD_COMMAND"},
    "game/web/device/frame.py": {"_FIND"},  # JavaScript.
    "game/web/host/fingers.py": {"_TAPPABLE"},  # A selector.
    "game/web/host/offline.py": {"_KEEP_CLEAR", "_CHECK_FILES", "_TAKE_OVER"},
}

TRANSLATING = {*KEYWORDS, "listed", "either", "quoted", "points", "colour_name", "shown_name"} - {"N_"}
PLURAL = ("ngettext", "nrich")
CSS_CLASSES = {
    name
    for path in ROOT.glob("assets/styles/*.css")
    for name in re.findall(r"\.([a-z][\w-]*)", path.read_text("utf-8"))
}
KEY_NAMES = {
    "Alt", "Arrow", "Backquote", "Backslash", "Backspace", "Comma", "Control", "Digit", "Enter", "Equal", "Escape",
    "Meta", "Minus", "Numpad", "Period", "Quote", "Semicolon", "Shift", "Slash", "Space", "Tab",
}  # fmt: skip
KEYS_OR_LABELS = ("Delete", "End", "Home")  # They pass only where they are compared.
READABLE = {"label", "alt", "title", "placeholder", "aria_label", "aria_description", "aria_valuetext"}
# Their strings are for programmers, or are names, selectors and patterns.
TECHNICAL_CALLS = re.compile(
    r"TypeVar|NewType|cast|(get|has|set)attr|compile|fullmatch|find|focus|within|scroll_to|closest|matches|matchMedia|querySelector(All)?"
    r"|(Assertion|Attribute|Import|Key|NotImplemented|Runtime|Type)Error"
)


def source_of(file):
    return (ROOT / file).read_text(encoding="utf-8")


def name_of(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def message_calls(tree):
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and name_of(node) in KEYWORDS)
    return [call for call in calls if not ast.unparse(call.func).startswith("_language.")]  # Those are gettext's own.


def message_arguments(call):
    """Its message or messages, without a context."""
    return call.args[1:2] if name_of(call) == "pgettext" else call.args[: 2 if name_of(call) in PLURAL else 1]


def defined_name(statement):
    target = getattr(statement, "targets", [getattr(statement, "target", None)])[0]
    return getattr(statement, "name", None) or getattr(target, "id", None)


# The template


def test_the_template_is_up_to_date():
    fresh = TEMPLATE.read_bytes().replace(b"\r\n", b"\n") == template()
    assert fresh, "Refresh it: python -m tools.messages"


def test_the_template_gathers_python_scripts_and_pages(tmp_path):
    files = {
        "game/a.py": '_("Hi {name}", name="no")\nngettext("{n} cat", "{n} cats", 2)\npgettext("noun", "Play")\n'
        'N_("70% of it")\nrich("<b>Bold</b>")\nnrich("{n} dog", "{n} dogs", 1)\n_(WORD)',
        "game/site/b.py": '_("Only the build says this")',
        "assets/scripts/c.js": 'fail(_("No {file}…", { file: "no" })); say(`${_("Inside")}`);',
        "index.html": '<meta name="description" content="About"><meta name="robots" content="noindex">'
        '<a href="no" aria-label="Go">Two\n  lines</a><b>12</b><script>no()</script>',
        "embed.html": '<img alt="A die" src="no">',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    written = template(tmp_path)
    assert [(message.context, message.id) for message in read_po(BytesIO(written)) if message.id] == [
        (None, "Hi {name}"),
        (None, ("{n} cat", "{n} cats")),
        ("noun", "Play"),
        (None, "70% of it"),
        (None, "<b>Bold</b>"),
        (None, ("{n} dog", "{n} dogs")),
        *((None, text) for text in ("No {file}…", "Inside", "About", "Go", "Two lines", "A die")),
    ]
    assert b"#: game/a.py\n" in written
    assert not re.search(rb"Date|python-format|\.py:\d", written)


@every_file
def test_babel_finds_the_messages_and_nothing_else(file):
    """It reads tokens, so it takes `_(WORDS["key"])` for the message "key"."""
    calls = map(message_arguments, message_calls(ast.parse(source_of(file))))
    written = {tuple(text.value for text in texts) for texts in calls if all(map(is_text, texts))}
    found = (each.message for each in messages_in(ROOT / file))
    assert {(message,) if isinstance(message, str) else message for message in found} == written


# Places


def places_in(message):
    """Raises ValueError for a place that is not a bare name."""
    fields = [(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(message) if name is not None]
    if any(not name.isidentifier() or spec or conversion for name, spec, conversion in fields):
        raise ValueError(message)
    return {name for name, _, _ in fields}


def misused(source):
    """The calls whose message is no literal, or whose places are not exactly those that it has."""
    tree = ast.parse(source)
    constants = {defined_name(node): node for node in tree.body if isinstance(node, ast.Assign | ast.AnnAssign)}

    def is_sound(call):
        name, texts = name_of(call), message_arguments(call)
        given = {keyword.arg for keyword in call.keywords}
        if len(call.args) != (3 if name in PLURAL else 2 if name == "pgettext" else 1):
            return False
        if all(map(is_text, [*texts, call.args[0]])):
            needed = set().union(*(places_in(text.value) for text in texts))
            return name == "N_" or given == (needed - {"n"} if name in PLURAL else needed)
        # Otherwise it must show a constant that N_ marked. If that is in this module, its places are known.
        if name not in ("_", "rich") or not isinstance(texts[0], ast.Name | ast.Attribute | ast.Subscript):
            return False
        holder = texts[0].value if isinstance(texts[0], ast.Subscript) else texts[0]
        if not isinstance(holder, ast.Name) or holder.id not in constants:
            return True
        marked = message_calls(constants[holder.id])
        return bool(marked) and all(places_in(each.args[0].value) == given for each in marked)

    faults = []
    for call in message_calls(tree):
        try:
            sound = is_sound(call)
        except ValueError:
            sound = False
        if not sound:
            faults.append(f"line {call.lineno}: {ast.unparse(call)}")
    return faults


@every_file
def test_messages_are_literals_and_are_given_their_places(file):
    assert not misused(source_of(file))


@pytest.mark.parametrize(
    "source",
    [
        '_(f"Hi {name}")',
        '_("Hi " + name)',
        '_("Yes" if on else "No")',
        '_("Hi {}", name)',
        '_("Hi {0}")',
        '_("Hi {")',
        '_("Hi {seat.name}", seat=seat)',
        '_("{chance:.1%}", chance=1)',
        '_("Hi {name}")',
        '_("Hi", name=name)',
        '_("Hi {name}", **places)',
        'ngettext("{n} cat", "{n} cats of {name}", 2)',
        "ngettext(one, many, 2)",
        'pgettext(context, "Play")',
        "N_(text)",
        'WORDS = {1: N_("Hi {name}")}\n_(WORDS[1])',
        'WORD = "unmarked"\n_(WORD)',
    ],
)
def test_a_misused_message_is_found(source):
    assert misused(source)


def misused_in_script(source):
    """The same for `_("…", { name, size: bytes })` in JavaScript."""
    faults = []
    for call in re.finditer(r"(?<!function )(?<![\w`])_\(", source):
        tokens = re.findall(r'"(?:\\.|[^"\\])*"|\w+|\S', source[call.end() :])
        message, after, *_rest = tokens
        given, depth = set(), 0
        for before, token in pairwise(tokens):
            if depth == 1 and before in ("{", ",") and token.isidentifier():
                given.add(token)
            depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
            if depth < 0:
                break
        if not message.startswith('"') or after not in (",", ")") or places_in(message) != given:
            faults.append(source[call.start() :].partition("\n")[0])
    return faults


@pytest.mark.parametrize("script", sorted(ROOT.glob("assets/scripts/*.js")), ids=lambda path: path.name)
def test_a_scripts_messages_are_literals_and_are_given_their_places(script):
    assert not misused_in_script(script.read_text(encoding="utf-8"))


def test_a_misused_message_is_found_in_a_script():
    assert not misused_in_script('function _(m) {} f(_("{a} {b}", { a, b: g(c, d) }), e); _("Hi");')
    assert len(misused_in_script('_("{a}"); _("Hi", { a }); _(`Hi ${a}`); _("Hi " + a);')) == 4


# Nothing is translated before the language is known


def translated_on_import(node):
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        children = [node.args, *getattr(node, "decorator_list", ())]
    else:
        children = ast.iter_child_nodes(node)
    here = [f"line {node.lineno}"] if isinstance(node, ast.Call) and name_of(node) in TRANSLATING else []
    return here + [fault for child in children for fault in translated_on_import(child)]


@every_file
def test_no_message_is_evaluated_on_import(file):
    assert not translated_on_import(ast.parse(source_of(file)))


@pytest.mark.parametrize("source", ['A = _("a")', 'class A:\n a = rich("a")', 'def f(a=_("a")): ...'])
def test_a_message_evaluated_on_import_is_found(source):
    assert translated_on_import(ast.parse(source))


def test_no_import_asks_for_a_translation_through_a_helper():
    modules = [file.removesuffix(".py").replace("/", ".") for file in FILES if not file.startswith("game/web/")]
    script = (
        "import importlib, sys\n"
        "from game.core import messages\n"
        "messages.use(object())\n"  # It has no gettext, so translating raises.
        "for name in sys.argv[1:]: importlib.import_module(name.removesuffix('.__init__'))"
    )
    run = subprocess.run([sys.executable, "-c", script, *modules], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


# No English outside messages


def is_wordy(text):
    """Whether it reads as words: one with a capital, or any beside a space. Lone lower-case ones are names."""
    if re.search(r"[\d}]px ", text):  # A font, or other CSS.
        return False
    if re.fullmatch("[A-Z]{5,}", text):
        return True
    tokens = text.split()
    words = [token.strip("{}.,:;!?…()“”") for token in tokens]
    words = [word for word in words if re.fullmatch(r"[A-Za-z][a-z]+([’'][a-z]+)?", word) and word not in KEY_NAMES]
    if not words or (len(tokens) > 1 and all(token in CSS_CLASSES or token == "{}" for token in tokens)):
        return False
    return " " in text or words[0].istitle()


def parts_not_for_players(node):
    """The children of a node that hold no text for a player, whatever they look like."""
    match node:
        case ast.Expr(value=ast.Constant()):
            return [node.value]
        case ast.Call() if name_of(node) in KEYWORDS:
            return [argument for argument in node.args if is_text(argument)]
        case ast.Call() if TECHNICAL_CALLS.fullmatch(name_of(node)):
            return node.args
        case ast.Call() if name_of(node) == "h":
            return node.args[:1]
        case ast.Assign() if defined_name(node) == "__all__":
            return [node.value]
        case ast.AnnAssign(annotation=ast.Name(id="TypeAlias")):
            return [node.value]
        case ast.AnnAssign() | ast.arg():
            return [node.annotation]
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            return [node.returns]
        case ast.Subscript():
            return [node.slice]
        case ast.Assert():
            return [node.msg]
        case ast.Compare():  # With a key's or an element's name.
            texts = filter(is_text, node.comparators)
            return [text for text in texts if text.value in KEYS_OR_LABELS or text.value.isupper()]
    return []


def parts_on_show(node):
    """The children of a node that a player reads, so that even one lower-case word there is English."""
    if not isinstance(node, ast.Call) or name_of(node) in KEYWORDS:
        return []
    content = node.args[1:] if name_of(node) == "h" else []
    return [*content, *(keyword.value for keyword in node.keywords if keyword.arg in READABLE)]


def english_in(node, on_show=False):
    if is_text(node) or isinstance(node, ast.JoinedStr):
        parts = getattr(node, "values", [node])
        text = "".join(part.value if is_text(part) else "{}" for part in parts)
        if is_wordy(text) or (on_show and re.search("[A-Za-z]{2}", text)):
            yield f"line {node.lineno}: {text!r}"
        for part in parts:
            if not is_text(part):
                yield from english_in(part.value)
        return
    skipped, shown = parts_not_for_players(node), parts_on_show(node)
    if on_show and isinstance(node, ast.IfExp):
        shown = [node.body, node.orelse]
    for child in ast.iter_child_nodes(node):
        if child not in skipped:
            inner = child.value if isinstance(child, ast.keyword) else child
            yield from english_in(inner, inner in shown)


@every_file
def test_no_english_is_left_outside_messages(file):
    exempt = NOT_FOR_PLAYERS.get(file, ())
    statements = [node for node in ast.parse(source_of(file)).body if defined_name(node) not in exempt]
    found = [fault for node in statements for fault in english_in(node)]
    assert not found, "\n".join(["Make these messages or, if no player sees them, add to NOT_FOR_PLAYERS:", *found])


@pytest.mark.parametrize("file", NOT_FOR_PLAYERS)
def test_every_exemption_is_needed(file):
    wordy = {defined_name(node) for node in ast.parse(source_of(file)).body if any(english_in(node))}
    assert NOT_FOR_PLAYERS[file] <= wordy


@pytest.mark.parametrize(
    "source",
    [
        'raise BadOption("The game is over.")',
        'title = "Settings"',
        'letters(ctx, "JOKER")',
        'said = f"{name} wins"',
        'said = f"Hole {hole}"',
        'said = name + " points"',
        'you = name == "You"',
        'h("small", "pile")',
        'h("small", "won" if won else None)',
        'h("a", aria_label="home")',
        'sketch.text(key, box, "figure", label=f"{name}’s marble")',
        '_("Hi {name}", name="the other player")',
        """said = f"{'One die' if one else two}" """,
        'WORDS = {"open": ", can be used"}',
    ],
)
def test_english_outside_a_message_is_found(source):
    assert any(english_in(ast.parse(source)))


@pytest.mark.parametrize(
    "source",
    [
        '"""A docstring, in words."""',
        'h("p.note", _("Hello there."), data_do="start", href=f"#/learn/{game}")',
        'sketch.text("left", box, "prompt lesson badge")',
        'KEYS = {"Space": "roll", "KeyR": "roll"}',
        'ctx.font = f"800 {size}px Nunito, sans-serif"',
        'path = "M15 5l-7 7 7 7"',
        'def f(walk: "Walk") -> "Draft": ...',
    ],
)
def test_code_is_not_taken_for_english(source):
    assert not any(english_in(ast.parse(source)))
