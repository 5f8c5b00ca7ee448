"""The sheets that open over a site: what has gone wrong, and the answer to the question."""

from tasksorter.language import message, tr
from tasksorter.rules.sites.events import Answered, MishapStruck
from tasksorter.rules.sites.site import MishapKind, Site
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, column, pinned, row, ruled, text, ticket
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.wording import job_text
from tasksorter.views.sites.props import MISHAP_SPRITES
from tasksorter.views.sites.wording import titles

_MISHAPS = {
    MishapKind.RAIN: message("Rain!"),
    MishapKind.DELIVERY: message("Late delivery"),
    MishapKind.INSPECTION: message("Failed inspection"),
}


class MishapSheet(Sheet):
    colour = palette.DARK_RED
    width = 1200
    first_focus = "got-it"

    def __init__(self, context: Context, site: Site, struck: MishapStruck) -> None:
        super().__init__(context)
        self._site, self._struck = site, struck

    def heading(self) -> str:
        return tr(_MISHAPS[self._struck.mishap.kind])

    def body(self) -> Part:
        look, mishap = self.look, self._struck.mishap
        was, now = self._struck.before.days, self._struck.after.days
        if now > was:
            cost = tr("The finish slips from day {was} to day {now}.", was=was, now=now)
        else:
            cost = tr("You had days to spare, so you still finish on day {now}.", now=now)
        words = column(
            text(job_text(mishap.news), look.hand(46), may_clip=not self._site.number, lines=5),
            ruled(text(cost, look.hand(40, palette.DARK_RED if now > was else palette.DARK_GREEN))),
            text(tr("You can move any step that has not started."), look.hand(34)),
            gap=12,
        )
        return column(
            row(pinned(MISHAP_SPRITES[mishap.kind], palette.NOTE_BLUE), words, gap=40),
            ticket(look, "got-it", tr("GOT IT"), self.close, colour="green", width=430),
        )


class AnswerSheet(Sheet):
    width = 1300
    first_focus = "got-it"

    def __init__(self, context: Context, site: Site, answered: Answered) -> None:
        super().__init__(context)
        self._site, self._answered = site, answered
        self.colour = palette.DARK_GREEN if answered.right else palette.DARK_RED

    def heading(self) -> str:
        return tr("That's the critical path") if self._answered.right else tr("Not quite")

    def body(self) -> Part:
        look, site, answered = self.look, self._site, self._answered
        lines = [tr("The critical steps are on the longest chain. Delay one, and the job is late.")]
        if answered.missed:
            lines.append(tr("Also critical: {steps}.", steps=titles(site, answered.missed)))
        if answered.extra:
            lines.append(tr("With days to spare: {steps}.", steps=titles(site, answered.extra)))
        first, *rest = (text(line, look.hand(38), lines=5, may_clip=True) for line in lines)
        icon = pinned("relay/big-tick" if answered.right else "sites/emblem")
        return column(
            row(icon, column(first, *map(ruled, rest), gap=12), gap=40),
            ticket(look, "got-it", tr("PLAN IT"), self.close, colour="green", width=430),
        )
