"""A boss's drawing, in its poses."""

from collections.abc import Sequence
from math import inf

from tasksorter.engine import art
from tasksorter.engine.motion import Motion
from tasksorter.engine.pictures import Effect, Picture
from tasksorter.rules.bosses import Boss
from tasksorter.ui import feel
from tasksorter.ui.props.characters import Character

PAPER_PLANE = "bosses/missile"


def boss_sprite(boss: Boss, pose: str = "") -> str:
    """A missing pose falls back to the usual one, and a missing boss to a stand-in."""
    names = (f"{boss.id}-{pose}", boss.id)
    wanted = (f"{folder}/{name}" for name in names for folder in ("bosses", "online"))
    return next((name for name in wanted if art.exists(name)), "bosses/stand-in")


def shot_sprite(boss: Boss) -> str:
    """What it throws."""
    own = f"bosses/{boss.id}-shot"
    return own if art.exists(own) else PAPER_PLANE


class BossFigure(Character):
    def __init__(
        self,
        motion: Motion,
        boss: Boss,
        x: float,
        y: float,
        size: float = 1,
        poses: Sequence[str] = (),
    ) -> None:
        super().__init__(motion, x, y, size, breath=0.02)
        self._boss = boss
        self._resting = ""
        self._flashed_at = -inf
        others = [boss_sprite(boss, pose) for pose in poses]
        self._picture = self.body.add(Picture(boss_sprite(boss), shadow=1, also=others))

    def rest(self, pose: str) -> None:
        self._resting = pose
        self._settle()

    def act(self, pose: str, seconds: float = 0.45) -> None:
        self._picture.show(boss_sprite(self._boss, pose))
        self._motion.after(seconds, self._settle, key=(self, "act"))

    def lift(self, shadow: float) -> None:
        self._picture.shadow = shadow

    def flash(self) -> None:
        if self._motion.now - self._flashed_at < feel.SHORTEST_FLASH_GAP:
            return
        self._flashed_at = self._motion.now
        self._picture.effect, self._picture.amount = Effect.FLAT, 0.7
        self._motion.to(self._picture, 0.3, amount=0.0)

    def _settle(self) -> None:
        self._picture.show(boss_sprite(self._boss, self._resting))
