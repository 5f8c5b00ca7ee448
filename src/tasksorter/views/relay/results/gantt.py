"""Each job as a Gantt chart, with its critical path in red.

A long job has a page that shows all of it, and then pages that name its steps.
"""

from collections.abc import Sequence
from functools import partial
from math import ceil, floor
from typing import NamedTuple

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Effect, Fill
from tasksorter.engine.typesetting import Align
from tasksorter.language import decimal, tr
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.schedule import Bar, Schedule, schedule
from tasksorter.rules.tuning import MOST_SLOTS
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, cell, column, picture, row, space, spoken, text
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.papers import paper
from tasksorter.ui.reading import joined
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Widget
from tasksorter.ui.wording import days_text, job_text, job_title
from tasksorter.views.relay.props import allow_clipping, trade_icon
from tasksorter.views.relay.results.bars import (
    Window,
    bar_colour,
    diamond,
    miniature,
    scale,
    slack_line,
)
from tasksorter.views.relay.wording import is_part

_ROW_HEIGHT = 96
_SHORTEST_BAR = 18
_SPARE_WIDTH = 130
_MOST_BANDS = 6
_LEAST_NAMED_LANE = 36  # in a thinner one, the whole job's page has only strokes
_DAYS_AFTER = 2  # a long job's page shows only its own steps' days, and these


class _Page(NamedTuple):
    job: Job
    schedule: Schedule
    steps: range | None  # of the schedule's bars. None is the page that shows them all.


