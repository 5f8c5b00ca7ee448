"""The table of Practice and Training: no clock or score, and each card's reason on show."""

from collections.abc import Iterable
from functools import partial

from tasksorter.app.sorting_run import SortingRun
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Input
from tasksorter.language import tr
from tasksorter.rules.drills import Drill, Practice
from tasksorter.rules.events import Dealt, Event, Judged
from tasksorter.rules.learner import PRACTICE
from tasksorter.ui import feel, routes
from tasksorter.ui.context import Context
from tasksorter.ui.reading import words_of
from tasksorter.ui.widgets.buttons import Ticket
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.views.round.companions import RoundCompanions
from tasksorter.views.round.layout import round_layout
from tasksorter.views.round.reasons import ReasonNote, TrapNote
from tasksorter.views.round.sorting_view import Presenter, SortingView
from tasksorter.views.round.timer import Timer

_LEAD_IN_MS = 400


class DrillView(SortingView):
    """A miss keeps the next card in the deck until a press."""

    tune = "menu"
    takes_prompts = True
    waits_after_right = True

    def __init__(
        self, context: Context, drill: Drill, title: str, again: routes.Route, out: routes.Route
    ) -> None:
        run = SortingRun(drill, context.core.clock(_LEAD_IN_MS))
        super().__init__(context, run, title, again=again, out=out)
        self.way_back, self._drill = out, drill
        self._reading: Judged | None = None  # the next card stays in the deck meanwhile

    def build_surroundings(self) -> list[Presenter]:
        layout, round_ = round_layout(self.stage), self.run.round
        self._note = self.add(ReasonNote(self, layout.reason))
        self._trap = self.add(TrapNote(self, layout.trap))
        return [
            self.add(layout.timer.put(Timer(self, round_))),
            self.add(layout.companions.put(RoundCompanions(self, round_, self.core.profile.gear))),
        ]

    def build_overlays(self) -> list[Presenter]:
        self._next = self._add_ticket("next", tr("NEXT"), self._deal_next, "orange")
        self._done = self._add_ticket("done", tr("DONE"), self.on_done, "green")
        if self._reading:
            self.table.put_back()
            self._explain(self._reading)
        missed = self._reading and not self._reading.right
        self.table.rack.mark_miss(self._reading if missed else None)
        return []

    def present(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, Judged):
                self._explain(event)
            if not (self._reading and isinstance(event, Dealt)):
                super().present([event])

    def on_end(self) -> None:
        """Nothing to do: `_explain` has shown the DONE button."""

    def on_done(self) -> None:
        self.nav.go(self.way_back)

    def news(self) -> list[str]:
        """A right card's reason is left for `status` if the next card has come."""
        return [*words_of(self._note), *words_of(self._trap)] if self._reading else []

    def status(self) -> list[str]:
        return [*words_of(self._note), *words_of(self._trap), *super().status()]

    @property
    def spoken_focus(self) -> Widget | None:
        ticket = super().spoken_focus
        return ticket if ticket and ticket.enabled else None

    def handle(self, event: Input) -> bool:
        return self.focus.handle(event) if self._reading else super().handle(event)

    def _add_ticket(self, key: str, text: str, on_press: Command, colour: str) -> Ticket:
        area = Rect.around(*self.table.layout.centre, 480, 170)
        ticket = self.add(Ticket(self.look, key, text, area, on_press, colour=colour))
        ticket.visible = False
        return ticket

    def _explain(self, judged: Judged) -> None:
        finished = self.run.round.finished
        self.table.card_limit = self.run.round.spec.card_limit
        self._note.show(judged)
        self._trap.show(judged)
        if judged.right and not (finished or self.waits_after_right):
            return
        self._reading = judged
        ticket = self._done if finished else self._next
        ticket.visible = self.shows_focus = True
        self.stop_disc.visible = not finished
        self.focus.move_to(ticket, quietly=True)
        ticket.enabled = False  # the press that sorted may come twice
        self.motion.appear(ticket, delay=feel.SLOWEST_FLIGHT)
        self.motion.after(feel.DOUBLE_PRESS, partial(setattr, ticket, "enabled", True))

    def _deal_next(self) -> None:
        self._drill.turn_over()
        if hand := self._drill.hand:
            self._reading = None
            self._note.visible = self._trap.visible = False
            self._next.visible = self.shows_focus = False
            self.table.rack.mark_miss(None)
            self.present([Dealt(self.run.round.now_ms, hand)])


class PracticeView(DrillView):
    def __init__(self, context: Context, route: routes.Practice) -> None:
        practice = Practice(route.cards, context.core.new_seed(), context.core.catalogue.tuning)
        super().__init__(context, practice, tr("PRACTICE"), route, route.then)
        self._pack = route.pack

    def remember(self) -> None:
        self.core.remember(self.run.take_judged(), self._pack, PRACTICE)
