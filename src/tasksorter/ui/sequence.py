"""Timed steps that run in order, and can be skipped to the end."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tasksorter.engine.input.events import Action, Input, is_click, means
from tasksorter.engine.labels import Figure
from tasksorter.engine.nodes import Node
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Command

_COUNT_STEPS = 7
_COUNT_STEP_SECONDS = 0.035


@dataclass(frozen=True)
class _Cue:
    at: float
    command: Command
    lasting: bool  # it changes the final picture, so skipping still runs it


class Sequence:
    """Each call queues its step after the earlier ones. `gap` is the wait after it, in seconds."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._cues: list[_Cue] = []
        self._end = 0.0
        self._now = 0.0
        view.motion.each_frame(self._update)

    @property
    def running(self) -> bool:
        return bool(self._cues)

    def wait(self, seconds: float) -> None:
        self._end += seconds

    def step(self, command: Command, *, gap: float = 0.0, sound: str | None = None) -> None:
        """A step that runs even if it is skipped."""
        self.after_a_moment(command, 0, sound=sound)
        self.wait(gap)

    def after_a_moment(self, command: Command, delay: float, *, sound: str | None = None) -> None:
        """A step that does not hold up the ones after it."""
        self._cue(delay, command, lasting=True)
        if sound:
            self._cue(delay, partial(self._view.feedback.play, sound), lasting=False)

    def effect(
        self, command: Command, *, gap: float = 0.0, sound: str | None = None, pitch: int = 0
    ) -> None:
        """A step that skipping leaves out."""
        self._cue(0, command, lasting=False)
        if sound:
            self._cue(0, partial(self._view.feedback.play, sound, step=pitch), lasting=False)
        self.wait(gap)

    def reveal(
        self, node: Node, *, gap: float = 0.0, sound: str | None = None, pitch: int = 0
    ) -> None:
        node.visible = False
        self.step(partial(setattr, node, "visible", True))
        self.effect(partial(self._view.motion.appear, node), gap=gap, sound=sound, pitch=pitch)

    def stamp(self, node: Node) -> None:
        node.visible = False
        self.step(partial(setattr, node, "visible", True))
        self.effect(partial(self._view.motion.pop, node, 1.2, 0.14), gap=0.1)
        self.effect(partial(self._view.jolts.shake, 0.6), gap=0.35, sound="stamp")

    def count_up(self, figure: Figure, value: int, write: Callable[[int], str]) -> None:
        figure.write(write(0))
        steps = min(_COUNT_STEPS, abs(value))
        for step in range(1, steps + 1):
            self.step(partial(figure.write, write(value * step // steps)))
            self.effect(lambda: None, gap=_COUNT_STEP_SECONDS, sound="count", pitch=step)
        self.wait(0.06)

    def skip_on(self, event: Input) -> None:
        """The sorting keys do not skip, since the player may still be pressing them."""
        if is_click(event) or means(event, Action.CONFIRM):
            self.skip()

    def skip(self) -> None:
        cues, self._cues = self._cues, []
        for cue in cues:
            if cue.lasting:
                cue.command()

    def _cue(self, delay: float, command: Command, *, lasting: bool) -> None:
        self._cues.append(_Cue(self._end + delay, command, lasting))
        self._cues.sort(key=lambda cue: cue.at)

    def _update(self, seconds: float) -> None:
        self._now += seconds
        while self._cues and self._cues[0].at <= self._now:
            self._cues.pop(0).command()
