"""The yardstick for start_time.py: the least that a frozen Arcade program can do."""

import arcade


class Empty(arcade.Window):
    def on_draw(self) -> None:
        self.clear(arcade.color.WHITE)


Empty(1280, 800)
arcade.run()
