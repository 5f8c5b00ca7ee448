"""The mouse on the board: dragging a task to another pad or a day, or a pad's scroll bar."""

from collections.abc import Callable, Sequence
from datetime import date
from math import dist

from tasksorter.engine.geometry import Point, Rect, clamp, lerp
from tasksorter.engine.input.events import Pointer, Touch
from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import Task
from tasksorter.ui.props.papers import paper
from tasksorter.ui.view import View
from tasksorter.views.my_list.pile_pads import Pad
from tasksorter.views.my_list.week_strip import DayTab

_CARD = Rect.around(0, 0, 400, 124)
_LIFTS_AFTER = 18
_CLEAR_OF_A_DAY = 120
_FAR_AWAY = -1e6


class Drag(Node):
    """The card that follows the pointer. It is visible only while a task is being dragged."""

    def __init__(
        self,
        view: View,
        pads: Sequence[Pad],
        days: Sequence[DayTab],
        on_drop: Callable[[Task, Box | date | None], object],
    ) -> None:
        super().__init__()
        self.pointer: Point = (_FAR_AWAY, _FAR_AWAY)
        self._view, self._pads, self._days, self._on_drop = view, pads, days, on_drop
        self._held: Task | None = None
        self._pressed_at = self.pointer
        self._sliding: Pad | None = None
        self.add(paper("index", _CARD, shadow=2.2))
        self.add(Picture("props/washi-pink", 0, _CARD.top + 4, size=0.55, angle=3))
        self._words = self.add(
            LiveLabel(_CARD.trimmed(26, 22, 26, 16), view.look.hand(32), lines=2)
        )
        self._words.may_clip = True
        self.visible = False

    @property
    def pad_under(self) -> Pad | None:
        return next((pad for pad in self._pads if pad.contains(*self.pointer)), None)

    @property
    def _day_under(self) -> DayTab | None:
        return next((tab for tab in self._days if tab.contains(*self.pointer)), None)

    def point(self, pointer: Pointer) -> bool:
        """Returns whether a drag used the event, in which case the focus must not follow it."""
        self.pointer = pointer.x, pointer.y
        if pointer.touch is Touch.DOWN:
            self._press()
        if self._sliding:
            self._sliding.scroller.slide_to(*self.pointer)
        elif self._held and pointer.touch is Touch.DRAG:
            self._drag(self._held)
        taken = bool(self._sliding) or self.visible
        if pointer.touch is Touch.UP:
            held, pad = self._held if self.visible else None, self.pad_under
            self.let_go()
            if held and (tab := self._day_under):
                self._on_drop(held, tab.day)
            elif held and pad and pad.takes_drops and pad.box is not held.box:
                self._on_drop(held, pad.box)
            elif held:
                self._view.feedback.play("release")
        return taken

    def let_go(self) -> None:
        self._held = self._sliding = None
        self.visible = False
        for pad in self._pads:
            pad.highlight(False)

    def _press(self) -> None:
        self.let_go()
        self._pressed_at = self.pointer
        if pad := self.pad_under:
            under = (w for w in self._view.focus.widgets if w.contains(*self.pointer))
            self._held = pad.scroller.task_of(next(under, None))
            self._sliding = pad if pad.scroller.slides_at(*self.pointer) else None

    def _drag(self, task: Task) -> None:
        if not self.visible and dist(self.pointer, self._pressed_at) > _LIFTS_AFTER:
            # The press has become a drag, so the focus is told that it ended elsewhere.
            self._view.focus.handle(Pointer(Touch.UP, _FAR_AWAY, _FAR_AWAY))
            self._words.write(task.text)
            self.move_to(*self.pointer)
            self.visible = True
            self._view.motion.appear(self, seconds=0.16)
            self._view.feedback.play("grab")
        if self.visible:
            self.angle = lerp(self.angle, clamp((self.pointer[0] - self.x) * 0.4, -12, 12) - 2, 0.3)
            self.move_to(*self.pointer)
            aimed = self.pad_under
            for pad in self._pads:
                pad.highlight(pad is aimed and pad.takes_drops and pad.box is not task.box)
            if tab := self._day_under:
                self._view.focus.move_to(tab)
                self.y += _CLEAR_OF_A_DAY
