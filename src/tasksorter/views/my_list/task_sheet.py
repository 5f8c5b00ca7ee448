"""One task in full, with everything that can be done to it. Each change is saved at once."""

from collections.abc import Callable
from functools import partial

from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import LONGEST_TASK, Task, one_line
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    column,
    decorated,
    on_paper,
    picture,
    row,
    space,
    text,
    tile,
)
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.text_entry import TextEntry
from tasksorter.views.my_list.calendar_sheet import CalendarSheet
from tasksorter.views.my_list.date_badge import due_text
from tasksorter.views.my_list.pile_pads import pile_name, pile_picture


def rewrite(context: Context, task: Task) -> None:
    """Opens the keyboard on a task's text. Saving an empty text changes nothing."""

    def save(words: str) -> None:
        if one_line(words):
            context.core.my_list.reword(task.id, words)

    context.nav.open(TextEntry(context, tr("Rewrite it"), task.text, LONGEST_TASK, save))


class TaskSheet(Sheet):
    title = message("Task")
    width = 1300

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

    def body(self) -> Part:
        look, task, planner = self.look, self._task, self._planner
        when = due_text(task.due, self.core.today())
        due = button(look, "due", when, self._choose_date, icon="icons/calendar", sound=None)
        tick, remove = (
            partial(planner.tick, task.id, not task.done),
            partial(planner.delete, task.id),
        )
        icon, tint = ("icons/tick", palette.NOTE_GREEN) if task.done else ("icons/box", None)
        sound, pink = "toggle" if task.done else "tick-off", palette.NOTE_PINK
        done = button(look, "done", tr("Done"), tick, icon=icon, tint=tint, sound=sound)
        delete = button(
            look, "delete", tr("Delete"), remove, icon="icons/bin", tint=pink, sound="delete"
        )
        piles = row(*map(self._pile_tile, (*Box, None)), gap=12)
        buttons = row(due, row(done, delete).weighted(1.25), fold_below=1000)
        return column(space(), self._card(), piles, buttons, gap=24)

    def _card(self) -> Part:
        words = text(self._task.text, self.look.hand(54), may_clip=True)
        card = on_paper(
            row(words, picture("icons/pencil", 70, 70)), "note", palette.NOTE_YELLOW, 36
        )
        card = decorated(card, lambda box: Picture("props/washi-pink", 0, box.top + 4, size=0.7))
        press = partial(rewrite, self.context, self._task)
        return tile("rewrite", card.sized(height=330), press, angle=-0.6, sound=None, swells=False)

    def _pile_tile(self, box: Box | None) -> Part:
        chosen = box is self._task.box
        name = text(pile_name(box), self.look.heading(26), Align.CENTRE).sized(height=54)
        face = column(picture(pile_picture(box), 126, largest=1), name, gap=4)
        face = on_paper(face, "chip", palette.NOTE_GREEN if chosen else palette.PAPER, 12, 15)
        if chosen:
            face = decorated(face, lambda at: Picture("icons/tick", at.right - 16, at.top + 14))
        move = partial(self._planner.place, self._task.id, box, self.core.today())
        return tile(f"pile/{box or 'unsorted'}", face, move, sound="sort")

    def _choose_date(self) -> None:
        set_due = partial(self._planner.set_due, self._task.id)
        self.nav.open(CalendarSheet(self.context, self._task.due, set_due))
