"""An empty Arcade window, which start_time.py freezes and compares the game with."""

import arcade


class Empty(arcade.Window):
    def on_draw(self) -> None:
        self.clear(arcade.color.WHITE)


Empty(1280, 800)
arcade.run()
