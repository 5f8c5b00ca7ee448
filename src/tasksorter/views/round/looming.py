"""The boss of a fight, and how it moves."""

from collections.abc import Sequence
from math import sin

from tasksorter.engine.geometry import Point, clamp, lerp
from tasksorter.engine.motion import arc, ease_in, ease_out, wobble
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.bosses import Boss
from tasksorter.ui import feel
from tasksorter.ui.props.boss_figure import BossFigure, shot_sprite
from tasksorter.ui.view import View

_CHEST = (0, -200)
_HAND = (92, -330)
_STOOP_DEGREES = -4
_SHOT_SHOWS_FROM = 0.3  # of the wind-up
_TREMBLES_FROM = 0.75
_SMALLEST = 0.84  # with no health left


class LoomingBoss(Node):
    """It rears up as it winds up, lunges as it throws, reels from a hit and shrinks as it weakens.

    Each of these moves a node of its own, so that they add up. A calm screen has a share of each.
    """

    def __init__(self, view: View, boss: Boss, poses: Sequence[str], health: float) -> None:
        super().__init__()
        self._motion = view.motion
        self._reach = feel.CALM_BOSS if view.look.calm else 1.0
        self._calm = view.look.calm
        self._wound = 0.0
        self.stature = self.add(Node(angle=_STOOP_DEGREES))
        self.stature.scale = lerp(_SMALLEST, 1, health)
        self._thrust = self.stature.add(Node())
        self._rearing = self._thrust.add(Node())
        self.shot = self._rearing.add(Picture(shot_sprite(boss), *_HAND, size=0.8, shadow=2))
        self.shot.visible = False
        self.figure = self._rearing.add(BossFigure(view.motion, boss, 0, 0, poses=poses))
        self.shot.raise_to_top()

    @property
    def chest(self) -> Point:
        return self.figure.pose.point(*_CHEST)

    @property
    def hand(self) -> Point:
        return self.figure.pose.point(*_HAND)

    def enter(self) -> None:
        def step(t: float) -> None:
            fall, squash = clamp(t / 0.4), wobble(clamp((t - 0.4) / 0.6), 2)
            self._thrust.y = -600 * (1 - ease_in(fall))
            self._thrust.stretch_x, self._thrust.stretch_y = 1 + 0.14 * squash, 1 - 0.2 * squash

        if not self._calm:
            self._motion.run(feel.BOSS_ENTRANCE, step, key=(self, "enter"))

    def wind_up(self, share: float, seconds: float) -> None:
        """Call each frame. It follows a rise at once, and eases out of a fall."""
        self._wound = wound = max(share, self._wound - seconds * 7)
        rear, rearing = ease_in(wound) * self._reach, self._rearing
        tremble = 0 if self._calm else clamp((share - _TREMBLES_FROM) / (1 - _TREMBLES_FROM))
        rearing.angle = 9 * rear + 1.2 * tremble * sin(self._motion.now * 50)
        rearing.scale, rearing.x = 1 + 0.12 * rear, -30 * rear
        self.figure.lift(1 + 3 * rear)
        self.shot.visible = share > _SHOT_SHOWS_FROM
        if self.shot.visible:
            self.shot.scale = ease_out((share - _SHOT_SHOWS_FROM) / (1 - _SHOT_SHOWS_FROM))
            self.shot.angle = 50 * rear

    def lunge(self) -> None:
        self.figure.act("attack", feel.BOSS_LUNGE)
        self._shove(feel.BOSS_LUNGE, x=-30, y=0, degrees=-10, swell=0.14)

    def reel(self, health: float, *, hard: bool = False) -> None:
        force = 1.5 if hard else 1.0
        self.figure.act("hurt", feel.BOSS_REEL)
        self._shove(feel.BOSS_REEL, x=18 * force, y=-24 * force, degrees=11 * force, swell=-0.14)
        self._motion.to(self.stature, feel.BOSS_REEL, scale=lerp(_SMALLEST, 1, health))

    def topple(self, lift: float) -> None:
        """It lands `lift` higher than it stood."""

        def step(t: float) -> None:
            flight, squash = clamp(t / 0.6), wobble(clamp((t - 0.6) / 0.4), 2)
            self._thrust.move_to(0, -150 * arc(flight) * self._reach - lift * flight)
            self._thrust.angle, self._thrust.scale = 24 * arc(flight) * self._reach, 1.0
            self._thrust.stretch_y = 1 - 0.22 * squash * self._reach

        self._motion.run(feel.BOSS_TOPPLE, step, key=self)

    def _shove(self, seconds: float, *, x: float, y: float, degrees: float, swell: float) -> None:
        def step(t: float) -> None:
            out = ease_out(t / 0.15) if t < 0.15 else 1 - ease_out((t - 0.15) / 0.85) ** 2
            out *= self._reach
            self._thrust.move_to(x * out, y * out)
            self._thrust.angle, self._thrust.scale = degrees * out, 1 + swell * out

        self._motion.run(seconds, step, key=self)
