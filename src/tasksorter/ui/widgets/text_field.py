"""One line of text being written, with a caret."""

import unicodedata
from bisect import bisect_left
from dataclasses import replace
from itertools import accumulate

from tasksorter.engine import fonts, scripts
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Edit
from tasksorter.engine.labels import Label, LiveLabel
from tasksorter.engine.pictures import Fill, Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr, tr_n
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.widgets.widget import Command, Role, Widget

_BLINK_SECONDS = 0.53
_MOST_SHOWN = 200
_KEPT_IN_VIEW = 4


class TextField(Widget):
    """Text too long for the field scrolls to keep the caret in view."""

    role = Role.TEXT_FIELD

    def __init__(
        self,
        look: Look,
        area: Rect,
        text: str,
        limit: int,
        on_enter: Command,
        *,
        key: str = "text",
        secret: bool = False,
        prompt: str = "",
    ) -> None:
        super().__init__(key, area, on_enter, name=prompt or tr("Text"))
        self.sound, self.swells = None, False
        self.text = text
        self._limit = limit
        self.secret = secret
        self.caret = len(text)
        self._first_shown = 0
        self._idle = 0.0
        margin = min(40, area.height * 0.37)
        self._room = room = self.box.trimmed(left=margin, right=margin, top=14, bottom=14)
        style = (look.label if secret else look.hand)(min(46, area.height * 0.43))
        self._style = replace(style, size=min(style.size, room.height))
        self.face.add(Picture("paper/field", shadow=0.4, stretch_to=(area.width, area.height)))
        self._written = self.face.add(LiveLabel(self._room, self._style, lines=1, align=Align.LEFT))
        faint = replace(self._style, colour=palette.SOFT_INK)
        self._prompt = self.face.add(
            Label(prompt, faint, room.left + 10, 0, width=room.width - 10, align=Align.LEFT)
        )
        self._bar = self.face.add(
            Fill(Rect.around(0, 0, 4, self._style.size), palette.DARK_BLUE, 1)
        )
        self._show()

    @property
    def spoken_value(self) -> str:
        if self.secret:
            return tr_n("{count} hidden character", "{count} hidden characters", len(self.text))
        return self.text

    def insert(self, text: str) -> bool:
        """Returns whether all of it fitted. Line breaks and other controls become spaces."""
        text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
        fitting = text[: max(0, self._limit - len(self.text))]
        self.text = self.text[: self.caret] + fitting + self.text[self.caret :]
        self.caret += len(fitting)
        self._show()
        return fitting == text

    def edit(self, edit: Edit) -> None:
        """The caret steps over whole characters, however many code points each has."""
        stops, caret = self._stops(), self.caret
        before = max((stop for stop in stops if stop < caret), default=0)
        after = min((stop for stop in stops if stop > caret), default=len(self.text))
        if edit is Edit.BACKSPACE:
            self.text, self.caret = self.text[:before] + self.text[caret:], before
        elif edit is Edit.DELETE:
            self.text = self.text[:caret] + self.text[after:]
        else:
            left, right = (after, before) if scripts.runs_leftward(self.text) else (before, after)
            moves = {Edit.LEFT: left, Edit.RIGHT: right, Edit.START: 0, Edit.END: len(self.text)}
            self.caret = moves.get(edit, caret)
        self._show()

    def move_caret(self, index: int) -> None:
        self.caret = index
        self._show()

    def empty(self) -> None:
        self.text, self.caret = "", 0
        self._show()

    def drag_to(self, x: float) -> None:
        last = self._first_shown + len(self._written.text)
        shown = [stop for stop in self._stops() if self._first_shown <= stop <= last]
        self.move_caret(min(shown, key=lambda stop: abs(self._x_of(stop) - x), default=self.caret))

    def blink(self, seconds: float, *, active: bool = True) -> None:
        self._idle += seconds
        self._bar.visible = active and self._idle % (2 * _BLINK_SECONDS) < _BLINK_SECONDS

    def _stops(self) -> list[int]:
        """The indexes at which the caret can stand."""
        return [0, *accumulate(map(len, scripts.clusters(self.text)))]

    def _shown(self, start: int, end: int) -> str:
        return "•" * (end - start) if self.secret else self.text[start:end]

    def _fits(self, start: int, end: int) -> bool:
        return end - start <= _MOST_SHOWN and (
            fonts.width_of(self._style.face, self._shown(start, end)) * self._style.size
            <= self._room.width - 12
        )

    def _x_of(self, index: int) -> float:
        share = fonts.caret_at(self._style.face, self._written.text, index - self._first_shown)
        return self._room.left + share * self._written.block.size + 2

    def _show(self) -> None:
        stops, caret = self._stops(), self.caret
        # Rubbing out at the left edge brings a few earlier characters back into view.
        earliest = min(self._first_shown, caret - _KEPT_IN_VIEW)
        starts = [*(stop for stop in stops if earliest <= stop < caret), caret]
        start = starts[bisect_left(starts, True, key=lambda stop: self._fits(stop, caret))]
        ends = [caret, *(stop for stop in stops if stop > caret)]
        end = ends[bisect_left(ends, True, key=lambda stop: not self._fits(start, stop)) - 1]
        self._first_shown, self._idle = start, 0.0
        self._written.write(self._shown(start, end))
        self._prompt.visible = not self.text
        self._bar.x = self._x_of(caret)
