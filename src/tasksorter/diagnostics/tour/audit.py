"""Looks over a screen for cut, broken, tiny, stray or overlapping text, and nameless controls."""

from collections.abc import Iterator
from itertools import combinations

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Fill
from tasksorter.ui.look import SMALLEST_TEXT
from tasksorter.ui.screen import Screen

_SLACK = 0.97
_TOUCHING = 5


def layout_faults(screen: Screen) -> list[str]:
    labels: list[Label] = []
    for node in screen.root.walk(visible_only=True):
        if isinstance(node, Fill) and node.stretch_x > screen.stage.visible.width:
            labels.clear()  # they are dimmed, and may be drawn over
        elif isinstance(node, Label) and node.text and node.pose.alpha > 0.5 and node.pose.scale_x:
            labels.append(node)
    written = [(f"text {label.text!r}", _bounds(label)) for label in labels]
    controls = [(f"control {widget.key!r}", widget.bounds) for widget in screen.focus.widgets]
    keys = [widget.key for widget in screen.focus.widgets]
    return [
        *(f"text {label.text!r} {fault}" for label in labels for fault in _faults_of(label)),
        *(
            f"{name} is off the screen"
            for name, area in written + controls
            if not _within(area, screen.stage.visible)
        ),
        *(f"two controls are called {key!r}" for key in dict.fromkeys(keys) if keys.count(key) > 1),
        *(
            f"control {widget.key!r} has no spoken name"
            for widget in screen.focus.widgets
            if not widget.spoken_name.strip()
        ),
        *_overlaps(written),
        *_overlaps(controls),
    ]


def _faults_of(label: Label) -> Iterator[str]:
    block = label.block
    if block.size * label.total_size < SMALLEST_TEXT * _SLACK:
        yield "is too small"
    if not label.may_clip and (block.clipped or block.breaks_a_word):
        yield "is cut short" if block.clipped else "breaks in the middle of a word"


def _bounds(label: Label) -> Rect:
    area = label.pose.bounds(label.block.box)
    on_its_side = 45 < abs(label.pose.angle) % 180 < 135
    return Rect.around(area.x, area.y, area.height, area.width) if on_its_side else area


def _within(area: Rect, whole: Rect) -> bool:
    return whole.contains(area.left, area.top) and whole.contains(area.right, area.bottom)


def _overlaps(areas: list[tuple[str, Rect]]) -> Iterator[str]:
    for (name, one), (other_name, other) in combinations(areas, 2):
        across = min(one.right, other.right) - max(one.left, other.left)
        down = min(one.bottom, other.bottom) - max(one.top, other.top)
        if min(across, down) > _TOUCHING:
            yield f"{name} overlaps {other_name}"
