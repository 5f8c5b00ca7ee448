"""The game's colours. The dark ones are for text on paper, where they reach 4.5:1."""

from tasksorter.engine.geometry import Colour

WHITE: Colour = (255, 255, 255)
INK: Colour = (43, 27, 23)
SOFT_INK: Colour = (92, 76, 72)
PAPER: Colour = (255, 248, 230)
FADED: Colour = (214, 202, 180)
STEEL: Colour = (201, 211, 216)
MANILA: Colour = (246, 215, 146)

RED: Colour = (226, 61, 46)
BLUE: Colour = (44, 116, 196)
ORANGE: Colour = (255, 171, 46)
GREEN: Colour = (63, 158, 102)
YELLOW: Colour = (255, 216, 61)
TEAL: Colour = (60, 192, 180)
PINK: Colour = (255, 157, 176)

DARK_RED: Colour = (158, 36, 32)
DARK_BLUE: Colour = (30, 75, 138)
DARK_GREEN: Colour = (34, 99, 70)
DARK_BROWN: Colour = (110, 58, 30)

NOTE_YELLOW: Colour = (255, 233, 138)
NOTE_BLUE: Colour = (207, 232, 245)
NOTE_PINK: Colour = (255, 201, 207)
NOTE_GREEN: Colour = (190, 232, 196)
NOTE_COLOURS = (NOTE_YELLOW, NOTE_BLUE, NOTE_PINK)
