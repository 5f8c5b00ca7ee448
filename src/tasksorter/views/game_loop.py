"""Wires the game to its window, speaker and input, and runs each frame."""

import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from tasksorter.app.core import Core
from tasksorter.audio.speaker import Speaker
from tasksorter.engine.governor import ResolutionGovernor
from tasksorter.engine.input.events import Action, Input, means
from tasksorter.engine.input.router import Router
from tasksorter.engine.reduced_motion import system_wants_reduced_motion
from tasksorter.engine.window import GameWindow
from tasksorter.language import best_language, message, tr, use_language
from tasksorter.speech.lines import Speech
from tasksorter.speech.voice import Voice
from tasksorter.storage.players import LocalPlayer
from tasksorter.systems.languages import system_languages
from tasksorter.ui import feel
from tasksorter.ui.chrome.focus_marker import FocusMarker
from tasksorter.ui.chrome.fps_strip import FpsStrip
from tasksorter.ui.chrome.notices import Notices
from tasksorter.ui.context import Context
from tasksorter.ui.display import Display
from tasksorter.ui.feedback import Feedback
from tasksorter.ui.look import Look
from tasksorter.ui.look_ahead import LookAhead
from tasksorter.ui.narrator import Narrator
from tasksorter.ui.navigator import Navigator
from tasksorter.ui.routes import Route
from tasksorter.ui.view import View
from tasksorter.views.redirects import is_way_in, redirected
from tasksorter.views.sync_prompts.prompts import SyncPrompts

if TYPE_CHECKING:
    from tasksorter.views.class_prompts import ClassPrompts

Views: TypeAlias = Mapping[type[Route], Callable[[Context, Any], View]]

_NO_VOICE = (
    message("No voice was found, so nothing is spoken. Install Speech Dispatcher and eSpeak NG.")
    if sys.platform == "linux"
    else message("No voice was found, so nothing is spoken. Add one in the system's settings.")
)


