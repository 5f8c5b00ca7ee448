"""Text styles, adjusted by the player's settings."""

from dataclasses import dataclass

from tasksorter.engine.captions import HEADING, NOTO
from tasksorter.engine.fonts import Face, Font
from tasksorter.engine.geometry import Colour
from tasksorter.engine.typesetting import Style
from tasksorter.language import ENGLISH
from tasksorter.paths import FONTS
from tasksorter.ui.palette import INK, PAPER

SMALLEST_TEXT = 22  # 12 pixels in a 600x1000 window, and 14 at 1280x800
_ALREADY_BIG = 56

# Kalam's 4 reads as a 9, so its digits come from Noto.
_HAND = Face((Font(FONTS / "Kalam_700Bold.ttf", skips="0123456789"), NOTO), 0.62, 1.18)
_PLAIN = Face((NOTO,), cap_height=0.62, pitch=1.18)
_LABEL = Face((Font(FONTS / "IBMPlexMono_700Bold.ttf"), NOTO), cap_height=0.7, pitch=1.2)


@dataclass(frozen=True)
class Look:
    """Bigger text raises the size that a label tries first. It still shrinks to fit its box."""

    text_scale: float = 1.0
    plain_font: bool = False
    calm: bool = False
    language: str = ENGLISH

    def heading(self, size: float, colour: Colour = INK) -> Style:
        return self._style(HEADING, size, colour)

    def loud(self, size: float, colour: Colour = PAPER) -> Style:
        """A heading with an ink outline, which can be read on anything."""
        return self._style(HEADING, size, colour, outline=INK)

    def hand(self, size: float, colour: Colour = INK) -> Style:
        return self._style(_PLAIN if self.plain_font else _HAND, size, colour)

    def label(self, size: float, colour: Colour = INK) -> Style:
        return self._style(_LABEL, size, colour)

    def _style(
        self, face: Face, size: float, colour: Colour, outline: Colour | None = None
    ) -> Style:
        grown = max(size, min(size * self.text_scale, _ALREADY_BIG))
        return Style(face, grown, SMALLEST_TEXT, colour, outline)
