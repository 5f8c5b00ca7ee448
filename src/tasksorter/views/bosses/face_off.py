"""The hero and the boss glare at each other across a VS."""

from functools import partial

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.input.events import Action, Input, Pointer, Pressed, Touch
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import overshoot
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.ui import bursts, palette, routes
from tasksorter.ui.desk import Desk
from tasksorter.ui.place import Place
from tasksorter.ui.props.boss_figure import BossFigure
from tasksorter.ui.props.characters import Hero
from tasksorter.ui.props.papers import paper
from tasksorter.ui.props.spot import Spot

_SECONDS = 2.6
_CORNERS_WIDE = (Spot(480, 540, angle=-4), Spot(1440, 540, angle=4))
_CORNERS_TALL = (Spot(440, 1420, 0.8, -4), Spot(640, 384, 0.8, 4))


class FaceOffPlace(Place):
    tune = "battle"

    def __init__(self, desk: Desk, route: routes.FaceOff) -> None:
        super().__init__(desk)
        self._number = route.boss

    def build(self) -> None:
        boss, profile = self.core.catalogue.bosses[self._number - 1], self.core.profile
        left, right = self.stage.pick(_CORNERS_WIDE, _CORNERS_TALL)
        hero = self._corner(left, profile.name, palette.BLUE, -1).add(
            Hero(self.motion, profile.gear, -30, 230, 1.4)
        )
        self._corner(right, boss.name, palette.RED, 1).add(
            BossFigure(self.motion, boss, 0, 230, 1.45)
        )
        size = self.stage.pick(1.15, 0.95)
        versus = self.add(Picture("bosses/versus", *self.stage.design.centre, size=size, shadow=2))
        self.motion.appear(versus, delay=0.55, seconds=0.2)
        self.motion.after(0.6, partial(self._clash, hero))
        self.motion.after(_SECONDS, self._fight)

    def handle(self, event: Input) -> bool:
        if (isinstance(event, Pressed) and Action.CONFIRM in event) or (
            isinstance(event, Pointer) and event.touch is Touch.DOWN
        ):
            self._fight()
        return False

    def _corner(self, spot: Spot, name: str, colour: Colour, side: int) -> Node:
        corner = self.add(spot.node())
        corner.add(paper("note", Rect.around(0, 0, 720, 800), tint=colour, shadow=1.5))
        corner.add(Picture("props/pin-yellow", 0, -384, size=1.3, shadow=0.6))
        corner.add(Label(name, self.look.loud(76), -10, 314, width=600)).may_clip = True
        corner.x += side * self.stage.visible.width / 2
        self.motion.to(corner, 0.45, ease=overshoot, delay=0.1, x=spot.x)
        return corner

    def _clash(self, hero: Hero) -> None:
        self.desk.play("versus")
        self.jolts.shake()
        self.burst(bursts.SPARKS, *self.stage.design.centre)
        hero.jump(30)

    def _fight(self) -> None:
        self.nav.go(routes.Play(self.core.boss_mode(self._number)))
