"""The jobs that the player has imported. A long one is played a part at a time."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr, tr_n
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.parts import part_count
from tasksorter.rules.relay.schedule import schedule
from tasksorter.rules.sites.imported import site_count
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    cell,
    column,
    disc,
    on_paper,
    picture,
    row,
    ruled,
    space,
    text,
)
from tasksorter.ui.props.characters import foreman
from tasksorter.ui.props.papers import page, page_body, paper
from tasksorter.ui.props.sample_table import sample_table
from tasksorter.ui.routes import OwnJobs, RelayMenu
from tasksorter.ui.shelf import A_PAGE, ShelfView
from tasksorter.ui.widgets.widget import Widget
from tasksorter.ui.wording import clock_text, job_text, shortened
from tasksorter.views.relay import routes
from tasksorter.views.relay.own_site import OwnSiteSheet
from tasksorter.views.relay.results.bars import Window, miniature
from tasksorter.views.relay.results.gantt import GanttSheet

_SAMPLE_HEIGHT = 280


class OwnJobsView(ShelfView[Job]):
    way_back = RelayMenu()
    here = OwnJobs()
    removal = (
        message("Remove this job?"),
        message("“{name}” will be deleted, with any changes that you made to it."),
        "steps/plans",
    )

    def __init__(self, context: Context, route: OwnJobs) -> None:
        super().__init__(context, route.job_id, context.core.player.remove_job)
        self._parts = {route.job_id: route.part}

    def items(self) -> list[Job]:
        return sorted(self.core.library.jobs.values(), key=lambda job: job.title.casefold())

    def build(self) -> None:
        """The page is as long as its jobs. The example and the hero take the room that is left."""
        look, room = self.look, self.stage.pick(Rect(440, 70, 1400, 940), Rect(56, 210, 968, 1510))
        jobs = [self._job(job) for job in self.paginate(self.items(), A_PAGE)]
        add = button(look, "add", tr("Add a job"), self.bring, icon="icons/plus", angle=-1)
        foot = row(self.pager(), bool(jobs) and space(), add.sized(380))
        body = column(
            *([jobs[0], *map(ruled, jobs[1:])] if jobs else [self._no_jobs()]), foot, gap=10
        )
        inside = page_body(room)
        area = room.trimmed(bottom=max(0, inside.height - body.height_at(inside.width)))
        self.add(page(look, tr("My jobs"), area, palette.DARK_GREEN))
        self.lay_out(body, page_body(area))
        left = room.trimmed(top=area.height + 40)
        if left.height >= _SAMPLE_HEIGHT:
            self.add(
                self._sample(Rect.around(room.x, left.top + 156, min(1000, room.width - 40), 270))
            )
            left = left.trimmed(top=_SAMPLE_HEIGHT + 40)
        if not self.stage.tall or left.height > 260:
            x, y, size = self.stage.pick((230, 900, 0.9), (540, 1660, round(left.height / 620, 2)))
            self.add(Picture("props/shelf", x, y, size=size, shadow=1))
            self.add(foreman(self, x - 8, y - 4, size))
        self.back_button(tr("Menu"))

    def _no_jobs(self) -> Part:
        examples = (picture(f"jobs/{name}", 190, 260) for name in ("deck", "house", "cafe"))
        nothing = text(tr("No jobs of your own yet"), self.look.hand(48), Align.CENTRE)
        return column(row(*examples), nothing, gap=8)

    def _sample(self, area: Rect) -> Node:
        table = (
            (tr("Task"), tr("Days"), tr("Predecessors")),
            (tr("Dig out the base"), "2", ""),
            (tr("Pour the slab"), "1", "1"),
            (tr("Frame the walls"), "3", "2"),
        )
        return sample_table(self.look, area, table)

    def _job(self, job: Job) -> Part:
        look, part = self.look, min(self._parts.get(job.id, 1), part_count(job))
        title = text(job_text(job.title), look.hand(44), lines=2, may_clip=True).sized(height=84)
        size = tr_n("{count} STEP", "{count} STEPS", len(job.steps))
        if best := self.core.player.job_bests.of(job.id, part):
            time = clock_text(best.ms // 1000)
            size = tr("{steps} · BEST {score} · {time}", steps=size, score=best.score, time=time)
        about = column(title, text(size, look.label(24, palette.DARK_RED), lines=2), gap=0)
        play = partial(self.nav.go, routes.PlayOwnJob(job.id, part))
        plan = partial(self._offer_site, job)
        named = shortened(job_text(job.title), 60)
        controls = row(
            space(),
            part_count(job) > 1 and self._part_chooser(job, part),
            button(
                look,
                f"play/{job.id}",
                tr("Play"),
                play,
                name=tr("Play {name}", name=named),
                tint=palette.YELLOW,
            ).sized(170),
            site_count(job) > 0
            and button(
                look,
                f"plan/{job.id}",
                tr("Plan"),
                plan,
                name=tr("Plan {name}", name=named),
                tint=palette.NOTE_BLUE,
            ).sized(170),
            self.remove_button(job),
        )
        described = row(cell(partial(self._chart_button, job), 124, 160), about)
        return row(described, controls.sized(810 if part_count(job) > 1 else 500), fold_below=1000)

    def _offer_site(self, job: Job) -> None:
        self.nav.open(OwnSiteSheet(self.context, job))

    def _chart_button(self, job: Job, area: Rect) -> Widget:
        """The job's chart in miniature, which opens it."""

        def open_chart() -> None:
            self.nav.open(GanttSheet(self.context, [job], may_clip=True, changed=False))

        name = tr("Chart of {name}", name=shortened(job_text(job.title), 60))
        made = Widget(f"chart/{job.id}", area.grown(-4), open_chart, angle=-2, name=name)
        made.face.add(paper("chip", made.box, tint=palette.NOTE_YELLOW, shadow=0.3))
        chart, lanes = schedule(job.steps, job.links), made.box.grown(-14)
        made.face.add(miniature(chart.bars, lanes.trimmed(bottom=28), Window(0, chart.days)))
        caption = lanes.trimmed(top=lanes.height - 28)
        made.face.add(Label.line(caption, tr("CHART"), self.look.label(24), Align.CENTRE))
        return made

    def _part_chooser(self, job: Job, part: int) -> Part:
        parts, look = part_count(job), self.look
        back, on = (partial(self._choose, job, (part - 1 + step) % parts + 1) for step in (-1, 1))
        words = tr("PART\n{part}/{parts}", part=part, parts=parts)
        label = text(words, look.label(26), Align.CENTRE).sized(height=70)
        return row(
            disc(f"previous/{job.id}", tr("Previous part"), "icons/left", back, silent=True),
            column(on_paper(label, "tape", palette.WHITE, 12, 6)),
            disc(f"next/{job.id}", tr("Next part"), "icons/right", on, silent=True),
            gap=0,
        ).sized(310)

    def _choose(self, job: Job, part: int) -> None:
        self._parts[job.id] = part
        self.feedback.play("toggle")
        self.refresh()
