import re
import sys
from importlib.metadata import distributions
from pathlib import Path

import babel
import platformdirs
import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from PIL import Image

from freezing import archives, branding, contents, glibc, licences
from freezing.licences import NOTICES, notices_for_file, write_licences
from freezing.package import add_launcher
from freezing.products import GAME, SERVER
from tasksorter import __version__
from tasksorter.paths import FONTS
from tooling.shell import BUILD, BuildError

HEADERS = """
Version definitions:
2 0x00 0x069691b4 GLIBC_2.34

Version References:
  required from libc.so.6:
    0x09691a75 0x00 04 GLIBC_2.2.5
    0x0d696919 0x00 06 GLIBC_2.9
    0x06969188 0x00 05 GLIBC_2.28
    0x06969189 0x00 03 GLIBC_2.29
    0x00fd0e42 0x00 07 GLIBC_ABI_DT_RELR
  required from libstdc++.so.6:
    0x0297f875 0x00 02 GLIBCXX_3.4.25
    0x0297f880 0x00 08 GLIBCXX_3.4.30
"""


def folders(product):
    return {folder for _, folder in contents.data(product)}


def test_a_download_is_named_for_its_version_system_and_processor():
    tail = rf"-{__version__}-(linux-\w+\.tar\.xz|(windows|macos)-(x86_64|arm64)\.zip)"
    assert re.fullmatch(f"task-sorter{tail}", GAME.archive.name)
    assert re.fullmatch(f"task-sorter-server{tail}", SERVER.archive.name)


def test_the_game_gets_its_sprites_but_not_the_drawings_or_the_server():
    assert {"tasksorter/_data/shaders", "tasksorter/_data/resources/sprites/app"} <= folders(GAME)
    assert not [file for file, _ in contents.data(GAME) if file.endswith(".svg")]
    assert {"tasksorter.views.home.title", "tasksorter.ui", "ssl"} <= set(contents.modules(GAME))
    assert not [name for name in contents.modules(GAME) if name.startswith("tasksorter.server")]


def test_the_server_gets_the_cards_and_the_teachers_page_but_only_the_pictures_on_it():
    carried = {folder.removeprefix("tasksorter/_data/resources/") for folder in folders(SERVER)}
    assert {"packs/day-to-day", "teach/pages", "teach/static", "fonts", "sprites/trays"} <= carried
    assert not {"sprites/buildings", "art/trays"} & carried
    assert "tasksorter/_data/resources/teach/pages" not in folders(GAME)


@pytest.mark.parametrize(
    ("system", "name", "ending"),
    [("windows", ".cmd", b"\r\n"), ("macos", ".command", b"\n"), ("linux", ".sh", b"\n")],
)
def test_each_system_gets_a_launcher_for_the_teacher(tmp_path, system, name, ending):
    add_launcher(tmp_path, system)
    script = (tmp_path / f"Teach a class{name}").read_bytes()
    assert b" --open " in script and set(re.findall(rb"\r?\n", script)) == {ending}


def test_babel_brings_only_the_shipped_languages_and_their_parents(tmp_path, monkeypatch):
    def locales():
        return {Path(file).stem for file in contents.babel_files()} - {"global"}

    monkeypatch.setattr(contents, "ROOT", tmp_path)
    english = {"root", "en", "en_001", "en_GB"}
    assert locales() == english
    catalogue = tmp_path / "resources/locales/es_MX/LC_MESSAGES/messages.mo"
    catalogue.parent.mkdir(parents=True)
    with catalogue.open("wb") as file:
        write_mo(file, Catalog("es_MX", fuzzy=False))
    assert locales() == english | {"es", "es_419", "es_MX"}


def test_linux_keeps_its_own_drivers_libraries(monkeypatch):
    kept = [(name, "", "BINARY") for name in ("libssl.so.3", "pillow.libs/libxcb-64009ff3.so.1")]
    kept.append(("libxcb-64009ff3.so.1", "", "SYMLINK"))
    dropped = [
        (name, "", "BINARY") for name in ("libstdc++.so.6", "libmvec.so.1", "libasound.so.2")
    ]
    monkeypatch.setattr(sys, "platform", "linux")
    assert contents.without_system_libraries(kept + dropped) == kept


