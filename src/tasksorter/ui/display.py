"""The window as screens use it."""

from tasksorter.engine.canvas import Canvas
from tasksorter.engine.stage import Stage
from tasksorter.engine.window import GameWindow
from tasksorter.ui.look import Look


class Display:
    """The game loop keeps `look` and `background` in line with the settings."""

    def __init__(self, window: GameWindow) -> None:
        self.window = window
        self.canvas = Canvas(window, "particles")
        self.look = Look()
        self.background = ""

    @property
    def stage(self) -> Stage:
        return self.canvas.stage
