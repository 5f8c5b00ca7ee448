"""Opens the window and runs the game until it is closed."""

import gc
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import pyglet

from tasksorter.app.core import Core
from tasksorter.app.worker import in_background
from tasksorter.audio.speaker import Speaker
from tasksorter.content.catalogue import load_catalogue
from tasksorter.engine import art
from tasksorter.engine.input.controllers import system_manager
from tasksorter.engine.window import open_window
from tasksorter.speech.system_voice import SystemVoice
from tasksorter.storage.crash_log import write_crash_log
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.view import View
from tasksorter.views.game_loop import GameLoop, Views
from tasksorter.views.home.title import TitleView

TITLE = "Task Sorter"
_LOAD_AFTER = 0.1


@dataclass(frozen=True)
class LaunchOptions:
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    mute: bool = False
    show_fps: bool = False
    language: str | None = None


@cache
def _all_views() -> Views:
    """Reads the game's content and imports every view. The title does without both."""
    load_catalogue()
    from tasksorter.views.routing import VIEWS

    # A collection stops the sound's thread too, so spare it these modules and the musical score.
    gc.freeze()
    return VIEWS


class _TitleFirst(dict[type[routes.Route], Callable[[Context, Any], View]]):
    """Does without the other views until one is wanted, so that the title comes up sooner."""

    def __missing__(self, kind: type[routes.Route]) -> Callable[[Context, Any], View]:
        return TitleView if kind is routes.Title else _all_views()[kind]


def launch(core: Core, route: routes.Route, options: LaunchOptions) -> None:
    if isinstance(route, routes.Title):  # its largest drawing, while the window opens
        art.decode_early(f"backgrounds/{core.settings.background}-frame")
    window = open_window(TITLE, options.size, core.settings.window)
    speaker, voice = Speaker(), SystemVoice()

    def finish() -> None:
        voice.close()
        speaker.close()
        core.close()

    def load_the_rest(_seconds: float) -> None:
        """While the title plays, so that neither its first frame nor the next view waits."""
        window.use_icon(art.load("app/icon", 0.25).image)
        in_background(_all_views)

    try:
        if options.fullscreen or (core.settings.fullscreen and not options.size):
            window.set_fullscreen(True)
        loop = GameLoop(
            core,
            window,
            speaker,
            voice,
            _TitleFirst(),
            mute=options.mute,
            show_fps=options.show_fps,
            language=options.language,
        )
        loop.input.controllers.watch(system_manager())
        gc.freeze()  # all that is loaded by now stays, so no collection need look at it again
        loop.nav.show(route)
        if not isinstance(route, routes.Title):  # the title is silent until the first press
            speaker.start()
        pyglet.clock.schedule_once(load_the_rest, _LOAD_AFTER)
        window.play(finish, partial(write_crash_log, core.folder.log))
    finally:
        voice.close()
        speaker.close()
        window.close()
