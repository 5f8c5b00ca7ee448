"""Notes that slide down from the top of the screen, one at a time."""

from collections import deque
from typing import TYPE_CHECKING

from tasksorter.engine.labels import Label
from tasksorter.engine.motion import Motion, ease_in, overshoot
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.ui import feel, palette

if TYPE_CHECKING:
    from tasksorter.ui.desk import Desk

_READING_SECONDS_PER_LETTER = 0.06


class Notices:
    def __init__(self, desk: "Desk") -> None:
        self._desk = desk
        self._queue: deque[tuple[str, str]] = deque()
        self._note: Node | None = None

    @property
    def texts(self) -> list[str]:
        return [text for text, _ in self._queue]

    def post(self, text: str, icon: str) -> None:
        if (text, icon) not in self._queue:
            self._queue.append((text, icon))

    def clear(self) -> None:
        self._queue.clear()
        self._motion = Motion()
        self._forget_note()

    def mount(self, parent: Node) -> None:
        """A notice that was on show is shown again from the start."""
        self._motion = Motion()
        self._root = parent.add(Node())
        self._note = None

    def update(self, seconds: float) -> None:
        self._motion.update(min(seconds, 0.1))
        if self._queue and self._note is None:
            self._pin_up(*self._queue[0])

    def _pin_up(self, text: str, icon: str) -> None:
        visible = self._desk.canvas.stage.visible
        style = self._desk.look.hand(32)
        words = Label(text, style, 0, 0, width=820, height=260, lines=6, align=Align.LEFT)
        words.may_clip = True
        size = words.block.width + 170, words.block.height + 70
        hidden_y = visible.top - size[1]
        note = self._note = Node(visible.x, hidden_y, angle=-1)
        note.add(Picture("paper/note", stretch_to=size, shadow=1.2, tint=palette.NOTE_YELLOW))
        note.add(Picture(icon, 58 - size[0] / 2, 0))
        words.x = 108 - size[0] / 2
        note.add(words)
        self._root.add(note)
        self._desk.play("page")
        self._motion.to(note, 0.35, ease=overshoot, y=visible.top + 30 + size[1] / 2)

        def take_down() -> None:
            self._queue.popleft()
            self._motion.to(note, 0.25, ease=ease_in, y=hidden_y, then=self._forget_note)

        self._motion.after(feel.TOAST + len(text) * _READING_SECONDS_PER_LETTER, take_down)

    def _forget_note(self) -> None:
        if self._note:
            self._note.remove()
        self._note = None
