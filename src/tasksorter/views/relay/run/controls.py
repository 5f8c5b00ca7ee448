"""Turns drags, clicks, keys and buttons into moves on the board."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import dist, inf

from tasksorter.engine.geometry import Point
from tasksorter.engine.input.events import Action, Device, Input, Pointer, Touch, means
from tasksorter.language import tr
from tasksorter.rules.relay import moves
from tasksorter.rules.relay.inserting import insertion
from tasksorter.ui.feel import DRAG_STARTS
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Widget
from tasksorter.views.relay.run import feel
from tasksorter.views.relay.run.cells import Cell, Gap, HomeCell, Slot
from tasksorter.views.relay.run.table import Table


@dataclass
class _Grip:
    """A tile with the mouse button down on it."""

    step: str
    pressed_at: Point
    offset: Point  # from the pointer to the tile's centre
    dragged_to: Point | None = None


class BoardControls:
    """A press picks a cell, and a press on another makes the move between the two.

    A replay has no `on_move`: its tiles can be read, but not picked up.
    """

    def __init__(self, view: View, table: Table, on_move: Callable[..., object] | None) -> None:
        self._feedback, self._input, self._now = view.feedback, view.input, view.core.seconds
        self._focus, self._table = view.focus, table
        self._picked: Cell | None = None
        self._picked_at = -inf
        self._grip: _Grip | None = None
        self._on_move = on_move
        for cell in (*table.slots, *table.gaps, *table.homes.values()):
            cell.on_press = partial(self._press, cell) if on_move else None
        view.motion.each_frame(lambda _: self._aim())

    def let_go(self) -> None:
        if self._picked or self._grip:
            self._picked = self._grip = None
            self._table.put_down()

    def handle(self, event: Input) -> bool:
        used = True
        if isinstance(event, Pointer):
            used = self._point(event)
        elif means(event, Action.ERASE):
            self._take_back()
        else:
            used = self._focus.handle(event)
        self._offer_gaps()  # the next press may come before the next frame
        return used

    def refocus(self) -> None:
        """If the focused control is no longer of use, focuses the nearest tile, or Activate."""
        table, current = self._table, self._focus.current
        homes: list[Widget] = [home for home in table.homes.values() if home.visible]
        ready = current is table.activate and table.activate.enabled
        if ready or current in (*table.slots, *table.gaps, *homes):
            return
        if isinstance(current, HomeCell):
            homes.sort(key=lambda home: abs(home.x - current.x) + 2 * abs(home.y - current.y))
        self._focus.move_to(homes[0] if homes else table.activate, quietly=True)

    def _point(self, pointer: Pointer) -> bool:
        grip, at = self._grip, (pointer.x, pointer.y)
        if grip and pointer.touch in (Touch.DRAG, Touch.UP):
            self._drag(grip, at)
        # The focus sees every release, but a cell ignores the one that ends a drag.
        used = self._focus.handle(pointer)
        if pointer.touch is Touch.DOWN:
            self._take_hold(at, on_a_control=used)
        elif pointer.touch is Touch.UP:
            grip, self._grip = self._grip, None
            if grip and grip.dragged_to:
                self._release(grip.step, grip.dragged_to)
        return used

    def _take_hold(self, at: Point, *, on_a_control: bool) -> None:
        table, cell = self._table, self._focus.current
        if on_a_control and cell and (step := table.step_on(cell)):
            self._grip = _Grip(step, at, (cell.bounds.x - at[0], cell.bounds.y - at[1]))
        elif self._picked and not on_a_control:
            step = table.step_on(self._picked)
            if step and isinstance(self._picked, Slot) and table.bank.contains(*at):
                self._move(moves.Return(step))
            else:
                self._drop()

    def _drag(self, grip: _Grip, at: Point) -> None:
        if grip.dragged_to is None:
            if dist(at, grip.pressed_at) < DRAG_STARTS:
                return
            self._picked = None
            self._table.put_down()
            self._feedback.play("pick")
        grip.dragged_to = at[0] + grip.offset[0], at[1] + grip.offset[1]
        self._table.lift(grip.step, grip.dragged_to)

    def _release(self, step: str, at: Point) -> None:
        table = self._table
        slot, source = table.slot_near(*at), table.cell_of(step)
        table.offer_gaps(step)  # a flick can begin and end in one event
        if gap := table.gap_near(*at):
            self._insert(step, gap)
        elif slot and slot is not source:
            self._focus.move_to(slot, quietly=True)
            self._move(moves.Place(step, slot.index))
        elif not slot and isinstance(source, Slot) and table.bank.contains(*at):
            self._move(moves.Return(step))
        else:
            self._drop()

    def _press(self, cell: Cell) -> None:
        if self._grip and self._grip.dragged_to:
            return
        by_mouse = self._input.device is Device.MOUSE
        twice = self._now() - self._picked_at < feel.DOUBLE_CLICK
        match self._picked, cell:
            case (HomeCell() as home, Slot() as slot) | (Slot() as slot, HomeCell() as home):
                self._move(moves.Place(home.step, slot.index))
            case Slot() as one, Slot() as other if one is not other and self._holds(one, other):
                self._move(moves.Swap(one.index, other.index))
            case (Gap() as gap, it) | (it, Gap() as gap) if step := self._table.step_on(it):
                self._insert(step, gap)
            case picked, HomeCell() if not by_mouse or (picked is cell and twice):
                self._move(moves.Place(cell.step))
            case picked, _ if picked is cell:
                self._drop()
            case _:
                self._pick(cell)

    def _insert(self, step: str, gap: Gap) -> None:
        table = self._table
        if not (made := insertion(table.board.slots, step, gap.index)):
            self._drop()
            return
        in_bank = isinstance(self._focus.current, HomeCell)
        self._move(*made)
        if not in_bank and table.board.slot_of(step) is not None:
            self._focus.move_to(table.cell_of(step), quietly=True)

    def _holds(self, *slots: Slot) -> bool:
        return any(map(self._table.step_on, slots))

    def _pick(self, cell: Cell) -> None:
        self._table.put_down()
        self._picked, self._picked_at = cell, self._now()
        self._feedback.play("pick")
        self._feedback.say(tr("Picked. Now choose the other place."))
        if step := self._table.step_on(cell):
            self._table.lift(step, (cell.x, cell.y - feel.PICKED_RISE))

    def _take_back(self) -> None:
        """Returns to the bank the picked tile, or the focused one, or else the last laid."""
        table = self._table
        slots = (self._picked, self._focus.current, *reversed(table.slots))
        steps = (table.step_on(slot) for slot in slots if isinstance(slot, Slot))
        if step := next(filter(None, steps), None):
            self._move(moves.Return(step))
        else:
            self._feedback.play("refusal")

    def _drop(self) -> None:
        self._picked = None
        self._feedback.play("release")
        self._feedback.say(tr("Put down."))
        self._table.put_down()

    def _move(self, *made: moves.RelayMove) -> None:
        self._picked = self._grip = None
        self._table.put_down()
        if self._on_move:
            self._on_move(*made)

    def _offer_gaps(self) -> None:
        table, grip, cell = self._table, self._grip, self._focus.current
        if self._on_move:
            table.offer_gaps(grip.step if grip and grip.dragged_to else table.step_on(self._picked))
        if isinstance(cell, Gap) and not cell.visible:
            self._focus.move_to(table.slots[min(cell.index, len(table.slots) - 1)], quietly=True)

    def _aim(self) -> None:
        """Lights the slot or the gap that the next press or release would fill."""
        self._offer_gaps()
        table, grip, cell = self._table, self._grip, self._focus.current
        step, aimed = table.step_on(cell), self._picked
        if grip and grip.dragged_to:
            step = grip.step
            aimed = table.gap_near(*grip.dragged_to) or table.slot_near(*grip.dragged_to)
        elif isinstance(cell, Gap) or (
            isinstance(aimed, HomeCell | Slot) and isinstance(cell, Slot)
        ):
            aimed = cell
        elif not aimed and isinstance(cell, HomeCell) and self._input.device is not Device.MOUSE:
            free = table.board.first_free
            aimed = None if free is None else table.slots[free]
        table.describe(step, dragged=bool(grip and grip.dragged_to))
        table.aim_at(aimed)
