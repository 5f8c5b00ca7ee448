"""Owns where the player is: the place, the sheets over it, and the one rule for Back."""

import gc
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeAlias

from tasksorter.engine.input.events import (
    Action,
    Dropped,
    Input,
    Interrupted,
    Pointer,
    Pressed,
    Touch,
)
from tasksorter.engine.motion import Motion, ease_in, linear
from tasksorter.engine.nodes import Node
from tasksorter.ui import bursts, feel, routes
from tasksorter.ui.chrome import Chrome
from tasksorter.ui.chrome.focus_marker import FocusMarker
from tasksorter.ui.chrome.fps_strip import FpsStrip
from tasksorter.ui.chrome.notices import Notices
from tasksorter.ui.picture_dialog import PictureDialog
from tasksorter.ui.press_guard import AskedGuard, Press, UnaskedGuard, is_press
from tasksorter.ui.routes import Route
from tasksorter.ui.screen import Screen
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.view import View
from tasksorter.views.sync_prompts.prompts import SyncPrompts

if TYPE_CHECKING:
    from tasksorter.ui.desk import Desk

Views: TypeAlias = Mapping[type[Route], Callable[["Desk", Any], View]]

_LONGEST_WIPE_STEP = 1 / 20  # building a place makes one slow frame, which must not eat the wipe


class Navigator:
    def __init__(self, desk: "Desk", views: Views) -> None:
        self.notices = Notices(desk)
        self._chrome: list[Chrome] = [FocusMarker(desk), self.notices]
        if desk.show_fps:
            self._chrome.append(FpsStrip(desk))
        self.sheets: list[Sheet] = []
        self.motion = Motion()
        self._desk = desk
        self._views = views
        self._sync_prompts = SyncPrompts(desk)
        self._going_to: Route | None = None
        self._unattended = False
        self._last_press = Press()
        self._answering = False  # a sheet that opens now is the answer to the last press

    @property
    def top(self) -> Screen:
        return self.sheets[-1] if self.sheets else self.view

    @property
    def leaving(self) -> bool:
        return self._going_to is not None

    def go(self, route: Route) -> None:
        """Draw a sheet of paper across the screen, and change places behind it."""
        if self._going_to is None:
            self._going_to = route
            self._desk.play("whoosh")
            self.view.leave()
            self._desk.canvas.wipe = 0.0
            self.motion.to(
                self._desk.canvas, feel.WIPE_IN, ease=ease_in, wipe=1.0, then=self._arrive
            )

    def show(self, route: Route) -> None:
        """Change places at once."""
        self.route, self._going_to = route, None
        self.sheets.clear()
        self._sync_prompts.arrived()
        self.view = self._views[type(route)](self._desk, route)
        self._desk.window.show_view(self.view)
        self._desk.speaker.set_tune(self.view.tune)
        self.rebuild()

    def open(self, sheet: Sheet) -> None:
        self._desk.play("page")
        if self._desk.canvas.atlas.crowded:
            self.rebuild()
        last, now = self._last_press, self._desk.core.seconds()
        sheet.guard = AskedGuard(last) if self._answering else UnaskedGuard(last, now)
        self.sheets.append(sheet)
        sheet.mount(self._sheet_pile.add(Node()))

    @contextmanager
    def unasked(self) -> Iterator[None]:
        """A sheet opened in here is a surprise, even if a press has set it off."""
        was, self._answering = self._answering, False
        try:
            yield
        finally:
            self._answering = was

    def close(self, sheet: Sheet) -> None:
        if sheet in self.sheets:
            self.sheets.remove(sheet)
            self._desk.play("back")
            sheet.slide_away(self.motion)
            sheet.on_close()

    def back(self) -> None:
        """Close the open sheet; or pause; or go home (to `way_back`); or offer to quit."""
        if self.sheets:
            self.close(self.sheets[-1])
        elif self.view.can_pause:
            self.view.pause()
        elif not self.view.is_home:
            self.go(self.view.way_back)
        else:
            text = "Your progress is saved as you go."
            self.open(
                PictureDialog(
                    self._desk, "Leave the desk?", text, "Quit", self._desk.quit, no="Stay"
                ).showing("hero/cheer")
            )

    def refresh(self, screen: Screen) -> None:
        if self._desk.canvas.atlas.crowded:
            self.rebuild()
        elif screen.root.parent and (screen is self.view or screen in self.sheets):
            screen.mount(screen.root.parent)

    def rebuild(self) -> None:
        """Build everything on show again, on a fresh atlas."""
        canvas = self._desk.canvas
        canvas.clear()
        self._desk.paint_background()
        canvas.particles.emit(bursts.DUST, *canvas.stage.design.centre)
        self.view.mount(canvas.scene.root)
        self._sheet_pile = canvas.overlay.root.add(Node())
        for sheet in self.sheets:
            sheet.mount(self._sheet_pile.add(Node()))
        for part in self._chrome:
            part.mount(canvas.overlay.root)
        canvas.settle()
        gc.collect()  # now, behind the paper, and not in the middle of a round

    def handle(self, event: Input) -> None:
        now = self._desk.core.seconds()
        self._answering = is_press(event)
        if self._answering:
            self._last_press = Press(event, now)
        try:
            if not (self.sheets and self.sheets[-1].guard.stops(event, now)):
                self._deliver(event)
        finally:
            self._answering = False

    def _deliver(self, event: Input) -> None:
        if isinstance(event, Interrupted):
            self._unattended = not self._in_play
        elif isinstance(event, Pressed) or (
            isinstance(event, Pointer) and event.touch is Touch.DOWN
        ):
            self._unattended = False
        if self._in_play and isinstance(event, Pressed) and Action.PAUSE in event:
            self.view.pause()  # ahead of the place, to which the same key may mean something else
        elif self.leaving or self.top.handle(event):
            return
        elif isinstance(event, Pressed) and Action.BACK in event:
            self.back()
        elif isinstance(event, Dropped):
            self._bring(event)
        elif isinstance(event, Interrupted) and self._in_play:
            self.view.pause()

    @property
    def _in_play(self) -> bool:
        return self.top is self.view and self.view.can_pause and not self.leaving

    def update(self, seconds: float) -> None:
        if self._unattended and self._in_play:  # a round has begun since the player went away
            self.handle(Interrupted())
        self._sync_prompts.update()
        for screen in (self.view, *self.sheets):
            screen.update(seconds)
        for part in self._chrome:
            part.update(seconds)
        self.motion.update(min(seconds, _LONGEST_WIPE_STEP))

    def _bring(self, dropped: Dropped) -> None:
        if self.view.is_busy:
            self._desk.toast("Finish or quit this first, then drop the file again.", "icons/folder")
        elif dropped.paths:
            self._desk.speaker.start()
            self.go(routes.Bring(dropped.paths))

    def _arrive(self) -> None:
        if self._going_to:
            self.show(self._going_to)
        canvas = self._desk.canvas
        self.motion.to(
            canvas, feel.WIPE_OUT, ease=linear, wipe=2.0, then=lambda: setattr(canvas, "wipe", 0.0)
        )
