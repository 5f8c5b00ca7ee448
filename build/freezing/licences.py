"""Gathers the licence of everything in a build, and stops the build if one is missing.

A package brings its own text. `notices/` has the texts that packages leave out: those of the
libraries that come inside them. Each is an exact copy from conda-forge's or Debian's package.
"""

import json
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

NOTICES = HERE / "notices"
_CRATES = "Rust-crates"
_INSIDE_PYTHON = ("Python-incorporated", "Expat", "libffi", "zlib")
# By package: what is compiled into its modules. The LGPL 3 is an addition to the GPL 3.
_INSIDE_PACKAGES = {
    "cryptography": ["OpenSSL"],
    "psycopg": ["GPL-3"],
    "pymunk": ["Chipmunk2D"],
    "uharfbuzz": ["HarfBuzz"],
}
# By how a shared library's name starts, after any "lib".
_SHARED_LIBRARIES = {
    "ssl|crypto": ["OpenSSL"],
    "pq": ["libpq"],
    "krb5|krb5support|k5crypto|gssapi_krb5": ["Kerberos"],
    "com_err": ["com_err"],
    "ldap|lber": ["OpenLDAP"],
    "sasl2": ["Cyrus-SASL"],
    "keyutils": ["LGPL-2.1"],
    "crypt": ["libxcrypt", "LGPL-2.1"],
    r"python\d*|expat|ffi|zlib|mpdec": [],  # Python's
    r"sqlite3|vcruntime140\w*|msvcp140": [],  # public domain, and Microsoft's redistributables
}
_COVER_THEIR_LIBRARIES = ("numpy", "pillow", "prismatoid")  # their own texts have all of theirs
_SHARED_LIBRARY = re.compile(r"(?!.*\.(cpython-|abi3)).*\.(dll|dylib|so[.\d]*)", re.IGNORECASE)
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_SHORTEST_LICENCE = 300  # anything shorter only names one


def write_licences(folder: Path, sources: Iterable[str]) -> None:
    """`sources` are the files that were bundled. One of a package's brings in its licence."""
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(HERE / "readmes/licences.txt", folder / "README.txt")
    shutil.copy(_python_licence(), folder / "Python.txt")
    shutil.copy(ROOT / "resources/unicode/LICENSE.txt", folder / "Unicode.txt")
    shutil.copy(Path(babel.__file__).parent / "locale-data/LICENSE.unicode", folder / "CLDR.txt")
    for font in (ROOT / "resources/fonts").glob("*.txt"):
        shutil.copy(font, folder / f"font-{font.name}")
    bundled, notices, covered = set(map(os.path.normpath, sources)), {*_INSIDE_PYTHON}, set[str]()
    for package in distributions():
        files = package.files or ()
        if any(os.path.normpath(file.locate()) in bundled for file in files):
            text = _licence_of(package)
            (folder / f"{package.name}-{package.version}.txt").write_text(text, encoding="utf-8")
            notices.update(_INSIDE_PACKAGES.get(package.name, ()), _notices_for_crates(package))
            if package.name in _COVER_THEIR_LIBRARIES:
                covered.update(file.name for file in files)
    for name in set(map(os.path.basename, bundled)) - covered:  # a link has only a relative path
        notices.update(notices_for_file(name))
    for name in notices:
        shutil.copy(NOTICES / f"{name}.txt", folder)


def notices_for_file(name: str) -> list[str]:
    """A module needs none, since its package's licence covers it."""
    if not _SHARED_LIBRARY.fullmatch(name):
        return []
    for start, notices in _SHARED_LIBRARIES.items():
        if re.match(rf"(lib)?({start})[-.]", name, re.IGNORECASE):
            return notices
    raise BuildError(f"{name} has no notice; add one to {NOTICES}, and name it in {__file__}")


def _notices_for_crates(package: Distribution) -> list[str]:
    """A wheel built from Rust lists its crates in a bill of materials."""
    bills = (file for file in package.files or () if file.match("*.dist-info/sboms/*.json"))
    crates = {
        part["name"]
        for bill in bills
        for part in json.loads(bill.read_binary()).get("components", ())
        if "crates.io" in part.get("bom-ref", "") and part.get("scope") != "excluded"
    }
    text = (NOTICES / f"{_CRATES}.txt").read_text("utf-8")
    if missing := crates - set(" ".join(re.findall(r"^Crates: (.*)", text, re.M)).split()):
        raise BuildError(f"{_CRATES}.txt lacks {', '.join(sorted(missing))}, of {package.name}")
    return [_CRATES] if crates else []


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
