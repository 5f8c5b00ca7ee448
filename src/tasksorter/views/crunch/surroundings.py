"""Everything round the middle of the desk, which is the same in every phase."""

from collections.abc import Callable
from functools import partial

from tasksorter.engine.nodes import Node
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.events import Event
from tasksorter.ui.view import View
from tasksorter.views.crunch import ledger
from tasksorter.views.crunch.layout import desk_layout
from tasksorter.views.crunch.notes import PinnedNotes
from tasksorter.views.crunch.panel import Panel
from tasksorter.views.crunch.scoreboard import Scoreboard
from tasksorter.views.crunch.tools import ToolRack


class Surroundings(Node):
    def __init__(
        self,
        view: View,
        game: Crunch,
        pet: str | None,
        on_tool: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__()
        look, desk, layout = view.look, game.desk, desk_layout(view.stage)
        panel = partial(Panel, view.motion)
        self.notes = self.add(PinnedNotes(view, game, layout))
        self.purse = panel(
            layout.purse, partial(ledger.purse, look, desk), lambda: (desk.hearts, desk.money)
        )
        self.hours = panel(
            layout.hours, partial(ledger.hours, look, desk), lambda: desk.halves_left
        )
        self.calendar = panel(
            layout.calendar, partial(ledger.small_calendar, look, game), lambda: [*desk.calendar]
        )
        self._panels = [self.add(one) for one in (self.purse, self.hours, self.calendar)]
        self.rack = ToolRack(view, desk, layout, pet, on_tool)
        self.scoreboard = self.add(Scoreboard(view, game, layout, self.rack))
        self.add(self.rack)

    def show(self, event: Event) -> None:
        self.notes.show(event)
        self.scoreboard.show(event)
        for panel in self._panels:
            panel.show(event)
