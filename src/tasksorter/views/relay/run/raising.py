"""The job's building in a run: going up on the tarp, and going wrong in the bank."""

from collections.abc import Sequence
from functools import partial

from tasksorter.content.buildings import kind_of
from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.relay.jobs import Job
from tasksorter.ui.props.building import Building
from tasksorter.ui.props.jobs import step_sprite
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.relay.run import feel
from tasksorter.views.relay.run.layout import Layout

_STEP_WIDTH = 200  # of a step's picture, with a gap
_STEP_HEIGHT = 174
_WAITING_LIGHT = 0.45


class Raising(Node):
    """Runs a right order: each step's picture lights up in turn, as its layer goes up."""

    def __init__(self, view: View, job: Job, layout: Layout, on_finish: Command) -> None:
        super().__init__()
        self._view, self._on_finish = view, on_finish
        self.building = self.add(Building(view, kind_of(job), layout.building, job.steps))
        self._cells = layout.steps_run(len(job.steps))
        size = min(self._cells[0].width / _STEP_WIDTH, self._cells[0].height / _STEP_HEIGHT)
        self._pictures = {
            step.id: self.add(Picture(step_sprite(step), size=size, shadow=0.5))
            for step in job.steps
        }
        self._order: Sequence[str] = ()
        self.rising = False

    def start(self, order: Sequence[str], delay: float) -> None:
        self._lay_out(order, light=_WAITING_LIGHT)
        self._view.motion.after(delay, self._next, key=self)

    def stand_finished(self, order: Sequence[str]) -> None:
        self._lay_out(order, light=1.0)
        self.building.stand(order, finished=True)

    def skip(self) -> None:
        if self.rising:
            self._view.motion.cancel(self)
            self.stand_finished(self._order)
            self._end()

    def _lay_out(self, order: Sequence[str], light: float) -> None:
        self._order = order
        for index, (step, cell) in enumerate(zip(order, self._cells, strict=False)):
            picture = self._pictures[step]
            picture.move_to(*cell.centre)
            picture.light, picture.angle = light, (-2, 1.5)[index % 2]

    def _next(self) -> None:
        motion, left = self._view.motion, self._order[len(self.building.done) :]
        if left:
            self.rising = True
            self.building.do(left[0])
            self._pictures[left[0]].light = 1.0
            motion.pop(self._pictures[left[0]])
            motion.after(feel.STEP_RUNS, self._next, key=self)
        else:
            self.building.finish()
            self._end()

    def _end(self) -> None:
        self.rising = False
        self._on_finish()


class Failing(Node):
    """Runs a wrong order as far as its first fault. It takes no input, and holds nothing up."""

    def __init__(self, view: View, job: Job, area: Rect) -> None:
        super().__init__(*area.centre, angle=1.5)
        self._motion, self.area = view.motion, area
        inside = Rect.around(0, 0, area.width, area.height)
        self.building = self.add(Building(view, kind_of(job), inside, job.steps))
        self.visible = False

    def start(self, order: Sequence[str], fault: str) -> None:
        self.visible = True
        self.building.stand()
        self._motion.appear(self, seconds=0.15)
        self._motion.after(0.15, partial(self._next, order, fault), key=self)

    def take_down(self) -> None:
        self.visible = False
        self._motion.cancel(self)

    def _next(self, order: Sequence[str], fault: str) -> None:
        if order[0] == fault:
            self.building.go_wrong(fault)
        else:
            self.building.do(order[0])
            self._motion.after(feel.STEP_HURRIES, partial(self._next, order[1:], fault), key=self)
