"""What every place with a running round shares: the table, the clock and the pause."""

from collections.abc import Iterable
from typing import Protocol

from tasksorter.app.run import Run
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Input, Pointer
from tasksorter.rules.cards import Move
from tasksorter.rules.events import Ended, Event
from tasksorter.ui import routes
from tasksorter.ui.desk import Desk
from tasksorter.ui.place import Place
from tasksorter.ui.props.papers import tape
from tasksorter.ui.table.table import Table
from tasksorter.views.sheets.pause import PauseSheet


class Presenter(Protocol):
    """Listens to a round and keeps one part of the screen, or the sound, up to date."""

    def show(self, event: Event) -> None: ...


class SortingPlace(Place):
    tune = "play"
    shows_focus = False

    def __init__(
        self, desk: Desk, run: Run, title: str, *, again: routes.Route, out: routes.Route
    ) -> None:
        super().__init__(desk)
        self.run = run
        self._title, self._again, self._out = title, again, out
        self._waiting = True  # for the first frame, so that building the place costs no round time
        run.clock.pause()

    def build_surroundings(self) -> list[Presenter]:
        """Everything that lies under the table's cards."""
        raise NotImplementedError

    def build_overlays(self) -> list[Presenter]:
        return []

    def on_end(self) -> None:
        raise NotImplementedError

    def build(self) -> None:
        button = self.corner_button("Pause", "icons/pause", self.pause)
        self.add(
            tape(self.look, self._title, Rect(button.x + 58, button.y - 32, 290, 64), text_size=23)
        )
        self.table = Table.of_round(self, self.run.round, self._move)
        surroundings = self.build_surroundings()
        self.add(self.table)
        self._presenters: list[Presenter] = [self.table, *surroundings, *self.build_overlays()]
        self.table.cover(bool(self.nav.sheets))

    @property
    def can_pause(self) -> bool:
        return not self.run.round.finished

    def pause(self) -> None:
        self._present(self.run.tick())
        if self.can_pause:
            self.run.clock.pause()
            self.table.cover(True)
            self.nav.open(PauseSheet(self.desk, self._resume, self._again, self._out))

    def leave(self) -> None:
        self.run.clock.pause()
        self.desk.speaker.stop("fuse")

    def handle(self, event: Input) -> bool:
        """The pause button is for the mouse. Keys and buttons have their own way to pause."""
        if (
            isinstance(event, Pointer)
            and not self.table.controls.dragging
            and self.focus.handle(event)
        ):
            return True
        return self.table.controls.handle(event)

    def update(self, seconds: float) -> None:
        if self._waiting and self.nav.top is self and self.motion.now:
            self._resume()
        self._present(self.run.tick())
        if not self.run.clock.paused:
            self.table.burn_fuse(self.run.round.now_ms)
        elif self.nav.top is self and not (self._waiting or self.nav.leaving):
            self.pause()  # the clock has found that the machine was asleep
        super().update(seconds)

    def _resume(self) -> None:
        self._waiting = False
        self.run.clock.resume()
        self.table.cover(False)

    def _move(self, move: Move) -> None:
        self._present(self.run.move(move))

    def _present(self, events: Iterable[Event]) -> None:
        for event in events:
            for presenter in self._presenters:
                presenter.show(event)
            if isinstance(event, Ended):
                self.on_end()
