"""A mission on a sticky note."""

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import number
from tasksorter.rules.goals import Mission
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.gauge import Gauge
from tasksorter.ui.props.papers import counted, paper
from tasksorter.ui.reading import joined

_LONGEST_COUNT = 999


class MissionNote(Node):
    def __init__(
        self, look: Look, mission: Mission, text: str, area: Rect, colour: Colour, *, angle: float
    ) -> None:
        super().__init__(area.x, area.y, angle=angle)
        box = Rect.around(0, 0, area.width, area.height)
        zoom = max(1.0, min(area.width / 320, 1.4))
        inside = box.trimmed(left=26, top=24, right=30, bottom=18)
        y = inside.bottom - 20 * zoom
        self.add(paper("note", box, tint=colour))
        self.add(Picture("props/pin-white", 0, box.top + 6, size=0.8, shadow=0.4))
        words = inside.trimmed(bottom=44 * zoom)
        self.add(Label.within(words, text, look.hand(28 * zoom), Align.LEFT))
        width = inside.width - 104 * zoom
        self._gauge = self.add(
            Gauge(inside.left + width / 2 - 4, y, width, palette.TEAL, height=46 * zoom)
        )
        self._count = self._gauge.add(Figure("", look.label(22 * zoom), width=width - 30))
        self.add(Picture("icons/coin", inside.right - 80 * zoom, y, size=0.5 * zoom))
        coins, x = number(mission.coins), inside.right - 60 * zoom
        self.add(Label(coins, look.label(23 * zoom), x, y, width=44 * zoom, align=Align.LEFT))
        self.show(mission)
        prize = counted("icons/coin", coins)
        self.spoken = lambda: joined([text, self._count.text, prize])

    def show(self, mission: Mission) -> None:
        self._gauge.share = mission.progress / mission.target
        short = mission.target <= _LONGEST_COUNT
        percent = 100 * mission.progress // mission.target
        self._count.write(f"{mission.progress}/{mission.target}" if short else f"{percent}%")
