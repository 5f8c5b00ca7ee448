"""Arcade's window, with the fixes that every system needs."""

import arcade


class ArcadeWindow(arcade.Window):
    """Each system's window adds to this one. Whoever subclasses that may fill in the two hooks."""

    # pyglet takes dropped files only if its constructor asks, and Arcade has no such option.
    _file_drops = property(lambda _: True, lambda _, __: None)

    hidden = False

    def key_found(self, symbol: int, position: int) -> None:
        """X11 calls this before each key's event."""

    def before_system_quits(self) -> None:
        """Windows and macOS call this when they will end the process without leaving the loop."""

    def _dispatch_frame(self, delta_time: float) -> None:
        """One update and one picture, every time. Arcade's own skips pictures when ticks jitter."""
        self.dispatch_event("on_update", delta_time)
        if not (self.closed or self.hidden):
            self.draw(delta_time)
