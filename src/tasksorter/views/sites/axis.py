"""The chart's days: their numbers, the promised day, the best day, deliveries and any rain."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Fill, Picture
from tasksorter.rules.sites.site import MishapKind, Site
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.jobs import round_numbers

_CLOSEST_NUMBERS = 48
_CLOSEST_LINES = 22
_SPARE_DAYS = 2


def _days_apart(day_width: float, closest: float) -> int:
    return next(step for step in round_numbers() if step * day_width >= closest)


class Axis(Node):
    """Turns days into places across `area`, the lanes. Setting `days` rescales it."""

    def __init__(self, look: Look, site: Site, area: Rect) -> None:
        super().__init__()
        self.area, self._site = area, site
        self.least_days = site.promised_days + max(_SPARE_DAYS, site.promised_days // 12)
        self._late = self.add(Fill(area, palette.RED, 0.13))
        self._rain = self.add(Fill(area, palette.BLUE, 0.2))
        line, style = Rect(0, area.top, 2, area.height), look.label(22, palette.SOFT_INK)
        self._lines = [
            self.add(Fill(line, palette.BLUE, 0.25))
            for _ in range(int(area.width // _CLOSEST_LINES))
        ]
        self._numbers = [
            self.add(Figure("", style, 0, area.top - 16, width=_CLOSEST_NUMBERS, longest=5))
            for _ in range(int(area.width // _CLOSEST_NUMBERS))
        ]
        self._cloud = self.add(Picture("sites/rain", 0, area.top - 48, size=0.42, shadow=0.2))
        self._trucks = {day: self._add_truck() for day in {s.not_before for s in site.steps} - {0}}
        self._best = self.add(Node(0, area.top))
        self._best.add(Fill(Rect(-2, -30, 4, area.height + 30), palette.ORANGE, 1))
        self._best.add(Picture("icons/star", 0, -44, size=0.66, shadow=0.2))
        self._promise = self.add(Node(0, area.top))
        self._promise.add(Fill(Rect(-2.5, -20, 5, area.height + 20), palette.DARK_GREEN, 1))
        self._promise.add(Picture("sites/flag", 0, -22, size=0.9, shadow=0.2))
        self.days = self.least_days

    @property
    def days(self) -> float:
        return self._days

    @days.setter
    def days(self, days: float) -> None:
        self._days, self.day_width = days, self.area.width / days
        site, step = self._site, _days_apart(self.day_width, _CLOSEST_LINES)
        for index, line in enumerate(self._lines):
            line.x, line.visible = self.x_of(index * step), index * step < days
        step = _days_apart(self.day_width, _CLOSEST_NUMBERS)
        for index, figure in enumerate(self._numbers, 1):
            figure.x, figure.visible = self.x_of(index * step - 0.5), index * step <= days
            figure.write(str(index * step))
        self._best.x, self._promise.x = self.x_of(site.best_days), self.x_of(site.promised_days)
        for day, truck in self._trucks.items():
            truck.x = self.x_of(day)
        self._cover(self._late, site.promised_days, days)
        rain = site.mishap if site.mishap and site.mishap.kind is MishapKind.RAIN else None
        self._rain.visible = self._cloud.visible = rain is not None
        if rain:
            self._cover(self._rain, rain.day, rain.day + rain.days)
            self._cloud.x = self._rain.x

    def x_of(self, day: float) -> float:
        return self.area.left + day * self.day_width

    def _add_truck(self) -> Node:
        truck = self.add(Node(0, self.area.top))
        truck.add(Fill(Rect(-2, -30, 4, self.area.height + 30), palette.SOFT_INK, 0.6))
        truck.add(Picture("sites/truck", 0, -44, size=0.62, shadow=0.2))
        return truck

    def _cover(self, fill: Fill, start: float, end: float) -> None:
        fill.x, fill.stretch_x = self.x_of((start + end) / 2), (end - start) * self.day_width
