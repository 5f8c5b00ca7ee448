"""The trainer's own jobs: play one part by part, remove it, or bring another."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Dropped, Input
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.plurals import counted
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.parts import part_count
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.papers import fitted, page, page_body, paper, rule
from tasksorter.ui.props.sample_table import sample_table
from tasksorter.ui.routes import Bring, OwnJobs, RelayMenu
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Button, Disc
from tasksorter.views.relay import routes
from tasksorter.views.relay.props import foreman, job_sprite
from tasksorter.views.relay.wording import tidy

_ROWS = 4
_LONGEST_NAME = 60
_SAMPLE = (
    ("Task", "Days", "Predecessors"),
    ("Dig out the base", "2", ""),
    ("Pour the slab", "1", "1"),
    ("Frame the walls", "3", "2"),
)


class OwnJobsView(Paged, View):
    def __init__(self, context: Context, route: OwnJobs) -> None:
        super().__init__(context)
        self.core.library.refresh()
        self._parts = {route.job_id: route.part}
        ids = [job.id for job in self._jobs]
        index = ids.index(route.job_id) if route.job_id in ids else 0
        self.page = index // _ROWS
        self.first_focus = f"Play {ids[index]}" if ids else "Add a job"

    @property
    def _jobs(self) -> list[Job]:
        return sorted(self.core.library.jobs.values(), key=lambda job: job.title.casefold())

    def build(self) -> None:
        area = self.stage.pick(Rect(440, 70, 1400, 940), Rect(56, 210, 968, 1510))
        if not self.stage.tall:
            self.add(Picture("props/shelf", 230, 900, size=0.9, shadow=1))
            self.add(foreman(self, 222, 896, 0.9))
        self.add(page(self.look, "My jobs", area, palette.DARK_GREEN))
        body = page_body(area)
        jobs = self.paginate(self._jobs, _ROWS)
        rows = body.trimmed(bottom=110)
        for job, row in zip(jobs, rows.grid(1, _ROWS), strict=False):
            self._add_row(job, row)
        if len(jobs) <= _ROWS // 2:
            below = rows.trimmed(top=rows.height / 2)
            sample = Rect.around(below.x, below.y + 8, min(1000, below.width), 290)
            self.add(sample_table(self.look, sample, _SAMPLE))
        if not jobs:
            above = rows.trimmed(bottom=rows.height / 2)
            self.add(fitted("steps/plans", above.trimmed(bottom=80), largest=1.8))
            self.add(Label("No jobs of your own yet", self.look.hand(54), rows.x, rows.y - 40))
        self.add_pager(body.right - 220, body.bottom - 40)
        bring = partial(self.nav.go, Bring(then=OwnJobs()))
        left = body.left if jobs else body.x - 190
        button = Rect(left, body.bottom - 90, 380, 96)
        self.add(
            Button(self.look, "Add a job", "Add a job", button, bring, icon="icons/plus", angle=-1)
        )
        self.corner_button(
            "back", "icons/back", partial(self.nav.go, RelayMenu()), name=tr("Menu")
        ).sound = None

    def handle(self, event: Input) -> bool:
        if isinstance(event, Dropped) and event.paths:
            self.nav.go(Bring(event.paths, OwnJobs()))
            return True
        return super().handle(event)

    def _add_row(self, job: Job, row: Rect) -> None:
        look = self.look
        about, controls = self.stage.pick(
            (row.trimmed(right=650), row.trimmed(left=row.width - 630)),
            (
                row.trimmed(bottom=130),
                row.trimmed(top=row.height - 130, left=row.width - 690, bottom=14),
            ),
        )
        self.add(rule(row.left, row.right, row.bottom))
        self.add(
            fitted(job_sprite(job), Rect.around(about.left + 80, about.y, 160, 124), shadow=0.4)
        )
        words = Rect(about.left + 184, about.y - 64, about.width - 184, 128)
        title = Label.within(words.trimmed(bottom=38), tidy(job.title), look.hand(44), Align.LEFT)
        self.add(title).may_clip = True
        size = counted(len(job.steps), "step").upper()
        self.add(Label.line(words.trimmed(top=94), size, look.label(24, palette.DARK_RED)))
        part = min(self._parts.get(job.id, 1), part_count(job))
        if part_count(job) > 1:
            self.add(self._part_chooser(job, part, controls.left + 160, controls.y))
        play = partial(self.nav.go, routes.PlayOwnJob(job.id, part))
        area = Rect.around(controls.right - 190, controls.y, 190, 88)
        self.add(Button(look, f"Play {job.id}", "Play", area, play, tint=palette.YELLOW))
        ask = partial(self._ask_to_remove, job)
        self.add(
            Disc(
                f"Remove {job.id}",
                f"Remove {job.id}",
                "icons/bin",
                controls.right - 40,
                controls.y,
                ask,
                size=0.85,
            )
        )

    def _part_chooser(self, job: Job, part: int, x: float, y: float) -> Node:
        chooser, parts = Node(x, y), part_count(job)
        chooser.add(paper("tape", Rect.around(0, 0, 200, 84), shadow=0.3))
        chooser.add(
            Label.within(Rect.around(0, 0, 150, 70), f"PART\n{part}/{parts}", self.look.label(26))
        )
        for name, icon, step in (("Previous", "icons/left", -1), ("Next", "icons/right", 1)):
            choose = partial(self._choose_part, job, (part - 1 + step) % parts + 1)
            disc = Disc(
                f"{name} part of {job.id}",
                f"{name} part of {job.id}",
                icon,
                118 * step,
                0,
                choose,
                size=0.8,
            )
            chooser.add(disc).sound = "toggle"
        return chooser

    def _choose_part(self, job: Job, part: int) -> None:
        self._parts[job.id] = part
        self.refresh()

    def _ask_to_remove(self, job: Job) -> None:
        name = tidy(job.title)
        name = name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
        text = f"“{name}” will be deleted, with any changes that you made to it."
        remove = partial(self._remove, job)
        self.nav.open(
            Dialog(
                self.context,
                "Remove this job?",
                text,
                "Remove",
                remove,
                dangerous=True,
                may_clip=True,
                picture="steps/plans",
            )
        )

    def _remove(self, job: Job) -> None:
        try:
            self.core.library.remove_job(job.id)
        except GameError as error:
            self.feedback.toast(f"The job was not removed: {error}.")
        else:
            self.feedback.play("delete")
        self.refresh()
