"""The base of every view with a running round."""

from collections.abc import Iterable
from typing import Protocol

from tasksorter.app.sorting_run import SortingRun
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Input, Pointer
from tasksorter.engine.nodes import Node
from tasksorter.language import message, tr
from tasksorter.rules.cards import Move
from tasksorter.rules.events import Dealt, Ended, Event, Hand, Judged
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.props.papers import tape
from tasksorter.ui.reading import unshouted
from tasksorter.ui.table.card_reader import CardReader, card_text
from tasksorter.ui.table.table import Table
from tasksorter.ui.view import View
from tasksorter.views.round.commentary import Commentary
from tasksorter.views.sheets.pause import PauseSheet


class Presenter(Protocol):
    """Listens to a round and keeps one part of the screen, or the sound, up to date."""

    def show(self, event: Event) -> None: ...


class SortingView(View):
    """Connects a `SortingRun` to a `Table`, and handles the round's clock and pausing.

    Moves go to the run, and the events that come back go to every `Presenter`. A subclass supplies
    the presenters and `on_end`. The run holds all the round's state, so `build` can be called
    again at any moment, as it is after a resize.
    """

    tune = "play"
    shows_focus = False
    stop_button = ("pause", "icons/pause", message("Pause"))  # its key, icon and name
    sheets_hide_card = True  # so that pausing gives no time to think

    def __init__(
        self,
        context: Context,
        run: SortingRun,
        title: str,
        *,
        again: routes.Route,
        out: routes.Route,
    ) -> None:
        super().__init__(context)
        self.run = run
        self._title, self._again, self._out = title, again, out
        self._waiting = True  # for the first frame, so that building the view costs no round time
        self._held_for = 0.0
        self.reader = CardReader(self.feedback.speech, self.input, self.card_words)
        self.commentary = self.make_commentary()
        run.clock.pause()

    def build_surroundings(self) -> list[Presenter]:
        """Everything that lies under the table's cards."""
        raise NotImplementedError

    def build_overlays(self) -> list[Presenter]:
        return []

    def make_table(self) -> Table:
        table = Table.of_round(self, self.run.round, self.move)
        table.rack.name_axes(self)
        return table

    def make_pause(self) -> PauseSheet:
        return PauseSheet(self.context, self._resume, self.again, self._out)

    def make_commentary(self) -> Commentary:
        return Commentary(self.context, self.run, self.reader)

    def card_words(self, hand: Hand) -> str:
        return card_text(hand)

    def remember(self) -> None:
        """Called after each card, to pass `run.take_judged()` to the player's history."""

    def on_end(self) -> None:
        raise NotImplementedError

    def again(self) -> routes.Route:
        return self._again

    def build(self) -> None:
        if self.sheets_hide_card and not self.run.clock.paused:  # a rebuild costs no round time
            self._waiting = True
            self.run.clock.pause()
        self.beneath = self.add(Node())  # for what lies under everything else
        key, icon, spoken = self.stop_button
        button = self.stop_disc = self.corner_button(key, icon, self.pause, name=tr(spoken))
        name = Rect(button.x + 54, button.y - 32, 276, 64)
        self.add(tape(self.look, self._title, name, text_size=23, may_clip=True))
        self.table = self.make_table()
        surroundings = self.build_surroundings()
        self.add(self.table)
        self._presenters: list[Presenter] = [self.table, *surroundings, *self.build_overlays()]
        self._presenters.append(self.commentary)
        self.table.cover(self.sheets_hide_card and bool(self.nav.sheets))
        if self.arriving:
            self.table.dealer.write_ahead(self.run.round.deck.card(0).text)

    @property
    def can_pause(self) -> bool:
        return not self.run.round.finished

    @property
    def is_busy(self) -> bool:
        return True  # even at the end, when the results are still to come

    def pause(self) -> None:
        self.present(self.run.tick())
        if self.can_pause:
            self._held_for = 0.0
            self.run.clock.pause()
            self.table.cover(True)
            self.nav.open(self.make_pause())

    def hold_clock(self, seconds: float) -> None:
        """Stop round time for a lesson, until the next move at the latest."""
        if not self.run.clock.paused:
            self._held_for = seconds
            self.run.clock.pause()

    def move(self, move: Move) -> None:
        if self._held_for or self._waiting:
            self._resume()
        self.present(self.run.move(move))

    def leave(self) -> None:
        self.run.clock.pause()
        self.reader.follow(None)
        self.feedback.speaker.stop("fuse")

    def spoken_title(self) -> str:
        return unshouted(self._title)

    def introduction(self) -> list[str]:
        return list(self.commentary.status())

    def news(self) -> list[str]:
        return []

    def status(self) -> list[str]:
        return list(self.commentary.status())

    def repeated(self) -> str:
        return self.reader.text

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
        if self._held_for:
            self._held_for = max(0.0, self._held_for - seconds)
            if not self._held_for:
                self._resume()
        self.present(self.run.tick())
        self._read_card()
        if not self.run.clock.paused:
            self.table.follow_clock(self.run.round.now_ms)
        elif self.nav.top is self and not (self._waiting or self._held_for or self.nav.leaving):
            self.pause()  # the clock has found that the machine was asleep
        super().update(seconds)

    def _read_card(self) -> None:
        """The clock waits for a card's first reading, from when the card can be sorted."""
        if self.nav.top is not self or self.nav.leaving:
            self.reader.follow(None)
            return
        self.reader.follow(hand := self.table.controls.hand)
        if hand and self.reader.is_first_reading:
            self.run.clock.wait_at(hand.timed_from_ms + self.run.round.tuning.flip_ms)
        else:
            self.run.clock.wait_at(None)

    def _resume(self) -> None:
        self._waiting, self._held_for = False, 0.0
        self.run.clock.resume()
        self.table.cover(False)

    def present(self, events: Iterable[Event]) -> None:
        events = list(events)
        ending = any(isinstance(event, Ended) for event in events)
        for event in events:
            if ending and isinstance(event, Dealt):
                continue  # a card that is dealt with the last blow is never seen
            if isinstance(event, Judged | Ended):
                self.reader.follow(None)
            for presenter in self._presenters:
                presenter.show(event)
            if isinstance(event, Dealt):
                self.table.dealer.write_ahead(self.run.round.deck.card(event.hand.index + 1).text)
                self.table.rack.expect_miss(event.hand)
            elif isinstance(event, Judged):
                self.remember()
            elif isinstance(event, Ended):
                self.on_end()
