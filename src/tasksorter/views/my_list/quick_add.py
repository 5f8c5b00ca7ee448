"""Writing new tasks: straight onto the clipboard, or with the on-screen keyboard."""

from collections.abc import Callable
from dataclasses import dataclass

from pyglet.window import key

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action, Device, Edit, Input, Pressed, Typed
from tasksorter.engine.nodes import Node
from tasksorter.language import tr
from tasksorter.rules.my_list import LONGEST_TASK
from tasksorter.ui.context import Context
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Disc
from tasksorter.ui.widgets.text_field import TextField

_FIELD_KEYS = (Action.LEFT, Action.RIGHT, Action.ERASE)


@dataclass
class Draft:
    """The half-written task, kept when the board is rebuilt."""

    text: str = ""


class NewTaskEntry(TextEntry):
    """Several pasted lines become a task each."""

    def __init__(
        self, context: Context, on_task: Callable[[str], object], on_lines: Callable[[str], object]
    ) -> None:
        super().__init__(context, tr("New task"), "", LONGEST_TASK, on_task)
        self._on_lines = on_lines

    def paste(self, text: str) -> None:
        if len(text.strip().splitlines()) > 1:
            self.done()
            self._on_lines(text)
        else:
            super().paste(text)


class QuickAdd(Node):
    """The New task field. It takes whatever is typed or pasted anywhere on the board."""

    def __init__(
        self,
        view: View,
        area: Rect,
        draft: Draft,
        on_task: Callable[[str], bool],
        on_lines: Callable[[str], object],
    ) -> None:
        super().__init__()
        self._view, self._draft = view, draft
        self._on_task, self._on_lines = on_task, on_lines
        room = area.trimmed(right=area.height)
        self.field = self.add(
            TextField(view.look, room, draft.text, LONGEST_TASK, self._enter, prompt=tr("New task"))
        )
        self.add(
            Disc("add", tr("Add"), "icons/plus", area.right - 36, area.y, self._add, size=0.76)
        )
        view.motion.each_frame(lambda seconds: self.field.blink(seconds, active=self._focused))

    @property
    def is_writing(self) -> bool:
        return self._focused and bool(self.field.text)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Typed):
            if event.text != " " or self.is_writing:
                self._write(event.text)
        elif event is Edit.PASTE:
            self._paste(self._view.display.window.read_clipboard())
        elif isinstance(event, Edit) and self.is_writing:
            self.field.edit(event)
            self._view.feedback.play("type", gain=0.6)
        elif isinstance(event, Pressed) and self.is_writing and event.button is None:
            if Action.BACK in event:
                self.field.empty()
                self._view.feedback.play("back")
            elif event.key != key.SPACE and not any(action in event for action in _FIELD_KEYS):
                return False
        else:
            return False
        self._draft.text = self.field.text
        return True

    @property
    def _focused(self) -> bool:
        return self._view.focus.current is self.field

    def _write(self, text: str) -> None:
        self._view.focus.move_to(self.field, quietly=True)
        self._view.feedback.play("type" if self.field.insert(text) else "refusal")

    def _paste(self, text: str) -> None:
        lines = text.strip().splitlines()
        if len(lines) == 1 and len(self.field.text + lines[0]) <= LONGEST_TASK:
            self._write(lines[0])
        else:
            self._on_lines(text)

    def _enter(self) -> None:
        if self._view.input.device is not Device.MOUSE:  # a click only places the caret
            self._add()

    def _add(self) -> None:
        if not self.field.text.strip():
            self._view.nav.open(NewTaskEntry(self._view.context, self._on_task, self._on_lines))
        elif self._on_task(self.field.text):
            self._draft.text = ""
            self.field.empty()
