"""What the build writes, and what it leaves alone."""

import errno
import io
import json
import re
import tarfile
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from game.site import bytecode, first_table, vendor
from game.site.build import build
from game.site.cache import read_folder
from game.site.downloads import npm_packages
from game.site.errors import SiteError
from game.site.folder import RECORD, write
from game.site.imports import imported_by
from game.site.serve import content_type
from game.site.sources import Sources
from tests.site.editing import edit_python


def one(site, pattern):
    [name] = [name for name in site if re.search(pattern, name)]
    return name


def members(site, pattern):
    with tarfile.open(fileobj=io.BytesIO(zlib.decompress(site[one(site, pattern)]))) as archive:
        return set(archive.getnames())


def test_the_same_sources_give_the_same_bytes_from_an_empty_cache(built, sources, tmp_path, monkeypatch):
    page = sources.page / "index.html"
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    (sources.package / ".app.py.swp").write_text("left by an editor")
    monkeypatch.setenv("TABLE_TWELVE_CACHE", str(tmp_path / "empty cache (x86) #1 100%25 é"))
    again = build(sources)
    assert [name for name in built | again if built.get(name) != again.get(name)] == []


def test_a_change_to_the_game_leaves_the_runtime_alone(built, sources):
    edit_python(sources)
    edited = build(sources)
    changed = {name for name in edited if built.get(name) != edited[name]}
    assert changed == {"index.html", "embed.html", "sw.js", one(edited, r"^app\.")}


def test_the_app_is_bytecode_without_the_build_or_the_big_tables(built):
    names = members(built, r"^app\.") | members(built, "rest-of-app")
    assert {"game/web/app.pyc", "pyscript/__init__.pyc"} <= names
    assert [name for name in names if not name.endswith(".pyc") or name.startswith("game/site/")] == []


def test_a_dice_table_has_all_its_code_in_the_first_archive_and_none_of_the_rest(built):
    first, rest = members(built, r"^app\."), members(built, "rest-of-app")
    assert {"game/views/dozen/game/table.pyc", "game/views/dozen/board.pyc", "game/features/game/page.pyc"} <= first
    assert {"game/views/twelve/game/table.pyc", "game/features/together/host.pyc"} <= rest
    assert "game/views/dozen/open_dice/table.pyc" in rest
    assert not first & rest


def test_the_first_archive_names_the_rest_only_in_late_imports():
    package = {name: text for name, text in Sources.ours().read().items() if re.fullmatch(r"game/.*\.py", name)}
    rest = first_table.rest_of(package)
    at_once = imported_by({name: package[name].replace(b"late(", b"str(") for name in package.keys() - rest})
    paths = {name.replace(".", "/") + ending for name in at_once for ending in (".py", "/__init__.py")}
    assert "game/views/dozen/board.py" in paths
    assert not paths & rest


def test_the_library_follows_our_imports_even_inside_functions(built, sources):
    wanted = {"tomllib/_parser.pyc", "lzma.pyc"}
    assert not wanted & (members(built, r"/library\.") | members(built, "rest-of-app"))
    (sources.package / "extra.py").write_text("def later():\n    from tomllib import loads\n    import lzma\n")
    assert wanted <= members(build(sources), "rest-of-app")


def test_the_library_is_a_small_part_of_the_whole(built):
    first, late = members(built, r"/library\."), members(built, "late-library")
    assert len(first) < len(bytecode.unzip(bytecode.whole_library().read_bytes())) / 3
    assert "importlib/metadata/__init__.pyc" in late
    assert not first & late


def test_imports_that_never_run_in_the_page_are_not_followed():
    source = b"if TYPE_CHECKING:\n import a\nelse:\n import b\nif __name__ == '__main__':\n import c\nfrom d import e"
    assert imported_by({"module.py": source}) == {"b", "d", "d.e"}


def test_a_late_import_counts():
    assert imported_by({"module.py": b"toml = late('tomllib')"}) == {"tomllib"}


def test_a_codec_counts_as_an_import():
    assert imported_by({"module.py": b"text.encode('Windows-1252')"}) == {"encodings.cp1252"}


def test_the_wasm_is_pyodides_own(built):
    wasm = zlib.decompress(built[one(built, "pyodide-wasm")])
    assert wasm == (npm_packages() / "pyodide/pyodide.asm.wasm").read_bytes()


def test_no_name_trips_a_stock_host(built):
    assert ".nojekyll" in built
    assert [name for name in built if name.endswith((".mjs", ".gz")) or not re.fullmatch(r"[\w./-]+", name)] == []


def test_no_file_begins_like_gzip(built):
    """itch.io would label it as compressed for the journey, and the browser would hand us something else."""
    assert [name for name, content in built.items() if content.startswith(b"\x1f\x8b")] == []


def test_the_papers_styles_are_a_sheet_of_their_own_that_is_kept_offline(built):
    paper = one(built, r"/paper\b.*\.css$")
    assert b"@page" in built[paper]
    assert b"@page" not in built[one(built, r"/base\b.*\.css$")]
    assert paper.encode() in built["sw.js"]


def test_the_styles_need_nothing_that_firefox_115_lacks(built):
    """docs/contributors/browsers.md says what is lost without the few rules that use `:has()`."""
    styles = "".join(content.decode() for name, content in built.items() if name.endswith(".css"))
    assert set(re.findall(r":has\([^)]*\)", styles)) == {":has(.cursor)", ":has(.long-name)", ":has(.over-totals)"}
    assert re.findall(r"light-dark\(|@scope|@property|@starting-style|&|\dr?lh\b", styles) == []


