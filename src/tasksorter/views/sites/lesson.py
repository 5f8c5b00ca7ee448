"""The first site's lesson: a hand shows the first few moves, and then the button."""

from collections.abc import Callable

from tasksorter.engine.geometry import Point, clamp, lerp
from tasksorter.engine.input.events import Device
from tasksorter.engine.motion import ease_in_out
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.sites.chart import chart_of
from tasksorter.rules.sites.game import SiteGame
from tasksorter.rules.sites.moves import Start
from tasksorter.rules.sites.search import best_finish
from tasksorter.ui.props.jobs import step_sprite
from tasksorter.ui.view import View
from tasksorter.views.sites import feel
from tasksorter.views.sites.blueprint import Blueprint
from tasksorter.views.sites.chart import Planner

_MOVES_SHOWN = 3


class Lesson(Node):
    """`busy` says whether the player has a step in hand, or the site is running."""

    def __init__(
        self,
        view: View,
        game: SiteGame,
        parts: tuple[Blueprint, Planner, Point],
        busy: Callable[[], object],
    ) -> None:
        super().__init__()
        self._game, self._busy, self._input = game, busy, view.input
        self._blueprint, self._planner, self._button = parts
        best = chart_of(game.site, best_finish(game.site).plan)
        self._bars = list(best.bars.values())[:_MOVES_SHOWN]
        sprites = [step_sprite(bar.step) for bar in self._bars]
        self._load = self.add(Picture(sprites[0], size=0.45, shadow=1.5, also=sprites[1:]))
        self._hand = self.add(Picture("hud/hand", shadow=1.8, also=("hud/hand-press",)))
        self._since, self.visible = 0.0, False
        view.motion.each_frame(self._demonstrate)

    def _demonstrate(self, seconds: float) -> None:
        game, planner = self._game, self._planner
        bar = next((bar for bar in self._bars if bar.step.id in game.unplaced), None)
        self.visible = not (self._busy() or game.chart.broken) and bool(
            bar or not game.refusal(Start())
        )
        self._since = self._since + seconds if self.visible else 0.0
        t = self._since % feel.LESSON_LOOP / feel.LESSON_LOOP
        start = end = self._button[0], self._button[1] - 30
        if bar:
            start = self._blueprint.cards[bar.step.id].bounds.centre
            end = planner.axis.x_of((bar.start + bar.end) / 2), planner.lanes[bar.crew].y
            self._load.show(step_sprite(bar.step))
        along, held = ease_in_out(clamp((t - 0.25) / 0.45)), 0.18 < t < 0.8
        self.move_to(lerp(start[0], end[0], along), lerp(start[1], end[1], along))
        self.alpha = clamp(min(t, 1 - t) * 10)
        self._load.visible = bar is not None and t > 0.18
        self._hand.visible = not bar or self._input.device is Device.MOUSE
        self._hand.show("hud/hand-press" if held else "hud/hand")
