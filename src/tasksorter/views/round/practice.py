"""The missed cards again, with no clock or score, and each reason on show until a press."""

from collections.abc import Iterable
from functools import partial

from tasksorter.app.sorting_run import SortingRun
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Input
from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr, tr_content
from tasksorter.rules.events import Dealt, Event, Judged
from tasksorter.rules.modes import start_practice
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.ui import feel, palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.props.papers import paper
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Ticket
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.round.companions import RoundCompanions
from tasksorter.views.round.layout import round_layout
from tasksorter.views.round.sorting_view import Presenter, SortingView
from tasksorter.views.round.timer import Timer

_LEAD_IN_MS = 400


class PracticeView(SortingView):
    tune = "menu"

    def __init__(self, context: Context, route: routes.Practice) -> None:
        run = SortingRun(
            start_practice(route.cards, context.core.catalogue.tuning),
            context.core.clock(_LEAD_IN_MS),
        )
        super().__init__(context, run, tr("PRACTICE"), again=route, out=route.then)
        self.way_back = route.then
        self._reading: Judged | None = None  # the next card stays in the deck meanwhile

    def build_surroundings(self) -> list[Presenter]:
        layout, round_ = round_layout(self.stage), self.run.round
        self._note = self.add(ReasonNote(self, layout.reason))
        return [
            self.add(layout.timer.put(Timer(self, round_))),
            self.add(layout.companions.put(RoundCompanions(self, round_, self.core.profile.gear))),
        ]

    def build_overlays(self) -> list[Presenter]:
        self._next = self._add_ticket("next", tr("NEXT"), self._deal_next, "orange")
        self._done = self._add_ticket(
            "done", tr("DONE"), lambda: self.nav.go(self.way_back), "green"
        )
        if self._reading:
            self.table.put_back()
            self._explain(self._reading)
        else:
            self.table.rack.mark_miss(None)
        return []

    def present(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, Judged):
                self._explain(event)
            if not (self._reading and isinstance(event, Dealt)):
                super().present([event])

    def on_end(self) -> None:
        """Nothing to do: `_explain` has shown the DONE button."""

    def handle(self, event: Input) -> bool:
        return self.focus.handle(event) if self._reading else super().handle(event)

    def _add_ticket(self, key: str, text: str, on_press: Command, colour: str) -> Ticket:
        area = Rect.around(*self.table.layout.centre, 480, 170)
        ticket = self.add(Ticket(self.look, key, text, area, on_press, colour=colour))
        ticket.visible = False
        return ticket

    def _explain(self, judged: Judged) -> None:
        self._reading, finished = judged, self.run.round.finished
        self._note.show(judged)
        ticket = self._done if finished else self._next
        ticket.visible = self.shows_focus = True
        self.stop_disc.visible = not finished
        self.focus.move_to(ticket, quietly=True)
        ticket.enabled = False  # the press that sorted may come twice
        self.motion.appear(ticket, delay=feel.SLOWEST_FLIGHT)
        self.motion.after(feel.DOUBLE_PRESS, partial(setattr, ticket, "enabled", True))

    def _deal_next(self) -> None:
        if hand := self.run.round.hand:
            self._reading = None
            self._note.visible = self._next.visible = self.shows_focus = False
            self.table.rack.mark_miss(None)
            self.present([Dealt(self.run.round.now_ms, hand)])


class ReasonNote(Node):
    """The card just sorted, its tray, and why."""

    def __init__(self, view: View, area: Rect) -> None:
        super().__init__(area.x, area.y, angle=1.5)
        self._motion = view.motion
        look, box = view.look, Rect.around(0, 0, area.width, area.height)
        inside = box.trimmed(left=30, top=30, right=36, bottom=24)
        self._paper = self.add(paper("note", box, shadow=0.9))
        self.add(Picture("props/pin-red", 0, box.top + 8, shadow=0.5))
        at = inside.left + 24, inside.top + 24
        self._mark = self.add(Picture("icons/tick", *at, size=0.8, also=("icons/cross",)))
        heading = Rect(inside.left + 62, inside.top, inside.width - 62, 48)
        self._tray = self.add(LiveLabel(heading, look.heading(36), align=Align.LEFT))
        words = inside.trimmed(top=56)
        split = words.height * 0.36
        card, why = words.trimmed(bottom=words.height - split), words.trimmed(top=split + 6)
        self._card = self.add(LiveLabel(card, look.hand(30, palette.DARK_BLUE), align=Align.LEFT))
        self._why = self.add(LiveLabel(why, look.hand(34), align=Align.LEFT))
        self.visible = False

    def show(self, judged: Judged) -> None:
        card, tray = judged.hand.card, tr(TRAY_NAMES[judged.hand.right_tray])
        self._paper.tint = palette.NOTE_GREEN if judged.right else palette.NOTE_YELLOW
        self._mark.show("icons/tick" if judged.right else "icons/cross")
        self._tray.write(tray if judged.right else tr("It's {tray}", tray=tray))
        self._card.write(tr_content(card.text))
        self._why.write(tr_content(card.why))
        self.visible = True
        self._motion.appear(self)
