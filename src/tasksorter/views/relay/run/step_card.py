"""The card that describes a step."""

from tasksorter.content.relay import trade_names
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr_content
from tasksorter.rules.relay.jobs import Job, Step
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper
from tasksorter.ui.wording import days_text
from tasksorter.views.relay.props import trade_icon
from tasksorter.views.relay.wording import job_text


class StepCard(Node):
    """Describes one step at a time. Every page is made at the start, so play draws no text."""

    def __init__(self, look: Look, job: Job, area: Rect) -> None:
        super().__init__(area.x, area.y, angle=-0.4)
        box = Rect.around(0, 0, area.width, area.height)
        self.add(paper("index", box))
        inside = box.trimmed(left=28, top=14, right=28, bottom=12)
        self._pages = {step.id: self.add(self._page(look, step, inside)) for step in job.steps}
        self.describe(job.steps[0].id)

    def describe(self, step: str) -> None:
        for each, page in self._pages.items():
            page.visible = each == step

    def _page(self, look: Look, step: Step, area: Rect) -> Node:
        page, title, description = Node(), job_text(step.title), job_text(step.description)
        top = area.trimmed(bottom=area.height - 36) if description else area
        trade = tr_content(trade_names().get(step.trade, ""))
        facts = " · ".join(filter(None, (trade, days_text(step.days))))
        corner, style = top.trimmed(left=top.width - 440), look.label(22, palette.DARK_RED)
        figures = Label.line(corner, facts.upper(), style, Align.RIGHT)
        taken, style = figures.block.width, look.heading(28 if description else 40)
        heading = Label.line(top.trimmed(right=taken + 60), title, style)
        if heading.block.clipped:  # a very long title gets the whole card
            whole = f"{title}: {description}" if description else title
            return Label.within(area, whole, look.hand(32), Align.LEFT)
        page.add(heading)
        page.add(figures)
        page.add(trade_icon(step, top.right - taken - 28, top.y, size=0.68))
        if description:
            page.add(Label.within(area.trimmed(top=38), description, look.hand(33), Align.LEFT))
        return page
