"""The bundled fonts, which are the only ones a drawing may use."""

from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from fontTools.ttLib import TTFont

from inker.svg import ArtError
from tasksorter.paths import FONTS


@cache
def font_files() -> dict[str, Path]:
    """Each bundled family's file, by its name."""
    families = {}
    for path in sorted(FONTS.glob("*.ttf")):
        with TTFont(path, lazy=True) as font:
            families[font["name"].getBestFamilyName()] = path
    return families


def check_fonts(node: Element, inherited: str = "") -> None:
    """Refuse text in any other font, for which resvg would silently draw nothing."""
    family = node.get("font-family", inherited).strip("'\" ")
    if node.tag in ("text", "tspan") and family not in font_files():
        problem = f'The font "{family}" is not bundled' if family else "A <text> has no font-family"
        raise ArtError(f"{problem}; use one of {', '.join(font_files())}.")
    for child in node:
        check_fonts(child, family)
