"""Opens the game's window for a command."""

import argparse
from collections.abc import Callable

from tasksorter.app.core import Core
from tasksorter.cli.output import warn
from tasksorter.engine.startup import load_graphics
from tasksorter.language import best_language, use_language
from tasksorter.systems.languages import system_languages
from tasksorter.systems.process import unwind_when_terminated
from tasksorter.ui.routes import Route


def open_window(arguments: argparse.Namespace, first_route: Callable[[Core], Route]) -> None:
    unwind_when_terminated()
    language = getattr(arguments, "language", None)
    use_language(language or best_language(system_languages()))  # until the settings are read
    core = Core(arguments.folder)
    try:
        route = first_route(core)
        load_graphics()
        from tasksorter.views.launch import LaunchOptions, launch

        options = LaunchOptions(
            size=getattr(arguments, "size", None),
            fullscreen=getattr(arguments, "fullscreen", False),
            mute=getattr(arguments, "mute", False),
            show_fps=getattr(arguments, "fps", False),
            language=language,
        )
        launch(core, route, options)
    finally:
        core.close()
        while notice := core.worker.next_notice():
            warn(notice)
