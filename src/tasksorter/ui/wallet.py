"""The coin tag on a results screen, and the coins that fly to it."""

from functools import partial

from tasksorter.engine.geometry import Point, lerp
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import arc, ease_in_out
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import number, tr_n
from tasksorter.ui import palette
from tasksorter.ui.props.papers import coin_tag
from tasksorter.ui.sequence import Sequence
from tasksorter.ui.view import View

_MOST_FLYING_COINS = 10


class Wallet(Node):
    """Shows the coins as they were before the run, until `collect` brings in the rest."""

    def __init__(self, view: View, x: float, y: float, earned: int) -> None:
        super().__init__()
        self._view = view
        self._earned = earned
        self._total = view.core.profile.coins
        self._tag = self.add(coin_tag(view.look, self._total - earned, x, y, angle=-4))
        self._gain = self.add(
            Label(
                f"+{number(earned)}", view.look.loud(50, palette.YELLOW), x + 40, y + 84, angle=-4
            )
        )
        self._gain.visible = False
        won = tr_n(
            "You earned {count} coin, and have {total}.",
            "You earned {count} coins, and have {total}.",
            earned,
            total=self._total,
        )
        self.spoken = won if earned else ""

    def collect(self, sequence: Sequence, source: Point) -> None:
        if not self._earned:
            return
        count = min(_MOST_FLYING_COINS, 3 + self._earned // 25)
        for coin in range(count):
            sequence.effect(partial(self._fly, source), gap=0.06)
            sequence.after_a_moment(partial(self._bank, (coin + 1) / count), 0.45, sound="coin")
        sequence.wait(0.5)
        sequence.reveal(self._gain)

    def _fly(self, source: Point) -> None:
        coin = self.add(Picture("props/coin", *source, shadow=1.2))
        goal = self._tag.icon.pose

        def step(t: float) -> None:
            along = ease_in_out(t)
            coin.move_to(
                lerp(source[0], goal.x, along), lerp(source[1], goal.y, along) - 150 * arc(t)
            )
            coin.angle = 300 * t

        self._view.motion.run(0.45, step, then=coin.remove)

    def _bank(self, share: float) -> None:
        self._tag.figure.write(number(self._total - round(self._earned * (1 - share))))
        self._view.motion.pop(self._tag.icon, 0.35, 0.12)
