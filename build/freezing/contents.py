"""What goes into a build beyond what PyInstaller finds by itself, and what stays out."""

import gettext
import re
import runpy
import sys
from collections.abc import Iterable
from pathlib import Path

from babel.core import get_global

from freezing.products import GAME, HERE, Product
from tasksorter.language.catalogues import ENGLISH_LOCALE
from tooling.shell import ROOT

SOURCE = ROOT / "src"
HOOKS = HERE / "hooks"
_PACKAGE = SOURCE / "tasksorter"
_MIGRATIONS = _PACKAGE / "server" / "migrations"
_WINDOW_PACKAGES = ("audio", "diagnostics", "engine", "speech", "ui", "views")
_NOT_FOR_THE_SERVER = ("sprites", "sound")

# Imported by name, or from compiled code, where PyInstaller cannot see.
_GAME_LIBRARIES = """_cffi_backend defusedxml httpx miniaudio PIL.ImageFont PIL.WebPImagePlugin
    pymunk ssl truststore tzdata websockets"""
_SERVER_LIBRARIES = """_cffi_backend alembic.context alembic.op psycopg psycopg_binary
    python_multipart sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite tzdata websockets"""

_NEVER_USED = """_bz2 _lzma _pyrepl _uuid curses doctest mypy pdb pkg_resources pydantic.mypy
    pydantic.v1 pydoc pydoc_data pygments pytest readline setuptools tkinter unittest xmlrpc"""
_NOT_IN_THE_GAME = """_sqlite3 alembic argon2 click cryptography fastapi ifaddr mako psycopg
    sqlalchemy sqlite3 starlette uvicorn
    PIL._avif PIL._imagingcms PIL._imagingtk PIL.AvifImagePlugin PIL.ImageCms PIL.ImageQt
    PIL.ImageTk numpy.f2py numpy.testing arcade.examples pymunk.examples pymunk.tests
    pyglet.media.codecs.ffmpeg pyglet.media.codecs.ffmpeg_lib pyglet.media.codecs.gstreamer"""
_NOT_IN_THE_SERVER = "arcade miniaudio numpy PIL pyglet pymunk"

_SYSTEM_LIBRARIES = {
    # Graphics and sound drivers load into our process and need the system's own libraries, so only
    # Python's are kept. Those from wheels have a folder of their own.
    "linux": r"lib(?!python|ssl|crypto|ffi|expat|sqlite3|mpdec)[^/]*\.so[.\d]*",
    "win32": r"ucrtbase\.dll|api-ms-win-.*",  # part of Windows 10 and later
}

Entry = tuple[str, str, str]  # PyInstaller's: the place in the build, the source, the kind


def modules(product: Product) -> list[str]:
    if product is GAME:
        return [*_own_modules(without=["server"]), *_GAME_LIBRARIES.split()]
    server = [name for name in _own_modules(without=[]) if name.startswith("tasksorter.server")]
    return [*server, *_SERVER_LIBRARIES.split()]


def unwanted_modules(product: Product) -> list[str]:
    if product is GAME:
        return [*_NEVER_USED.split(), *_NOT_IN_THE_GAME.split()]
    windows = [f"tasksorter.{name}" for name in _WINDOW_PACKAGES]
    return [*_NEVER_USED.split(), *_NOT_IN_THE_SERVER.split(), *windows]


def data(product: Product) -> list[tuple[str, str]]:
    """Each file, and its folder in the build. The layout is the wheel's."""
    left_out = ("art", "teach") if product is GAME else ("art", *_NOT_FOR_THE_SERVER)
    folders = [path for path in (ROOT / "resources").iterdir() if path.name not in left_out]
    folders += [ROOT / "shaders"] if product is GAME else _server_sprites()
    read = [file for file in _files(folders) if file.suffix not in (".po", ".pot")]
    files = [(file, "tasksorter/_data" / file.relative_to(ROOT)) for file in read]
    if product is not GAME:  # Alembic reads its migrations as files
        files += [(file, file.relative_to(SOURCE)) for file in _files([_MIGRATIONS])]
    return [(str(file), place.parent.as_posix()) for file, place in files]


def babel_files() -> list[str]:
    """Babel's data for English, for each language that ships, and for their parent locales."""
    catalogues = (ROOT / "resources/locales").glob("*/LC_MESSAGES/*.mo")
    parents, locales = get_global("parent_exceptions"), {"root"}
    for name in (ENGLISH_LOCALE, *map(_locale_of, catalogues)):
        while name and name not in locales:
            locales.add(name)
            name = parents.get(name) or name.rpartition("_")[0]
    return ["global.dat", *(f"locale-data/{name}.dat" for name in sorted(locales))]


def _locale_of(catalogue: Path) -> str:
    with catalogue.open("rb") as file:
        return gettext.GNUTranslations(file).info()["language"]


def without_system_libraries(entries: Iterable[Entry]) -> list[Entry]:
    pattern = _SYSTEM_LIBRARIES.get(sys.platform)
    return [
        (place, source, kind)
        for place, source, kind in entries
        if not (pattern and kind == "BINARY" and re.fullmatch(pattern, place))
    ]


def _server_sprites() -> list[Path]:
    named = runpy.run_path(str(_PACKAGE / "server/teach/sprite_folders.py"))["FOLDERS"]
    return [ROOT / "resources/sprites" / name for name in named]


def _own_modules(without: list[str]) -> list[str]:
    names = []
    for file in sorted(_PACKAGE.rglob("*.py")):
        parts = file.relative_to(SOURCE).with_suffix("").parts
        if parts[1] not in (*without, "__main__") and all(map(str.isidentifier, parts)):
            names.append(".".join(parts).removesuffix(".__init__"))
    return names


def _files(places: Iterable[Path]) -> list[Path]:
    found = (file for place in places for file in (place, *place.rglob("*")))
    return sorted(file for file in found if file.is_file() and "__pycache__" not in file.parts)
