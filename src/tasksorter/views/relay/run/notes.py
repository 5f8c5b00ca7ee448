"""What the board has to say: what a step is, and why an order was wrong."""

from functools import partial

from tasksorter.content.relay import trade_names
from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.labels import Label, LiveLabel
from tasksorter.engine.motion import Motion
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.plurals import counted
from tasksorter.rules.relay.jobs import Job, Link, Step
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper
from tasksorter.views.relay.props import trade_icon
from tasksorter.views.relay.run import feel
from tasksorter.views.relay.wording import tidy

_SHORT_TITLE = 40
NOTE_SIZE = 746, 200


def _short(step: Step) -> str:
    title = tidy(step.title)
    return title if len(title) <= _SHORT_TITLE else f"{title[:_SHORT_TITLE].rstrip()}…"


class StepCard(Node):
    """Describes one step at a time. All of them are set beforehand, so showing one is free."""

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
        page, title, description = Node(), tidy(step.title), tidy(step.description)
        if len(title) > _SHORT_TITLE:
            text = f"{title}: {description}" if description else title
            page.add(Label.within(area, text, look.hand(32), Align.LEFT))
            return page
        top = area.trimmed(bottom=area.height - 36) if description else area
        facts = (trade_names().get(step.trade), counted(step.days, "day"))
        text = " · ".join(filter(None, facts)).upper()
        label = Label.line(
            top.trimmed(left=top.width - 400), text, look.label(22, palette.DARK_RED), Align.RIGHT
        )
        page.add(label)
        page.add(trade_icon(step, top.right - label.block.width - 28, top.y, size=0.68))
        page.add(
            Label.line(
                top.trimmed(right=label.block.width + 60),
                title,
                look.heading(28 if description else 40),
            )
        )
        if description:
            page.add(Label.within(area.trimmed(top=38), description, look.hand(33), Align.LEFT))
        return page


class ReasonNote(Node):
    """Its words are written over in place, so a wrong order takes no room in the atlas."""

    def __init__(self, look: Look, motion: Motion, job: Job, size: Point) -> None:
        slim = size[1] < NOTE_SIZE[1]
        super().__init__(angle=-0.4 if slim else -1)
        self._motion, self._job = motion, job
        self.box = box = Rect.around(0, 0, *size)
        self.add(paper("note", box, tint=palette.NOTE_PINK, shadow=1.2))
        if slim:
            words = box.trimmed(left=24, top=12, right=34, bottom=10)
            order, why = words.trimmed(bottom=words.height - 36), words.trimmed(top=36)
        else:
            self.add(Picture("props/pin-red", 0, box.top + 8, shadow=0.5))
            self.add(Picture("icons/cross", box.left + 62, 0, size=1.1))
            words = box.trimmed(left=116, top=28, right=36, bottom=18)
            order, why = words.trimmed(bottom=80), words.trimmed(top=74)
        heading = look.heading(29, palette.DARK_RED)
        self._order = self.add(LiveLabel(order, heading, align=Align.LEFT))
        self._why = self.add(LiveLabel(why, look.hand(34), align=Align.LEFT))
        self.visible = False

    def explain(self, link: Link, delay: float = 0) -> None:
        before, after = (_short(self._job.step(step)) for step in (link.before, link.after))
        order = f"“{before}” must come before “{after}”"
        self._motion.after(delay + feel.WRITING, partial(self._order.write, order))
        self._motion.after(delay + feel.WRITING * 2, partial(self._why.write, tidy(link.why)))

    def pin_at(self, spot: Point) -> None:
        if self.visible:
            self._motion.to(self, 0.22, x=spot[0], y=spot[1])
        else:
            self.visible = True
            self.move_to(*spot)
