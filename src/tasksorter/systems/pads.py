"""Fixes how pyglet finds controllers and reads their triggers."""

import sys
from importlib import import_module
from typing import Any

_SYSTEM_NAMES = {"darwin": "Mac OS X", "win32": "Windows", "linux": "Linux"}
_MODEL, _VERSION = slice(8, 24), slice(24, 28)  # in a GUID; the model is vendor and product


def fix_pads() -> None:
    """Call this before a controller manager is made."""
    from pyglet.input.controller_db import mapping_list

    mapping_list[:] = layouts_for(sys.platform, mapping_list)
    if sys.platform == "darwin":
        hid = import_module("pyglet.input.macos.darwin_hid")
        match_by_model(hid, mapping_list)
        ignore_unused_reports(hid)


def layouts_for(platform: str, layouts: list[str]) -> list[str]:
    """Arcade adds every system's layouts, and pyglet takes the first with the right GUID.

    Each system numbers a pad's buttons in its own way, so another's layout is kept only for a
    model that this one has none for.
    """
    mark = f"platform:{_SYSTEM_NAMES.get(platform)},"
    ours = [layout for layout in layouts if mark in layout or "platform:" not in layout]
    models = {layout[_MODEL] for layout in ours}
    return ours + [layout for layout in layouts if layout[_MODEL] not in models]


def match_by_model(hid: Any, layouts: list[str]) -> None:
    """On macOS pyglet drops a pad unless its firmware version is listed, and listed as USB.

    This takes the layout of the same model with the nearest version.
    """
    exact = hid.get_mapping

    def version(guid: str) -> int:
        return int.from_bytes(bytes.fromhex(guid[_VERSION]), "little")

    def nearest(guid: str) -> Any:
        known = [layout[:32] for layout in layouts if layout[_MODEL] == guid[_MODEL]]
        closest = min(known, key=lambda other: abs(version(other) - version(guid)), default=guid)
        return exact(guid) or exact(closest)

    hid.get_mapping = nearest


def ignore_unused_reports(hid: Any) -> None:
    """On macOS pyglet raises KeyError for each report of a part that it made no control for.

    A pad's battery level and its maker's own counters are such parts.
    """
    report = hid.PygletDevice.device_value_changed

    def report_if_used(device: Any, source: Any, value: Any) -> None:
        if value.element.cookie in device._controls:
            report(device, source, value)

    hid.PygletDevice.device_value_changed = report_if_used


def trigger_pull(controller: Any, name: str, value: float) -> float:
    """From 0 at rest to 1. pyglet assumes that a trigger's axis starts at 0 and rises.

    Some start below 0, some fall, and some use half of the axis.
    """
    relation = controller._mapping.get(name)
    if relation is None:  # XInput, whose triggers are all alike
        return value
    axis = controller._axis_controls[relation.index]
    share: float = value - axis.min / (axis.max - axis.min)
    pulls = {"INVERTED": 1 - share, "POSITIVE": 2 * share - 1, "NEGATIVE": 1 - 2 * share}
    return pulls.get(relation.sign.name, share)
