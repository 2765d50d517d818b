"""Collects every message into locales/messages.pot, and updates each .po file. See docs/contributors/messages.md."""

from collections.abc import Iterator
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = ROOT / "locales/messages.pot"
PAGES = ("index.html", "embed.html")

# For each function that takes a message, which arguments hold it, counted from 1. "c" marks a context.
KEYWORDS: dict[str, Any] = {
    "_": (1,),
    "N_": (1,),
    "rich": (1,),
    "ngettext": (1, 2),
    "nrich": (1, 2),
    "pgettext": ((1, "c"), 2),
}
_READABLE_ATTRIBUTES = ("alt", "aria-label", "aria-description", "placeholder", "title")
_READABLE_METAS = ("description", "og:title", "og:description")
# Babel's own header has the date in it, which would change the file at every run.
_HEADER = rb"""# The messages of Table Twelve. Written by `python -m tools.messages`: do not edit.
msgid ""
msgstr ""
"Project-Id-Version: table-twelve\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


class Found(NamedTuple):
    message: str | tuple[str, ...]  # A singular and a plural, if it has both.
    context: str | None = None
    comments: tuple[str, ...] = ()


class _Page(HTMLParser):
    """Each run of text between two tags is a message, and so is each attribute that a person reads."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[Found] = []
        self._in_code = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._in_code = tag in ("script", "style")
        attributes = dict(attrs)
        for name in _READABLE_ATTRIBUTES:
            self._add(attributes.get(name) or "")
        if tag == "meta" and (attributes.get("name") or attributes.get("property")) in _READABLE_METAS:
            self._add(attributes.get("content") or "")

    def handle_endtag(self, tag: str) -> None:
        self._in_code = False

    def handle_data(self, data: str) -> None:
        if not self._in_code:
            self._add(data)

    def _add(self, text: str) -> None:
        if any(map(str.isalpha, text)):
            self.found.append(Found(" ".join(text.split())))


def python_sources(root: Path = ROOT) -> list[Path]:
    """The modules that are sent to the browser."""
    return _in_order(path for path in root.glob("game/**/*.py") if not path.is_relative_to(root / "game/site"))


def sources(root: Path = ROOT) -> list[Path]:
    return [*python_sources(root), *_in_order(root.glob("assets/scripts/*.js")), *(root / page for page in PAGES)]


def _in_order(paths: Iterator[Path]) -> list[Path]:
    """The same order on every system."""
    return sorted(paths, key=Path.as_posix)


def messages_in(path: Path) -> list[Found]:
    if path.suffix == ".html":
        page = _Page()
        page.feed(path.read_text(encoding="utf-8"))
        page.close()
        return page.found
    with path.open("rb") as file:
        method = "python" if path.suffix == ".py" else "javascript"
        calls = extract(method, file, KEYWORDS, ("Translators:",), {"encoding": "utf-8", "parse_template_string": True})
        return [Found(message, context, tuple(comments)) for _line, message, comments, context in calls]


def template(root: Path = ROOT) -> bytes:
    """What the .pot file should hold. It names files but not lines, so that only a change of words changes it."""
    catalog = Catalog(charset="utf-8")
    for path in sources(root):
        place = (path.relative_to(root).as_posix(), 0)
        for found in messages_in(path):
            message = catalog.add(found.message, None, [place], auto_comments=found.comments, context=found.context)
            message.flags.discard("python-format")  # Babel takes the "% o" of "70% of games" for a place.
    written = BytesIO()
    write_po(written, catalog, width=120, omit_header=True, include_lineno=False)
    return _HEADER + written.getvalue().rstrip() + b"\n"


def updated(translation: bytes, pot: bytes, locale: str) -> bytes:
    """A .po file with the template's messages and no others. One whose English has changed a little is marked fuzzy."""
    catalog = read_po(BytesIO(translation), locale=locale)
    catalog.update(read_po(BytesIO(pot)), update_creation_date=False)
    for message in catalog:
        message.flags.discard("python-format")
    written = BytesIO()
    write_po(written, catalog, width=120, omit_header=True, ignore_obsolete=True, no_location=True)
    header = translation.replace(b"\r\n", b"\n").partition(b"\n\n")[0].strip() or _new_header(catalog)
    return header + b"\n\n" + written.getvalue().rstrip() + b"\n"


def _new_header(catalog: Catalog) -> bytes:
    fields = _HEADER.partition(b"\n")[2].rstrip()
    return fields + f'\n"Language: {catalog.locale}\\n"\n"Plural-Forms: {catalog.plural_forms}\\n"'.encode()


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
    for po in TEMPLATE.parent.glob("*.po"):
        po.write_bytes(updated(po.read_bytes(), TEMPLATE.read_bytes(), po.stem))
