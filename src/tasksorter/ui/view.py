"""A screen that fills the window: one Arcade View."""

from collections.abc import Sequence

import arcade

from tasksorter.engine.nodes import Node
from tasksorter.engine.particles import Burst
from tasksorter.engine.stage_clock import StageClock
from tasksorter.language import tr
from tasksorter.ui.context import Context
from tasksorter.ui.jolts import Jolts
from tasksorter.ui.routes import Home, Route
from tasksorter.ui.screen import Screen
from tasksorter.ui.widgets.buttons import Disc
from tasksorter.ui.widgets.widget import Command


class View(Screen, arcade.View):
    """One is shown at a time. The navigator makes a new one from a route on every visit.

    A subclass takes the context and its route, and is listed in `views/routing.py`.
    """

    tune: str | None = "menu"
    background: str | None = None  # in place of the player's choice
    takes_prompts = True  # whether news from the server may open a sheet here
    way_back: Route = Home()  # where Back leads

    def __init__(self, context: Context) -> None:
        arcade.View.__init__(self, context.display.window)
        Screen.__init__(self, context)
        self.stage_clock = StageClock()
        self.jolts = Jolts(self.display.canvas.grading, self.stage_clock, calm=self.look.calm)

    @property
    def can_pause(self) -> bool:
        return False

    @property
    def is_busy(self) -> bool:
        """Whether leaving now would lose a round or unsaved work."""
        return self.can_pause

    @property
    def is_at_rest(self) -> bool:
        """Whether a sheet may open by itself."""
        return self.takes_prompts and not self.is_busy

    def leads_to(self) -> Sequence[Route]:
        """Where the player may go next, likeliest first. Those views are built unseen to load
        their images, so making and building one must change nothing outside it."""
        return ()

    def follow_progress(self) -> None:
        """The progress has been replaced: forget what was read from it, before the next `build`."""

    def pause(self) -> None:
        """Back, the pause button and any interruption come here while `can_pause`."""

    def go_back(self) -> None:
        """Back has been pressed, with no sheet open and nothing to pause."""
        self.nav.go(self.way_back)

    def leave(self) -> None:
        """Called as the change to another view begins."""

    def mount(self, parent: Node) -> None:
        grading = self.display.canvas.grading
        if self.jolts.grading is not grading:  # after a mere refresh, a shake or flash runs on
            self.jolts = Jolts(grading, self.stage_clock, calm=self.look.calm)
        super().mount(parent)

    def update(self, seconds: float) -> None:
        self.jolts.motion.update(seconds)
        moved = self.stage_clock.tick(seconds)
        self.display.canvas.particles.now += moved
        super().update(moved)

    def burst(self, burst: Burst, x: float, y: float) -> None:
        self.display.canvas.particles.emit(burst, x, y)

    def corner_button(
        self, key: str, icon: str, on_press: Command, slot: int = 0, *, name: str
    ) -> Disc:
        """One of the discs in a row from the top left corner."""
        x, y = self.stage.visible.left + 100 + 108 * slot, self.stage.visible.top + 100
        return self.add(Disc(key, name, icon, x, y, on_press))

    def back_button(self, name: str = "") -> Disc:
        """`name` says where it leads, if that is not Home."""
        disc = self.corner_button("back", "icons/back", self.nav.back, name=name or tr("Home"))
        disc.sound = None
        return disc

    def on_update(self, delta_time: float) -> None:
        self.context.loop.update(delta_time)

    def on_draw(self) -> None:
        self.context.loop.draw()
