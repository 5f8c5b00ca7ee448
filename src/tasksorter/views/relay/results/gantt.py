"""Each job as a Gantt chart, with its critical path in red."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Effect, Fill
from tasksorter.engine.typesetting import Align
from tasksorter.language import decimal, number, tr
from tasksorter.rules.relay.events import Activated
from tasksorter.rules.relay.jobs import Days
from tasksorter.rules.relay.schedule import Bar
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, cell, column, row, text
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.papers import paper
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.wording import days_text
from tasksorter.views.relay.props import allow_clipping, trade_icon
from tasksorter.views.relay.wording import job_text, job_title

_MOST_TICKS = 8
_ROW_HEIGHT = 96
_SHORTEST_BAR = 18


def bar_colour(bar: Bar) -> Colour:
    return palette.RED if bar.critical else palette.BLUE


def span(lane: Rect, start: Days, end: Days, days: Days, least: float) -> Rect:
    """The part of a lane that lies between two days."""
    days = days or 1
    width = max(least, lane.width * (end - start) / days)
    left = min(lane.left + lane.width * start / days, lane.right - width)
    return lane._replace(left=left, width=width)


def tick_days(days: Days) -> range:
    """Round numbers of days, few enough to label."""
    steps = (lead * 10**power for power in count() for lead in (1, 2, 5))
    return range(0, int(days) + 1, next(step for step in steps if days // step < _MOST_TICKS))


class GanttSheet(Paged, Sheet):
    width = 1700
    first_focus = "page/next"

    def __init__(
        self, context: Context, jobs: Sequence[Activated], page: int, *, may_clip: bool
    ) -> None:
        super().__init__(context)
        self._jobs, self._may_clip = jobs, may_clip
        self.page, self.pages = page, len(jobs)

    def heading(self) -> str:
        return job_title(self._jobs[self.page].job)

    def build(self) -> None:
        super().build()
        if self._may_clip:
            allow_clipping(self.root)

    def body(self) -> Part:
        style = self.look.hand(34)
        red, blue = (
            column(cell(partial(paper, "chip", tint=tint, shadow=None), 44)).sized(width=64)
            for tint in (palette.RED, palette.BLUE)
        )
        legend = row(
            row(red, text(tr("Critical path"), style)).weighted(0.8),
            row(blue, cell(self._add_slack, 44, 40), gap=-4).sized(width=100),
            text(tr("Has days to spare"), style),
        )
        rows = max(len(done.schedule.bars) for done in self._jobs)
        foot = row(legend, column(self.pager()).sized(width=378), fold_below=1200)
        return column(cell(self._add_chart, 40 + _ROW_HEIGHT * rows), foot)

    def _add_chart(self, area: Rect) -> None:
        look, schedule = self.look, self._jobs[self.page].schedule
        chart, days = area.trimmed(top=40, right=30), schedule.days or 1
        names = min(440, area.width * 0.37)
        rows, lanes = chart.grid(1, len(schedule.bars)), chart.trimmed(left=names)
        for line in rows[::2]:
            self.add(Fill(line.trimmed(left=-14, right=-30), palette.MANILA, 0.3))
        total = tr("{days} in all", days=days_text(days)).upper()
        corner = Rect(area.left, area.top - 2, names - 30, 36)
        self.add(Label.line(corner, total, look.label(26, palette.DARK_RED)))
        for day in tick_days(days):
            x, style = lanes.left + lanes.width * day / days, look.label(24, palette.SOFT_INK)
            self.add(Fill(Rect(x - 1, lanes.top - 4, 2, lanes.height + 4), palette.BLUE, 0.35))
            self.add(Label(number(day), style, x, lanes.top - 24, width=70, height=30))
        for index, (bar, line) in enumerate(zip(schedule.bars, rows, strict=True)):
            name = Rect(line.left + 56, line.top + 2, names - 76, line.height - 4)
            self.add(trade_icon(bar.step, line.left + 22, line.y, size=0.82))
            self.add(Label.within(name, job_text(bar.step.title), look.hand(33), Align.LEFT))
            lane = Rect.around(lanes.x, line.y, lanes.width, min(54, line.height - 10))
            self._add_bar(bar, lane, days, delay=0.15 + 0.04 * index)

    def _add_bar(self, bar: Bar, lane: Rect, days: Days, delay: float) -> None:
        if bar.slack:
            self._add_slack(span(lane, bar.end, bar.end + bar.slack, days, 0))
        area = span(lane, bar.start, bar.end, days, _SHORTEST_BAR)
        picture = self.add(paper("chip", area, tint=bar_colour(bar), shadow=None))
        picture.effect = Effect.WIPE
        self.motion.to(picture, 0.25, delay=delay, amount=1.0)
        if area.width > 24 + 20 * len(length := decimal(bar.step.days)):
            self.add(Label(length, self.look.loud(26), area.x, area.y, height=28))

    def _add_slack(self, area: Rect) -> None:
        """A line over the days to spare, so that the chart can be read without its colours."""
        self.add(Fill(Rect.around(area.x, area.y, area.width, 5), palette.DARK_BLUE, 1))
        self.add(Fill(Rect.around(area.right - 2, area.y, 5, 24), palette.DARK_BLUE, 1))
