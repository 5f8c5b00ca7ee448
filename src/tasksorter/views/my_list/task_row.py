"""One task as it is written on a pad. A row is reused as the pad scrolls."""

from dataclasses import replace
from datetime import date

from tasksorter.engine import fonts
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align, Block, Style, fit
from tasksorter.rules.my_list import Task
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import rule
from tasksorter.views.my_list.date_badge import DateBadge

TICK_ROOM = 62
_BADGE_ROOM = 80
_LINES = 2
MOST_SHOWN = 160  # more characters than two lines can show
_STRIKE_WIDTH = 400
_SMALLEST_SHARE = 0.8
_TICKED_ALPHA = 0.66


class _Words(LiveLabel):
    """A task's text. `spared` is the width left free at its right for a due date."""

    def __init__(self, area: Rect, style: Style) -> None:
        super().__init__(area, style, align=Align.LEFT)
        self.may_clip = True
        self.spared = 0
        self._area, self._hand = area, style

    def fitted(self, text: str, style: Style | None = None) -> Block:
        width = self._area.width - self.spared
        return fit(text, self._hand, width, self._area.height, _LINES, Align.LEFT)


class TaskRow(Node):
    """(0, 0) is the middle of its left edge."""

    def __init__(self, look: Look, width: float, height: float) -> None:
        super().__init__()
        self.task: Task | None = None
        self._today: date | None = None
        self.add(rule(0, width, height / 2))
        self.writing = self.add(Node())
        self.writing.add(Picture("icons/box", TICK_ROOM / 2 - 2, 0, size=0.72))
        self.tick = self.writing.add(Picture("icons/tick", TICK_ROOM / 2 + 3, -6, size=0.8))
        hand = look.hand(31)
        style = replace(hand, smallest=hand.size * _SMALLEST_SHARE)
        area = Rect(TICK_ROOM, 2 - height / 2, width - TICK_ROOM - 4, height - 4)
        self.words = self.writing.add(_Words(area, style))
        self._strikes = [self.writing.add(Picture("list/strike")) for _ in range(_LINES)]
        self._badge = self.writing.add(DateBadge(width - 36, -1, angle=2))

    def holds(self, task: Task, today: date) -> bool:
        return self.task == task and self._today == today

    def write(self, task: Task, today: date) -> None:
        self.task, self._today = task, today
        self.tick.visible = task.done
        self._badge.show(task.due, today, done=task.done)
        self.words.spared = _BADGE_ROOM if task.due else 0
        self.words.write(task.text[:MOST_SHOWN])
        self.words.alpha = _TICKED_ALPHA if task.done else 1.0
        block = self.words.block
        for number, strike in enumerate(self._strikes):
            strike.visible = task.done and number < len(block.lines)
            if strike.visible:
                width = fonts.width_of(block.style.face, block.lines[number]) * block.size
                down = (number - (len(block.lines) - 1) / 2) * block.style.pitch_at(block.size)
                strike.move_to(TICK_ROOM + width / 2, down + 2)
                strike.stretch_x = (width + 8) / _STRIKE_WIDTH
