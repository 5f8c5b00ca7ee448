"""Turns drags, clicks, keys and buttons into changes to the plan."""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist

from tasksorter.engine.geometry import Point
from tasksorter.engine.input.events import (
    DIRECTIONS,
    Action,
    Input,
    Interrupted,
    Pointer,
    Pressed,
    Touch,
    means,
)
from tasksorter.language import tr
from tasksorter.rules.sites.game import SiteGame
from tasksorter.rules.sites.moves import Assign, Shorten, SiteMove, Unassign
from tasksorter.ui.feel import DRAG_STARTS
from tasksorter.ui.view import View
from tasksorter.views.sites.cards import StepWidget
from tasksorter.views.sites.chart import Planner


@dataclass
class Carry:
    """A step in the player's hand, and the move that putting it down would make."""

    source: StepWidget
    aim: Assign | None = None
    pressed_at: Point | None = None  # until the pointer has moved enough to be a drag

    @property
    def step(self) -> str:
        return self.source.step.id


class PlanControls:
    """A press picks a step up, and the chart shows the plan that putting it down would make.

    The mouse puts it down at the end of a drag, or with a second click.
    """

    def __init__(
        self, view: View, game: SiteGame, planner: Planner, on_move: Callable[[SiteMove], object]
    ) -> None:
        self._focus, self._feedback = view.focus, view.feedback
        self._game, self._planner, self._on_move = game, planner, on_move
        self.carry: Carry | None = None

    def handle(self, event: Input) -> bool:
        """Returns whether it was used. If not, it is for the focus."""
        if carry := self.carry:
            if isinstance(event, Pointer):
                self._point(carry, event)
            elif isinstance(event, Pressed):
                self._steer(carry, event)
            elif isinstance(event, Interrupted):
                self.let_go()
            return isinstance(event, Pointer | Pressed)
        if isinstance(event, Pointer):
            return event.touch is Touch.DOWN and self._grab(event)
        held = self._focus.current
        if isinstance(held, StepWidget) and means(event, Action.ERASE, Action.EXTRA):
            self._on_move((Unassign if means(event, Action.ERASE) else Shorten)(held.step.id))
            return True
        return False

    def pick_up(self, source: StepWidget, pointer: Point | None = None) -> None:
        game, step = self._game, source.step.id
        if game.has_started(step):
            self._on_move(Unassign(step))  # which is refused, with the reason
            return
        self._feedback.play("pick")
        self._feedback.say(tr("Picked up."))
        self.carry = Carry(source, self._first_aim(step), pointer)
        if pointer:
            self._aim_at(self.carry, pointer)
        else:
            self._show(self.carry, None)

    def let_go(self) -> None:
        if self.carry:
            self.carry = None
            self._planner.carry(None, None)
            self._planner.show(self._game.chart)

    def _grab(self, pointer: Pointer) -> bool:
        at = pointer.x, pointer.y
        under = next((w for w in reversed(self._focus.widgets) if w.contains(*at)), None)
        if isinstance(under, StepWidget):
            self._focus.move_to(under, quietly=True)
            self.pick_up(under, at)
        return isinstance(under, StepWidget)

    def _point(self, carry: Carry, pointer: Pointer) -> None:
        at = pointer.x, pointer.y
        if carry.pressed_at and dist(at, carry.pressed_at) < DRAG_STARTS:
            if pointer.touch is Touch.UP:
                carry.pressed_at = None
            return
        carry.pressed_at = None
        self._aim_at(carry, at)
        if pointer.touch is Touch.UP:
            self._put_down(carry)

    def _aim_at(self, carry: Carry, at: Point) -> None:
        """Places are judged from the plan as it stands, so they do not move as the bars do."""
        crew = self._planner.lane_at(*at)
        if crew is None:
            carry.aim = None
        elif not carry.pressed_at:
            axis = self._planner.axis
            day = (at[0] - axis.area.left) / axis.day_width
            carry.aim = self._at_day(carry.step, crew, day)
        self._show(carry, at)

    def _at_day(self, step: str, crew: int, day: float) -> Assign:
        game = self._game
        others = (game.chart.bars[each] for each in game.plan.lanes[crew] if each != step)
        index = sum((bar.start + bar.end) / 2 < day for bar in others)
        return Assign(step, crew, max(index, game.first_free_index(crew)))

    def _steer(self, carry: Carry, event: Pressed) -> None:
        if means(event, Action.BACK, Action.UNDO):
            self._feedback.play("release")
            self.let_go()
        elif means(event, Action.CONFIRM, Action.ERASE) and not event.repeat:
            carry.aim = carry.aim if Action.CONFIRM in event else None
            self._put_down(carry)
        elif way := next((DIRECTIONS[a] for a in event.actions if a in DIRECTIONS), None):
            aim = self._nudged(carry.aim, *way) if carry.aim else self._first_aim(carry.step)
            self._feedback.play("refusal" if aim == carry.aim else "focus")
            carry.aim = aim
            self._show(carry, None)

    def _nudged(self, aim: Assign, across: int, down: int) -> Assign:
        """Up and down keep a step last on its lane if it was, and otherwise near its day."""
        game, step, index = self._game, aim.step, aim.index or 0
        if across:
            fits = game.first_free_index(aim.crew) <= index + across <= self._last(step, aim.crew)
            return Assign(step, aim.crew, index + across) if fits else aim
        beyond = [crew for crew in self._crews_for(step)[::down] if (crew - aim.crew) * down > 0]
        if not beyond:
            return aim
        bar = self._planner.chart.bars.get(step)
        if not bar or index == self._last(step, aim.crew):
            return Assign(step, beyond[0], self._last(step, beyond[0]))
        return self._at_day(step, beyond[0], bar.start + 0.5)

    def _first_aim(self, step: str) -> Assign:
        """Where it is, or else last on the top lane that suits it. The player picks the crew."""
        game = self._game
        if (crew := game.plan.crew_of(step)) is not None:
            return Assign(step, crew, game.plan.lanes[crew].index(step))
        crew = min(self._crews_for(step), default=0)
        return Assign(step, crew, self._last(step, crew))

    def _last(self, step: str, crew: int) -> int:
        return len(self._game.plan.without(step).lanes[crew])

    def _crews_for(self, step: str) -> list[int]:
        site = self._game.site
        return [number for number, crew in enumerate(site.crews) if site.step(step).suits(crew)]

    def _show(self, carry: Carry, pointer: Point | None) -> None:
        game, planner = self._game, self._planner
        shut = set(range(len(game.site.crews))).difference(self._crews_for(carry.step))
        planner.carry(carry.step, pointer, shut)
        planner.show(game.preview(carry.aim or Unassign(carry.step)), carry.source.bounds.centre)

    def _put_down(self, carry: Carry) -> None:
        self.carry = None
        self._planner.carry(None, None)
        self._feedback.say(tr("Put down.") if carry.aim else tr("Taken off the chart."))
        self._on_move(carry.aim or Unassign(carry.step))
