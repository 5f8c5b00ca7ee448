"""Reading and writing SVG elements."""

import re
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


class ArtError(Exception):
    """A drawing that cannot be baked, with the reason in one sentence."""


def parse(text: str) -> Element:
    """Read SVG into bare tags, with Inkscape's `style="..."` spread into attributes."""
    try:
        root = fromstring(text)
    except ParseError as error:
        raise ArtError(f"The SVG is malformed: {error}.") from error
    for node in root.iter():
        node.tag = node.tag.rpartition("}")[2]
        for declaration in node.attrib.pop("style", "").split(";"):
            name, _, value = (part.strip() for part in declaration.partition(":"))
            if value and not name.startswith("-"):
                node.set(name, value)
    return root


def serialise(root: Element) -> str:
    document = Element("svg", root.attrib, xmlns="http://www.w3.org/2000/svg")
    document.extend(root)
    return tostring(document, encoding="unicode")


def element(tag: str, *children: Element, **attributes: str | float) -> Element:
    """Make an element; `stroke_width=2` becomes `stroke-width="2"`."""
    node = Element(tag, {name.replace("_", "-"): str(value) for name, value in attributes.items()})
    node.extend(children)
    return node


def translate(x: float, y: float) -> str:
    return f"translate({x:.2f},{y:.2f})"


def numbers(text: str) -> list[float]:
    return [float(found) for found in _NUMBER.findall(text)]


def exact_numbers(node: Element, attribute: str, count: int) -> list[float]:
    found = numbers(node.get(attribute, ""))
    if len(found) != count:
        wanted = "a number" if count == 1 else f"{count} numbers"
        raise ArtError(f"The {attribute} of <{node.tag}> must be {wanted}.")
    return found


def number(node: Element, attribute: str, default: float = 0) -> float:
    return exact_numbers(node, attribute, 1)[0] if attribute in node.attrib else default
