"""The marks of a Gantt chart: bars, milestones, days to spare and the scale of days."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Fill
from tasksorter.language import number
from tasksorter.rules.relay.jobs import Days
from tasksorter.rules.relay.schedule import Bar
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.jobs import round_numbers
from tasksorter.ui.props.papers import paper

_MOST_TICKS = 8
_TICK_WIDTH = 76
_THINNEST_LINE = 6
_DIAMOND = 34


class Window(NamedTuple):
    """The days that a chart's width covers."""

    first: Days
    last: Days

    def span(self, lane: Rect, start: Days, end: Days, least: float = 0) -> Rect:
        """The part of a lane that lies between two days."""
        scale = lane.width / (self.last - self.first or 1)
        width = max(least, scale * (min(end, self.last) - start))
        left = min(lane.left + scale * (start - self.first), lane.right - width)
        return lane._replace(left=left, width=width)


def bar_colour(bar: Bar) -> Colour:
    return palette.RED if bar.critical else palette.BLUE


def tick_days(last: Days, first: Days = 0, most: int = _MOST_TICKS) -> range:
    """Round numbers of days, few enough to label."""
    step = next(step for step in round_numbers() if (last - first) // step < most)
    return range(ceil(first / step) * step, int(last) + 1, step)


def scale(look: Look, lanes: Rect, window: Window) -> Node:
    node, style = Node(), look.label(24, palette.SOFT_INK)
    width = max(_TICK_WIDTH, 20 * len(number(int(window.last))))
    most = max(2, min(_MOST_TICKS, int(lanes.width / width)))
    for day in tick_days(window.last, window.first, most):
        x = window.span(lanes, day, day).left
        node.add(Fill(Rect(x - 1, lanes.top - 4, 2, lanes.height + 4), palette.BLUE, 0.35))
        node.add(Label(number(day), style, x, lanes.top - 24, width=width - 6, height=30))
    return node


def diamond(x: float, y: float, colour: Colour) -> Node:
    node = Node(x, y, angle=45)
    node.add(paper("chip", Rect.around(0, 0, _DIAMOND, _DIAMOND), tint=colour, shadow=None))
    return node


def slack_line(area: Rect, *, ends: bool = True) -> Node:
    """A line over the days to spare, so that the chart can be read without its colours."""
    node = Node()
    node.add(Fill(Rect.around(area.x, area.y, area.width, 5), palette.DARK_BLUE, 1))
    if ends:
        node.add(Fill(Rect.around(area.right - 2, area.y, 5, 24), palette.DARK_BLUE, 1))
    return node


def miniature(bars: Sequence[Bar], area: Rect, window: Window) -> Node:
    """Any number of bars, without names. Where they share a line, the critical are on top."""
    node, lines = Node(), min(len(bars), max(1, int(area.height / _THINNEST_LINE)))
    gap = area.height / lines / 5 if lines == len(bars) else 0
    for line, lane in enumerate(area.grid(1, lines, gap)):
        sharing = bars[line * len(bars) // lines : (line + 1) * len(bars) // lines]
        for critical in (False, True):
            if alike := [bar for bar in sharing if bar.critical is critical]:
                span = window.span(lane, alike[0].start, max(bar.end for bar in alike), 5)
                if len(sharing) == 1 and not alike[0].step.days and lane.height > _DIAMOND / 2:
                    node.add(diamond(span.x, span.y, bar_colour(alike[0]))).size = 0.7
                else:
                    node.add(Fill(span, bar_colour(alike[0]), 1))
    return node
