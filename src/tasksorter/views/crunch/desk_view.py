"""What the afternoon and the evening share: the desk round a page of choices."""

from functools import partial

from tasksorter.app.sorting_run import WatchedRun
from tasksorter.engine.geometry import Rect
from tasksorter.language import tr
from tasksorter.rules.cards import Move
from tasksorter.rules.crunch import moves
from tasksorter.rules.crunch.game import crunch_in
from tasksorter.rules.events import Event
from tasksorter.ui import feel, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part
from tasksorter.ui.props.papers import tape
from tasksorter.ui.reading import words_of
from tasksorter.ui.view import View
from tasksorter.views.crunch.layout import desk_layout
from tasksorter.views.crunch.parts import onward_ticket
from tasksorter.views.crunch.pause import CrunchPause
from tasksorter.views.crunch.sheets import PerkSheet
from tasksorter.views.crunch.spoken import calendar_said, ledger_said, notes_said
from tasksorter.views.crunch.surroundings import Surroundings
from tasksorter.views.crunch.wording import day_title, perk_shown


class DeskView(View):
    """A subclass describes the `middle`. It is built again after every move."""

    takes_prompts = False

    def __init__(self, context: Context, route: routes.Crunch) -> None:
        super().__init__(context)
        self.route, self.run, self.game = route, route.run, crunch_in(route.run.round)
        self._phase = self.game.phase
        self._lingering = 0.0

    def middle(self) -> Part:
        raise NotImplementedError

    def on_tool(self, slot: int) -> None:
        self.nav.open(PerkSheet(self.context, perk_shown(self.game.desk.tools[slot].perk)))

    def onward(self, caption: str) -> Part:
        go = partial(self.move, moves.PROCEED)
        return onward_ticket(self.look, self.run, "proceed", caption, go)

    def build(self) -> None:
        button = self.corner_button("pause", "icons/pause", self.pause, name=tr("Pause"))
        name = Rect(button.x + 54, button.y - 32, 276, 64)
        self.add(
            tape(self.look, day_title(self.game.day), name, text_size=23, may_clip=True)
        ).spoken = ""
        self.lay_out(self.middle(), desk_layout(self.stage).middle)
        self.desk = self.add(Surroundings(self, self.game, self.run.mode.gear.pet, self.on_tool))
        self.desk.spoken = ""

    def spoken_title(self) -> str:
        return day_title(self.game.day, "EEEE")

    def introduction(self) -> list[str]:
        return [*super().introduction(), *ledger_said(self.game)]

    def news(self) -> list[str]:
        return self.introduction()

    def status(self) -> list[str]:
        game, tools = self.game, words_of(self.desk.rack, controls=True)
        return [
            *ledger_said(game),
            *super().status(),
            *tools,
            *notes_said(game),
            *calendar_said(game),
        ]

    @property
    def can_pause(self) -> bool:
        return self.game.phase is self._phase

    def pause(self) -> None:
        self.nav.open(CrunchPause(self.context, self.game, lambda: None))

    def leave(self) -> None:
        self.run.clock.pause()

    def move(self, move: Move) -> bool:
        """Returns whether it could be made."""
        if self.game.phase is not self._phase:
            return False
        self.run.clock.resume()
        return self._present(self.run.move(move))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.game.phase is not self._phase:
            if not self.desk.scoreboard.is_counting:
                self._lingering -= seconds
            if self._lingering <= 0:
                self.nav.go(self.route)
        elif self.run.exhausted:
            self.nav.go(routes.CrunchMenu())
        elif self.nav.top is self and not self.nav.leaving:
            self.run.clock.resume()
            self._present(self.run.tick())
        else:
            self.run.clock.pause()

    def _present(self, events: list[Event]) -> bool:
        if events and self.game.phase is self._phase:
            self.refresh()
        elif events:
            self.run.clock.pause()
            self._lingering = feel.TALLY_STAYS * (len(events) > 1)
        for event in events:
            self.desk.scoreboard.show(event)
        return bool(events)

    def try_move(self, move: Move, sound: str, why_not: str = "") -> bool:
        """Makes it with a sound, or says why it cannot be made."""
        if isinstance(self.run, WatchedRun):
            self.feedback.toast(tr("This is a replay."))
        elif self.move(move):
            self.feedback.play(sound)
            return True
        else:
            self.feedback.play("refusal")
            if why_not:
                self.feedback.toast(why_not)
        return False
