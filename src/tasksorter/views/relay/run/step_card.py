"""The card that gives a step's title, trade and days."""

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
from tasksorter.ui.wording import days_text, job_text
from tasksorter.views.relay.props import trade_icon


class StepCard(Node):
    """Shows one step at a time. Every page is made at the start, so play draws no text."""

    def __init__(self, look: Look, job: Job, area: Rect) -> None:
        super().__init__(area.x, area.y, angle=-0.4)
        box = Rect.around(0, 0, area.width, area.height)
        self.add(paper("index", box))
        inside = box.trimmed(left=28, top=18, right=28, bottom=12)
        self._pages = {step.id: self.add(self._page(look, step, inside)) for step in job.steps}
        self.describe(job.steps[0].id)

    def describe(self, step: str) -> None:
        for each, page in self._pages.items():
            page.visible = each == step

    def _page(self, look: Look, step: Step, area: Rect) -> Node:
        page, title = Node(), job_text(step.title)
        trade = tr_content(trade_names().get(step.trade, ""))
        facts = " · ".join(filter(None, (trade, days_text(step.days))))
        heading = Label.line(area.trimmed(left=76, bottom=36), title, look.heading(38))
        if heading.block.clipped:  # a very long title gets the whole card
            return Label.within(area, title, look.hand(32), Align.LEFT)
        below = area.trimmed(left=76, top=area.height - 36)
        page.add(heading)
        page.add(Label.line(below, facts.upper(), look.label(24, palette.DARK_RED)))
        page.add(trade_icon(step, area.left + 28, area.y, size=1.1))
        return page
