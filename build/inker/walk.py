"""Walks a drawing, applying the authoring conventions to each shape and group."""

import copy
import itertools
from collections import deque
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from inker.geometry import linear_part
from inker.shapes import ink_shape, wants_ink
from inker.silhouettes import cast_shadow, cut_border
from inker.svg import number


def ink(plain: Element) -> Element:
    """An inked copy of a plain drawing."""
    inked = copy.deepcopy(plain)
    _ink_group(inked, Identity, (f"ink-clip-{count}" for count in itertools.count()))
    return inked


def _ink_group(group: Element, outer: Transform, clip_ids: Iterator[str]) -> None:
    to_screen = outer.transform(linear_part(group.get("transform", "")))
    waiting = deque(child for child in group if "data-anchor" not in child.attrib)
    artwork = []
    while waiting:
        child = waiting.popleft()
        if wants_ink(child):
            details = waiting.popleft() if waiting and waiting[0].get("class") == "in" else None
            if details is not None:
                _ink_group(details, to_screen, clip_ids)
            child = ink_shape(child, details, next(clip_ids))
        elif child.tag == "g":
            _ink_group(child, to_screen, clip_ids)
        artwork.append(child)

    if border := number(group, "data-cut"):
        artwork.insert(0, cut_border(artwork, border))
    if height := number(group, "data-cast"):
        artwork.insert(0, cast_shadow(artwork, height, to_screen))
    group[:] = artwork
