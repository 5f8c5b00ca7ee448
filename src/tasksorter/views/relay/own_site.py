"""Asks how an imported job is to be played in Site Manager: which part, and with how many crews."""

from tasksorter.language import message, tr, tr_n
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.sites.defects import MOST_CREWS
from tasksorter.rules.sites.imported import site_count
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    choices,
    column,
    headed_text,
    picture,
    row,
    ruled,
    text,
    ticket,
)
from tasksorter.ui.paged import Paged
from tasksorter.ui.routes import PlayOwnSite
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.wording import job_text


class OwnSiteSheet(Paged, Sheet):
    title = message("Site Manager")
    width = 1200
    first_focus = "start"

    def __init__(self, context: Context, job: Job) -> None:
        super().__init__(context)
        self._job, self.pages, self._crews = job, site_count(job), 2

    def body(self) -> Part:
        look = self.look
        words = tr("Find its critical steps, and then plan it on the chart. It pays no coins.")
        about = headed_text(look, job_text(self._job.title), words, may_clip=True)
        crews = {n: tr_n("{count} crew", "{count} crews", n) for n in range(2, MOST_CREWS + 1)}
        part = text(tr("A long job is planned a part at a time."), look.hand(36))
        return column(
            row(picture("sites/emblem", 170, 260), about, gap=30),
            ruled(choices(look, "crews", crews, self._crews, self._choose_crews), gap=20),
            self.pages > 1 and row(part, self.pager()),
            ticket(look, "start", tr("Start"), self._start, colour="green", width=430),
        )

    def _choose_crews(self, crews: int) -> None:
        self._crews = crews
        self.refresh()

    def _start(self) -> None:
        self.nav.go(PlayOwnSite(self._job.id, self.page + 1, self._crews))
