"""The strip that gives a step's description, right at its tile."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.relay.jobs import Job
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper
from tasksorter.ui.wording import job_text

_HEIGHT = 68
_MARGIN = 22  # at each end of the words
_ABOVE, _BELOW = 22, 36  # from the tile's edge to the strip's middle


class StepNote(Node):
    """Keeps within `span` across. Every strip is made at the start, so play draws no text."""

    def __init__(self, look: Look, job: Job, span: Rect) -> None:
        super().__init__()
        self._span, self._strips = span, dict[str, tuple[Node, float]]()
        room = Rect.around(0, 0, span.width - 2 * _MARGIN, _HEIGHT - 10)
        for step in job.steps:
            if step.description:
                words = Label.within(room, job_text(step.description), look.hand(34))
                strip, width = self.add(Node()), words.block.width + 2 * _MARGIN
                box = Rect.around(0, 0, width, _HEIGHT)
                strip.add(paper("chip", box, tint=palette.NOTE_YELLOW, shadow=0.8))
                strip.add(words)
                self._strips[step.id] = strip, width
        self._pointer = self.add(Picture("relay/pointer", tint=palette.NOTE_YELLOW))
        self._area: Rect | None = None
        self.hide()

    def hide(self) -> None:
        self._area, self._pointer.visible = None, False
        for strip, _ in self._strips.values():
            strip.visible = False

    def show(self, step: str, tile: Rect, *, above: bool) -> None:
        self.hide()
        if step in self._strips:
            (strip, width), span = self._strips[step], self._span
            x = min(max(tile.x, span.left + width / 2), span.right - width / 2)
            y = tile.top - _ABOVE if above else tile.bottom + _BELOW
            strip.move_to(x, y)
            self._pointer.move_to(tile.x, y + (_HEIGHT / 2 - 4) * (1 if above else -1))
            self._pointer.angle = 0 if above else 180
            self._area = Rect.around(x, y, width, _HEIGHT)
            strip.visible = self._pointer.visible = True

    def covers(self, x: float, y: float) -> bool:
        return self._area is not None and self._area.grown(_MARGIN).contains(x, y)
