"""What floats over every screen: the focus marker, notices, and the frame-rate strip."""

from collections import deque
from math import exp, sin
from typing import TYPE_CHECKING

from tasksorter.engine.geometry import Rect, lerp
from tasksorter.engine.input.events import Device
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.motion import Motion, ease_in, overshoot
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.ui import feel, palette

if TYPE_CHECKING:
    from tasksorter.ui.desk import Desk

_MARKER_SPEED = 26
_READING_SECONDS_PER_LETTER = 0.06
_FPS_SAMPLE_SECONDS = 0.5


class Chrome:
    def __init__(self, desk: "Desk") -> None:
        self._desk = desk
        self._toasts: deque[tuple[str, str]] = deque()
        self._note: Node | None = None
        self._frames: list[tuple[float, float]] = []

    def mount(self, parent: Node) -> None:
        """A notice that was on show is shown again from the start."""
        self._motion = Motion()
        self._root = parent.add(Node())
        self._marker = self._root.add(Node())
        self._corners = [
            self._marker.add(Picture("props/focus-corner", angle=90 * turn)) for turn in range(4)
        ]
        self._marked: Rect | None = None
        self._marker.visible = False
        self._note = None
        if self._desk.show_fps:
            self._build_strip()

    def toast(self, text: str, icon: str = "icons/warning") -> None:
        if (text, icon) not in self._toasts:
            self._toasts.append((text, icon))

    def clear_notices(self) -> None:
        self._toasts.clear()
        self._motion = Motion()
        self._forget_note()

    @property
    def notices(self) -> list[str]:
        return [text for text, _ in self._toasts]

    def update(self, seconds: float) -> None:
        self._motion.update(min(seconds, 0.1))
        self._follow_focus(seconds)
        if self._toasts and self._note is None:
            self._pin_up(*self._toasts[0])
        if self._desk.show_fps:
            self._count_frame(seconds)

    def _follow_focus(self, seconds: float) -> None:
        top = self._desk.nav.top
        widget = top.focus.current if top.shows_focus else None
        shown = widget is not None and widget.pose.alpha > 0
        self._marker.visible = shown and self._desk.input.device is not Device.MOUSE
        if widget is None or not self._marker.visible:
            self._marked = None
            return
        goal, share = widget.bounds, 1 - exp(-_MARKER_SPEED * seconds)
        self._marked = Rect(
            *(lerp(a, b, share) for a, b in zip(self._marked or goal, goal, strict=True))
        )
        area = self._marked.grown(7 + 2 * sin(self._motion.now * 6))
        xs, ys = (
            (area.left, area.right, area.right, area.left),
            (area.top, area.top, area.bottom, area.bottom),
        )
        for corner, x, y in zip(self._corners, xs, ys, strict=True):
            corner.move_to(x, y)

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
        self._motion.to(note, 0.35, ease=overshoot, y=visible.top + 30 + size[1] / 2)

        def take_down() -> None:
            self._toasts.popleft()
            self._motion.to(note, 0.25, ease=ease_in, y=hidden_y, then=self._forget_note)

        self._motion.after(feel.TOAST + len(text) * _READING_SECONDS_PER_LETTER, take_down)

    def _forget_note(self) -> None:
        if self._note:
            self._note.remove()
        self._note = None

    def _build_strip(self) -> None:
        visible, style = self._desk.canvas.stage.visible, self._desk.look.label(22)
        strip = self._root.add(Node(visible.x, visible.bottom - 24))
        strip.add(Picture("paper/tape", stretch_to=(380, 52)))
        self._rate = strip.add(Figure("0", style, -92, 0, width=64, align=Align.RIGHT))
        self._work = strip.add(Figure("0.0", style, 104, 0, width=110, align=Align.RIGHT))
        for unit, x in (("fps", -82), ("ms", 114)):
            strip.add(Label(unit, style, x, 0, width=56, align=Align.LEFT))

    def _count_frame(self, seconds: float) -> None:
        self._frames.append((seconds, self._desk.work_seconds))
        elapsed, work = map(sum, zip(*self._frames, strict=True))
        if elapsed >= _FPS_SAMPLE_SECONDS:
            self._rate.write(f"{len(self._frames) / elapsed:.0f}")
            self._work.write(f"{1000 * work / len(self._frames):.2f}")
            self._frames.clear()
