"""Turns drags, flicks, clicks, keys, buttons and the stick into moves."""

from collections.abc import Callable

from tasksorter.engine.input import gestures
from tasksorter.engine.input.events import (
    QUADRANTS,
    Action,
    Device,
    Input,
    Interrupted,
    Pointer,
    Pressed,
    Touch,
)
from tasksorter.rules.cards import CRACK, Corner, Move
from tasksorter.rules.events import Hand
from tasksorter.ui import feel
from tasksorter.ui.table.dealer import Dealer
from tasksorter.ui.table.layout import SIDE, corner_of
from tasksorter.ui.table.trays import TrayRack
from tasksorter.ui.view import View

_KEPT_SAMPLES = 256


class SortingControls:
    def __init__(
        self, view: View, dealer: Dealer, rack: TrayRack, on_move: Callable[[Move], object]
    ) -> None:
        self.hand: Hand | None = None
        self.suggestion: Corner | None = None  # lit while the player aims at nothing else
        self._context = view.context
        self._dealer = dealer
        self._rack = rack
        self._on_move = on_move
        self._drag: list[Pointer] = []
        self._hovered: Corner | None = None
        view.motion.each_frame(lambda _: self._aim())

    @property
    def dragging(self) -> bool:
        return bool(self._drag)

    def let_go(self) -> None:
        """A drag belongs to one card, and is never carried over to the next."""
        self._drag = []

    def handle(self, event: Input) -> bool:
        if isinstance(event, Interrupted):
            self.let_go()
        elif isinstance(event, Pointer):
            return self._point(event)
        elif isinstance(event, Pressed) and not event.repeat:
            return self._press(event)
        return False

    def _press(self, pressed: Pressed) -> bool:
        if quadrant := next((action for action in pressed.actions if action in QUADRANTS), None):
            self._on_move(corner_of(quadrant))
        elif Action.CONFIRM not in pressed:
            return False
        elif self._stuck:
            self._on_move(CRACK)
        elif leaned := self._leaned():
            self._on_move(leaned)
        return True

    def _point(self, pointer: Pointer) -> bool:
        on_card = self._dealer.holds(pointer.x, pointer.y)
        tray = None if on_card else self._rack.under(pointer.x, pointer.y)
        self._hovered = tray if pointer.touch is Touch.MOVE else None
        if pointer.touch is Touch.DOWN:
            return self._begin(pointer, tray, on_card=on_card)
        if not self._drag or pointer.touch is Touch.MOVE:
            return False
        self._drag = [self._drag[0], *self._drag[1:][-_KEPT_SAMPLES:], pointer]
        if pointer.touch is Touch.UP:
            thrown = gestures.thrown_to(self._drag, SIDE * self._dealer.size, feel.THROW)
            self.let_go()
            if thrown:
                self._on_move(corner_of(thrown))
            else:
                self._context.feedback.play("release")
        self._aim()
        return True

    def _begin(self, pointer: Pointer, tray: Corner | None, *, on_card: bool) -> bool:
        if tray:
            self._on_move(tray)
        elif not on_card:
            return False
        elif self._stuck:
            self._dealer.tapped = pointer.x, pointer.y
            self._on_move(CRACK)
            self._dealer.tapped = None
        else:
            self._drag = [pointer]
            self._context.feedback.play("grab")
        return True

    @property
    def _stuck(self) -> bool:
        return self.hand is not None and self.hand.cracks_left > 0

    def _leaned(self) -> Corner | None:
        quadrant = gestures.leaned_to(*self._context.input.controllers.stick, feel.THROW)
        return corner_of(quadrant) if quadrant else None

    def _aim(self) -> None:
        stick_x, stick_y = self._context.input.controllers.stick
        offset, aimed = None, None
        if self.hand is None or self._stuck or self._context.nav.sheets:
            self.let_go()
        elif self._drag:
            first, last = self._drag[0], self._drag[-1]
            quadrant = gestures.dragged_to(self._drag, SIDE * self._dealer.size, feel.THROW)
            offset, aimed = (last.x - first.x, last.y - first.y), quadrant and corner_of(quadrant)
        elif stick_x or stick_y:
            offset, aimed = (stick_x * feel.STICK_LEAN, stick_y * feel.STICK_LEAN), self._leaned()
        elif self._context.input.device is Device.MOUSE:
            aimed = self._hovered
        self._dealer.pull(offset)
        self._rack.aim(aimed or self.suggestion)
        if self._rack.axes:
            self._rack.axes.make_way(self._dealer.spring.position[0])
