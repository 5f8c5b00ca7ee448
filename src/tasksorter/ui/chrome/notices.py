"""Notes that slide down from the top of the screen, one at a time."""

from collections import deque
from collections.abc import Callable

from tasksorter.engine.labels import Label
from tasksorter.engine.motion import Motion, ease_in, overshoot
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.ui import feel, palette
from tasksorter.ui.display import Display

_READING_SECONDS_PER_LETTER = 0.06


class Notices:
    def __init__(self, display: Display, play: Callable[[str], None]) -> None:
        self._display, self._play = display, play
        self._queue: deque[tuple[str, str]] = deque()
        self._note: Node | None = None
        self._seconds_left: float | None = None  # of the first notice, once it is on show

    @property
    def texts(self) -> list[str]:
        return [text for text, _ in self._queue]

    def post(self, text: str, icon: str) -> None:
        if (text, icon) not in self._queue:
            self._queue.append((text, icon))

    def clear(self) -> None:
        self._queue.clear()
        self._motion = Motion()
        self._seconds_left = None
        self._forget_note()

    def mount(self, parent: Node) -> None:
        """A notice that was on show stays where it was, for the rest of its time."""
        self._motion = Motion()
        self._root = parent.add(Node())
        self._note = None
        if self._seconds_left is not None:
            self._pin_up(*self._queue[0]).y = self._shown_y

    def update(self, seconds: float) -> None:
        seconds = min(seconds, 0.1)
        self._motion.update(seconds)
        if self._seconds_left is not None:
            self._seconds_left -= seconds
            if self._seconds_left <= 0:
                self._take_down()
        elif self._queue and self._note is None:
            text, icon = self._queue[0]
            self._seconds_left = feel.TOAST + len(text) * _READING_SECONDS_PER_LETTER
            self._play("page")
            note = self._pin_up(text, icon)
            self._motion.to(note, 0.35, ease=overshoot, y=self._shown_y)

    def _pin_up(self, text: str, icon: str) -> Node:
        """The note starts above the top of the screen."""
        visible = self._display.stage.visible
        style = self._display.look.hand(32)
        words = Label(text, style, 0, 0, width=820, height=260, lines=6, align=Align.LEFT)
        words.may_clip = True
        size = words.block.width + 170, words.block.height + 70
        self._hidden_y, self._shown_y = visible.top - size[1], visible.top + 30 + size[1] / 2
        note = self._note = Node(visible.x, self._hidden_y, angle=-1)
        note.add(Picture("paper/note", stretch_to=size, shadow=1.2, tint=palette.NOTE_YELLOW))
        note.add(Picture(icon, 58 - size[0] / 2, 0))
        words.x = 108 - size[0] / 2
        note.add(words)
        return self._root.add(note)

    def _take_down(self) -> None:
        self._queue.popleft()
        self._seconds_left = None
        self._motion.to(self._note, 0.25, ease=ease_in, y=self._hidden_y, then=self._forget_note)

    def _forget_note(self) -> None:
        if self._note:
            self._note.remove()
        self._note = None