def _shares(count: int, parts: int) -> list[range]:
    return [range(n * count // parts, (n + 1) * count // parts) for n in range(parts)]


def _pages(job: Job, *, changed: bool) -> list[_Page]:
    chart = schedule(job.steps, job.final_links if changed else job.links)
    shares = _shares(len(chart.bars), ceil(len(chart.bars) / MOST_SLOTS))
    whole = [_Page(job, chart, None)] if len(shares) > 1 else []
    return whole + [_Page(job, chart, steps) for steps in shares]


def _said(bar: Bar) -> str:
    spare = tr("{days} to spare", days=days_text(bar.slack)) if bar.slack else tr("Critical")
    start = tr("from day {day}", day=floor(bar.start) + 1)
    return joined([job_text(bar.step.title), days_text(bar.step.days), start, spare])


class GanttSheet(Paged, Sheet):
    """Opens at `jobs[first]`. A single job can be shown with or without its change order."""

    width = 1700

    def __init__(
        self,
        context: Context,
        jobs: Sequence[Job],
        first: int = 0,
        *,
        may_clip: bool,
        changed: bool = True,
    ) -> None:
        super().__init__(context)
        self._jobs, self._may_clip, self._changed = jobs, may_clip, changed
        self._chart()
        self.page = next(n for n, page in enumerate(self._pages) if page.job is jobs[first])
        self.first_focus = "page/next" if self.pages > 1 else "close"

    def _chart(self) -> None:
        self._pages = [page for job in self._jobs for page in _pages(job, changed=self._changed)]
        self.pages = len(self._pages)

    def heading(self) -> str:
        return job_title(self._pages[self.page].job)

    def build(self) -> None:
        super().build()
        if self._may_clip:
            allow_clipping(self.root)

    def body(self) -> Part:
        look, job = self.look, self._pages[self.page].job
        rows = max(len(page.steps or ()) for page in self._pages)
        alone = tr("This part is charted alone. The rest of the job may change its critical path.")
        return column(
            cell(self._add_chart, 40 + _ROW_HEIGHT * rows),
            is_part(job) and text(alone, look.hand(30, palette.DARK_RED)),
            row(spoken(self._legend(), ""), self._controls(), fold_below=1200),
        )

    def _legend(self) -> Part:
        style, bars = self.look.hand(28), self._pages[self.page].schedule.bars
        red, blue = (
            column(cell(partial(paper, "chip", tint=tint, shadow=None), 44)).sized(width=64)
            for tint in (palette.RED, palette.BLUE)
        )
        mark = cell(lambda area: diamond(area.x, area.y, palette.WHITE), 44, 50)
        return row(
            row(red, text(tr("Critical path"), style), gap=10).weighted(1.4),
            row(blue, cell(slack_line, 44, 40), gap=-4).sized(width=100),
            text(tr("Days to spare"), style),
            any(not bar.step.days for bar in bars)
            and row(mark, text(tr("Milestone"), style), gap=4).weighted(1.4),
            gap=10,
        )

    def _controls(self) -> Part | None:
        look, (job, _, _) = self.look, self._pages[self.page]
        is_long, can_switch = len(job.steps) > MOST_SLOTS, len(self._jobs) == 1 and job.change_order
        other = tr("Hide change") if self._changed else tr("Show change")
        whole = next(n for n, page in enumerate(self._pages) if page.job is job)
        zoom, to = (tr("Each step"), whole + 1) if whole == self.page else (tr("Whole job"), whole)
        back = button(look, "zoom", zoom, partial(self._show, to), sound=None)
        buttons = [button(look, "switch", other, self._switch)] * bool(can_switch) + [
            back
        ] * is_long
        width = 262 * len(buttons) + 378 * (self.pages > 1)
        pager = self.pager() or space().sized(width=0)
        return column(row(*buttons, pager, gap=20)).sized(width=width) if width else None

    def _show(self, page: int) -> None:
        self.turn_page(page - self.page)

    def _switch(self) -> None:
        self._changed = not self._changed
        self._chart()
        self.refresh()

    def _add_chart(self, area: Rect) -> None:
        _, chart, steps = self._pages[self.page]
        names, total = min(440, area.width * 0.37), tr("{days} in all", days=days_text(chart.days))
        corner = Rect(area.left, area.top - 2, names - 44, 36)
        self.add(Label.line(corner, total.upper(), self.look.label(26, palette.DARK_RED)))
        if steps is None:
            self._add_whole(area.trimmed(top=40), names)
        else:
            self._add_steps(chart.bars[steps.start : steps.stop], area.trimmed(top=40), names)

    def _add_whole(self, area: Rect, names: float) -> None:
        """In bands, each of which opens the first page of its steps."""
        look, (job, chart, _) = self.look, self._pages[self.page]
        pages = [(n, p.steps) for n, p in enumerate(self._pages) if p.job is job and p.steps]
        bands, window = _shares(len(pages), min(len(pages), _MOST_BANDS)), Window(0, chart.days)
        lines = area.grid(1, len(bands))
        self._add_stripes(lines)
        self.add(scale(look, area.trimmed(left=names, right=40), window)).spoken = ""
        for index, (band, line) in enumerate(zip(bands, lines, strict=True)):
            (page, first), (_, last) = pages[band[0]], pages[band[-1]]
            bars = chart.bars[first.start : last.stop]
            words = tr("{first} TO {last}", first=first.start + 1, last=last.stop)
            tab = Rect.around(line.left + names / 2 - 14, line.y, names - 28, line.height - 10)
            tab = Rect.around(tab.x, tab.y, tab.width, min(tab.height, 150))
            widget = self.add(Widget(f"steps/{index + 1}", tab, partial(self._show, page)))
            widget.sound = None
            widget.face.add(paper("chip", widget.box, tint=palette.NOTE_YELLOW, shadow=0.3))
            face = column(
                text(words, look.label(24, palette.DARK_RED), lines=1).sized(height=32),
                text(job_text(bars[0].step.title), look.hand(30), lines=1).sized(height=40),
                gap=0,
            )
            glass = picture("list/glass", 0, 56)
            row(face, glass, gap=6).draw(Rect.around(0, 0, tab.width - 36, 72), widget.face)
            lanes = line.trimmed(left=names, right=40, top=2, bottom=2)
            if lanes.height / len(bars) < _LEAST_NAMED_LANE:
                self.add(miniature(bars, lanes, window))
            else:
                for bar, lane in zip(bars, lanes.grid(1, len(bars), 2), strict=True):
                    self._add_named_bar(bar, lane, window)

    def _add_named_bar(self, bar: Bar, lane: Rect, window: Window) -> None:
        """The name goes on whichever side has more room."""
        self._add_bar(bar, lane, window, delay=0.15)
        before = window.span(lane, window.first, bar.start).trimmed(right=26)
        after = window.span(lane, min(bar.end + bar.slack, window.last), window.last).trimmed(
            left=26
        )
        room, align = (after, Align.LEFT) if after.width > before.width else (before, Align.RIGHT)
        if room.width > _SPARE_WIDTH:
            name = self.add(Label.line(room, job_text(bar.step.title), self.look.hand(28), align))
            name.may_clip, name.spoken = True, ""

    def _add_steps(self, bars: Sequence[Bar], area: Rect, names: float) -> None:
        look, days = self.look, self._pages[self.page].schedule.days
        window = Window(0, days)
        if len(self._pages[self.page].job.steps) > MOST_SLOTS:
            last = min(days, ceil(max(bar.end for bar in bars)) + _DAYS_AFTER)
            window = Window(floor(bars[0].start), last)
        lines, lanes = area.grid(1, len(bars)), area.trimmed(left=names, right=_SPARE_WIDTH)
        self._add_stripes(lines)
        self.add(scale(look, lanes, window)).spoken = ""
        x, style = area.right - 42, look.label(24, palette.DARK_BLUE)
        self.add(Label(tr("SPARE"), style, x, area.top - 24, width=100, height=30)).spoken = ""
        for index, (bar, line) in enumerate(zip(bars, lines, strict=True)):
            name = Rect(line.left + 56, line.top + 2, names - 76, line.height - 4)
            self.add(trade_icon(bar.step, line.left + 22, line.y, size=0.82))
            title = Label.within(name, job_text(bar.step.title), look.hand(33), Align.LEFT)
            self.add(title).spoken = _said(bar)
            lane = Rect.around(lanes.x, line.y, lanes.width, min(54, line.height - 10))
            self._add_bar(bar, lane, window, delay=0.15 + 0.04 * index)
            if bar.slack:
                self.add(
                    Label(decimal(bar.slack), style, x, line.y, width=100, height=30)
                ).spoken = ""

    def _add_stripes(self, lines: Sequence[Rect]) -> None:
        for line in lines[::2]:
            self.add(Fill(line.trimmed(left=-14, right=-8), palette.MANILA, 0.3))

    def _add_bar(self, bar: Bar, lane: Rect, window: Window, delay: float) -> None:
        if bar.slack:
            latest = round(bar.end + bar.slack, 4)
            ends = latest <= round(window.last, 4)
            self.add(slack_line(window.span(lane, bar.end, latest), ends=ends))
        if not bar.step.days:
            self.add(diamond(window.span(lane, bar.start, bar.end).left, lane.y, bar_colour(bar)))
            return
        area = window.span(lane, bar.start, bar.end, _SHORTEST_BAR)
        picture = self.add(paper("chip", area, tint=bar_colour(bar), shadow=None))
        picture.effect = Effect.WIPE
        self.motion.to(picture, 0.25, delay=delay, amount=1.0)
        if area.width > 24 + 20 * len(length := decimal(bar.step.days)):
            self.add(Label(length, self.look.loud(26), area.x, area.y, height=28)).spoken = ""
