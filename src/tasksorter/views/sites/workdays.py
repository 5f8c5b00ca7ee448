"""Spreads the days that the rules report all at once over a few seconds."""

from collections import deque
from collections.abc import Iterator, Sequence

from tasksorter.rules.sites.chart import Chart
from tasksorter.rules.sites.events import DayWorked, SiteEvent
from tasksorter.views.sites import feel


class Workdays:
    """`chart` is the plan being worked, and `today` how many days of it have passed."""

    def __init__(self, chart: Chart, events: Sequence[SiteEvent], today: int) -> None:
        self.chart, self.today = chart, float(today)
        self.ending = events[-1]
        self._days = deque(event for event in events if isinstance(event, DayWorked))
        self._day_seconds = min(feel.DAY, feel.LONGEST_RUN / max(1, len(self._days)))
        self._lead_in = feel.SCENE_CHANGE * 2
        self._last_look = feel.LAST_LOOK

    @property
    def day(self) -> DayWorked | None:
        """The one being worked."""
        return self._days[0] if self._days else None

    @property
    def done(self) -> list[str]:
        return [step for step, bar in self.chart.bars.items() if bar.end <= self.today]

    @property
    def racing(self) -> bool:
        """Whether the days go by too fast for each to be heard."""
        return self._day_seconds < feel.SHORTEST_HEARD_DAY

    @property
    def over(self) -> bool:
        return not self._days and self._last_look <= 0

    def hurry(self) -> None:
        self._lead_in, self._day_seconds = 0, self._day_seconds / feel.HURRY
        if not self._days:
            self._last_look = 0

    def advance(self, seconds: float) -> Iterator[DayWorked]:
        """Yields each day that ends."""
        if self._lead_in > 0:
            self._lead_in -= seconds
        elif not self._days:
            self._last_look -= seconds
        else:
            self.today = min(self.today + seconds / self._day_seconds, self._days[-1].day + 1)
            while self._days and self._days[0].day + 1 <= self.today:
                yield self._days.popleft()
