"""The manual's links lead somewhere, and so does every mention of one of its pages."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1].resolve()
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").rglob("*.md"))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """A page's headings, as GitHub spells them in a link."""
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link or picture that stays in the repository."""
    for target in re.findall(r'(?:\]\(|<img src=")([^)"]+)', prose(page)):
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_a_file_and_a_heading(page):
    for file, anchor in links(page):
        assert file.is_file()
        assert not anchor or anchor in anchors(file), f"{file.name} has no #{anchor}"


def test_the_readme_lists_every_page():
    assert set(PAGES) <= {file for file, _ in links(README)}


def test_the_code_names_only_pages_that_exist():
    for folder in ("bench", "game", "locales", "tests", "tools"):
        for source in (ROOT / folder).rglob("*.p[yo]"):
            for name in re.findall(r"docs/[\w/-]+\.(?:md|html)", source.read_text(encoding="utf-8")):
                assert (ROOT / name).is_file(), f"{source.name} names {name}"


def test_the_contributors_pages_name_only_python_files_that_exist():
    """A path may leave out its first folders, as `play/taps.py` does."""
    files = [
        path.as_posix() for folder in ("bench", "game", "tests", "tools") for path in (ROOT / folder).rglob("*.py")
    ]
    text = "".join(map(prose, (ROOT / "docs/contributors").glob("*.md")))
    names = set(re.findall(r"`([\w/]+\.py)`", text))
    assert len(names) > 50
    assert [name for name in names if not any(file.endswith(f"/{name}") for file in files)] == []
