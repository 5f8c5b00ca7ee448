"""One job's line of the results, with a thumbnail of its Gantt chart."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Fill, Picture
from tasksorter.rules.relay.events import Activated
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.ui.wording import clock_text
from tasksorter.views.relay.results.gantt import bar_colour, span
from tasksorter.views.relay.wording import tidy, times

_THUMBNAIL = 110
_TILTS = (-1, 0.8, -0.5)


class JobStrip(Widget):
    def __init__(self, look: Look, done: Activated, area: Rect, open_chart: Command) -> None:
        super().__init__(f"Job {done.index + 1}", area, open_chart, angle=_TILTS[done.index % 3])
        self.sound = None
        face, inside = self.face, self.box.trimmed(left=24, top=16, right=20, bottom=16)
        face.add(paper("index", self.box))
        words = inside.trimmed(right=_THUMBNAIL + 18)
        title, figures = words.grid(1, 2)
        face.add(Label.line(title, tidy(done.job.title), look.hand(38)))
        facts = (
            ("icons/clock", clock_text(done.ms // 1000), palette.INK),
            ("icons/flame", times(done.multiplier_percent), palette.INK),
            ("icons/cross", f"+{clock_text(done.penalty_ms // 1000)}", palette.DARK_RED)
            if done.penalties
            else ("icons/tick", "Clean", palette.DARK_GREEN),
        )
        for (icon, text, colour), cell in zip(facts, figures.grid(3, 1), strict=True):
            face.add(Picture(icon, cell.left + 17, cell.y, size=0.54))
            face.add(Label.line(cell.trimmed(left=38, right=4), text, look.heading(26, colour)))
        self._add_thumbnail(done, inside.trimmed(left=inside.width - _THUMBNAIL))

    def _add_thumbnail(self, done: Activated, area: Rect) -> None:
        schedule = done.schedule
        self.face.add(paper("chip", area.grown(4), tint=palette.NOTE_YELLOW, shadow=0.3))
        rows = area.grown(-12).grid(1, len(schedule.bars), 1.5)
        for bar, row in zip(schedule.bars, rows, strict=True):
            self.face.add(Fill(span(row, bar.start, bar.end, schedule.days, 4), bar_colour(bar), 1))
