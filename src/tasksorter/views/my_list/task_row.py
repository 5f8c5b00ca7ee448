"""One task as it is written on a pad. A row is reused as the pad scrolls."""

from dataclasses import replace
from datetime import date

from tasksorter.engine import fonts
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align, Block, Style, fit
from tasksorter.rules.agenda import is_late
from tasksorter.rules.my_list import Task
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import rule
from tasksorter.ui.table.layout import TRAY_COLOURS
from tasksorter.views.my_list.date_badge import DateBadge
from tasksorter.views.my_list.task_words import full_note, margin_note

TICK_ROOM = 62
_BADGE_ROOM = 70
_AGAIN_ROOM = 38
_TRAY_ROOM = 36
_LINES = 2
MOST_SHOWN = 160  # more characters than two lines can show
_STRIKE_WIDTH = 400
_SMALLEST_SHARE = 0.76
_TICKED_ALPHA = 0.66


class _Words(LiveLabel):
    """A task's text. `spared` is the width left free at its right for a due date and a note."""

    def __init__(self, area: Rect, style: Style) -> None:
        super().__init__(area, style, align=Align.LEFT)
        self.may_clip = True
        self.spared = 0
        self._area, self._hand = area, style

    def fitted(self, text: str, style: Style | None = None) -> Block:
        width = self._area.width - self.spared
        return fit(text, self._hand, width, self._area.height, _LINES, Align.LEFT)


class TaskRow(Node):
    """(0, 0) is the middle of its left edge. A `long` row also shows its tray and every detail."""

    def __init__(self, look: Look, width: float, height: float, size: float, *, long: bool) -> None:
        super().__init__(size=size)
        self.task: Task | None = None
        self._today: date | None = None
        self._long, self.spoken = long, ""  # the controls over it speak its task
        self.add(rule(0, width, height / 2))
        self.writing = self.add(Node())
        self.writing.add(Picture("icons/box", TICK_ROOM / 2 - 2, 0, size=0.66))
        self.tick = self.writing.add(Picture("icons/tick", TICK_ROOM / 2 + 3, -6, size=0.76))
        self._left = TICK_ROOM + _TRAY_ROOM * long
        self._tray = self.writing.add(Picture("list/dot", TICK_ROOM + 12, 0, size=1.2))
        hand = look.hand(30)
        style = replace(hand, smallest=hand.size * _SMALLEST_SHARE)
        area = Rect(self._left, 1 - height / 2, width - self._left - 4, height - 2)
        self.words = self.writing.add(_Words(area, style))
        self._strikes = [self.writing.add(Picture("list/strike")) for _ in range(_LINES)]
        self._badge = self.writing.add(DateBadge(width - 30, 0, size=0.8 if long else 0.72))
        margin = Rect(0, area.top, width * (0.34 if long else 0.24), area.height)
        self._inks = look.hand(25, palette.DARK_BLUE), look.hand(25, palette.DARK_RED)
        self.note = self.writing.add(
            LiveLabel(margin, self._inks[0], lines=_LINES, align=Align.RIGHT)
        )
        self._again = self.writing.add(Picture("icons/retry", size=0.5))
        self.note.may_clip, self._width = True, width

    def holds(self, task: Task, today: date) -> bool:
        return self.task == task and self._today == today

    def write(self, task: Task, today: date) -> None:
        self.task, self._today = task, today
        self.tick.visible = task.done
        self._tray.visible = self._long and task.box is not None
        self._tray.tint = TRAY_COLOURS[task.box] if task.box else palette.WHITE
        self._badge.show(task.due, today, done=task.done)
        note = (full_note if self._long else margin_note)(task, today)
        self.note.write(note, self._inks[is_late(task, today)])
        spared = _BADGE_ROOM + 8 * self._long if task.due else 0
        self.note.x = self._width - spared - 6
        spared += round(self.note.block.box.width) + 12 if note else 0
        self._again.visible, self._again.x = bool(task.repeat), self._width - spared - 20
        self.words.spared = spared + _AGAIN_ROOM * bool(task.repeat)
        self.words.write(task.text[:MOST_SHOWN])
        self.words.alpha = self.note.alpha = _TICKED_ALPHA if task.done else 1.0
        block = self.words.block
        for number, strike in enumerate(self._strikes):
            strike.visible = task.done and number < len(block.lines)
            if strike.visible:
                width = fonts.width_of(block.style.face, block.lines[number]) * block.size
                down = (number - (len(block.lines) - 1) / 2) * block.style.pitch_at(block.size)
                strike.move_to(self._left + width / 2, down + 2)
                strike.stretch_x = (width + 8) / _STRIKE_WIDTH
