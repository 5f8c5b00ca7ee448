"""The colours and measures that every drawing shares. Lengths are pixels at 1080p."""

# Raise this whenever a change to the inker changes its pictures: it makes every sprite stale.
INK_VERSION = 1

PIXELS_PER_UNIT = 2

INK = "#2b1b17"
PAPER = "#fff8e6"
CORK = "#c08a52"

SHADOW = "#3a1a0a"
SHADOW_OPACITY = 0.45
SHADOW_OFFSET = (9, 11)
