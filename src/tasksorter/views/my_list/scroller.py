"""A pile of any length, shown by a few rows that are reused as it scrolls."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from math import exp, floor

from tasksorter.engine.geometry import Rect, clamp, lerp
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.rules.my_list import Task
from tasksorter.ui.props.papers import paper, rule
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Role, Widget
from tasksorter.views.my_list.task_row import TICK_ROOM, TaskRow
from tasksorter.views.my_list.task_words import spoken_state

_ROW_HEIGHT = 57
_LONG_ROW_HEIGHT = 66
_LONG_ROW_SIZE = 1.32  # how much larger a long page's rows are drawn
_GUTTER = 46
_GLIDE = 22
_WRITES_A_FRAME = 1  # setting a row's text costs a millisecond or two


class _TaskControl(Widget):
    """Acts on, and is named after, whichever task is on its line at the moment."""

    def __init__(
        self,
        key: str,
        area: Rect,
        task: Callable[[], Task | None],
        command: Callable[[Task], object],
        today: Callable[[], date],
    ) -> None:
        super().__init__(key, area, lambda: (shown := task()) and command(shown))
        self._task, self._today, self.sound, self.swells = task, today, None, False

    @property
    def spoken_name(self) -> str:
        return task.text if (task := self._task()) else ""

    @property
    def spoken_value(self) -> str:
        return spoken_state(task, self._today()) if (task := self._task()) else ""


class Scroller(Node):
    """The controls stay where they are, one pair to a line, and the rows slide under them."""

    def __init__(
        self,
        view: View,
        key: str,
        area: Rect,
        on_tick: Callable[[Task], object],
        on_open: Callable[[Task], object],
        *,
        long: bool = False,
    ) -> None:
        super().__init__()
        size, scale = _LONG_ROW_SIZE if long else 1, view.look.text_scale
        size = max(1, size / scale**0.5)  # bigger text has already done some of that
        row_height = (_LONG_ROW_HEIGHT if long else _ROW_HEIGHT) * size * scale**0.8
        self._tick_room = TICK_ROOM * size
        self.tasks: Sequence[Task] = ()
        self.top = 0  # the task on the first line, once the rows have come to rest
        self.lines = max(1, int(area.height / row_height))
        self._view, self._on_tick, self._on_open = view, on_tick, on_open
        self._area, self._height = area, area.height / self.lines
        self._position, self._today, self._at_rest = 0.0, view.core.today(), False
        cells = area.trimmed(right=_GUTTER).grid(1, self.lines)
        self._rules = [self.add(rule(cell.left, cell.right, cell.bottom)) for cell in cells]
        self._highlight = self.add(paper("highlight", cells[0].grown(-3), shadow=None))
        self._highlight.alpha = 0.5
        self.rows = [
            self.add(
                TaskRow(view.look, cells[0].width / size, self._height / size, size, long=long)
            )
            for _ in range(self.lines + 1)
        ]
        self._controls = [self._add_line(key, line, cell) for line, cell in enumerate(cells)]
        self._add_gutter(key)
        view.motion.each_frame(self._glide)

    def show(self, tasks: Sequence[Task], today: date) -> None:
        self.tasks, self._today = tasks, today
        self.scroll_to(self.top)
        for line, controls in enumerate(self._controls):
            self._rules[line].visible = line >= len(tasks)
            for control in controls:
                control.visible = line < len(tasks)
        self._gutter.visible = len(tasks) > self.lines
        if not self._view.motion.now:
            self._position = self.top
        self._arrange(writes=len(self.rows))

    def scroll_to(self, top: int) -> bool:
        """Returns whether it moved."""
        before, self.top = self.top, int(clamp(top, 0, self._last_top))
        self._at_rest = False
        return self.top != before

    def scroll(self, rows: int) -> bool:
        moved = self.scroll_to(self.top + rows)
        if moved:
            self._view.feedback.play("focus" if abs(rows) < self.lines else "page", gain=0.6)
        return moved

    def reveal(self, task_id: str) -> None:
        index = next((n for n, task in enumerate(self.tasks) if task.id == task_id), None)
        if index is not None:
            self.scroll_to(int(clamp(self.top, index - self.lines + 1, index)))

    def line_of(self, widget: Widget | None) -> int | None:
        return next((line for line, pair in enumerate(self._controls) if widget in pair), None)

    def task_of(self, widget: Widget | None) -> Task | None:
        line = self.line_of(widget)
        return None if line is None else self._task_on(line)

    def row_of(self, task: Task) -> TaskRow | None:
        return next((row for row in self.rows if row.visible and row.task == task), None)

    def last_control(self) -> Widget | None:
        return self._controls[min(len(self.tasks), self.lines) - 1][1] if self.tasks else None

    def slides_at(self, x: float, y: float) -> bool:
        return self._gutter.visible and self._track.contains(*self.pose.local(x, y))

    def slide_to(self, x: float, y: float) -> None:
        share = (self.pose.local(x, y)[1] - self._reach.top) / self._reach.height
        self.scroll_to(round(share * self._last_top))

    @property
    def _last_top(self) -> int:
        return max(0, len(self.tasks) - self.lines)

    def _add_line(self, key: str, line: int, cell: Rect) -> tuple[Widget, Widget]:
        box = cell.trimmed(right=cell.width - self._tick_room)
        task, today = partial(self._task_on, line), self._view.core.today
        tick = self.add(_TaskControl(f"{key}/{line + 1}/tick", box, task, self._on_tick, today))
        words = self.add(
            _TaskControl(
                f"{key}/{line + 1}", cell.trimmed(left=self._tick_room), task, self._on_open, today
            )
        )
        tick.role = Role.TICK_BOX
        return tick, words

    def _task_on(self, line: int) -> Task | None:
        return self.tasks[self.top + line] if self.top + line < len(self.tasks) else None

    def _add_gutter(self, key: str) -> None:
        strip = self._area.trimmed(left=self._area.width - _GUTTER, bottom=2)
        self._gutter = self.add(Node())
        self._track = strip.trimmed(top=_GUTTER, bottom=_GUTTER)
        self._reach = self._track.trimmed(top=36, bottom=36)
        self._gutter.add(Picture("paper/rule", *strip.centre, angle=90)).stretch_x = (
            self._track.height / 600
        )
        self._pencil = self._gutter.add(Picture("list/stub", strip.x, 0, size=0.7, shadow=0.3))
        for way, name, step in (("up", tr("Scroll up"), -1), ("down", tr("Scroll down"), 1)):
            area = Rect.around(strip.x, strip.y + step * (strip.height / 2 - 23), 46, 46)
            turn = partial(self.scroll, step * self.lines)
            arrow = self._gutter.add(Widget(f"{key}/{way}", area, turn, name=name))
            arrow.sound = None
            arrow.face.add(Picture(f"icons/{way}", size=0.6))

    def _glide(self, seconds: float) -> None:
        line = self.line_of(self._view.focus.current)
        self._highlight.visible = line is not None
        self._highlight.y = self._area.top + ((line or 0) + 0.5) * self._height
        if not self._at_rest:
            # A long jump starts from a page away, since the rows between could not be read.
            near = clamp(self._position, self.top - self.lines, self.top + self.lines)
            near = lerp(near, self.top, 1 - exp(-_GLIDE * seconds))
            self._position = self.top if abs(near - self.top) < 0.01 else near
            self._at_rest = self._arrange(_WRITES_A_FRAME) and self._position == self.top

    def _arrange(self, writes: int) -> bool:
        """Returns whether every row in view is written."""
        first, complete = floor(self._position), True
        for index in range(first, first + len(self.rows)):
            row, line = self.rows[index % len(self.rows)], index - self._position
            outside = max(0.0, -line, line - self.lines + 1)
            row.visible = index < len(self.tasks) and outside < 0.5
            if not row.visible:
                continue
            row.move_to(self._area.left, self._area.top + (line + 0.5) * self._height)
            row.alpha = 1 - 2 * outside
            written = row.holds(self.tasks[index], self._today)
            if not written and writes:
                row.write(self.tasks[index], self._today)
                written, writes = True, writes - 1
            row.writing.visible = written
            complete = complete and written
        share = clamp(self._position / max(1, self._last_top))
        self._pencil.y = lerp(self._reach.top, self._reach.bottom, share)
        return complete
