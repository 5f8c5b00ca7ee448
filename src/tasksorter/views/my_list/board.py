"""My List: the clipboard of unsorted tasks, and the plan on four pads."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from pyglet.window import key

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
from tasksorter.language import tr
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import Task
from tasksorter.ui import bursts, routes
from tasksorter.ui.context import Context
from tasksorter.views.my_list.board_buttons import BoardButtons
from tasksorter.views.my_list.drag import Drag
from tasksorter.views.my_list.pile_pads import Pad
from tasksorter.views.my_list.quick_add import Draft, QuickAdd
from tasksorter.views.my_list.task_sheet import TaskSheet, rewrite
from tasksorter.views.my_list.titled_view import TitledView


class BoardView(TitledView):
    """Its rows are rewritten in place when the list changes, whether here or by a command."""

    first_focus = "text"

    def __init__(self, context: Context, route: routes.MyList) -> None:
        super().__init__(context)
        self.planner = context.core.my_list
        self.pads: dict[Box | None, Pad] = {}
        self.work: Future[tuple[Task, ...]] | None = None
        self._draft = Draft()
        fonts.prepare(self.look.hand(1).face, "".join(t.text for t in self.planner.value.tasks))

    def build(self) -> None:
        pick = self.stage.pick
        clipboard = pick(Rect(58, 196, 524, 520), Rect(52, 196, 590, 450))
        plan = pick(Rect(612, 62, 1252, 972), Rect(48, 684, 988, 1070))
        tops = {box: pad.scroller.top for box, pad in self.pads.items()}
        self.add_title(tr("MY LIST"), "my-list")
        self.pads = {None: self.add(Pad(self, None, clipboard, self._tick, self._open))}
        top = clipboard.trimmed(left=36, top=50, right=38)
        line = Rect(top.left, top.top, top.width, 80)
        self._quick_add = self.add(QuickAdd(self, line, self._draft, self._add, self._add_lines))
        self._buttons = self.add(BoardButtons(self))
        for box, area in zip(Box, plan.grid(2, 2, 26), strict=True):
            self.pads[box] = self.add(Pad(self, box, area, self._tick, self._open))
        self._drag = self.add(Drag(self, list(self.pads.values()), self._move))
        for pile, pad in self.pads.items():
            pad.scroller.top = tops.get(pile, 0)
        self._show()

    def update(self, seconds: float) -> None:
        if self.work and self.work.done():
            pasting, self.work = self.work, None
            self._try_adding(pasting.result)
        if self.planner.poll() or self.core.today() != self._today:
            self._show()
        super().update(seconds)

    def handle(self, event: Input) -> bool:
        if self._quick_add.handle(event):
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

    def leave(self) -> None:
        """A task that was written but not entered is kept."""
        self._add(self._draft.text)

    def turn_page(self, step: int) -> bool:
        pad = self._focused_pad()
        return bool(pad and pad.scroller.scroll(step * pad.scroller.lines))

    def _press(self, pressed: Pressed) -> bool:
        if Action.UNDO in pressed:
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

    def _show(self) -> None:
        self.planner.poll()
        my_list, self._today = self.planner.value, self.core.today()
        for box, pad in self.pads.items():
            pad.show(my_list.plan[box], self._today)
        self._buttons.show(my_list, self._today)
        if self.focus.current and self.focus.current not in self.focus.widgets:
            near = self._focused_pad()
            last = near.scroller.last_control() if near else None
            self.focus.move_to(last or self._quick_add.field, quietly=True)

    def _tick(self, task: Task) -> None:
        row = self.pads[task.box].scroller.row_of(task)
        self.planner.tick(task.id, not task.done)
        self.feedback.play("toggle" if task.done else "tick-off")
        self._show()
        if row and not task.done:
            self.motion.appear(row.tick, seconds=0.22)
            self.burst(bursts.SPARKS, *row.tick.pose[:2])
            self.feedback.rumble()

    def _open(self, task: Task) -> None:
        self.nav.open(TaskSheet(self.context, task, partial(self._reveal, task.id)))

    def _move(self, task: Task, box: Box | None) -> None:
        self.planner.place(task.id, box, self._today)
        self.feedback.play("sort")
        self.burst(bursts.SCRAPS, *self._drag.pointer)
        self._reveal(task.id)

    def _add(self, text: str) -> bool:
        return bool(text.strip()) and self._try_adding(lambda: [self.planner.add(text)])

    def _add_lines(self, text: str) -> None:
        """In the background, since a paste may be thousands of lines long."""
        self.work = self.work or in_background(partial(self.planner.paste, text))

    def _try_adding(self, add: Callable[[], Sequence[Task]]) -> bool:
        try:
            added = add()
        except GameError as error:
            added = ()
            self.feedback.toast(tr("Nothing was added: {reason}.", reason=error))
        self.feedback.play("place" if added else "refusal")
        if added:
            self._reveal(added[-1].id)
        return bool(added)

    def _reveal(self, task_id: str) -> None:
        self._show()
        if task := self.planner.value.by_id.get(task_id):
            self.pads[task.box].scroller.reveal(task_id)
