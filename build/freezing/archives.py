"""Packs and unpacks a download, keeping its links and permissions."""

import shutil
from pathlib import Path

from freezing.products import SYSTEM
from tooling.shell import run

# Blocks this size keep every core busy. Harder settings take far longer and save little.
_XZ = "xz --threads=0 --block-size=24MiB -4"


def pack(folder: Path, archive: Path) -> None:
    """The archive is made elsewhere and then moved, so a half-made one never has its name."""
    draft = folder.with_name(archive.name)
    if SYSTEM == "linux":
        options = ["--owner=0", "--group=0", "--sort=name", f"--use-compress-program={_XZ}"]
        run("pack the download", "tar", "-cf", draft, *options, "-C", folder.parent, folder.name)
    elif SYSTEM == "macos":
        run("pack the download", "ditto", "-c", "-k", "--keepParent", folder, draft)
    else:
        shutil.make_archive(str(draft.with_suffix("")), "zip", folder.parent, folder.name)
    archive.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(draft, archive)


def unpack(archive: Path, into: Path) -> Path:
    """Returns the one folder that it held."""
    into.mkdir(parents=True)
    if SYSTEM == "linux":
        run("unpack the download", "tar", "-xf", archive, "-C", into)
    elif SYSTEM == "macos":
        run("unpack the download", "ditto", "-x", "-k", archive, into)
    else:
        shutil.unpack_archive(archive, into)
    [folder] = into.iterdir()
    return folder
