"""Measured layout: describe a sheet once, and it fits any window and any length of text."""

from tasksorter.ui.layout.arranging import Part, column, grid, padded, row, space, steady
from tasksorter.ui.layout.parts import button, cell, on_paper, picture, ruled, text

__all__ = [
    "Part", "button", "cell", "column", "grid", "on_paper", "padded", "picture", "row", "ruled",
    "space", "steady", "text",
]  # fmt: skip
