"""Each job as a Gantt chart, with its critical path in red."""

from collections.abc import Sequence
from itertools import count

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Effect, Fill, Picture
from tasksorter.engine.typesetting import Align
from tasksorter.plurals import counted
from tasksorter.rules.relay.events import Activated
from tasksorter.rules.relay.schedule import Bar
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.papers import paper
from tasksorter.ui.sheet import Sheet
from tasksorter.views.relay.props import allow_clipping, trade_icon
from tasksorter.views.relay.wording import tidy

_MOST_TICKS = 8
_TALLEST_ROW = 110
_SHORTEST_BAR = 18


def bar_colour(bar: Bar) -> Colour:
    return palette.RED if bar.critical else palette.BLUE


def span(row: Rect, start: int, end: int, days: int, least: float) -> Rect:
    """The part of a row that lies between two days."""
    width = max(least, row.width * (end - start) / days)
    return Rect(
        min(row.left + row.width * start / days, row.right - width), row.top, width, row.height
    )


def tick_days(days: int) -> range:
    """Round numbers of days, few enough to label."""
    steps = (lead * 10**power for power in count() for lead in (1, 2, 5))
    return range(0, days + 1, next(step for step in steps if days // step < _MOST_TICKS))


class GanttSheet(Paged, Sheet):
    wide_size = (1700, 1000)
    tall_size = (1020, 1560)
    first_focus = "page/next"

    def __init__(
        self, context: Context, jobs: Sequence[Activated], page: int, *, own: bool
    ) -> None:
        super().__init__(context)
        self._jobs, self._own = jobs, own
        self.page, self.pages = page, len(jobs)

    def build(self) -> None:
        self.title = tidy(self._jobs[self.page].job.title)
        super().build()
        if self._own:
            allow_clipping(self.root)

    def fill(self, body: Rect) -> None:
        schedule, tall = self._jobs[self.page].schedule, self.stage.tall
        self._days = max(1, schedule.days)
        self._names = 330 if tall else 440
        chart = body.trimmed(top=40, right=30, bottom=190 if tall else 104)
        chart = chart._replace(height=min(chart.height, _TALLEST_ROW * len(schedule.bars)))
        rows = chart.grid(1, len(schedule.bars))
        for row in rows[::2]:
            self.add(Fill(row.trimmed(left=-14, right=-30), palette.MANILA, 0.3))
        self._add_axis(chart)
        for number, (bar, row) in enumerate(zip(schedule.bars, rows, strict=True)):
            self._add_bar(bar, row, delay=0.15 + 0.04 * number)
        self._add_key(Rect(body.left, body.bottom - (160 if tall else 64), 900, 56))
        self.add_pager_at_foot(body.x if tall else body.right - 220, body)

    def _add_axis(self, chart: Rect) -> None:
        style, bars = self.look.label(24, palette.SOFT_INK), chart.trimmed(left=self._names)
        total = f"{counted(self._days, 'day').upper()} IN ALL"
        heading = Rect(chart.left, chart.top - 42, self._names - 50, 36)
        self.add(Label.line(heading, total, self.look.label(26, palette.DARK_RED)))
        for day in tick_days(self._days):
            x = bars.left + bars.width * day / self._days
            self.add(Fill(Rect(x - 1, bars.top - 4, 2, bars.height + 4), palette.BLUE, 0.35))
            self.add(Label(str(day), style, x, bars.top - 24, width=70, height=30))

    def _add_bar(self, bar: Bar, row: Rect, delay: float) -> None:
        names = Rect(row.left + 56, row.top + 2, self._names - 76, row.height - 4)
        self.add(trade_icon(bar.step, row.left + 22, row.y, size=0.82))
        self.add(Label.within(names, tidy(bar.step.title), self.look.hand(33), Align.LEFT))
        lane = Rect.around(row.x, row.y, row.width, min(54, row.height - 10)).trimmed(
            left=self._names
        )
        if bar.slack:
            self._add_slack(span(lane, bar.end, bar.end + bar.slack, self._days, 0))
        area = span(lane, bar.start, bar.end, self._days, _SHORTEST_BAR)
        picture = self.add(paper("chip", area, tint=bar_colour(bar), shadow=None))
        picture.effect = Effect.WIPE
        self.motion.to(picture, 0.25, delay=delay, amount=1.0)
        if area.width > 24 + 20 * len(str(bar.step.days)):
            self.add(Label(str(bar.step.days), self.look.loud(26), area.x, area.y, height=28))

    def _add_slack(self, area: Rect) -> None:
        """A whisker, so that colour is not all that tells a step off the critical path."""
        self.add(Fill(Rect.around(area.x, area.y, area.width, 5), palette.DARK_BLUE, 1))
        self.add(Fill(Rect.around(area.right - 2, area.y, 5, 24), palette.DARK_BLUE, 1))

    def _add_key(self, area: Rect) -> None:
        critical, other = area.grid(2, 1)
        self._add_slack(Rect(other.left + 60, other.top, 40, other.height))
        for cell, colour, text, indent in (
            (critical, palette.RED, "Critical path", 80),
            (other, palette.BLUE, "Has days to spare", 120),
        ):
            self.add(
                Picture("paper/chip", cell.left + 32, cell.y, stretch_to=(64, 44), tint=colour)
            )
            self.add(Label.line(cell.trimmed(left=indent), text, self.look.hand(34)))
