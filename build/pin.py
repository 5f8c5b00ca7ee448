"""Refresh build/pins from pyproject.toml. It needs uv."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from tooling.shell import BUILD, ROOT, BuildError, run

PINS = BUILD / "pins"
_HEADING = "# Written by build/pin.py from pyproject.toml, for every system and Python.\n"
_SETS = {
    "game": ["--no-default-groups"],
    "server": ["--no-default-groups", "--extra", "server"],
    "dev": ["--only-group", "dev"],
    "freeze": ["--only-group", "freeze"],
}
_BARE = ["--no-hashes", "--no-header", "--no-annotate", "--no-emit-project"]


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    # One resolution serves every set, so they agree. Its lock file names hosts, and is not kept.
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copy(ROOT / "pyproject.toml", scratch)
        run("resolve the dependencies", "uv", "lock", "--no-build", "--project", scratch)
        pinned = {name: _export(Path(scratch), options) for name, options in _SETS.items()}
    pinned["server"] = [line for line in pinned["server"] if line not in pinned["game"]]
    for name, lines in pinned.items():
        (PINS / f"{name}.txt").write_text(_HEADING + "".join(lines), newline="\n")
        print(f"{name}: {len(lines)} pins")


def _export(project: Path, options: list[str]) -> list[str]:
    command = ["uv", "export", "--frozen", "--project", str(project), *_BARE, *options]
    return run("export the pins", *command).splitlines(keepends=True)


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(f"pin.py: {error}")
