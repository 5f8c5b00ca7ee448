"""Two fighters' cards, which slide in from either side and clash across a VS."""

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import overshoot
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr_content
from tasksorter.rules.bosses import Boss
from tasksorter.rules.gear import Loadout
from tasksorter.ui import bursts, palette
from tasksorter.ui.props.boss_figure import BossFigure
from tasksorter.ui.props.characters import Hero
from tasksorter.ui.props.papers import paper
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.view import View

_CORNERS_WIDE = (Spot(480, 540, angle=-4), Spot(1440, 540, angle=4))
_CORNERS_TALL = (Spot(440, 1420, 0.8, -4), Spot(640, 384, 0.8, 4))


class VersusCards(Node):
    def __init__(self, view: View, name: str, gear: Loadout, boss: Boss) -> None:
        super().__init__()
        self._view, stage, motion = view, view.stage, view.motion
        left, right = stage.pick(_CORNERS_WIDE, _CORNERS_TALL)
        self._hero = self._corner(left, name, palette.BLUE, -1).add(Hero(view, gear, -30, 230, 1.4))
        self._corner(right, tr_content(boss.name), palette.RED, 1).add(
            BossFigure(motion, boss, 0, 230, 1.45)
        )
        size = stage.pick(1.15, 0.95)
        versus = self.add(Picture("bosses/versus", *stage.design.centre, size=size, shadow=2))
        motion.appear(versus, delay=0.55, seconds=0.2)
        motion.after(0.6, self._clash)

    def _corner(self, spot: Spot, name: str, colour: Colour, side: int) -> Node:
        view, corner = self._view, self.add(spot.node())
        corner.add(paper("note", Rect.around(0, 0, 720, 800), tint=colour, shadow=1.5))
        corner.add(Picture("props/pin-yellow", 0, -384, size=1.3, shadow=0.6))
        corner.add(Label(name, view.look.loud(76), -10, 314, width=600)).may_clip = True
        if view.arriving:
            corner.x += side * view.stage.visible.width / 2
            view.motion.to(corner, 0.45, ease=overshoot, delay=0.1, x=spot.x)
        return corner

    def _clash(self) -> None:
        view = self._view
        view.feedback.play("versus")
        view.jolts.shake()
        view.burst(bursts.SPARKS, *view.stage.design.centre)
        self._hero.jump(30)
