"""A small pinned-up spreadsheet that shows what a file to import looks like."""

from collections.abc import Sequence
from dataclasses import replace

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper, rule
from tasksorter.ui.reading import joined, sentences

_COLUMN_EDGES = (0, 0.4, 0.6, 1)


def sample_table(look: Look, area: Rect, table: Sequence[tuple[str, str, str]]) -> Node:
    """The first row is the headings. It is a picture, so it ignores the text size setting."""
    look = replace(look, text_scale=1)
    node, box = Node(area.x, area.y, angle=-1.2), Rect.around(0, 0, area.width, area.height)
    node.add(paper("sheet", box, shadow=1))
    rows = box.trimmed(40, 44, 70, 36).grid(1, len(table))
    node.add(paper("highlight", rows[0].grown(4), shadow=None))
    styles = (
        look.heading(34, palette.DARK_GREEN),
        *[look.hand(36, palette.SOFT_INK)] * (len(table) - 1),
    )
    for texts, row, style in zip(table, rows, styles, strict=True):
        node.add(rule(row.left, row.right, row.bottom))
        for text, start, end in zip(texts, _COLUMN_EDGES, _COLUMN_EDGES[1:], strict=False):
            cell = row.trimmed(left=row.width * start + 14, right=row.width * (1 - end) + 10)
            line = Label.line(cell, text, style)
            node.add(Label.within(cell, text, style, Align.LEFT) if line.block.clipped else line)
    for x in (box.left + 40, box.right - 40):
        node.add(Picture("props/pin-green", x, box.top + 8, shadow=0.5))
    label = Rect.around(0, box.top - 8, min(640, box.width - 160), 64)
    note = node.add(Node(*label.centre, angle=1.5))
    note.add(paper("banner", Rect.around(0, 0, label.width, label.height), tint=palette.DARK_RED))
    words, style = tr("Example: make a file like this"), look.heading(30, palette.PAPER)
    note.add(Label(words, style, width=label.width - 40, height=40))
    node.spoken = sentences([words, *map(joined, table[:2])])
    return node
