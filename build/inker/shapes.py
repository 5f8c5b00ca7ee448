"""Inks one shape: paper, colour printed off the line, details, shade, then the marker line."""

from xml.etree.ElementTree import Element

from inker.geometry import SHAPE_TAGS, Contour, bounds, flatten, noise, wobble
from inker.ribbon import ribbon
from inker.silhouettes import outside_silhouettes
from inker.style import INK, PAPER
from inker.svg import element, number, translate

SILHOUETTE_WIDTH = 5  # a line this heavy lets its colour spill outside it
MISREGISTER = (4.8, 4.16)
HEAVIEST_MISREGISTER = 1.25
SPILL = 0.81  # of the misregistration
CORE_WIDTH = 0.72  # an even stroke under the ribbon rounds its corners and ends

SHADE_COLOUR = "#6b2a2a"
SHADE_OPACITY = 0.2

STREAKS_FROM_SHADE = 7  # only big fills are shaded this deeply
STREAK_COLOUR = "#fff3d0"
STREAK_OPACITY = 0.085
STREAK_WIDTH = 7
STREAK_ROW = 19
STREAK_SLOPE = -0.42

_KEPT_ATTRIBUTES = ("transform", "opacity", "clip-path", "mask", "display")


def wants_ink(node: Element) -> bool:
    return node.tag in SHAPE_TAGS and node.get("stroke", "").lower() == INK


def ink_shape(shape: Element, details: Element | None, clip_id: str) -> Element:
    """The group that replaces the shape. `details` go between its colour and its line."""
    inked = Element("g", {name: shape.attrib[name] for name in _KEPT_ATTRIBUTES if shape.get(name)})
    contours = [wobble(contour) for contour in flatten(shape)]
    if not contours:
        return inked
    width = number(shape, "stroke-width", SILHOUETTE_WIDTH)
    outline = _path_data(contours)
    inside = element("g", clip_path=f"url(#{clip_id})")

    if shape.get("fill", "none") != "none":
        inked.extend(_underlay(shape, outline, width))
        inside.append(_colour(shape, outline, width))
    shade = number(shape, "data-shade")
    if shade >= STREAKS_FROM_SHADE:
        inside.append(_streaks(contours))
    if details is not None:
        details.attrib.pop("clip-path", None)  # the wobbled outline clips them instead
        inside.append(details)
    if shade:
        inside.append(_crescent(contours, shade))
    if len(inside):
        inked.extend([element("clipPath", _area(shape, outline), id=clip_id), inside])

    inked.extend(_line(contours, width))
    return inked


def _path_data(contours: list[Contour]) -> str:
    return "".join(contour.path_data() for contour in contours)


def _area(shape: Element, outline: str, **attributes: str) -> Element:
    rule = shape.get("fill-rule", "nonzero")
    return element("path", d=outline, fill_rule=rule, clip_rule=rule, **attributes)


def _colour(shape: Element, outline: str, width: float, slip: float = 1) -> Element:
    slip *= min(HEAVIEST_MISREGISTER, width / SILHOUETTE_WIDTH)
    offset = translate(MISREGISTER[0] * slip, MISREGISTER[1] * slip)
    return _area(shape, outline, fill=shape.attrib["fill"], transform=offset)


def _underlay(shape: Element, outline: str, width: float) -> list[Element]:
    paper = _area(shape, outline, fill=INK if shape.attrib["fill"].lower() == INK else PAPER)
    if width < SILHOUETTE_WIDTH:
        return [paper]
    return [paper, _colour(shape, outline, width, SPILL)]


def _streaks(contours: list[Contour]) -> Element:
    """Rows of pale, slanting felt-tip strokes."""
    left, top, right, bottom = bounds(contours)
    strokes = []
    y = top + STREAK_WIDTH
    while y < bottom + STREAK_ROW:
        x = left + 30 * noise(y * 5, 0, 1)
        while x < right:
            length = 44 + 26 * noise(x * 3, y * 7, 2)
            start = y + 7 * noise(x * 5, y, 6)
            strokes.append(f"M{x:.0f},{start:.0f}l{length:.0f},{length * STREAK_SLOPE:.0f}")
            x += length + 20 + 16 * noise(x * 9, y * 3, 5)
        y += STREAK_ROW
    return element(
        "path",
        d="".join(strokes),
        fill="none",
        stroke=STREAK_COLOUR,
        stroke_opacity=STREAK_OPACITY,
        stroke_width=STREAK_WIDTH,
        stroke_linecap="round",
    )


def _crescent(contours: list[Contour], depth: float) -> Element:
    """Shade everywhere but a shape-sized hole, moved towards the lamp."""
    left, top, right, bottom = bounds(contours)
    # No larger than it must be: resvg sizes each clipped layer by its contents.
    right, bottom = right + depth + 4, bottom + depth + 4
    sheet = Contour([(left, top), (right, top), (right, bottom), (left, bottom)], closed=True)
    return element(
        "path",
        d=_path_data([sheet, *contours]),
        fill=SHADE_COLOUR,
        fill_opacity=SHADE_OPACITY,
        fill_rule="evenodd",
        transform=translate(-depth, -depth * 0.9),
    )


def _line(contours: list[Contour], width: float) -> list[Element]:
    ribbons = element("path", d=_path_data([ribbon(c, width) for c in contours]), fill=INK)
    core = element(
        "path",
        d=_path_data(contours),
        fill="none",
        stroke=INK,
        stroke_width=width * CORE_WIDTH,
        stroke_linejoin="round",
        stroke_linecap="round",
    )
    return [outside_silhouettes(ribbons), core]
