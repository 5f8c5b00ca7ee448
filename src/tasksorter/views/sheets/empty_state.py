"""What a sheet shows where a list is empty or short."""

from collections.abc import Sequence
from math import inf

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, button, cell, column, grid, headed_text, picture, swaying
from tasksorter.ui.props.papers import paper
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Command


def empty_state(
    sheet: Sheet,
    drawing: str,
    heading: str,
    words: str,
    action: tuple[str, str, Command] | None = None,
    *,
    waiting: bool = False,
) -> Part:
    """`words` may be a server's. `action` is a button's key, caption and command."""
    said = headed_text(sheet.look, heading, words, sheet.colour, Align.CENTRE, may_clip=True)
    return column(
        swaying(picture(drawing, 300, 420), sheet.motion, waiting),
        said.sized(width=860),
        action and button(sheet.look, *action, tint=palette.YELLOW, angle=-1).sized(width=420),
        gap=40,
    ).growing()


def page_of_rows(rows: Sequence[Part], count: int) -> Part:
    """`count` equal rows that share a column's spare height. Unused ones are faint blanks."""

    def blank(area: Rect) -> Node:
        strip = paper("chip", area, tint=palette.PAPER, shadow=None)
        strip.alpha = 0.25
        return strip

    blanks = [cell(blank, 0)] * (count - len(rows))
    return grid([*rows, *blanks], narrowest=inf, gap=10).sized(height=0).growing()
