"""The icon, name and version that each system shows for the program."""

import re
import sys
from pathlib import Path

from PIL import Image

from freezing.products import GAME, VERSION, Product
from tooling.shell import ROOT

BUNDLE_ID = "game.tasksorter.TaskSorter"
MAC_PROPERTIES = {
    "CFBundleDisplayName": GAME.title,
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.educational-games",
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": "To play on a server in your classroom or home.",
    "NSPrincipalClass": "NSApplication",
}
_ICON = ROOT / "resources/sprites/app/icon.webp"
_US_ENGLISH, _UNICODE = 0x0409, 0x04B0


def write_icon(folder: Path, platform: str = sys.platform) -> Path:
    kind = {"win32": "ico", "darwin": "icns"}.get(platform, "png")
    path = folder / f"task-sorter.{kind}"
    with Image.open(_ICON) as icon:
        icon.convert("RGBA").save(path)
    return path


def windows_version(product: Product) -> object:
    """What Explorer shows under Properties, and the Task Manager as the program's name."""
    if sys.platform != "win32":
        return None
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
    fields = {
        "FileDescription": product.title,
        "FileVersion": VERSION,
        "OriginalFilename": product.executable.name,
        "ProductName": product.title,
        "ProductVersion": VERSION,
    }
    strings = [info.StringStruct(name, value) for name, value in fields.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]),
        ],
    )