def test_symbol_versions_past_the_oldest_system_are_found():
    assert glibc.too_new_in(HEADERS) == ["GLIBC_2.29", "GLIBC_ABI_DT_RELR", "GLIBCXX_3.4.30"]


@pytest.mark.parametrize(
    ("system", "kind"), [("win32", "ICO"), ("darwin", "ICNS"), ("linux", "PNG")]
)
def test_each_system_gets_its_kind_of_icon(tmp_path, system, kind):
    with Image.open(branding.write_icon(tmp_path, system)) as icon:
        assert (icon.format, icon.width >= 256) == (kind, True)


def test_licences_follow_what_was_bundled(tmp_path):
    write_licences(tmp_path, [Image.__file__, platformdirs.__file__, babel.__file__])
    names = {path.stem.split("-")[0] for path in tmp_path.iterdir()}
    assert {"pillow", "platformdirs", "Python", "Unicode", "babel", "CLDR"} <= names
    assert not {"pytest", "libpq", "Rust"} & names
    assert "Permission is hereby granted" in next(tmp_path.glob("platformdirs-*")).read_text(
        "utf-8"
    )
    for font in FONTS.glob("*.ttf"):
        assert list(tmp_path.glob(f"font-{re.split('[-_]', font.stem)[0]}*")), font.name


def files_of(*names):
    packages = (package for name in names for package in distributions(name=name))
    files = (file for package in packages for file in package.files)
    return [str(file.locate()) for file in files if not file.match("arcade/lib/*")]  # not bundled


def test_everything_inside_the_pinned_packages_has_a_notice(tmp_path):
    pins = "".join((BUILD / f"pins/{name}.txt").read_text("utf-8") for name in SERVER.pins)
    write_licences(tmp_path, files_of(*set(re.findall(r"^(\S+)==", pins, re.M))))
    written = {path.stem for path in tmp_path.iterdir()}
    assert {"libpq", "OpenSSL", "GPL-3", "HarfBuzz", "Rust-crates"} <= written
    assert "LESSER GENERAL PUBLIC" in next(tmp_path.glob("psycopg-*")).read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "notices"),
    [
        ("libcrypto-3-x64.dll", ["OpenSSL"]),
        ("libcrypt-bc2db45e.so.1", ["libxcrypt", "LGPL-2.1"]),
        ("libgssapi_krb5.2.2.dylib", ["Kerberos"]),
        ("VCRUNTIME140_1.dll", []),
        ("libpython3.12.so.1.0", []),
        ("_ssl.cpython-312-x86_64-linux-gnu.so", []),
    ],
)
def test_a_shared_library_is_known_by_its_name_on_any_system(name, notices):
    assert notices_for_file(name) == notices
    assert all((NOTICES / f"{notice}.txt").is_file() for notice in notices)


def test_a_library_or_a_crate_with_no_notice_stops_the_build(tmp_path, monkeypatch):
    with pytest.raises(BuildError, match=r"libcryptic\.so\.1 has no notice"):
        write_licences(tmp_path, ["/usr/lib/libcryptic.so.1"])
    crates = (NOTICES / "Rust-crates.txt").read_text("utf-8")
    (tmp_path / "Rust-crates.txt").write_text(crates.replace("quick-xml", ""), "utf-8")
    monkeypatch.setattr(licences, "NOTICES", tmp_path)
    with pytest.raises(BuildError, match="lacks quick-xml"):
        write_licences(tmp_path / "out", files_of("python-calamine"))


def test_an_archive_unpacks_as_it_was_packed(tmp_path):
    program = tmp_path / "task-sorter-1.0" / "program"
    program.parent.mkdir()
    program.write_text("play")
    program.chmod(0o755)
    archive = tmp_path / "dist" / GAME.archive.name
    archives.pack(program.parent, archive)
    unpacked = archives.unpack(archive, tmp_path / "à b") / "program"
    assert unpacked.relative_to(tmp_path) == Path("à b/task-sorter-1.0/program")
    assert (unpacked.read_text(), unpacked.stat().st_mode) == ("play", program.stat().st_mode)
