"""Bake the drawings in resources/art into the sprites in resources/sprites."""

import argparse
import sys
from pathlib import Path

from inker.folder import Folder, folder_names
from inker.sheet import contact_sheet
from tasksorter.paths import RESOURCES, SPRITES

ART = RESOURCES / "art"


def main(argv: list[str] | None = None, art: Path = ART, sprites: Path = SPRITES) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", metavar="FOLDER", help="default: every folder")
    parser.add_argument("--sheet", type=Path, metavar="OUT.png", help="also draw a contact sheet")
    options = parser.parse_args(argv)

    known = folder_names(art, sprites)
    if unknown := [name for name in options.folders if name not in known]:
        parser.error(f"there is no art folder called {', '.join(unknown)}")
    folders = [Folder(art / name, sprites / name) for name in options.folders or known]

    failures = 0
    for folder in folders:
        report = folder.bake()
        print(f"{folder.art.name}: {len(report.baked)} baked, {len(report.removed)} removed")
        for name, reason in report.failed.items():
            print(f"{folder.art.name}/{name}.svg: {reason}", file=sys.stderr)
        failures += len(report.failed)
    if options.sheet:
        contact_sheet(folders).save(options.sheet)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
