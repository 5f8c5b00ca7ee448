"""A pencilled gauge with a knob."""

from collections.abc import Callable

from tasksorter.engine.geometry import Rect, clamp
from tasksorter.engine.labels import Figure
from tasksorter.engine.pictures import Picture
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.gauge import Gauge
from tasksorter.ui.widgets.widget import Role, Widget

_STEP = 10
_FIGURE_ROOM = 130


class Slider(Widget):
    """A percentage, in steps of ten."""

    role = Role.SLIDER

    def __init__(
        self,
        look: Look,
        key: str,
        name: str,
        area: Rect,
        value: int,
        on_change: Callable[[int], object],
    ) -> None:
        super().__init__(key, area, name=name)
        self.sound, self.swells = None, False
        self.value = value
        self._on_change = on_change
        self._track = self.box.trimmed(left=16, right=_FIGURE_ROOM)
        self._gauge = self.face.add(
            Gauge(self._track.x, 0, self._track.width, palette.TEAL, height=44)
        )
        self._knob = self.face.add(Picture("props/knob", shadow=0.5))
        self._figure = self.face.add(Figure("", look.heading(34), self.box.right - 52, 0, width=96))
        self._show()

    @property
    def spoken_value(self) -> str:
        return self._figure.text

    def nudge(self, step: int) -> bool:
        self._set(self.value + step * _STEP)
        return True

    def drag_to(self, x: float) -> None:
        self._set(_STEP * round((x - self._track.left) / self._track.width * 100 / _STEP))

    def _set(self, value: int) -> None:
        value = int(clamp(value, 0, 100))
        if value != self.value:
            self.value = value
            self._show()
            self._on_change(value)

    def _show(self) -> None:
        self._gauge.share = self.value / 100
        self._knob.x = self._track.left + 12 + (self._track.width - 24) * self.value / 100
        self._figure.write(f"{self.value}%")
