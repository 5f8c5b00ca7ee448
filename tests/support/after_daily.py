"""Opens the game, with the spy, on the results of a daily. It writes the summary to the home."""

from spy import watch

watch()

from tasksorter.app.core import Core  # noqa: E402
from tasksorter.diagnostics.tour.career import FAIR, become_veteran, play_through  # noqa: E402
from tasksorter.engine.window import GameWindow  # noqa: E402
from tasksorter.rules.modes import DailyMode  # noqa: E402
from tasksorter.storage.folder import DataFolder  # noqa: E402
from tasksorter.views.launch import LaunchOptions, launch  # noqa: E402

core = Core(DataFolder.locate())
write_clipboard = GameWindow.write_clipboard


def write_both(window, text):
    write_clipboard(window, text)
    (core.folder.root / "copied.txt").write_text(text, "utf-8")


GameWindow.write_clipboard = write_both
become_veteran(core)
launch(
    core, play_through(core, DailyMode(core.today()), FAIR), LaunchOptions((640, 360), mute=True)
)
