"""Changes views, opens and closes sheets, and decides what Back does."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tasksorter.engine.input.events import (
    Action,
    Dropped,
    Input,
    Interrupted,
    Pressed,
    is_click,
    means,
)
from tasksorter.engine.motion import Motion, ease_in, linear
from tasksorter.engine.nodes import Node
from tasksorter.language import tr
from tasksorter.systems.process import return_freed_memory
from tasksorter.ui import bursts, feel, routes
from tasksorter.ui.chrome import Chrome
from tasksorter.ui.display import Display
from tasksorter.ui.feedback import Feedback
from tasksorter.ui.navigation import Shown
from tasksorter.ui.passages import Passages
from tasksorter.ui.press_guard import AskedGuard, Press, UnaskedGuard, is_press
from tasksorter.ui.routes import Route
from tasksorter.ui.screen import Screen
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.view import View

_LONGEST_WIPE_STEP = 1 / 20  # or the slow frame that builds a view would skip the wipe
_LOADING_A_FRAME = 0.012


class Navigator:
    """Shows one view, its sheets and the chrome over them. The game loop owns the only one.

    Every screen is updated each frame, but only the top one gets input. Of the open sheets only
    the top one is seen.
    """

    def __init__(
        self,
        display: Display,
        feedback: Feedback,
        seconds: Callable[[], float],
        make_view: Callable[[Route], View],
    ) -> None:
        self.chrome: list[Chrome] = []
        self.sheets: list[Sheet] = []
        self.motion = Motion()
        self.redirect: Callable[[Route], Route] = lambda route: route  # asked on each arrival
        self.loading_seconds = _LOADING_A_FRAME  # how long a frame may spend on a new view's images
        self._display, self._canvas, self._feedback = display, display.canvas, feedback
        self._seconds, self._make_view = seconds, make_view
        self._going_to: Route | None = None
        self._between: Callable[[], object] | None = None
        self._passages = Passages()
        self._unattended = False  # the window lost the focus outside a round, and no press followed
        self._last_press = Press()
        self._in_press = False  # true while a press is being handled

    @property
    def top(self) -> Screen:
        return self.sheets[-1] if self.sheets else self.view

    @property
    def leaving(self) -> bool:
        return self._going_to is not None or self._canvas.loading

    def go(self, route: Route, between: Callable[[], object] | None = None) -> None:
        """Changes views behind a wipe. `between` runs after the old view and before the new."""
        if self._going_to is None:
            self._between = between
            self._going_to, self._canvas.loading = route, False
            self._feedback.play("whoosh")
            self._canvas.passage = self._passages.leaving(self.top, self.route, route)
            self.view.leave()
            self._canvas.wipe = 0.0
            self.motion.to(self._canvas, feel.WIPE_IN, ease=ease_in, wipe=1.0, then=self._arrive)

    def show(self, route: Route) -> None:
        """Changes views at once, with no wipe."""
        self.route, self._going_to = self.redirect(route), None
        self.sheets.clear()
        self.view = self._make_view(self.route)
        self._display.window.show_view(self.view)
        self._feedback.speaker.set_tune(self.view.tune)
        self.rebuild()

    def open(self, sheet: Shown) -> None:
        assert isinstance(sheet, Sheet)
        self._feedback.play("page")
        if self._canvas.atlas.crowded:
            self.rebuild()
        last, now = self._last_press, self._seconds()
        sheet.guard = AskedGuard(last) if self._in_press else UnaskedGuard(last, now)
        if self.sheets:
            self.motion.to(self.sheets[-1].root.parent, feel.SHEET_SLIDE, alpha=0)
        self.sheets.append(sheet)
        sheet.mount(self._sheet_pile.add(Node()))

    @contextmanager
    def unasked(self) -> Iterator[None]:
        """A sheet opened in this block gets an `UnaskedGuard`, even during a press."""
        was, self._in_press = self._in_press, False
        try:
            yield
        finally:
            self._in_press = was

    def close(self, sheet: Shown) -> None:
        if isinstance(sheet, Sheet) and sheet in self.sheets:
            self.sheets.remove(sheet)
            self._feedback.play("back")
            sheet.slide_away(self.motion)
            if self.sheets:
                self.motion.to(self.sheets[-1].root.parent, feel.SHEET_AWAY, alpha=1)
            sheet.on_close()

    def back(self) -> None:
        """Close the open sheet; or pause; or leave the view."""
        if self.sheets:
            self.close(self.sheets[-1])
        elif self.view.can_pause:
            self.view.pause()
        else:
            self.view.go_back()

    def paint_background(self) -> None:
        name = self.view.background or self._display.background
        self._canvas.backdrop.name = f"backgrounds/{name}"

    def refresh(self, screen: Shown) -> None:
        if self._canvas.atlas.crowded:
            self.rebuild()
        elif screen.root.parent and (screen is self.view or screen in self.sheets):
            screen.mount(screen.root.parent)

    def rebuild(self) -> None:
        """Build everything on show again."""
        canvas = self._canvas
        canvas.clear()
        self.paint_background()
        canvas.particles.emit(bursts.DUST, *canvas.stage.design.centre)
        self.view.mount(canvas.scene.root)
        self._sheet_pile = canvas.overlay.root.add(Node())
        for sheet in self.sheets:
            sheet.mount(holder := self._sheet_pile.add(Node()))
            holder.alpha = float(sheet is self.top)
        for part in self.chrome:
            part.mount(canvas.overlay.root)
        gc.collect()  # now, behind the wipe, and not in the middle of a round
        return_freed_memory()
        if not canvas.loading:
            canvas.settle()

    def handle(self, event: Input) -> None:
        now = self._seconds()
        self._in_press = is_press(event)
        if self._in_press:
            self._last_press = Press(event, now)
        try:
            if not (self.sheets and self.sheets[-1].guard.stops(event, now)):
                self._deliver(event)
        finally:
            self._in_press = False

    def _deliver(self, event: Input) -> None:
        if isinstance(event, Interrupted):
            self._unattended = not self._in_play
        elif isinstance(event, Pressed) or is_click(event):
            self._unattended = False
        if self._in_play and means(event, Action.PAUSE):
            self.view.pause()  # ahead of the view, to which the same key may mean something else
        elif self.leaving or self.top.handle(event):
            return
        elif means(event, Action.BACK):
            self.back()
        elif isinstance(event, Dropped):
            self._import_files(event)
        elif isinstance(event, Interrupted) and self._in_play:
            self.view.pause()

    @property
    def _in_play(self) -> bool:
        return self.top is self.view and self.view.can_pause and not self.leaving

    def update(self, seconds: float) -> None:
        if self._canvas.loading:
            self._load()
            return
        if self._unattended and self._in_play:  # a round has begun since the player went away
            self.handle(Interrupted())
        for screen in (self.view, *self.sheets):
            screen.update(seconds)
        for part in self.chrome:
            part.update(seconds)
        self.motion.update(min(seconds, _LONGEST_WIPE_STEP))

    def _import_files(self, dropped: Dropped) -> None:
        if self.view.is_busy:
            self._feedback.toast(
                tr("Finish or quit this first, then drop the file again."), "icons/folder"
            )
        elif dropped.paths:
            self._feedback.speaker.start()
            self.go(routes.Bring(dropped.paths))

    def _arrive(self) -> None:
        self._canvas.loading = True
        if self._going_to:
            if self._between:
                self._between()
            self.show(self._going_to)
        self._load()

    def _load(self) -> None:
        """The wipe stays shut, and frames go on, until the new view's images are all there."""
        canvas = self._canvas
        if not (canvas.loading and canvas.atlas.upload(self.loading_seconds)):
            return
        canvas.loading = False
        canvas.passage = self._passages.arriving(canvas.passage, self.view, self.route)
        canvas.settle()
        self.motion.to(
            canvas, feel.WIPE_OUT, ease=linear, wipe=2.0, then=lambda: setattr(canvas, "wipe", 0.0)
        )
