"""Opens the window, or says in one sentence why it cannot."""

import os
from collections.abc import Callable
from contextlib import suppress

import arcade
import pyglet
from PIL import Image

from tasksorter.engine.input.key_square import KeySquare
from tasksorter.engine.startup import NO_DISPLAY
from tasksorter.errors import GameError
from tasksorter.systems.callback_errors import raising_swallowed_errors
from tasksorter.systems.scaling import units_per_point
from tasksorter.systems.window import SystemWindow

# Vsync sets the pace. This is only a cap, for drivers that ignore it.
_FRAME_CAP = 1 / 240
_HIDDEN_FRAME = 1 / 4
_SMALLEST = (360, 360)
_FIRST_SIZE = (1280, 800)
_SHARE_OF_SCREEN = 0.9
_NO_OPENGL = ("NoOpenGLException", "NoSuchConfigException")


class GameWindow(SystemWindow):
    def __init__(self, title: str, size: tuple[int, int]) -> None:
        self.key_square = KeySquare()
        self.closing = False
        self._finish: Callable[[], None] = lambda: None
        super().__init__(
            *size,
            title,
            resizable=True,
            antialiasing=False,
            vsync=True,
            enable_polling=False,
            update_rate=_FRAME_CAP,
            draw_rate=_FRAME_CAP,
        )
        if not self.headless:
            self.set_minimum_size(*_SMALLEST)
            self.key_square.look_at(self)

    def play(self, finish: Callable[[], None], log: Callable[[BaseException], object]) -> None:
        """Runs the event loop. `finish` is called only if the system will not let it return."""
        self._finish = finish
        with raising_swallowed_errors(self.ask_to_close, log):
            arcade.run()

    def use_icon(self, image: Image.Image) -> None:
        if not self.headless:
            data = image.tobytes()
            self.set_icon(pyglet.image.ImageData(*image.size, "RGBA", data, -image.width * 4))

    def read_clipboard(self) -> str:
        with suppress(UnicodeDecodeError):
            return "" if self.headless else self.get_clipboard_text()
        return ""

    def write_clipboard(self, text: str) -> None:
        if not self.headless:
            self.set_clipboard_text(text)

    def ask_to_close(self) -> None:
        """Ends the event loop after this frame, so that no handler finds the window gone."""
        self.closing = True
        pyglet.app.exit()

    def on_close(self) -> None:
        self.ask_to_close()

    def on_hide(self) -> None:
        self.hidden = True
        self.set_update_rate(_HIDDEN_FRAME)

    def on_show(self) -> None:
        if self.hidden:
            self.hidden = False
            self.set_update_rate(_FRAME_CAP)

    def key_found(self, symbol: int, position: int) -> None:
        self.key_square.learn(symbol, position)

    def before_system_quits(self) -> None:
        self._finish()
        os._exit(0)  # no more frames may run on a game that has been closed


def open_window(
    title: str, size: tuple[int, int] | None, remembered: tuple[int, int] | None
) -> GameWindow:
    """`size` is obeyed exactly. A remembered or first size is kept within the screen."""
    try:
        return GameWindow(title, size or _comfortable_size(remembered))
    except Exception as error:
        # Each platform has its own classes for these, which cannot be imported on the others.
        kind = type(error).__name__
        if kind == "NoSuchDisplayException":
            raise GameError(NO_DISPLAY) from None
        if kind in _NO_OPENGL or type(error).__module__.startswith("pyglet.gl"):
            raise GameError(
                f"this computer's graphics driver does not offer OpenGL 3.3 ({str(error) or kind})"
            ) from None
        if isinstance(error, ImportError):
            raise GameError(f"a graphics library is missing from this system ({error})") from None
        raise


def _comfortable_size(remembered: tuple[int, int] | None) -> tuple[int, int]:
    screen = pyglet.display.get_display().get_default_screen()
    if remembered and remembered[0] <= screen.width and remembered[1] <= screen.height:
        return max(remembered[0], _SMALLEST[0]), max(remembered[1], _SMALLEST[1])
    width, height = _FIRST_SIZE
    room = _SHARE_OF_SCREEN * min(screen.width / width, screen.height / height)
    zoom = min(units_per_point(screen), room)
    return round(width * zoom), round(height * zoom)
