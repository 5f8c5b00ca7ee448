"""A strip that says why a card was missed, until the next is sorted."""

from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.language import tr
from tasksorter.rules.crunch.desk import Desk
from tasksorter.rules.events import Event, Judged
from tasksorter.ui import palette
from tasksorter.ui.props.papers import paper
from tasksorter.ui.view import View
from tasksorter.views.crunch.layout import desk_layout
from tasksorter.views.crunch.wording import miss_text


class ReasonStrip(Node):
    def __init__(self, view: View, desk: Desk) -> None:
        super().__init__()
        self._desk, self.visible = desk, False
        area = desk_layout(view.stage).reason
        self.add(paper("chip", area, tint=palette.NOTE_PINK))
        self.words = self.add(LiveLabel(area.grown(-12), view.look.hand(32), lines=1))
        self.words.may_clip = True

    def show(self, event: Event) -> None:
        if isinstance(event, Judged):
            self.visible = not event.right
            if self.visible:
                why, task = miss_text(self._desk.day.sorted[-1]), event.hand.card.id
                is_crisis = any(card.crisis and card.id == task for card in self._desk.calendar)
                self.words.write(tr("{why} Now it is a crisis!", why=why) if is_crisis else why)
