"""One task in full, with everything that can be done to it. Each change is saved at once."""

from collections.abc import Callable
from datetime import date
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import LONGEST_TASK, Task, one_line
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.widgets.buttons import Button
from tasksorter.ui.widgets.widget import Widget
from tasksorter.views.my_list.calendar import CalendarSheet
from tasksorter.views.my_list.date_badge import due_text
from tasksorter.views.my_list.pads import pile_name


def rewrite(context: Context, task: Task) -> None:
    """Rubbing out all of the words leaves the task as it was."""

    def save(text: str) -> None:
        if one_line(text):
            context.core.my_list.reword(task.id, text)

    context.nav.open(TextEntry(context, "Rewrite it", task.text, LONGEST_TASK, save))


class TaskSheet(Sheet):
    title = "Task"
    wide_size = (1300, 940)
    tall_size = (1000, 1300)

    def __init__(self, context: Context, task: Task, after: Callable[[], object]) -> None:
        super().__init__(context)
        self._planner, self._task, self._after = context.core.my_list, task, after

    def on_close(self) -> None:
        self._after()

    def update(self, seconds: float) -> None:
        task = self._planner.value.by_id.get(self._task.id)
        if task is None:
            self.close()
        elif task != self._task:
            self._task = task
            self.refresh()
        super().update(seconds)

    def fill(self, body: Rect) -> None:
        row = self.stage.pick(104, 224)
        self._add_card(body.trimmed(top=14, bottom=row + 276))
        trays = Rect(body.left, body.bottom - row - 244, body.width, 214)
        for box, cell in zip((*Box, None), trays.grid(5, 1, 12), strict=True):
            self._add_tray(box, cell)
        self._add_buttons(body.trimmed(top=body.height - row, right=16))

    def _add_card(self, area: Rect) -> None:
        card = self.add(
            Widget("Rewrite", area, lambda: rewrite(self.context, self._task), angle=-0.6)
        )
        card.sound, card.swells = None, False
        box = card.box
        card.face.add(paper("note", box, tint=palette.NOTE_YELLOW))
        card.face.add(Picture("props/washi-pink", 0, box.top + 4, size=0.7, angle=2, shadow=0.2))
        words = box.trimmed(left=40, top=36, right=100, bottom=22)
        label = Label.within(words, self._task.text, self.look.hand(54), Align.LEFT)
        card.face.add(label).may_clip = True
        card.face.add(Picture("icons/pencil", box.right - 60, box.top + 72, shadow=0.4))

    def _add_tray(self, box: Box | None, cell: Rect) -> None:
        name, chosen = pile_name(box), box is self._task.box
        tile = self.add(Widget(name, cell, partial(self._move, box)))
        tile.sound, inside = "sort", tile.box
        tile.face.add(paper("chip", inside, tint=palette.NOTE_GREEN if chosen else palette.PAPER))
        picture = f"trays/{box}-mini" if box else "home/peek-list"
        tile.face.add(fitted(picture, inside.trimmed(16, 18, 16, 66), shadow=0.3))
        words = inside.trimmed(12, inside.height - 64, 12, 12)
        tile.face.add(Label.within(words, name, self.look.heading(26)))
        if chosen:
            tile.face.add(Picture("icons/tick", inside.right - 16, inside.top + 14, size=0.8))

    def _add_buttons(self, area: Rect) -> None:
        task, look = self._task, self.look
        if self.stage.tall:
            due, rest = area.grid(1, 2, 16)
        else:
            due, rest = area.trimmed(right=area.width * 0.56), area.trimmed(left=area.width * 0.455)
        done, delete = rest.grid(2, 1, 16)
        when = due_text(task.due, self.core.today())
        calendar = partial(CalendarSheet, self.context, task.due, self._date)
        self.add(
            Button(look, "Due", when, due, lambda: self.nav.open(calendar()), icon="icons/calendar")
        ).sound = None
        tick = partial(self._planner.tick, task.id, not task.done)
        icon, tint = ("icons/tick", palette.NOTE_GREEN) if task.done else ("icons/box", None)
        button = self.add(Button(look, "Done", "Done", done, tick, icon=icon, tint=tint))
        button.sound = "toggle" if task.done else "tick-off"
        remove = partial(self._planner.delete, task.id)
        self.add(
            Button(
                look, "Delete", "Delete", delete, remove, icon="icons/bin", tint=palette.NOTE_PINK
            )
        ).sound = "delete"

    def _move(self, box: Box | None) -> None:
        self._planner.place(self._task.id, box, self.core.today())

    def _date(self, due: date | None) -> None:
        self._planner.set_due(self._task.id, due)
