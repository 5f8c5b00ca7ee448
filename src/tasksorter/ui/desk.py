"""Joins the game to its window, speaker and input, and runs one frame. Every screen holds it."""

import time

from tasksorter.app.core import Core
from tasksorter.audio.speaker import Speaker
from tasksorter.engine.canvas import Canvas
from tasksorter.engine.governor import ResolutionGovernor
from tasksorter.engine.input.events import Action, Device, Input, Pressed
from tasksorter.engine.input.router import Router
from tasksorter.engine.reduced_motion import system_wants_reduced_motion
from tasksorter.engine.window import GameWindow
from tasksorter.ui import feel
from tasksorter.ui.look import Look
from tasksorter.ui.navigator import Navigator, Views


class Desk:
    def __init__(
        self,
        core: Core,
        window: GameWindow,
        speaker: Speaker,
        places: Views,
        *,
        mute: bool = False,
        show_fps: bool = False,
    ) -> None:
        self.core = core
        self.window = window
        self.speaker = speaker
        self.play = speaker.play
        self.show_fps = show_fps
        self.work_seconds = 0.0  # the main thread's own time in the last frame
        self.governor: ResolutionGovernor | None = ResolutionGovernor()
        self.canvas = Canvas(window, "particles")
        self.nav = Navigator(self, places)
        self.input = Router(
            window, self.handle, lambda x, y: self.canvas.stage.from_window(x, y), core.seconds
        )
        self._mute = mute
        self._hidden = False
        self._rebuild_in: float | None = None
        self._frame_began = 0.0
        self._apply_settings()

    def configure(self, **changes: object) -> None:
        """Change settings, and bring the screen and the sound into line with them."""
        look = self.look
        self.core.configure(**changes)
        self._mute = self._mute and "muted" not in changes
        self._apply_settings()
        self.paint_background()
        if "fullscreen" in changes and not self.window.headless:
            self.window.set_fullscreen(self.core.settings.fullscreen)
        if self.look != look:
            self.nav.rebuild()

    @property
    def muted(self) -> bool:
        return self._mute or self.core.settings.muted

    def paint_background(self) -> None:
        name = self.nav.view.background or self.core.settings.background
        self.canvas.backdrop.name = f"backgrounds/{name}"

    def toast(self, text: str, icon: str = "icons/warning") -> None:
        self.nav.notices.post(text, icon)

    def rumble(self, pulses: int = 1) -> None:
        if self.core.settings.vibration and self.input.device is Device.CONTROLLER:
            self.input.controllers.rumble(*feel.RUMBLE)
            if pulses > 1:
                self.nav.motion.after(feel.RUMBLE_GAP, lambda: self.rumble(pulses - 1))

    def quit(self) -> None:
        self.window.ask_to_close()

    def handle(self, event: Input) -> None:
        if isinstance(event, Pressed) and Action.FULLSCREEN in event:
            self.configure(fullscreen=not self.window.fullscreen)
        else:
            self.nav.handle(event)

    def update(self, seconds: float) -> None:
        self._frame_began = time.thread_time()
        self._follow_window(seconds)
        self.core.online.update()
        if notice := self.core.worker.next_notice():
            self.toast(notice)
        self.input.update(seconds)
        self.nav.update(seconds)
        if self.governor and not self._hidden:
            sharpness = self.canvas.stage.pixels_per_unit
            self.canvas.resolution = self.governor.resolution(seconds, sharpness)

    def draw(self) -> None:
        self.canvas.draw()
        self.work_seconds = time.thread_time() - self._frame_began

    def _apply_settings(self) -> None:
        settings = self.core.settings
        calm = system_wants_reduced_motion() if settings.calm is None else settings.calm
        self.look = Look(settings.text_size / 100, settings.plain_font, calm)
        self.speaker.set_volumes(settings.music / 100, settings.effects / 100)
        self.speaker.set_muted(self.muted)
        self.speaker.set_long_buffer(settings.crackle_guard)
        self.input.bindings.keys, self.input.bindings.buttons = settings.keys, settings.buttons

    def _follow_window(self, seconds: float) -> None:
        if self._hidden != self.window.hidden:
            self._hidden = self.window.hidden
            self.speaker.set_suspended(self._hidden)
            if self._hidden:
                self.input.on_deactivate()
        # While an edge is being dragged the old pictures are only stretched.
        if self.canvas.resize():
            self._rebuild_in = feel.RESIZE_SETTLES
        elif self._rebuild_in is not None:
            self._rebuild_in -= seconds
            if self._rebuild_in <= 0:
                self._rebuild_in = None
                self.nav.rebuild()
                if not self.window.fullscreen:
                    self.core.configure(window=self.window.get_size())
