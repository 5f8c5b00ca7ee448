"""How old a Linux a build runs on, read from the symbol versions that its binaries ask for."""

import os
import re
from pathlib import Path

from tooling.shell import run

OLDEST_GLIBC = (2, 28)
# What Debian 10 and RHEL 8 have. The C++ library is the player's own, so it counts too.
_NEWEST = {"GLIBC": OLDEST_GLIBC, "GLIBCXX": (3, 4, 25), "CXXABI": (1, 3, 11), "GCC": (7, 0, 0)}
_REFERENCE = re.compile(r"^\s+0x\w+ 0x\w+ \d+ (GLIBC|GLIBCXX|CXXABI|GCC)_([\d.]+|ABI_\w+)$", re.M)


def too_new(folder: Path) -> dict[str, list[str]]:
    """For each binary that asks for more than the oldest supported system has: what it asks."""
    plain = {**os.environ, "LC_ALL": "C"}
    asked = {
        file.name: too_new_in(run(f"read {file.name}", "objdump", "-p", file, env=plain))
        for file in binaries(folder)
    }
    return {name: versions for name, versions in asked.items() if versions}


def too_new_in(headers: str) -> list[str]:
    """`headers` is what `objdump -p` prints. A named ABI is newer than every limit here."""
    references = _REFERENCE.findall(headers.partition("Version References:")[2])
    return [
        f"{family}_{version}"
        for family, version in references
        if version.startswith("ABI") or tuple(map(int, version.split("."))) > _NEWEST[family]
    ]


def binaries(folder: Path) -> list[Path]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink())
    return [file for file in files if _is_elf(file)]


def _is_elf(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"