def test_a_base_url_gives_a_link_preview(built):
    assert b"og:image" not in built["index.html"]
    site = build(base_url="https://example.org/games/")
    picture = re.search(r'"og:image" content="https://example.org/games/([^"]+)"', site["index.html"].decode())[1]
    assert Image.open(io.BytesIO(site[picture])).size == (1200, 630)


def test_the_manifest_describes_pictures_as_they_are(built):
    manifest = json.loads(built["manifest.webmanifest"])
    for picture in manifest["icons"] + manifest["screenshots"]:
        image = Image.open(io.BytesIO(built[picture["src"]]))
        assert f"{image.width}x{image.height}" == picture["sizes"]
        assert image.get_format_mimetype() == picture["type"] == content_type(picture["src"])
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]
    assert {shot["form_factor"] for shot in manifest["screenshots"]} == {"wide", "narrow"}
    assert [link["url"] for link in manifest["shortcuts"]] == ["./#/plink", "./#/duel", "./#/shootout", "./#/twelve"]
    assert b'rel="apple-touch-icon"' in built["index.html"]


def test_every_svg_has_a_size(built):
    """Older Firefox draws one that has none on a canvas as nothing."""
    pictures = [ElementTree.fromstring(content) for name, content in built.items() if name.endswith(".svg")]
    assert pictures
    for picture in pictures:
        assert picture.get("viewBox") == f"0 0 {picture.get('width')} {picture.get('height')}"


def test_the_licences_cover_what_is_bundled(built):
    text = built["licences.txt"].decode()
    parts = ["pyodide", "@pyscript/core", "polyscript", "workbox-precaching", "fake-indexeddb", *vendor.LATE_PACKAGES]
    for part in [*parts, *(f"@fontsource/{font}" for font in vendor.FONTS), "zxing-wasm", "CPython", "Table Twelve"]:
        assert re.search(rf"=\n{part}[ \n]", text), part
    for wording in [
        "Mozilla Public License Version 2.0",
        "SIL OPEN FONT LICENSE",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
    ]:
        assert wording in text


@pytest.mark.parametrize(
    ("name", "addition", "message"),
    [
        ("game/catalog.py", "\ndef broken(:\n", r"game/catalog.py, line \d+"),
        ("game/catalog.py", "\nreturn 1\n", "'return' outside function"),
        ("index.html", '<img src="assets/pictures/lost.svg">', "index.html refers to assets/pictures/lost.svg"),
        ("assets/styles/embed.css", "a { background: url(../lost.png) }", "embed.css refers to assets/lost.png"),
        ("pyscript.toml", "[[", "pyscript.toml: "),
    ],
)
def test_a_mistake_in_a_source_is_named(sources, name, addition, message):
    with (sources.page / name).open("a") as file:
        file.write(addition)
    with pytest.raises(SiteError, match=message):
        build(sources)


def test_an_archive_carries_no_date():
    packed = bytecode.pack({"a/b.pyc": b"code"})
    with tarfile.open(fileobj=io.BytesIO(zlib.decompress(packed))) as archive:
        assert archive.getmember("a/b.pyc").mtime == 0


def test_writing_again_removes_only_what_the_build_wrote(tmp_path):
    write({"index.html": b"1", "old/a.1.js": b"a", "mixed/b.1.js": b"b", "edited.1.css": b"c"}, tmp_path)
    theirs = {"CNAME": b"example.org", "mixed/notes.txt": b"mine", "edited.1.css": b"changed by hand"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    write({"index.html": b"2"}, tmp_path)
    found = read_folder(tmp_path)
    del found[RECORD]
    assert found == theirs | {"index.html": b"2"}
    assert not (tmp_path / "old").exists()


def test_someone_elses_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(SiteError, match=r"index\.html was not written by this build"):
        write({"app.js": b"", "index.html": b"ours"}, tmp_path)
    assert read_folder(tmp_path) == {"index.html": b"my home page"}


def test_a_built_file_that_was_edited_is_not_overwritten(tmp_path):
    write({"index.html": b"1", "sw.js": b"1", "licences.txt": b"1"}, tmp_path)
    for name in ("index.html", "licences.txt"):
        (tmp_path / name).write_bytes(b"1 and my own words")
    before = read_folder(tmp_path)
    with pytest.raises(SiteError, match=r"index\.html has been edited .*\n.*licences\.txt has been edited"):
        write({"index.html": b"2", "sw.js": b"2", "licences.txt": b"1", "new.js": b"2"}, tmp_path)
    assert read_folder(tmp_path) == before


def test_what_an_interrupted_build_left_is_not_taken_for_an_edit(tmp_path, monkeypatch):
    def fill_the_disk(path, content, write_bytes=Path.write_bytes):
        if "index.html" in path.name:
            write_bytes(path, content[:1])
            raise OSError(errno.ENOSPC, "No space left on device")
        write_bytes(path, content)

    write({"index.html": b"first", "licences.txt": b"first"}, tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_the_disk)
        with pytest.raises(SiteError, match="No space left"):
            write({"index.html": b"second", "licences.txt": b"second"}, tmp_path)
    third = {"index.html": b"third", "licences.txt": b"third"}
    write(third, tmp_path)
    assert read_folder(tmp_path) == third | {RECORD: (tmp_path / RECORD).read_bytes()}


def test_a_record_cannot_reach_outside_its_folder(tmp_path):
    write({"../neighbour.txt": b"theirs"}, tmp_path / "site")
    write({"index.html": b""}, tmp_path / "site")
    assert (tmp_path / "neighbour.txt").exists()
