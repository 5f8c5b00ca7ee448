"""A duel with another person. Nothing pauses it."""

from collections.abc import Iterable

from tasksorter.app.online.duel_run import DuelRun, Rebuilt
from tasksorter.engine.input.events import Input, Interrupted
from tasksorter.language import message, tr
from tasksorter.rules.events import Ended, Event
from tasksorter.rules.packs import MAIN_PACK
from tasksorter.ui import feel, routes
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.reading import words_of
from tasksorter.views.round.callouts import Callouts
from tasksorter.views.round.duel_countdown import Countdown
from tasksorter.views.round.duel_notes import ConnectionNotes
from tasksorter.views.round.layout import fight_layout
from tasksorter.views.round.rival import RivalStage
from tasksorter.views.round.sorting_view import Presenter, SortingView
from tasksorter.views.round.timer import Timer


class DuelView(SortingView):
    run: DuelRun
    tune = "battle"
    stop_button = ("give-up", "online/icon-flag", message("Give up"))
    sheets_hide_card = False

    def __init__(self, context: Context, route: routes.PlayDuel) -> None:
        stage = routes.Bosses(len(context.core.catalogue.bosses) + 1)
        super().__init__(context, route.run, tr("ONLINE BOSS"), again=stage, out=stage)
        self._lobby = self.core.online.lobby
        self._name = self.core.online.account.state.name or self.core.profile.name
        self._result_in: float | None = None  # seconds, once the duel has ended

    def build_surroundings(self) -> list[Presenter]:
        layout = fight_layout(self.stage)
        self._fight_stage = self.add(RivalStage(self, self.run, self._name, layout, self.table))
        return [self.add(layout.timer.put(Timer(self, self.run.round))), self._fight_stage]

    def build_overlays(self) -> list[Presenter]:
        callouts = self.add(Callouts(self, self.run, self.table))
        self.add(self._fight_stage.blows)
        self._notes = self.add(ConnectionNotes(self, self.run, self._fight_stage, self.table))
        if Countdown.is_due(self.run):
            self.add(Countdown(self, self.run, self._name))
        return [callouts]

    @property
    def can_pause(self) -> bool:
        return self.run.result is None

    def pause(self) -> None:
        if self.can_pause:
            ask = Dialog(
                self.context,
                tr("Give up?"),
                tr("The fight is still going! If you give up, {rival} wins.", rival=self.run.rival),
                tr("Give up"),
                lambda: self.nav.go(self._out),
                no=tr("Fight on"),
                picture="online/rival-attack",
                dangerous=True,
            )
            self.nav.open(ask)

    def handle(self, event: Input) -> bool:
        return super().handle(event) or isinstance(event, Interrupted)

    def news(self) -> list[str]:
        return list(words_of(self._notes))

    def remember(self) -> None:
        self.core.remember(self.run.take_judged(), MAIN_PACK, "duel")

    def on_end(self) -> None:
        for sheet in list(self.nav.sheets):
            self.nav.close(sheet)
        game = self.run.game
        self._result_in = feel.ENDING if game.health and game.boss_health else feel.KNOCKOUT_ENDING
        self.way_back = routes.DuelResult(self.run)
        self.feedback.speaker.set_tune(None)
        self.jolts.slow_motion(self._result_in * 0.6)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._result_in is not None:
            self._result_in -= seconds
            if self._result_in <= 0:
                self.nav.go(self.way_back)

    def leave(self) -> None:
        super().leave()
        if self._result_in is None:  # not on the way to the result
            self._lobby.leave()

    def present(self, events: Iterable[Event]) -> None:
        events = list(events)
        if any(isinstance(event, Rebuilt) for event in events):
            self.feedback.speaker.stop("fuse")
            self.feedback.play("swap")
            self.remember()
            self.refresh()  # the rebuilt screen already shows what the other events did
            events = [event for event in events if isinstance(event, Ended)]
        super().present(events)
