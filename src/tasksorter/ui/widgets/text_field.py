"""One line of text being written, with a caret."""

import unicodedata

from tasksorter.engine import fonts
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Edit
from tasksorter.engine.labels import Slate
from tasksorter.engine.pictures import Fill, Picture
from tasksorter.engine.typesetting import Align
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.widgets.widget import Command, Widget

_BLINK_SECONDS = 0.53


class TextField(Widget):
    """Text too long for the field scrolls to keep the caret in view."""

    def __init__(
        self,
        look: Look,
        area: Rect,
        text: str,
        limit: int,
        on_enter: Command,
        *,
        secret: bool = False,
    ) -> None:
        super().__init__("Text", area, on_enter)
        self.sound, self.swells = None, False
        self.text = text
        self._limit = limit
        self._secret = secret
        self._caret = len(text)
        self._first_shown = 0
        self._idle = 0.0
        self._style = look.hand(46)
        self._room = self.box.trimmed(left=40, right=40, top=14, bottom=14)
        self.face.add(Picture("paper/field", shadow=0.4, stretch_to=(area.width, area.height)))
        self._slate = self.face.add(Slate(self._room, self._style, lines=1, align=Align.LEFT))
        self._bar = self.face.add(
            Fill(Rect.around(0, 0, 4, self._style.size), palette.DARK_BLUE, 1)
        )
        self._show()

    def insert(self, text: str) -> bool:
        """Returns whether all of it fitted. Line breaks and other controls become spaces."""
        text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
        fitting = text[: max(0, self._limit - len(self.text))]
        self.text = self.text[: self._caret] + fitting + self.text[self._caret :]
        self._caret += len(fitting)
        self._show()
        return fitting == text

    def edit(self, edit: Edit) -> None:
        before, after = self.text[: self._caret], self.text[self._caret :]
        if edit is Edit.BACKSPACE:
            self.text = before[:-1] + after
        elif edit is Edit.DELETE:
            self.text = before + after[1:]
        step = {Edit.LEFT: -1, Edit.BACKSPACE: -1, Edit.RIGHT: 1}.get(edit, 0)
        caret = {Edit.START: 0, Edit.END: len(self.text)}.get(edit, self._caret + step)
        self._caret = max(0, min(caret, len(self.text)))
        self._show()

    def drag_to(self, x: float) -> None:
        start = self._first_shown
        self._caret = min(
            range(start, start + len(self._slate.text) + 1),
            key=lambda index: abs(self._room.left + self._width(start, index) - x),
        )
        self._show()

    def blink(self, seconds: float) -> None:
        self._idle += seconds
        self._bar.visible = self._idle % (2 * _BLINK_SECONDS) < _BLINK_SECONDS

    def _shown(self, start: int, end: int) -> str:
        return "•" * (end - start) if self._secret else self.text[start:end]

    def _width(self, start: int, end: int) -> float:
        face = self._style.face
        return (
            sum(fonts.width_of(face, char) for char in self._shown(start, end)) * self._style.size
        )

    def _show(self) -> None:
        room = self._room.width - 12
        start = min(self._first_shown, max(0, self._caret - 1))
        while self._width(start, self._caret) > room:
            start += 1
        end = self._caret
        while end < len(self.text) and self._width(start, end + 1) <= room:
            end += 1
        self._first_shown, self._idle = start, 0.0
        self._slate.write(self._shown(start, end))
        before = fonts.width_of(self._style.face, self._shown(start, self._caret))
        self._bar.x = self._room.left + before * self._style.size + 2
