"""A step's bar, which slides to wherever it is sent."""

from math import exp

from tasksorter.engine.geometry import Point, Rect, clamp, lerp
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Fill, Picture
from tasksorter.engine.typesetting import Align
from tasksorter.rules.sites.site import Site, SiteStep
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.jobs import step_sprite
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.views.sites import feel, props
from tasksorter.views.sites.cards import StepWidget, badges

_NARROWEST = 50  # of the paper's nine-slice; a narrower bar is squeezed
_LEAST_WORDS = 70


class StepBar(StepWidget):
    """Its paper is drawn for `day_width`, and stretched while the chart's scale is different."""

    def __init__(
        self, look: Look, site: Site, step: SiteStep, day_width: float, height: float
    ) -> None:
        super().__init__("bar", step, Rect(0, 0, step.days * day_width, height))
        self._look, self._site, self._day_width = look, site, day_width
        self.days, self.visible, self.carried = step.days, False, False
        self._sheet, self._front = self.face.add(Node()), self.face.add(Node())
        self._done = self.face.add(Fill(self.box.grown(-4), palette.GREEN, 0))
        self._tick = self.face.add(Picture("icons/tick", 0, self.box.top + 10, size=0.5))
        self._cross = self.face.add(Node(0, self.box.top + 6))
        self._cross.add(Picture("relay/number", size=0.7, shadow=0.3))
        self._cross.add(Picture("icons/cross", size=0.46))
        self._draw()
        self.outline(lit=False, at_fault=False)
        self.shade_done(0)

    def set_days(self, days: int) -> None:
        if days != self.days:
            self.days = days
            self._draw()

    def outline(self, *, lit: bool, at_fault: bool) -> None:
        self._rim.visible, self._cross.visible = lit or at_fault, at_fault
        self._rim.tint = palette.RED if at_fault else palette.YELLOW

    def shade_done(self, share: float) -> None:
        width = (self.box.width - 8) * share
        self._done.x, self._done.stretch_x = self.box.left + 4 + width / 2, width
        self._done.alpha, self._tick.visible = 0.3, share >= 1

    def slide(self, to: Point, width: float, seconds: float) -> None:
        share = 1 - exp(-seconds * (feel.FOLLOW if self.carried else feel.SLIDE))
        if abs(to[0] - self.x) + abs(to[1] - self.y) + abs(width - self.box.width) < 0.5:
            share = 1
        self.angle = clamp((to[0] - self.x) * 3 / (width + 60), -5, 5) * (share < 1)
        self.move_to(lerp(self.x, to[0], share), lerp(self.y, to[1], share))
        self._paper.shadow = 1.8 if self.carried else 0.35
        self.box = box = Rect.around(0, 0, lerp(self.box.width, width, share), self.box.height)
        self._sheet.stretch_x = box.width / self._drawn_width
        self._tick.x = self._cross.x = box.right - 16
        self._words.visible = self._has_words and self._words_end <= box.width
        self._front.x = box.left if self._words.visible else -self._picture.x
        self._picture.scale = min(1.0, box.width / (2 * self._picture.x))

    def _draw(self) -> None:
        self._sheet.clear()
        self._front.clear()
        width, height = self.days * self._day_width, self.box.height
        self._drawn_width = max(width, _NARROWEST)
        box = Rect.around(0, 0, self._drawn_width, height)
        self._rim = self._sheet.add(
            paper("chip", box.grown(9), shadow=None).silhouette(palette.YELLOW)
        )
        self._rim.visible = False
        tint = props.step_colour(self._site, self.step)
        self._paper = self._sheet.add(paper("chip", box.grown(3), tint=tint))
        side = min(height - 18, 64)
        self._picture = self._front.add(Node(side / 2 + 7, -3))
        self._picture.add(fitted(step_sprite(self.step), Rect.around(0, 0, side, side)))
        for name, x in zip(
            badges(self._site, self.step), (8 - side / 2, 38 - side / 2), strict=False
        ):
            self._picture.add(Picture("relay/number", x, 6 - height / 2, size=0.54))
            self._picture.add(fitted(name, Rect.around(x, 6 - height / 2, 24, 24)))
        room = Rect(side + 13, 0, max(_LEAST_WORDS, width - side - 24), max(50, height - 12))
        room = room._replace(top=-2 - room.height / 2)
        words = Label.within(room, self.name, self._look.hand(28), Align.LEFT, lines=2)
        self._has_words = not (words.block.clipped or words.block.breaks_a_word)
        self._words, self._words_end = self._front.add(words), room.left + words.block.width + 4
