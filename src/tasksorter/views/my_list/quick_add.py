"""Writing new tasks: straight onto the clipboard, or with the on-screen keyboard."""

from collections.abc import Callable

from tasksorter.engine.geometry import Rect
from tasksorter.language import tr
from tasksorter.rules.my_list import LONGEST_TASK
from tasksorter.ui.context import Context
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Disc
from tasksorter.views.my_list.board_field import BoardField, Draft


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


class QuickAdd(BoardField):
    """The New task field."""

    def __init__(
        self,
        view: View,
        area: Rect,
        draft: Draft,
        on_task: Callable[[str], bool],
        on_lines: Callable[[str], object],
    ) -> None:
        super().__init__(view, "text", area.trimmed(right=area.height), draft, tr("New task"))
        self._on_task, self._on_lines = on_task, on_lines
        self.add(
            Disc("add", tr("Add"), "icons/plus", area.right - 36, area.y, self._submit, size=0.76)
        )

    def _paste(self, text: str) -> None:
        lines = text.strip().splitlines()
        if len(lines) == 1 and len(self.field.text + lines[0]) <= LONGEST_TASK:
            self._write(lines[0])
        else:
            self._on_lines(text)

    def _submit(self) -> None:
        if not self.field.text.strip():
            self._view.nav.open(NewTaskEntry(self._view.context, self._on_task, self._on_lines))
        elif self._on_task(self.field.text):
            self._draft.text = ""
            self.field.empty()
