"""One job's line of the results, with thumbnails of its building and its Gantt chart."""

from tasksorter.content.buildings import kind_of
from tasksorter.engine.geometry import Rect
from tasksorter.language import tr
from tasksorter.rules.relay.events import Activated
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.schedule import schedule
from tasksorter.ui import palette
from tasksorter.ui.layout import column, row, text
from tasksorter.ui.props.building import Building
from tasksorter.ui.props.papers import paper
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.ui.wording import clock_text, job_title
from tasksorter.views.relay.props import icon_figure
from tasksorter.views.relay.results.bars import Window, miniature
from tasksorter.views.relay.wording import multiplier_text

_THUMBNAIL = 132
_CHART = 52


def job_strip(view: View, done: Activated, whole: Job, area: Rect, open_chart: Command) -> Widget:
    strip = Widget(f"job/{done.index + 1}", area, open_chart, angle=(-1, 0.8, -0.5)[done.index % 3])
    look, strip.sound = view.look, None
    face, inside = strip.face, strip.box.trimmed(left=24, top=16, right=20, bottom=16)
    face.add(paper("index", strip.box))
    style = look.heading(26)
    verdict = "icons/tick", tr("Clean"), look.heading(26, palette.DARK_GREEN)
    if done.penalties:
        penalty = f"+{clock_text(done.penalty_ms // 1000)}"
        verdict = "icons/cross", penalty, look.heading(26, palette.DARK_RED)
    figures = row(
        icon_figure("icons/clock", clock_text(done.ms // 1000), style),
        icon_figure("icons/flame", multiplier_text(done.multiplier_percent), style),
        icon_figure(*verdict).weighted(1.3),
        gap=4,
    )
    title = text(job_title(done.job), look.hand(38), lines=1)
    column(title, figures, gap=6).draw(inside.trimmed(right=_THUMBNAIL - 10), face)
    photo = Rect.around(
        inside.right + 12 - _THUMBNAIL / 2, inside.y - 10, _THUMBNAIL, inside.height
    )
    building = face.add(Building(view, kind_of(done.job), photo, done.job.steps))
    building.stand(done.order, finished=True)
    thumbnail = Rect(photo.right + 8 - _CHART, inside.bottom + 14 - _CHART, _CHART, _CHART)
    chart = schedule(whole.steps, whole.final_links)
    face.add(paper("chip", thumbnail.grown(4), tint=palette.NOTE_YELLOW, shadow=0.3))
    face.add(miniature(chart.bars, thumbnail.grown(-7), Window(0, chart.days)))
    return strip
