"""Relay's results screen. The run was saved before it opens."""

from dataclasses import replace
from functools import partial

from tasksorter.content.relay import relay_levels
from tasksorter.engine.geometry import Rect
from tasksorter.language import tr
from tasksorter.rules.relay.events import Activated
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.parts import job_part, part_count
from tasksorter.ui.builders_results import BUILDERS_TALL, BUILDERS_WIDE, BuildersResultsView
from tasksorter.ui.context import Context
from tasksorter.ui.routes import Classroom, OwnJobs, PlayWork, Route
from tasksorter.views.relay import routes
from tasksorter.views.relay.props import allow_clipping
from tasksorter.views.relay.results.gantt import GanttSheet
from tasksorter.views.relay.results.job_strip import job_strip
from tasksorter.views.relay.results.report import relay_report

_STRIPS = 3


class RelayResultsView(BuildersResultsView):
    def __init__(self, context: Context, route: routes.RelayResults) -> None:
        super().__init__(context)
        self._route, self.way_back = route, routes.list_of(route.played)
        self._outcome = route.run.outcome()
        self._may_clip = route.settlement is None  # its jobs came from a file
        self._charted = [self._whole(done) for done in self._outcome.jobs]

    def _whole(self, done: Activated) -> Job:
        """The player's own job that this is a part of, or else its steps in the order played."""
        job_id, _, part = done.job.id.partition("/")
        if part and (own := self.core.library.jobs.get(job_id)):
            parts = (job_part(own, n) for n in range(1, part_count(own) + 1) if str(n) == part)
            if any(each.steps == done.job.steps for each in parts):
                return own
        return replace(done.job, steps=tuple(map(done.job.step, done.order)))

    def build(self) -> None:
        layout, settlement = self.stage.pick(BUILDERS_WIDE, BUILDERS_TALL), self._route.settlement
        pair, sequence = self.begin(layout, self.core.profile.gear), self.sequence
        self._add_jobs(layout.details)
        self.add(layout.report.put(relay_report(self.look, self._route, sequence)))
        if self._outcome.finished:
            self.celebrate(pair)
        self.pay(settlement, layout)
        again, listed = routes.again(self._route.played), self.way_back
        back = tr("Jobs") if isinstance(listed, OwnJobs) else tr("Levels"), listed
        self.add_buttons(layout, self._following(), (tr("AGAIN"), tr("Retry"), again), back)
        if not self.arriving:
            sequence.skip()

    def _add_jobs(self, area: Rect) -> None:
        """Only the first three have a strip. The chart has a page for every job."""
        jobs, cells = self._outcome.jobs[:_STRIPS], area.grid(1, _STRIPS, 22)
        for done, cell in zip(jobs, cells[_STRIPS - len(jobs) :], strict=True):
            whole, open_chart = self._charted[done.index], partial(self._open_chart, done.index)
            strip = self.add(job_strip(self, done, whole, cell, open_chart))
            if self._may_clip:
                allow_clipping(strip)
            self.sequence.reveal(strip, gap=0.12, sound="place", pitch=done.index)

    def _open_chart(self, index: int) -> None:
        self.nav.open(GanttSheet(self.context, self._charted, index, may_clip=self._may_clip))

    def _following(self) -> tuple[str, Route] | None:
        """The next level, or the next part of a long job."""
        match self._route.played:
            case PlayWork():
                return tr("Class"), Classroom()
            case routes.PlayLevel(level) if self._route.settlement and level < len(relay_levels()):
                return tr("LEVEL {number}", number=level + 1), routes.PlayLevel(level + 1)
            case routes.PlayOwnJob(job, part) if part < part_count(self.core.library.jobs[job]):
                return tr("PART {number}", number=part + 1), routes.PlayOwnJob(job, part + 1)
        return None
