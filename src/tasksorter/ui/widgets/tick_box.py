"""A box to tick, with its words beside it."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.ui.look import Look
from tasksorter.ui.widgets.widget import Widget


class TickBox(Widget):
    """It keeps `ticked` itself. Its screen passes that to the next one when it is rebuilt."""

    def __init__(self, look: Look, key: str, text: str, area: Rect, *, ticked: bool) -> None:
        super().__init__(key, area, self._toggle)
        self.sound, self.swells = "toggle", False
        self.face.add(Picture("icons/box", self.box.left + 30, 0))
        self._tick = self.face.add(Picture("icons/tick", self.box.left + 36, -6))
        self._tick.visible = ticked
        self.face.add(Label.line(self.box.trimmed(left=74), text, look.hand(38)))

    @property
    def ticked(self) -> bool:
        return self._tick.visible

    def _toggle(self) -> None:
        self._tick.visible = not self.ticked
