"""A part of the desk that is drawn again when what it shows has changed."""

from collections.abc import Callable

from tasksorter.engine.geometry import Rect
from tasksorter.engine.motion import Motion
from tasksorter.engine.nodes import Node
from tasksorter.rules.events import Event
from tasksorter.ui.layout import Part
from tasksorter.ui.watch import Watch


class Panel(Node):
    """Draws `part()`, and again at any event after which `state()` returns something new."""

    def __init__(
        self, motion: Motion, area: Rect, part: Callable[[], Part], state: Callable[[], object]
    ) -> None:
        super().__init__(*area.centre)
        self.box = Rect.around(0, 0, area.width, area.height)
        self._motion, self._part, self._state = motion, part, Watch(state)
        self._drawn = self.add(Node())
        part().draw(self.box, self._drawn)

    def show(self, event: Event) -> None:
        if self._state.changed():
            self._drawn.clear()
            self._part().draw(self.box, self._drawn)
            self._motion.pop(self, 0.03)
