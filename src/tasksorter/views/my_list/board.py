"""My List: the clipboard of unsorted tasks, and beside it the four pads, a day or a search."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from itertools import islice

from pyglet.window import key

from tasksorter.app.repeating import week_of
from tasksorter.app.worker import in_background
from tasksorter.engine import fonts
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import (
    Action,
    Input,
    Interrupted,
    Pointer,
    Pressed,
    Touch,
    Wheel,
)
from tasksorter.errors import GameError
from tasksorter.exchange.plain_dates import read_plain
from tasksorter.language import tr, tr_n
from tasksorter.rules.agenda import WEEK, searched
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import Entry, MyList, Task
from tasksorter.ui import bursts, routes
from tasksorter.ui.context import Context
from tasksorter.ui.reading import words_of
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.my_list.board_buttons import BoardButtons
from tasksorter.views.my_list.board_field import Draft, SearchField
from tasksorter.views.my_list.drag import Drag
from tasksorter.views.my_list.follow_ups import OFFERS, follow_up
from tasksorter.views.my_list.offer_tag import OfferTag
from tasksorter.views.my_list.pages import SEARCH, TRAYS, Page, page_look, tasks_on
from tasksorter.views.my_list.pile_pads import Clipboard, LongPad, Pad, TrayPad, pile_name
from tasksorter.views.my_list.quick_add import QuickAdd
from tasksorter.views.my_list.task_sheet import TaskSheet, rewrite
from tasksorter.views.my_list.task_words import when_text
from tasksorter.views.my_list.week_strip import WeekStrip
from tasksorter.views.titled_view import TitledView

_MOST_SPOKEN = 20  # tasks of one pile, when the whole screen is read
_Added = tuple[Sequence[Task], Sequence[Task]]  # new tasks, and those in which a date was read


@dataclass(frozen=True)
class _Offer:
    """What the tag shows for as long as `step` is the list's latest edit."""

    words: str
    command: Command
    undoes: bool
    step: object


