"""A picture of a building that goes up in layers as its steps are done."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from tasksorter.content.buildings import mishap_of
from tasksorter.engine import art
from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.motion import Motion, arc, overshoot, wobble
from tasksorter.engine.nodes import Node
from tasksorter.engine.particles import Burst
from tasksorter.engine.pictures import Picture
from tasksorter.ui import bursts, feel
from tasksorter.ui.feedback import Feedback
from tasksorter.ui.look import Look
from tasksorter.ui.props.building_plan import BuildingPlan, Work, sprite

_SIZE = 504, 344  # of a backdrop, with its border
_DUCK = -196, 150
_MISHAP = 0, 150
_ROSETTE = "passed"  # the layer of a test or an inspection, which a failed one does not earn
_HOP = 22
_LEAN = 900  # a layer that has gone wrong leans by this over its width, in degrees
_MOST_LEAN = 14


class Host(Protocol):
    """What a building needs of the view that shows it."""

    feedback: Feedback
    motion: Motion

    @property
    def look(self) -> Look: ...
    def burst(self, burst: Burst, x: float, y: float) -> None: ...


class Building(Node):
    """Fits in `area`, at about 3:2. A `kind` that `buildings.toml` lacks is the general one.

    Call `do` as each step ends, and then `finish`, or `go_wrong` for a step that fails. It keeps
    nothing over a rebuild: `stand` shows any stage at once. With Calm screen, layers only fade.
    """

    def __init__(self, view: Host, kind: str, area: Rect, steps: Sequence[Work]) -> None:
        super().__init__(*area.centre, size=min(area.width / _SIZE[0], area.height / _SIZE[1]))
        self._view, self.plan = view, BuildingPlan(kind, steps)
        self._mishaps = {step.id: mishap_of(step.title, step.trade) for step in steps}
        self.add(Picture(sprite(self.plan.backdrop), shadow=min(1.0, self.size)))
        self._layers = {name: self.add(_on_its_foot(name)) for name in self.plan.layers}
        self._duck = self.add(Picture(sprite("duck"), *_DUCK, also=[sprite("duck-glad")]))
        names = [sprite(f"mishap-{name}") for name in sorted({*self._mishaps.values()})]
        self._mishap = self.add(Picture(names[0], *_MISHAP, also=names))
        self.stand()

    def stand(self, done: Collection[str] = (), *, finished: bool = False) -> None:
        """Shows the building with these steps done, at once and in silence."""
        self.done, self.finished = list(done), finished
        self.showing = self.plan.standing(done, finished=finished)
        self.mishap: str | None = None
        for name, node in self._layers.items():
            self._view.motion.halt(node)
            node.alpha, node.stretch_y, node.angle = float(name in self.showing), 1.0, 0.0
        self._duck.show(sprite("duck-glad" if finished else "duck"))
        self._duck.visible, self._mishap.visible = True, False

    def do(self, step: str) -> None:
        """Puts up the step's layer, and clears away any mishap."""
        if self.mishap:
            self.stand(self.done)
        self.done.append(step)
        layer = self.plan.raises.get(step) or self.plan.removes.get(step)
        self._change_to(self.plan.standing(self.done))
        self._view.feedback.play("build", step=min(len(self.done) - 1, 10))
        if self._view.look.calm:
            return
        if layer:
            self._burst("build", art.drawing(sprite(layer)).box.centre)
        else:
            self._hop()

    def finish(self) -> None:
        """Adds whatever no step built, and takes away scaffolds and the like."""
        if self.mishap:
            self.stand(self.done)
        self.finished = True
        self._change_to(self.plan.standing(self.done, finished=True))
        self._duck.show(sprite("duck-glad"))
        if not self._view.look.calm:
            self._hop()

    def go_wrong(self, step: str) -> None:
        """The step's layer goes up crooked, with a mishap of its trade."""
        view, mishap = self._view, self._mishap
        if self.mishap:
            self.stand(self.done)
        self.mishap = self._mishaps[step]
        if (layer := self.plan.raises.get(step)) and layer != _ROSETTE:
            self._change_to(self.showing | {layer})
            lean = min(_MOST_LEAN, _LEAN / art.drawing(sprite(layer)).box.width)
            seconds = 0 if view.look.calm else feel.MISHAP
            view.motion.to(self._layers[layer], seconds, ease=overshoot, angle=lean)
        mishap.show(sprite(f"mishap-{self.mishap}"))
        self._duck.visible, mishap.visible, mishap.alpha = False, True, 0.0
        view.motion.to(mishap, feel.LAYER_RISES, alpha=1.0)
        view.feedback.play(f"mishap-{self.mishap}")
        if not view.look.calm:
            view.motion.appear(mishap)
            view.motion.run(feel.MISHAP, lambda t: setattr(mishap, "angle", 9 * wobble(t)))
            self._burst(self.mishap, (0, 0))

    def _change_to(self, standing: set[str]) -> None:
        tween = partial(self._view.motion.to, seconds=feel.LAYER_RISES)
        for name in standing ^ self.showing:
            node, up = self._layers[name], float(name in standing)
            tween(node, alpha=up)
            if not self._view.look.calm:
                node.stretch_y = 1 - up
                tween(node, stretch_y=up)
        self.showing = standing

    def _hop(self) -> None:
        def hop(share: float) -> None:
            self._duck.y = _DUCK[1] - _HOP * arc(share)

        self._view.motion.run(feel.LAYER_RISES, hop, key=self._duck)

    def _burst(self, name: str, at: Point) -> None:
        burst, zoom = bursts.ON_SITE[name], self.total_size
        fitted = replace(
            burst, size=burst.size * zoom, speed=burst.speed * zoom, gravity=burst.gravity * zoom
        )
        self._view.burst(fitted, *self.pose.point(*at))


def _on_its_foot(layer: str) -> Node:
    """A layer whose pivot is the middle of its lower edge, so that it grows upwards."""
    box = art.drawing(sprite(layer)).box
    node = Node(box.x, box.bottom)
    node.add(Picture(sprite(layer), -box.x, -box.bottom))
    return node
