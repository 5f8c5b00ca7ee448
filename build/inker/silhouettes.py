"""One-colour copies of inked artwork: the shadow it casts and its scissor-cut border."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform

from inker.style import PAPER, SHADOW, SHADOW_OFFSET, SHADOW_OPACITY
from inker.svg import element, number, translate

_NO_OUTLINE = "data-no-outline"
_UNPAINTED_TAGS = frozenset({"clipPath", "mask", "defs"})
_DROPPED_ATTRIBUTES = frozenset({"id", "opacity", "fill-opacity", "stroke-opacity"})


def outside_silhouettes(node: Element) -> Element:
    """Mark something that is painted but is no part of its object's outline."""
    node.set(_NO_OUTLINE, "1")
    return node


def cut_border(artwork: list[Element], width: float) -> Element:
    return element("g", *_silhouettes(artwork, PAPER, width), fill=PAPER)


def cast_shadow(artwork: list[Element], height: float, to_screen: Transform) -> Element:
    """The shadow falls down and right on the screen, however the artwork is turned or flipped."""
    x, y = to_screen.inverse().transformVector(SHADOW_OFFSET)
    shadow = element(
        "g",
        *_silhouettes(artwork, SHADOW, 0),
        fill=SHADOW,
        opacity=SHADOW_OPACITY,
        transform=translate(x * height, y * height),
    )
    return outside_silhouettes(shadow)


def _silhouettes(nodes: Iterable[Element], colour: str, grow: float) -> list[Element]:
    return [_silhouette(node, colour, grow) for node in nodes if _has_outline(node)]


def _has_outline(node: Element) -> bool:
    # Clipped and masked paint lies on some other shape, which gives the outline.
    is_surface = any(name in node.attrib for name in ("clip-path", "mask", _NO_OUTLINE))
    return not is_surface and node.tag not in _UNPAINTED_TAGS


def _silhouette(node: Element, colour: str, grow: float) -> Element:
    copy = Element(node.tag, {k: v for k, v in node.items() if k not in _DROPPED_ATTRIBUTES})
    copy.text, copy.tail = node.text, node.tail
    copy.extend(_silhouettes(node, colour, grow))
    for paint in ("fill", "stroke"):
        if copy.get(paint, "none") != "none":
            copy.set(paint, colour)
    if grow and node.tag != "g":
        copy.set("stroke", colour)
        copy.set("stroke-width", str(number(node, "stroke-width") + 2 * grow))
        copy.set("stroke-linejoin", "round")
        copy.set("stroke-linecap", "round")
    return copy
