"""Text on the stage: fixed, rewritable, or a figure that changes every frame."""

from collections.abc import Iterator
from functools import partial
from math import inf

from tasksorter.engine import fonts
from tasksorter.engine.atlas import Atlas, Region
from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Drawn
from tasksorter.engine.typesetting import Align, Block, Style, fit, render, warm_up
from tasksorter.language import number


def _baked(atlas: Atlas, block: Block, node: Node) -> Region:
    density = round(atlas.text_density * node.total_size, 2)
    return atlas.shared((block, density), partial(render, block, density))


class Label(Drawn):
    """Words that wrap and shrink to fit. x is the side aligned to, and y the middle."""

    def __init__(
        self,
        text: str,
        style: Style,
        x: float = 0,
        y: float = 0,
        *,
        width: float = inf,
        height: float = inf,
        lines: int = 1,
        align: Align = Align.CENTRE,
        angle: float = 0,
    ) -> None:
        super().__init__(x, y, angle=angle)
        self.text = text
        self.may_clip = False  # true of a user's own words, which can be any length
        self.block = fit(text, style, width, height, lines, align)

    @classmethod
    def within(
        cls, area: Rect, text: str, style: Style, align: Align = Align.CENTRE, lines: int = 99
    ) -> "Label":
        """As many lines as the area holds."""
        x = area.left + area.width * align.value
        return cls(
            text, style, x, area.y, width=area.width, height=area.height, lines=lines, align=align
        )

    @classmethod
    def line(cls, area: Rect, text: str, style: Style, align: Align = Align.LEFT) -> "Label":
        """One line, shrunk if it must be."""
        return cls.within(area, text, style, align, lines=1)

    def load(self, atlas: Atlas) -> None:
        self.region = _baked(atlas, self.block, self)


class LiveLabel(Label):
    """A label that can be rewritten. It reuses one region of the atlas."""

    def __init__(
        self, area: Rect, style: Style, *, lines: int = 99, align: Align = Align.CENTRE
    ) -> None:
        super().__init__("", style, area.left + area.width * align.value, area.y, align=align)
        self._style, self._lines, self._align = style, lines, align
        self._room = Rect(-area.width * align.value, -area.height / 2, area.width, area.height)
        self._paper = self._room.grown(style.size * 0.25)
        self._atlas: Atlas | None = None

    def fitted(self, text: str, style: Style | None = None) -> Block:
        room = self._room
        return fit(text, style or self._style, room.width, room.height, self._lines, self._align)

    def write(self, text: str, style: Style | None = None) -> None:
        block = self.fitted(text, style)
        if block == self.block:
            return
        self.text, self.block = text, block
        self._paint()

    def warm_up(self, text: str, style: Style | None = None) -> Iterator[None]:
        """Steps for `Motion.spread`, after which writing this text is quick."""
        block = self.fitted(text, style)
        yield
        if self._atlas:
            yield from warm_up(block, self._density)

    def load(self, atlas: Atlas) -> None:
        # These are rewritten during play, so they take the cheaper of the two densities.
        self._atlas, self._density = atlas, atlas.art_density * self.total_size
        self.region = atlas.slot((self._paper, self._density))
        self._paint()

    def _paint(self) -> None:
        if self._atlas and self.region and self.layer:
            make = partial(render, self.block, self._density, self._paper)
            self._atlas.paint(self.region, self.block, make)


class Figure(Node):
    """A number made of one sprite a character, which shrinks to keep within `width`."""

    CHARACTERS = "0123456789,.:/+-×%"

    def __init__(
        self,
        text: str,
        style: Style,
        x: float = 0,
        y: float = 0,
        *,
        width: float = inf,
        align: Align = Align.CENTRE,
        longest: int = 9,
    ) -> None:
        super().__init__(x, y)
        self.text = text
        self.style, self._width, self._align = style, width, align
        self._row = self.add(Node())
        self.glyphs = [self._row.add(Drawn()) for _ in range(longest)]
        self._regions: dict[str, Region] = {}

    def load(self, atlas: Atlas) -> None:
        for char in self.CHARACTERS + number(10**6):  # with this language's thousands separator
            self._regions[char] = _baked(atlas, fit(char, self.style, align=Align.LEFT), self)
        for glyph in self.glyphs:
            glyph.region = self._regions["0"]
        self._lay_out()

    def write(self, text: str) -> None:
        if text != self.text:
            self.text = text
            if self._regions:
                self._lay_out()

    def _lay_out(self) -> None:
        x = 0.0
        for index, glyph in enumerate(self.glyphs):
            glyph.visible = index < len(self.text)
            if glyph.visible:
                glyph.region, glyph.x = self._regions[self.text[index]], x
                x += fonts.width_of(self.style.face, self.text[index]) * self.style.size
        self._row.scale = min(1.0, self._width / x) if x else 1.0
        self._row.x = -x * self._row.scale * self._align.value
