"""A box to tick, with its words beside it."""

from collections.abc import Callable

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr
from tasksorter.ui.look import Look
from tasksorter.ui.widgets.widget import Role, Widget


class TickBox(Widget):
    role = Role.TICK_BOX

    def __init__(
        self,
        look: Look,
        key: str,
        text: str,
        area: Rect,
        *,
        ticked: bool,
        on_change: Callable[[bool], object] = lambda _: None,
    ) -> None:
        super().__init__(key, area, self._toggle)
        self.sound, self.swells, self._on_change = "toggle", False, on_change
        self.face.add(Picture("icons/box", self.box.left + 30, 0))
        self._tick = self.face.add(Picture("icons/tick", self.box.left + 36, -6))
        self._tick.visible = ticked
        self.face.add(Label.within(self.box.trimmed(left=74), text, look.hand(38), Align.LEFT))

    @property
    def ticked(self) -> bool:
        return self._tick.visible

    @property
    def spoken_value(self) -> str:
        return tr("ticked") if self.ticked else tr("not ticked")

    def _toggle(self) -> None:
        self._tick.visible = not self.ticked
        self._on_change(self.ticked)
