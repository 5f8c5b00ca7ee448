"""Moves the board's focus: Left and Right keep to a row, and Up and Down change it."""

from collections.abc import Sequence

from tasksorter.engine.geometry import Point
from tasksorter.ui.widgets.widget import Widget
from tasksorter.views.relay.run.cells import Gap

_SAME_ROW = 50


def _row(widget: Widget) -> float:
    return widget.seam.y if isinstance(widget, Gap) else widget.bounds.y


def by_rows(start: Widget, widgets: Sequence[Widget], direction: Point) -> Widget | None:
    (dx, dy), x, y = direction, start.bounds.x, _row(start)
    if dx:
        choices = [w for w in widgets if (w.bounds.x - x) * dx > 0]
    else:
        choices = [w for w in widgets if (_row(w) - y) * dy > _SAME_ROW and not isinstance(w, Gap)]
        y = min(map(_row, choices), key=lambda row: row * dy, default=y)
    in_row = (w for w in choices if abs(_row(w) - y) <= _SAME_ROW)
    return min(in_row, key=lambda w: abs(w.bounds.x - x), default=None)