class GameLoop:
    """There is one for a window. Screens see it only through their `Context`."""

    def __init__(
        self,
        core: Core,
        window: GameWindow,
        speaker: Speaker,
        voice: Voice,
        views: Views,
        *,
        mute: bool = False,
        show_fps: bool = False,
        language: str | None = None,
    ) -> None:
        self.core, self._views = core, views
        self.display = display = Display(window)
        self.input = Router(
            window,
            window.key_square,
            self.handle,
            lambda x, y: display.stage.from_window(x, y),
            core.seconds,
        )
        self.notices = Notices(display, speaker.play)
        self.speech = Speech(voice, core.seconds)
        self.speech.on_missing = self._report_no_voice
        self.feedback = Feedback(speaker, self.speech, self.input, self.notices.post)
        self.nav = nav = Navigator(display, self.feedback, core.seconds, self._make_view)
        self.context = Context(core, nav, self.feedback, display, self.input, self)
        self._narrator = Narrator(nav, self.input, self.speech)
        nav.chrome = [FocusMarker(nav, self.input), self.notices]
        if show_fps:
            nav.chrome.append(FpsStrip(display, lambda: self.work_seconds))
        self.work_seconds = 0.0  # the main thread's own time in the last frame
        self.governor: ResolutionGovernor | None = ResolutionGovernor()
        self.look_ahead: LookAhead | None = LookAhead(nav, display, self.unseen_view)
        self._sync_prompts = SyncPrompts(self.context, nav)
        self._class_prompts: ClassPrompts | None = None
        self._speech_is_for_next = False  # it was turned on by someone who has yet to sign in
        nav.redirect = partial(redirected, core)
        self._mute = mute
        self.language = language  # used in place of the player's, until they choose one
        self._hidden = False
        self._rebuild_in: float | None = None
        self._frame_began = 0.0
        self._apply_settings(starting=True)

    def configure(self, **changes: object) -> None:
        """Changes settings, and brings the screen and the sound into line with them."""
        look, window = self.display.look, self.display.window
        self.core.configure(**changes)
        self._mute = self._mute and "muted" not in changes
        self.language = None if "language" in changes else self.language
        self._apply_settings()
        self.nav.paint_background()
        if "fullscreen" in changes and not window.headless:
            window.set_fullscreen(self.core.settings.fullscreen)
        if self.display.look != look:
            self.nav.rebuild()

    def switch_player(self, player: LocalPlayer) -> None:
        """No view may outlast this, so call it as the `between` of `nav.go`."""
        if self._speech_is_for_next:
            self.core.configure(speak_everything=False)
        self.core.switch(player)
        if self._speech_is_for_next:
            self.core.configure(speak_everything=True)
        self.notices.clear()
        self.context.doors_shown.clear()
        self._sync_prompts = SyncPrompts(self.context, self.nav)
        self._class_prompts = None
        self._apply_settings()

    def handle(self, event: Input) -> None:
        self._narrator.notice(event)
        if means(event, Action.FULLSCREEN):
            self.configure(fullscreen=not self.display.window.fullscreen)
        elif means(event, Action.SPEECH):
            self.configure(speak_everything=not self.speech.everything)
            self._speech_is_for_next = self.speech.everything and is_way_in(self.nav.route)
            for sheet in self.nav.sheets:  # Settings shows it
                sheet.refresh()
        elif means(event, Action.REPEAT):
            self._narrator.repeat()
        elif means(event, Action.READ_SCREEN):
            self._narrator.read_screen()
        elif means(event, Action.HUSH) and self.speech.is_speaking:
            self.speech.hush()
        else:
            self.nav.handle(event)

    def update(self, seconds: float) -> None:
        self._frame_began = time.thread_time()
        self._follow_window(seconds)
        self.core.online.update()
        if notice := self.core.worker.next_notice():
            self.feedback.toast(notice)
        self.input.update(seconds)
        self._sync_prompts.update()
        self._follow_classes()
        self._narrator.update(seconds)
        self.nav.update(seconds)
        self.speech.update()
        self.feedback.speaker.set_ducked(self.speech.is_speaking)
        self.feedback.motion.update(seconds)
        if self.look_ahead:
            self.look_ahead.update(seconds)
        if self.governor and not self._hidden:
            sharpness = self.display.stage.pixels_per_unit
            self.display.canvas.resolution = self.governor.resolution(seconds, sharpness)

    def draw(self) -> None:
        self.display.canvas.draw()
        self.work_seconds = time.thread_time() - self._frame_began

    def _follow_classes(self) -> None:
        if self.core.has_classroom:
            from tasksorter.views.class_prompts import ClassPrompts

            self._class_prompts = self._class_prompts or ClassPrompts(self.context, self.nav)
            self._class_prompts.update()

    def _make_view(self, route: Route) -> View:
        self._sync_prompts.arrived()
        self._speech_is_for_next &= is_way_in(route)
        return self._views[type(route)](self.context, route)

    def unseen_view(self, route: Route) -> View:
        """Its speaker is never started, and it has no voice, so it makes no sound."""
        silent = Feedback(Speaker(), Speech(None, self.core.seconds), self.input, lambda *_: None)
        return self._views[type(route)](replace(self.context, feedback=silent), route)

    def _apply_settings(self, *, starting: bool = False) -> None:
        settings, feedback, speaker = self.core.settings, self.feedback, self.feedback.speaker
        calm = system_wants_reduced_motion() if settings.calm is None else settings.calm
        language = self.language or best_language([settings.language or "", *system_languages()])
        use_language(language)
        self.display.look = Look(settings.text_size / 100, settings.plain_font, calm, language)
        self.display.background = settings.background
        feedback.muted, feedback.vibration = self._mute or settings.muted, settings.vibration
        speaker.set_volumes(settings.music / 100, settings.effects / 100)
        speaker.set_muted(feedback.muted)
        speaker.set_long_buffer(settings.crackle_guard)
        self.input.bindings.keys, self.input.bindings.buttons = settings.keys, settings.buttons
        cards, everything = settings.read_cards, settings.speak_everything
        self._narrator.switch(cards=cards, everything=everything, aloud=not starting)

    def _report_no_voice(self) -> None:
        if self.speech.cards:
            self.notices.post(tr(_NO_VOICE), "icons/mute")

    def _follow_window(self, seconds: float) -> None:
        window = self.display.window
        if self._hidden != window.hidden:
            self._hidden = window.hidden
            self.feedback.speaker.set_suspended(self._hidden)
            if self._hidden:
                self.input.on_deactivate()
        # While an edge is being dragged the old pictures are only stretched.
        if self.display.canvas.resize():
            self._rebuild_in = feel.RESIZE_SETTLES
        elif self._rebuild_in is not None:
            self._rebuild_in -= seconds
            if self._rebuild_in <= 0:
                self._rebuild_in = None
                self.nav.rebuild()
                if not window.fullscreen:
                    self.core.configure(window=window.get_size())
