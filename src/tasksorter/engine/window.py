"""Opens the window, or says in one sentence why it cannot."""

import sys
from contextlib import suppress
from typing import Any

import arcade
import pyglet
from PIL import Image

from tasksorter.engine.input.key_square import KeySquare
from tasksorter.engine.startup import NO_DISPLAY
from tasksorter.errors import GameError

# Vsync sets the pace. This is only a cap, for drivers that ignore it.
_FRAME_CAP = 1 / 240
_HIDDEN_FRAME = 1 / 4
_SMALLEST = (360, 360)
_FIRST_SIZE = (1280, 800)
_SHARE_OF_SCREEN = 0.9


class GameWindow(arcade.Window):
    # pyglet takes dropped files only if told at birth, and Arcade does not pass that on.
    _file_drops = property(lambda _: True, lambda _, __: None)

    def __init__(self, title: str, size: tuple[int, int]) -> None:
        self.key_square = KeySquare()
        self.hidden = self.closing = False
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

    def _dispatch_frame(self, delta_time: float) -> None:
        """One update and one picture, every time. Arcade's own skips pictures when ticks jitter."""
        self.dispatch_event("on_update", delta_time)
        if not (self.closed or self.hidden):
            self.draw(delta_time)

    if sys.platform == "linux":

        def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
            """The one place where pyglet has both a key's position and its meaning."""
            # With the pointer inside, keys arrive at an inner window, where dead keys are lost.
            event.xany.window = self._window
            text, symbol = super()._event_text_symbol(event)
            self.key_square.learn(symbol, event.xkey.keycode)
            return text, symbol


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


_NO_OPENGL = ("NoOpenGLException", "NoSuchConfigException")


def _comfortable_size(remembered: tuple[int, int] | None) -> tuple[int, int]:
    screen = pyglet.display.get_display().get_default_screen()
    if remembered and remembered[0] <= screen.width and remembered[1] <= screen.height:
        return max(remembered[0], _SMALLEST[0]), max(remembered[1], _SMALLEST[1])
    width, height = _FIRST_SIZE
    room = _SHARE_OF_SCREEN * min(screen.width / width, screen.height / height)
    zoom = min(max(1.0, screen.get_scale()), room)
    return round(width * zoom), round(height * zoom)
