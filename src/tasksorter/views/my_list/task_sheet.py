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
    text,
    tile,
)
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.wording import shortened
from tasksorter.views.my_list.calendar_sheet import CalendarSheet
from tasksorter.views.my_list.follow_ups import OFFERS, follow_up
from tasksorter.views.my_list.pile_pads import pile_name, pile_picture
from tasksorter.views.my_list.repeat_sheet import RepeatSheet
from tasksorter.views.my_list.task_words import deadline_text, repeat_text, short_day, time_text
from tasksorter.views.my_list.time_sheet import TimeSheet

_NAME_SHOWN = 12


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
        remove = partial(planner.delete, task.id)
        icon, tint = ("icons/tick", palette.NOTE_GREEN) if task.done else ("icons/box", None)
        sound, pink = "toggle" if task.done else "tick-off", palette.NOTE_PINK
        caption = tr("Ticked off") if task.done else tr("Tick off")
        done = button(look, "done", caption, self._tick, icon=icon, tint=tint, sound=sound)
        delete = button(
            look, "delete", tr("Delete"), remove, icon="icons/bin", tint=pink, sound="delete"
        )
        piles = row(*map(self._pile_tile, (*Box, None)), gap=12)
        last = row(self._follow_up(), row(done, delete).weighted(2), fold_below=1000)
        return column(self._card(), piles, self._when(), last, gap=22)

    def _when(self) -> Part:
        look, task, today = self.look, self._task, self.core.today()
        due, at, repeat = (
            button(look, key, caption, command, icon=f"icons/{icon}", sound=None)
            for key, caption, command, icon in (
                ("due", deadline_text(task, today), self._choose_date, "calendar"),
                ("time", time_text(task) or tr("No time"), self._choose_time, "clock"),
                ("repeat", repeat_text(task.repeat), self._choose_repeat, "retry"),
            )
        )
        return row(due, row(at, repeat.weighted(1.4)).weighted(1.8), fold_below=1000)

    def _follow_up(self) -> Part:
        """Any task can be planned for a day, but one that is given away has a name instead."""
        task = self._task
        if task.box is Box.GIVE:
            box, caption = Box.GIVE, task.who and shortened(task.who, _NAME_SHOWN)
        else:
            day = task.planned and short_day(task.planned, self.core.today())
            box, caption = Box.LATER, tr("Planned: {day}", day=day) if day else None
        ask = partial(follow_up, self.context, task, box)
        caption = caption or tr(OFFERS[box])
        return button(
            self.look, "follow-up", caption, ask, icon="icons/pencil", sound=None
        ).weighted(1.11)

    def _tick(self) -> None:
        """A repeating task has moved on by then, so there is nothing more to show of this one."""
        task = self._task
        self._planner.tick(task.id, not task.done, self.core.today())
        if task.repeat:
            self.close()

    def _choose_time(self) -> None:
        set_time = partial(self._planner.set_time, self._task.id, today=self.core.today())
        self.nav.open(TimeSheet(self.context, self._task.time, set_time))

    def _choose_repeat(self) -> None:
        set_repeat = partial(self._planner.set_repeat, self._task.id)
        self.nav.open(RepeatSheet(self.context, self._task, set_repeat))

    def _card(self) -> Part:
        words = text(self._task.text, self.look.hand(54), may_clip=True)
        card = on_paper(
            row(words, picture("icons/pencil", 70, 70)), "note", palette.NOTE_YELLOW, 36
        )
        card = decorated(card, lambda box: Picture("props/washi-pink", 0, box.top + 4, size=0.7))
        press = partial(rewrite, self.context, self._task)
        return tile("rewrite", card.sized(height=270), press, angle=-0.6, sound=None, swells=False)

    def _pile_tile(self, box: Box | None) -> Part:
        chosen = box is self._task.box
        name = text(pile_name(box), self.look.heading(26), Align.CENTRE).sized(height=54)
        face = column(picture(pile_picture(box), 126, largest=1), name, gap=4)
        face = on_paper(face, "chip", palette.NOTE_GREEN if chosen else palette.PAPER, 12, 15)
        if chosen:
            face = decorated(face, lambda at: Picture("icons/tick", at.right - 16, at.top + 14))
        move = partial(self._planner.place, self._task.id, box, self.core.today())
        return tile(
            f"pile/{box or 'unsorted'}",
            face,
            move,
            sound="sort",
            said=tr("chosen") if chosen else "",
        )

    def _choose_date(self) -> None:
        set_due = partial(self._planner.set_due, self._task.id)
        self.nav.open(CalendarSheet(self.context, self._task.due, set_due))
