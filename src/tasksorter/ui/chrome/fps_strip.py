"""The strip that `--fps` shows: the frame rate, and the game's own work a frame."""

from collections.abc import Callable

from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr
from tasksorter.ui.display import Display

_SAMPLE_SECONDS = 0.5


class FpsStrip:
    def __init__(self, display: Display, work_seconds: Callable[[], float]) -> None:
        self._display, self._work_seconds = display, work_seconds
        self._frames: list[tuple[float, float]] = []

    def mount(self, parent: Node) -> None:
        visible, style = self._display.stage.visible, self._display.look.label(22)
        strip = parent.add(Node(visible.x, visible.bottom - 24))
        strip.add(Picture("paper/tape", stretch_to=(380, 52)))
        self._rate = strip.add(Figure("0", style, -92, 0, width=64, align=Align.RIGHT))
        self._work = strip.add(Figure("0.0", style, 104, 0, width=110, align=Align.RIGHT))
        for unit, x in ((tr("fps"), -82), (tr("ms"), 114)):
            strip.add(Label(unit, style, x, 0, width=56, align=Align.LEFT))

    def update(self, seconds: float) -> None:
        self._frames.append((seconds, self._work_seconds()))
        elapsed, work = map(sum, zip(*self._frames, strict=True))
        if elapsed >= _SAMPLE_SECONDS:
            self._rate.write(f"{len(self._frames) / elapsed:.0f}")
            self._work.write(f"{1000 * work / len(self._frames):.2f}")
            self._frames.clear()
