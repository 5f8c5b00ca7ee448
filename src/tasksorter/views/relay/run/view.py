"""A Relay run, played or watched. Every job but the first is reached by `NextJob`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tasksorter.app.core import Core
from tasksorter.app.relay_run import RelayRun, WatchedRelay
from tasksorter.engine.input.events import Action, Input, Pointer, is_click, means
from tasksorter.rules.events import Event
from tasksorter.rules.relay import moves
from tasksorter.rules.relay.events import Activated, ChangeOrdered, Rejected, TilesMoved, Uncovered
from tasksorter.rules.relay.game import Phase
from tasksorter.ui.context import Context
from tasksorter.ui.reading import joined, sentences
from tasksorter.ui.routes import PlayWork, WatchRelay
from tasksorter.ui.view import View
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.relay import routes
from tasksorter.views.relay.props import allow_clipping
from tasksorter.views.relay.run import commentary
from tasksorter.views.relay.run.controls import BoardControls
from tasksorter.views.relay.run.cover import Cover
from tasksorter.views.relay.run.header import Header, add_corner_buttons
from tasksorter.views.relay.run.layout import board_layout
from tasksorter.views.relay.run.sheets import ChangeSheet, RelayPauseSheet, StepsSheet, lists_steps
from tasksorter.views.relay.run.steering import by_rows
from tasksorter.views.relay.run.table import Table
from tasksorter.views.relay.run.wrong_order import WrongOrder
from tasksorter.views.relay.wording import run_heading, shown_pace

_LAST_LOOK_SECONDS = 1.5  # how long a replay that stops part way stays on screen


def _start(core: Core, route: routes.RunRoute) -> RelayRun:
    if isinstance(route, WatchRelay):
        return WatchedRelay(route.recording, core.clock(pace=route.recording.pace))
    if isinstance(route, PlayWork):
        return core.classroom.homework.start_relay(route.work_id, core.clock())
    if isinstance(route, routes.PlayOwnJob):
        return core.start_relay(core.own_job_spec(route.job_id, route.part))
    return core.start_relay(core.relay_spec(route.level, route.seed))


def _merge_shifts(events: Sequence[Event]) -> list[Event]:
    """An insert is several moves, which are shown and heard as one."""
    merged: list[Event] = []
    for event in events:
        if isinstance(event, TilesMoved) and merged and isinstance(last := merged[-1], TilesMoved):
            shifts = {shift.step: shift for shift in (*last.shifts, *event.shifts)}
            merged[-1] = replace(event, shifts=tuple(shifts.values()))
        else:
            merged.append(event)
    return merged


class RunView(View):
    """Shows one job of a `RelayRun`. Input becomes moves, and the rules' events drive the parts."""

    tune = "play"
    takes_prompts = False

    def __init__(self, context: Context, route: routes.RunRoute | routes.NextJob) -> None:
        super().__init__(context)
        if isinstance(route, routes.NextJob):
            self._route, self.run = route.played, route.run
        else:
            self._route, self.run = route, _start(context.core, route)
            self.run.tick()  # lays out the first job
        self.game = self.run.game
        self._index = self.game.index
        self._watching = isinstance(self.run, WatchedRelay)
        self._may_clip = self._watching or self.game.spec.level is None  # its jobs came from a file
        self._wrong_order = WrongOrder()
        self._results: routes.RelayResults | None = None
        self._paused = False
        self._last_look = _LAST_LOOK_SECONDS

    def build(self) -> None:
        self.run.clock.pause()  # until the next frame, so that building costs the player no time
        game, layout = self.game, board_layout(self.stage)
        self.focus.steer = by_rows
        heading = run_heading(self._route, game.spec)
        pace = shown_pace(self._route, game.pace)
        self._header = self.add(Header(self, game, layout, heading, pace, self._review_change))
        self.table = self.add(Table(self, game, self._wrong_order, self._move, self._list_steps))
        self._controls = BoardControls(self, self.table, None if self._watching else self._move)
        self.cover = self.add(Cover(self, game, self.table, down=self._covered))
        if not self._watching:
            leave = partial(self.nav.go, routes.list_of(self._route))
            start = partial(self._move, moves.Proceed())
            self.cover.add_buttons(start, None if game.index else leave)
        add_corner_buttons(self)
        if self._may_clip:
            allow_clipping(self.root)
        self._sync()
        self._refocus()
        self._steps_sheet().bake()
        if game.job.change_order:
            self._change_sheet().bake()

    @property
    def _covered(self) -> bool:
        """The board is hidden whenever the stopwatch is stopped."""
        return self._paused or self.game.phase is not Phase.PLAYING

    @property
    def can_pause(self) -> bool:
        """False before the first countdown and after the last job, when leaving loses nothing."""
        waiting = self.game.phase is Phase.BRIEFING and not self.game.index
        return not (waiting or self._results)

    def pause(self) -> None:
        self._present(self.run.tick())
        if not (self._paused or self._results or self.nav.leaving):
            self._paused = True
            self.run.clock.pause()
            self._controls.let_go()
            self._sync()
            ways = partial(routes.again, self._route), routes.list_of(self._route)
            self.nav.open(RelayPauseSheet(self.context, self._resume, *ways))

    def _resume(self) -> None:
        self._paused = False
        self.run.clock.resume()
        self._sync()
        self._refocus()

    def leave(self) -> None:
        self.run.clock.pause()

    def spoken_title(self) -> str:
        return joined(run_heading(self._route, self.game.spec))

    def introduction(self) -> list[str]:
        is_first = not (self.game.index or self._watching)
        how = commentary.how_to_play(self.input.device) if is_first else ""
        return [*commentary.briefing(self.game), how]

    def news(self) -> list[str]:
        return []

    def status(self) -> list[str]:
        board = [] if self._covered else commentary.status(self.game)
        return [*board, *commentary.standing(self.game), *commentary.briefing(self.game)]

    def handle(self, event: Input) -> bool:
        if means(event, Action.EXTRA) and not self._covered:
            self._review_change()
            return True
        if lists_steps(event) and not self._covered:
            self._list_steps()
            return True
        if is_click(event) or means(event, Action.CONFIRM):
            self.cover.raising.skip()
        if self.game.phase in (Phase.COUNTDOWN, Phase.ACTIVATED):
            return isinstance(event, Pointer) and self.focus.handle(event)
        return (self.focus if self._covered or self._watching else self._controls).handle(event)

    def update(self, seconds: float) -> None:
        if not (self._paused or self.nav.leaving):
            self._keep_time()
        super().update(seconds)
        if isinstance(self.run, WatchedRelay) and self.run.exhausted and not self._paused:
            self._last_look -= seconds
        if self.game.finished or self._last_look <= 0:
            self.nav.go(self._results or routes.RelayResults(self._route, self.run, None))

    def _keep_time(self) -> None:
        clock, game = self.run.clock, self.game
        if self.cover.raising.rising:  # the next job waits for the building
            clock.pause()
            return
        if not self.motion.now:
            clock.resume()
        events = self.run.tick()
        if clock.paused and game.phase in (Phase.PLAYING, Phase.COUNTDOWN):
            # The clock has found that the machine was asleep.
            self._close_sheets()
            self.pause()
        elif clock.paused:
            clock.resume()
        self._present(events)

    def _move(self, *made: moves.RelayMove) -> None:
        self._controls.let_go()
        self._present([event for move in made for event in self.run.move(move)])

    def _proceed(self) -> None:
        self.run.clock.resume()  # a machine may have slept while the notice was up
        self._move(moves.Proceed())

    def _present(self, events: Sequence[Event]) -> None:
        if self.game.index != self._index:
            self.nav.go(routes.NextJob(self._route, self.run))
            return
        for event in _merge_shifts(events):
            for presenter in (self.table, self._header, self.cover):
                presenter.show(event)
            self.feedback.say(sentences(commentary.words_for(self.game, event)))
        if events:
            self._sync()
        for event in events:
            self._react(event)

    def _react(self, event: Event) -> None:
        match event:
            case ChangeOrdered():
                self._close_sheets()
                self.feedback.play("change-order")
                self.feedback.rumble(2)
                with self.nav.unasked():
                    self.nav.open(self._change_sheet(self._proceed))
            case Uncovered() if self._watching:
                self._close_sheets()
                self._refocus()
            case Rejected(reason=reason):
                self.focus.move_to(self.table.cell_of(reason.after), quietly=True)
            case Activated() if self.run.outcome().finished:
                counts = not (self._watching or isinstance(self._route, PlayWork))
                settlement = self.core.finish_relay(self.run) if counts else None
                played, player = self._route, self.core.player
                own_best = isinstance(played, routes.PlayOwnJob) and player.job_bests.enter(
                    played.job_id, played.part, self.run, self.core.today()
                )
                self._results = routes.RelayResults(played, self.run, settlement, own_best)
                self.way_back = self._results
            case _:
                self._refocus()

    def _refocus(self) -> None:
        if self.game.phase is Phase.BRIEFING:
            self.focus.move_to(self.focus.find("start"), quietly=True)
        elif not self._covered:
            self._controls.refocus()

    def _sync(self) -> None:
        """Makes the screen match the game's state."""
        if not self._covered:  # so that a change order's tiles are seen to leave their slots
            self.table.arrange()
        self._header.follow()
        self.cover.follow(down=self._covered)
        briefing = self.game.phase is Phase.BRIEFING
        self.shows_focus = briefing or not self._covered

    def _review_change(self) -> None:
        if self.game.change and not self._covered:
            self._controls.let_go()
            self.nav.open(self._change_sheet())

    def _list_steps(self) -> None:
        if not self._covered:
            self._controls.let_go()
            self.nav.open(self._steps_sheet())

    def _steps_sheet(self) -> StepsSheet:
        return StepsSheet(self.context, self.game.job, may_clip=self._may_clip)

    def _change_sheet(self, proceed: Command | None = None) -> ChangeSheet:
        return ChangeSheet(self.context, self.game.job, may_clip=self._may_clip, proceed=proceed)

    def _close_sheets(self) -> None:
        for sheet in list(self.nav.sheets):
            self.nav.close(sheet)
