"""Above the blueprint: the site's name, a lesson, warning or question, and the finish day."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr
from tasksorter.rules.sites.chart import Chart
from tasksorter.rules.sites.site import Site
from tasksorter.ui import palette
from tasksorter.ui.layout import column, on_paper, picture, row, text
from tasksorter.ui.props.papers import paper, star_row
from tasksorter.ui.view import View
from tasksorter.ui.wording import job_text, job_title
from tasksorter.views.sites.layout import SiteLayout
from tasksorter.views.sites.props import MISHAP_SPRITES

_SO_FAR = message("So far it ends on day {day}.")
_WHOLE = message("The plan ends on day {day}. You promised day {promised}.")


class Header(Node):
    def __init__(
        self, view: View, site: Site, layout: SiteLayout, kind: str, *, asking: bool
    ) -> None:
        super().__init__()
        self._site, self._motion = site, view.motion
        look = view.look
        name = column(
            text(kind.upper(), look.label(22, palette.DARK_RED), lines=1).sized(height=24),
            text(job_title(site), look.hand(44), lines=1, may_clip=True).sized(height=46),
            gap=0,
        )
        on_paper(name, "index", palette.WHITE, 24, 10).draw(layout.title, self)
        icon, words, tint = "icons/pencil", job_text(site.lesson), palette.NOTE_YELLOW
        if asking:
            icon = "props/pin-red"
            words = tr("There are crews enough for all. Pin each step that cannot be a day late.")
        elif mishap := site.mishap:
            icon, tint = MISHAP_SPRITES[mishap.kind], palette.NOTE_BLUE
            words = job_text(mishap.warning)
        words = words or tr("Give every step to a crew, and finish by the promised day.")
        memo = row(picture(icon, 60, 64), text(words, look.hand(30)), gap=12)
        on_paper(memo, "note", tint, 24, 9).draw(layout.memo, self)
        self.finish = self.add(Node())
        self._add_finish(view, layout.finish)

    def follow(self, chart: Chart, *, at_risk: bool) -> None:
        """Stars are shown for a whole plan, unless something may yet go wrong."""
        site = self._site
        shown = str(chart.days) if chart.bars and not chart.broken else "-"
        if shown != self._days.text:
            self._days.write(shown)
            self._motion.pop(self._days, 0.35)
        whole = len(chart.bars) == len(site.steps) and not chart.broken
        self.finish.spoken = ""
        if chart.bars and not chart.broken:
            words = _WHOLE if whole else _SO_FAR
            self.finish.spoken = tr(words, day=chart.days, promised=site.promised_days)
        late = chart.days > site.promised_days and not chart.broken
        self._paper.tint = (
            palette.NOTE_PINK if late else palette.NOTE_GREEN if whole else palette.PAPER
        )
        for index, star in enumerate(self._stars.children):
            earned = whole and not at_risk and index < site.stars_for(chart.days)
            if earned and not star.visible:
                self._motion.appear(star, delay=0.06 * index)
            star.visible = earned

    def _add_finish(self, view: View, area: Rect) -> None:
        look, site = view.look, self._site
        self._paper = self.finish.add(paper("chip", area.grown(3)))
        top, foot = area.trimmed(left=16, top=8, right=110, bottom=10).grid(1, 2)
        self.finish.add(Label.line(top, tr("FINISH DAY"), look.label(24), Align.LEFT))
        self._days = self.finish.add(
            Figure("", look.heading(62), area.right - 58, area.y, width=92)
        )
        self.finish.add(star_row(0, foot.left + 56, foot.y, 0.3))
        self._stars = self.finish.add(star_row(3, foot.left + 56, foot.y, 0.3))
        self.finish.add(Picture("sites/flag", foot.left + 138, foot.y + 13, size=0.6))
        style = look.heading(30, palette.DARK_GREEN)
        room = Rect(foot.left + 170, foot.top, 62, foot.height)
        self.finish.add(Label.line(room, str(site.promised_days), style))
