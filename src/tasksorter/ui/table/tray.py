"""One tray, with its growing pile."""

from tasksorter.engine.captions import captions_of
from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import Motion, wobble
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Effect, Picture
from tasksorter.language import tr_content
from tasksorter.rules.cards import Box
from tasksorter.ui import feel, palette
from tasksorter.ui.look import Look
from tasksorter.ui.table.layout import TRAY_SIZE
from tasksorter.ui.table.missed_card import MissedCard

_PILE = 8
_DASHES_MARCHED = 6
_TILT = {Box.NOW: -3, Box.LATER: 3, Box.GIVE: -2, Box.DROP: 2}
_CLEAR_OF_NAME = {Box.NOW: (0, -62), Box.LATER: (0, 56), Box.GIVE: (30, 110), Box.DROP: (0, -86)}
_REACH = Rect.around(0, 0, 450, 340)


class Tray(Node):
    def __init__(
        self, look: Look, motion: Motion, box: Box, at: Point, count: int, zoom: float
    ) -> None:
        super().__init__(*at, angle=_TILT[box], size=TRAY_SIZE * zoom)
        self._motion = motion
        self.shell = self.add(Node())  # squashes and rattles, while aiming scales the whole tray
        name = f"trays/{box}"
        self._border = self.shell.add(Picture(f"{name}-body.halo", tint=palette.PAPER, shadow=1.5))
        self.ring = self.shell.add(Picture(f"{name}-ring"))
        self.shell.add(Picture(f"{name}-body", shadow=1))
        self._pile = [self.shell.add(Picture(f"{name}-pile-{n + 1}")) for n in range(_PILE)]
        self.shell.add(Picture(f"{name}-front"))
        [name_on] = captions_of(f"{name}-mini")
        self.words = self.shell.add(
            Label.within(name_on.area, name_on.text, look.loud(name_on.size))
        )
        self.words.angle = name_on.angle
        self.missed = self.shell.add(MissedCard(look, _CLEAR_OF_NAME[box]))
        self.cross = self.shell.add(
            Picture("icons/cross", *_CLEAR_OF_NAME[box], size=1.7, shadow=1)
        )
        self.ring.effect = Effect.DASHES
        self.ring.visible = self.cross.visible = self._border.visible = False
        self.fill(count)

    def fill(self, count: int) -> None:
        self._count = count
        for index, item in enumerate(self._pile):
            item.visible = index < count

    def contains(self, x: float, y: float) -> bool:
        return _REACH.contains(*self.pose.local(x, y))

    def aim(self, *, at_this: bool, at_any: bool) -> None:
        receded = at_any and not at_this
        scale = feel.AIMED_SCALE if at_this else feel.RECEDED_SCALE if receded else 1.0
        self._border.visible = at_this
        self._motion.to(self, 0.12, scale=scale, light=feel.RECEDED_LIGHT if receded else 1.0)

    def catch(self) -> None:
        item = self._pile[min(self._count, _PILE - 1)]
        self._count += 1
        item.visible, item.y = True, -22
        self._motion.to(item, 0.18, y=0)

        def squash(t: float) -> None:
            self.shell.stretch_y = 1 - 0.14 * wobble(t, 2)
            self.shell.stretch_x = 1 + 0.09 * wobble(t, 2)

        self._motion.run(0.34, squash, key=(self, "squash"))

    def refuse(self) -> None:
        self._motion.run(
            0.4, lambda t: setattr(self.shell, "x", 20 * wobble(t)), key=(self, "refuse")
        )

    def raise_marks(self) -> None:
        """Call after adding to the `shell`, so that nothing hides a miss."""
        self.missed.raise_to_top()
        self.cross.raise_to_top()

    def mark(self, text: str) -> None:
        """Shows a copy of the card that belonged here, and sets the outline's dashes moving."""
        self.missed.words.write(tr_content(text))
        self.missed.visible = True
        self._motion.appear(self.missed)
        self._motion.run(
            feel.MISS_DASHES,
            lambda t: setattr(self.ring, "amount", t * _DASHES_MARCHED % 1),
            key=(self, "outline"),
        )
