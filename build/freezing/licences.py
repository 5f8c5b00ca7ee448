"""Gathers the licence of everything in a build: Python, its packages, fonts and Unicode data."""

import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

import babel

from freezing.products import HERE
from tooling.shell import ROOT, BuildError

_NOTICES = HERE / "notices"  # for C libraries that come inside Python or a wheel, without theirs
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_SHORTEST_LICENCE = 300  # anything shorter only names one


def write_licences(folder: Path, sources: Iterable[str]) -> None:
    """`sources` are the files that were bundled. One of a package's brings in its licence."""
    folder.mkdir(parents=True, exist_ok=True)
    for notice in _NOTICES.iterdir():
        shutil.copy(notice, folder)
    shutil.copy(_python_licence(), folder / "Python.txt")
    shutil.copy(ROOT / "resources/unicode/LICENSE.txt", folder / "Unicode.txt")
    shutil.copy(Path(babel.__file__).parent / "locale-data/LICENSE.unicode", folder / "CLDR.txt")
    for font in (ROOT / "resources/fonts").glob("*.txt"):
        shutil.copy(font, folder / f"font-{font.name}")
    bundled = {os.path.normpath(source) for source in sources}
    for package in distributions():
        if any(os.path.normpath(file.locate()) in bundled for file in package.files or ()):
            text = _licence_of(package)
            (folder / f"{package.name}-{package.version}.txt").write_text(text, encoding="utf-8")


def _licence_of(package: Distribution) -> str:
    texts = [
        f"{file.as_posix()}\n\n{file.read_binary().decode(errors='replace')}"
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search("/".join(file.parts[1:]))
    ]
    inline = "\n".join(package.metadata.get_all("License", []))
    if not texts and len(inline) < _SHORTEST_LICENCE:
        raise BuildError(f"{package.name} comes without the text of its licence")
    return "\n\n".join(texts) or inline


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):
            if Path(folder, name).is_file():
                return Path(folder, name)
    raise BuildError("this Python comes without the text of its licence")
