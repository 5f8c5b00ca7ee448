"""The slots, the bank and the tiles of one job, with Reset and Activate."""

from collections.abc import Callable
from functools import partial

from tasksorter.engine.geometry import Point
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.rules.events import Event
from tasksorter.rules.relay.events import Activated, Rejected, TilesMoved
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.inserting import insertion, is_gap
from tasksorter.rules.relay.moves import Activate, RelayMove, Reset
from tasksorter.ui import bursts
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Button, Ticket
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.relay.run import feel
from tasksorter.views.relay.run.cells import Cell, Gap, HomeCell, Slot, gaps_among, red_string
from tasksorter.views.relay.run.layout import Layout, board_layout
from tasksorter.views.relay.run.raising import Failing
from tasksorter.views.relay.run.reason import Reason
from tasksorter.views.relay.run.step_card import StepCard
from tasksorter.views.relay.run.step_note import StepNote
from tasksorter.views.relay.run.tile import Tile
from tasksorter.views.relay.run.wrong_order import WrongOrder

_DISABLED_LIGHT = 0.8


class Table(Node):
    """Shows the rules' board and decides nothing: `arrange` makes it match the game."""

    def __init__(
        self,
        view: View,
        game: Relay,
        wrong: WrongOrder,
        on_move: Callable[[RelayMove], object],
        list_steps: Command,
    ) -> None:
        super().__init__()
        self._view, self._game, self._wrong = view, game, wrong
        layout = board_layout(view.stage)
        look, job, self.board = view.look, game.job, game.board
        count, self.bank = len(job.steps), layout.bank
        self._add_bank(layout)
        self.homes = {
            step: self.add(HomeCell(job.step(step), area))
            for step, area in zip(self.board.homes, layout.homes(count), strict=True)
        }
        self.slots = [self.add(Slot(look, *each)) for each in enumerate(layout.slots(count))]
        self.add(red_string(self.slots))
        self._step_card = self.add(StepCard(look, job, layout.step_card))
        self.add(Button(look, "all-steps", tr("All steps"), layout.all_steps, list_steps, angle=-1))
        reset, activate = partial(on_move, Reset()), partial(on_move, Activate())
        self._reset = self.add(Button(look, "reset", tr("Reset"), layout.reset, reset, angle=2))
        text, stub = tr("ACTIVATE"), tr("JOB {number}", number=game.index + 1)
        area = layout.activate
        self.activate = self.add(
            Ticket(look, "activate", text, area, activate, stub=stub, colour="orange", angle=-2)
        )
        self._reset.sound = self.activate.sound = None  # their moves have sounds of their own
        self.failing = self.add(Failing(view, job, layout.failing))
        self.reason = self.add(Reason(look, view.motion, job, layout))
        self._pile = self.add(Node())
        self.tiles = {
            step.id: self._pile.add(Tile(look, view.motion, step, self.cell_of(step.id).bounds))
            for step in job.steps
        }
        for slot in self.slots:
            self.add(slot.pin)
        self._gap_pile = self.add(Node())
        self.gaps = [self._gap_pile.add(gap) for gap in gaps_among(self.slots)]
        self._note = self.add(StepNote(look, job, layout.bank))
        self._hovered: Tile | None = None
        if game.rejection:
            self.reason.explain(game.rejection.reason)
        self.arrange()

    def cell_of(self, step: str) -> Cell:
        slot = self.board.slot_of(step)
        return self.homes[step] if slot is None else self.slots[slot]

    def step_on(self, cell: object) -> str | None:
        if isinstance(cell, Slot):
            return self.board.slots[cell.index]
        return cell.step if isinstance(cell, HomeCell) and cell.step in self.board.bank else None

    def slot_near(self, x: float, y: float) -> Slot | None:
        near = (slot for slot in self.slots if slot.bounds.grown(feel.SNAP_MARGIN).contains(x, y))
        return min(near, key=lambda slot: abs(slot.x - x) + abs(slot.y - y), default=None)

    def gap_near(self, x: float, y: float) -> Gap | None:
        across, down = -feel.GAP_REACH * self.slots[0].box.width, -feel.SNAP_MARGIN
        near = (
            gap
            for gap in self.gaps
            if gap.visible and gap.seam.trimmed(across, down, across, down).contains(x, y)
        )
        return min(near, key=lambda gap: abs(gap.seam.y - y), default=None)

    def offer_gaps(self, held: str | None) -> None:
        """Shows the gaps that would take the held tile, or else a tile from the bank."""
        slots = self.board.slots
        for gap in self.gaps:
            gap.takes_seam = held is not None
            if held:
                gap.visible = bool(insertion(slots, held, gap.index))
            else:
                gap.visible = not self.board.full and is_gap(slots, gap.index)

    def arrange(self) -> None:
        """Moves every tile to where the rules have it, and updates the marks and buttons."""
        change, rejection = self._game.change, self._game.rejection
        still_broken = self._wrong.still_broken(self.board.order)
        for step, tile in self.tiles.items():
            slot = self.board.slot_of(step)
            tile.send(self.cell_of(step).bounds.centre)
            affected = change is not None and step in change.affected
            tile.flag(at_fault=any(link.after == step for link in still_broken), affected=affected)
            self.homes[step].visible = slot is None
        for cell, filling in zip(self.slots, self.board.slots, strict=True):
            at_fault = filling is not None and self.tiles[filling].at_fault
            cell.fill(self._game.job.step(filling) if filling else None, at_fault=at_fault)
        # The same wrong order is not judged twice, so a double click costs one penalty.
        untried = self.board.full and self.board.slots != self._wrong.slots
        if untried and not self.activate.enabled:
            self._view.motion.pop(self.activate, 0.12)
        self._reset.enabled, self.activate.enabled = bool(self.board.order), untried
        self.activate.face.light = 1.0 if untried else _DISABLED_LIGHT
        if self.board.slots != self._wrong.slots:
            self.failing.take_down()
        if rejection and rejection.reason in still_broken:
            taken = [home.bounds for home in self.homes.values() if home.visible]
            taken += [self.failing.area] * self.failing.visible
            self.reason.pin(self.cell_of(rejection.reason.after).x, taken)
        else:
            self.reason.take_down()

    def lift(self, step: str, to: Point) -> None:
        self.tiles[step].send(to, lifted=True)
        self._pile.raise_to_top()  # over the pins, until it is put down
        self._gap_pile.raise_to_top()
        self._note.raise_to_top()

    def put_down(self) -> None:
        for slot in self.slots:
            slot.pin.raise_to_top()
        self._note.raise_to_top()
        self.arrange()

    def aim_at(self, aimed: Cell | None) -> None:
        cells: list[Slot | Gap] = [*self.slots, *self.gaps]
        for cell in cells:
            cell.light_up(cell is aimed)
        sides = {aimed.index - 1: -1, aimed.index: 1} if isinstance(aimed, Gap) else {}
        leaning = {step: sides.get(index, 0) for index, step in enumerate(self.board.slots)}
        for step, tile in self.tiles.items():
            tile.lean(leaning.get(step, 0))

    def describe(self, step: str | None, *, dragged: bool) -> None:
        tile = self.tiles[step] if step else None
        if tile is not self._hovered:
            if self._hovered:
                self._hovered.hover(False)
            self._hovered = tile
            if tile:
                tile.hover(True)
                self._step_card.describe(tile.step.id)
        self._step_card.visible = not self.reason.stand_in_for(step)
        self._note.hide()
        if step and not dragged:
            cell, top_row = self.cell_of(step), min(home.y for home in self.homes.values())
            self._note.show(step, cell.bounds, above=cell.y == top_row)
        for slot in self.slots:
            slot.pin.visible = not self._note.covers(slot.pin.x, slot.pin.y)

    def show(self, event: Event) -> None:
        match event:
            case TilesMoved():
                self._land(event)
            case Rejected():
                self._reject(event)
            case Activated(order=order):
                for index, step in enumerate(order):
                    self.tiles[step].hop(feel.VICTORY_WAVE * 0.7 * index / len(order))

    def _land(self, moved: TilesMoved) -> None:
        feedback = self._view.feedback
        slots = [self.slots[shift.target] for shift in moved.shifts if shift.target is not None]
        for shift in moved.shifts:
            self.tiles[shift.step].snap()
        for slot in slots:
            self._view.motion.pop(slot.pin, 0.35)
        if len(slots) == 1:
            pan = slots[0].x / self._view.stage.design.x - 1
            feedback.play("place", step=slots[0].index // 2, pan=pan / 2)
            feedback.rumble()
        else:
            feedback.play("swap" if slots else "undo")

    def _reject(self, rejected: Rejected) -> None:
        view = self._view
        self._wrong.record(rejected, self._game.links)
        self.reason.announce(rejected.reason)
        self.failing.start(self.board.order, rejected.reason.after)
        for step in rejected.faults:
            self.tiles[step].shake()
        view.burst(bursts.SCRAPS, *self.cell_of(rejected.reason.after).bounds.centre)
        view.feedback.play("wrong-order")
        view.feedback.rumble(2)
        view.jolts.shake(0.6)
        view.jolts.flash()

    def _add_bank(self, layout: Layout) -> None:
        bank = self.bank
        self.add(Picture("relay/bank", *bank.centre, stretch_to=bank[2:], shadow=0.7))
        under_last_tile = layout.homes(len(self.board.homes))[-1].centre
        self.add(Picture("props/pencil", *under_last_tile, angle=-64, size=0.66, shadow=0.4))
