"""A scrap of spreadsheet, pinned up to show what a pack is made from."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper, rule

_HEADINGS = ("Text", "Tray", "Why")
_ROWS = (
    ("Trip form due by noon", "Do Now", "No form, no trip."),
    ("Save up for June's trip", "Do Later", "There are months to go."),
    ("Doodle on the form", "Drop", "Nothing comes of it."),
)
_COLUMN_EDGES = (0, 0.4, 0.6, 1)


def sample_table(look: Look, area: Rect) -> Node:
    node, box = Node(area.x, area.y, angle=-1.2), Rect.around(0, 0, area.width, area.height)
    node.add(paper("sheet", box, shadow=1))
    rows = box.trimmed(40, 36, 50, 40).grid(1, 1 + len(_ROWS))
    node.add(paper("highlight", rows[0].grown(4), shadow=None))
    styles = (look.heading(34, palette.DARK_GREEN), *[look.hand(36)] * len(_ROWS))
    for texts, row, style in zip((_HEADINGS, *_ROWS), rows, styles, strict=True):
        node.add(rule(row.left, row.right, row.bottom))
        for text, start, end in zip(texts, _COLUMN_EDGES, _COLUMN_EDGES[1:], strict=False):
            cell = row.trimmed(left=row.width * start + 14, right=row.width * (1 - end))
            node.add(Label.line(cell, text, style, Align.LEFT))
    for x in (box.left + 40, box.right - 40):
        node.add(Picture("props/pin-green", x, box.top + 8, shadow=0.5))
    return node