class BoardView(TitledView):
    """Its rows are rewritten in place when the list changes, whether here or by a command."""

    first_focus = "text"

    def __init__(self, context: Context, route: routes.MyList) -> None:
        super().__init__(context)
        self.planner = context.core.my_list
        self.page: Page = TRAYS
        self.pads: dict[Page | None, Pad] = {}
        self.work: Future[_Added] | None = None
        self._draft, self._query = Draft(), Draft()
        self._literal = False  # the draft's date has been undone
        self._offer: _Offer | None = None
        self._ticked: set[str] = set()
        self._typed: tuple[str, str] | None = None
        self._searched = ""
        fonts.prepare(self.look.hand(1).face, "".join(t.text for t in self.planner.value.tasks))

    def build(self) -> None:
        pick, self._today = self.stage.pick, self.core.today()
        self._shown: MyList | None = None
        if isinstance(self.page, date):
            self.page = min(max(self.page, self._today), self._today + timedelta(WEEK - 1))
        clipboard = pick(Rect(58, 196, 524, 520), Rect(52, 196, 590, 450))
        strip = pick(Rect(616, 46, 1240, 90), Rect(48, 664, 980, 90))
        plan = pick(Rect(612, 160, 1252, 886), Rect(48, 784, 988, 976))
        tops = {key: pad.scroller.top for key, pad in self.pads.items()}
        self.add_title(tr("MY LIST"), "my-list")
        self.pads = {None: self.add(Clipboard(self, clipboard, (self._tick, self._open)))}
        top = clipboard.trimmed(left=36, top=50, right=38)
        line = Rect(top.left, top.top, top.width, 80)
        self._quick_add = self.add(QuickAdd(self, line, self._draft, self._add, self._add_lines))
        self._tag = self.add(
            OfferTag(self, Rect(clipboard.left + 10, 156, clipboard.width - 20, 86))
        )
        self._buttons = self.add(BoardButtons(self))
        self._strip = self.add(WeekStrip(strip, self._today, self.page, self._turn_to))
        self._add_page(plan)
        self._drag = self.add(Drag(self, list(self.pads.values()), self._strip.days, self._move))
        for key_, pad in self.pads.items():
            pad.scroller.top = tops.get(key_, 0)
        self._show()
        if self.arriving:  # so that the first key does not wait for the patterns to be compiled
            self.motion.after(
                0, partial(in_background, partial(read_plain, Entry("a"), self._today))
            )

    def _add_page(self, area: Rect) -> None:
        page, actions = self.page, (self._tick, self._open)
        self._search: SearchField | None = None
        if page == TRAYS:
            for box, cell in zip(Box, area.grid(2, 2, 18), strict=True):
                opening = partial(self._turn_to, box)
                self.pads[box] = self.add(TrayPad(self, box, cell, actions, opening))
            return
        pad = self.pads[page] = self.add(
            LongPad(self, area, actions, *page_look(page, self._today))
        )
        if page == SEARCH:
            self._search = pad.add(
                SearchField(self, pad.heading.trimmed(top=-8, bottom=-4), self._query)
            )
            self.focus.move_to(self._search.field, quietly=True)

    def update(self, seconds: float) -> None:
        if self.work and self.work.done():
            pasting, self.work = self.work, None
            self._try_adding(pasting.result)
        if self.core.today() != self._today:
            self.refresh()
        elif self.planner.poll() or self._typed != (self._draft.text, self._query.text):
            self._show()
        super().update(seconds)

    def handle(self, event: Input) -> bool:
        adding = self.focus.current is self._quick_add.field
        field = self._quick_add if adding or not self._search else self._search
        if field.handle(event):
            return True
        if isinstance(event, Pointer):
            # Moving the mouse must not take the focus from a half-written task.
            resting = event.touch is Touch.MOVE and self._quick_add.is_writing
            return self._drag.point(event) or resting or self.focus.handle(event)
        if isinstance(event, Wheel):
            pad = self._drag.pad_under
            return bool(pad and pad.scroller.scroll(event.steps))
        if isinstance(event, Interrupted):
            self._drag.let_go()
        return (isinstance(event, Pressed) and self._press(event)) or super().handle(event)

    def spoken_title(self) -> str:
        return tr("My List")

    def introduction(self) -> list[str]:
        return [self._count(page, pad) for page, pad in self.pads.items()]

    def news(self) -> list[str]:
        return [*self.introduction(), self._tag.name if self._tag.visible else ""]

    def status(self) -> list[str]:
        """Each pile with its tasks, those that are scrolled away too."""
        said = []
        for page, pad in self.pads.items():
            tasks = (task.text for task in pad.scroller.tasks if not task.done)
            said += [self._count(page, pad), *islice(tasks, _MOST_SPOKEN)]
        return [
            *said,
            *words_of(self._buttons, controls=True),
            *words_of(self._strip, controls=True),
        ]

    def _count(self, page: Page | None, pad: Pad) -> str:
        name = (
            pile_name(pad.box)
            if pad.takes_drops or page is None
            else page_look(page, self._today)[0]
        )
        tasks = sum(not task.done for task in pad.scroller.tasks)
        return tr_n(
            "{pile}: {count} task", "{pile}: {count} tasks", tasks, pile=name or tr("Search")
        )

    def go_back(self) -> None:
        if self.page == TRAYS:
            super().go_back()
        else:
            self._turn_to(TRAYS)

    def leave(self) -> None:
        """A task that was written but not entered is kept."""
        self._add(self._draft.text)

    def turn_page(self, step: int) -> bool:
        pad = self._focused_pad()
        return bool(pad and pad.scroller.scroll(step * pad.scroller.lines))

    def _press(self, pressed: Pressed) -> bool:
        if Action.UNDO in pressed:
            if self._tag.visible and self._tag.undoes:
                self.focus.press(self._tag)
            else:
                self._buttons.undo()
            return True
        pad = self._focused_pad()
        task = pad.scroller.task_of(self.focus.current) if pad else None
        if not (pad and task):
            return False
        # Backspace is for text. Only Delete, or the controller's X, throws a task away.
        if Action.ERASE in pressed and pressed.key != key.BACKSPACE:
            self.planner.delete(task.id)
            self.feedback.play("delete")
            self.feedback.say(tr("{text} deleted", text=task.text))
            self._show()
        elif Action.EXTRA in pressed:
            rewrite(self.context, task)
        else:
            line, last = pad.scroller.line_of(self.focus.current), pad.scroller.lines - 1
            step = (Action.DOWN in pressed and line == last) - (Action.UP in pressed and line == 0)
            return pad.scroller.scroll(step)
        return True

    def _focused_pad(self) -> Pad | None:
        widget = self.focus.current
        if widget is None:
            return None
        return next(
            (pad for pad in self.pads.values() if pad.contains(*widget.bounds.centre)), None
        )

    def _turn_to(self, page: Page) -> None:
        self.page, self._ticked = page, set()
        if page == SEARCH:  # the first search is the slow one
            in_background(partial(searched, self.planner.value, "a"))
        self.refresh()

    def _show(self) -> None:
        self.planner.poll()
        my_list, today = self.planner.value, self._today
        query = self._query.text
        if my_list is not self._shown:
            self._shown, week = my_list, week_of(my_list, today)
            for page, pad in self.pads.items():
                pad.show(tasks_on(page, my_list, week, query, self._ticked), today)
            self._strip.show(week)
            self._buttons.show(my_list, today)
        elif self._search and query != self._searched:
            self.pads[SEARCH].show(searched(my_list, query), today)
        self._typed, self._searched = (self._draft.text, query), query
        self._show_tag()
        if self.focus.current and self.focus.current not in self.focus.widgets:
            near = self._focused_pad() if self.focus.current is not self._tag else None
            last = near.scroller.last_control() if near else None
            self.focus.move_to(last or self._quick_add.field, quietly=True)

    def _show_tag(self) -> None:
        typed, offer = self._draft.text, self._offer
        self._literal = self._literal and bool(typed)
        draft = Entry(typed, planned=self._open_day)
        read = read_plain(draft, self._today) if typed and not self._literal else None
        if read and read.due:
            self._tag.offer(when_text(read, self._today), self._keep_words, undoes=True)
        elif offer and offer.step is self.planner.last_step and not typed:
            self._tag.offer(offer.words, offer.command, undoes=offer.undoes)
        else:
            self._tag.visible, self._offer = False, None

    def _keep_words(self) -> None:
        self._literal = True
        self._show()

    def _tick(self, task: Task) -> None:
        before = self.planner.value
        if (real := before.by_id.get(task.id)) and real.due not in (None, task.due):
            self.feedback.play("refusal")
            self.feedback.toast(tr("Tick the one before it first."), "icons/retry")
            return
        rows = (pad.scroller.row_of(task) for pad in reversed(self.pads.values()))
        row = next(filter(None, rows), None)
        self.planner.tick(task.id, not task.done, self._today)
        copies = (t.id for t in self.planner.value.tasks if t.series and t.id not in before.by_id)
        self._ticked.add(next(copies, task.id))
        self.feedback.play("toggle" if task.done else "tick-off")
        self._show()
        if row and not task.done:
            self.motion.appear(row.tick, seconds=0.22)
            self.burst(bursts.SPARKS, *row.tick.pose[:2])
            self.feedback.rumble()

    def _open(self, task: Task) -> None:
        task = self.planner.value.by_id.get(task.id, task)
        if not task.done:  # it may be ticked there
            self._ticked.add(task.id)
        self.nav.open(TaskSheet(self.context, task, partial(self._reveal, task.id)))

    def _move(self, task: Task, to: Box | date | None) -> None:
        if isinstance(to, date):
            self.planner.plan(task.id, to)
        else:
            self.planner.place(task.id, to, self._today)
        if isinstance(to, Box) and to in OFFERS:
            ask = partial(follow_up, self.context, task, to)
            self._offer = _Offer(tr(OFFERS[to]), ask, False, self.planner.last_step)
        self.feedback.play("sort")
        self.burst(bursts.SCRAPS, *self._drag.pointer)
        self._reveal(task.id)

    @property
    def _open_day(self) -> date | None:
        return self.page if isinstance(self.page, date) else None

    def _add(self, text: str) -> bool:
        """On a day's page, a task with no date of its own is planned for that day."""
        day = self._open_day
        return bool(text.strip()) and self._try_adding(
            lambda: self._dated([self.planner.add(text, planned=day)], literal=self._literal)
        )

    def _add_lines(self, text: str) -> None:
        """In the background, since a paste may be thousands of lines long."""
        self.work = self.work or in_background(lambda: self._dated(self.planner.paste(text)))

    def _dated(self, added: Sequence[Task], *, literal: bool = False) -> _Added:
        return added, () if literal else self.planner.read_dates(added, self._today)

    def _try_adding(self, add: Callable[[], _Added]) -> bool:
        try:
            added, dated = add()
        except GameError as error:
            added = dated = ()
            self.feedback.toast(tr("Nothing was added: {reason}.", reason=error))
        self.feedback.play("place" if added else "refusal")
        if added:
            self._reveal(added[-1].id)
            self.feedback.say(tr_n("Added {count} task", "Added {count} tasks", len(added)))
        if dated:
            words = tr_n("Read {count} date", "Read {count} dates", len(dated))
            words = when_text(dated[0], self._today) if len(added) == 1 else words
            self._offer = _Offer(words, self.planner.undo, True, self.planner.last_step)
            self._typed = None
        return bool(added)

    def _reveal(self, task_id: str) -> None:
        self._show()
        for pad in self.pads.values():
            pad.scroller.reveal(task_id)
