"""Measured layout: describe a sheet once, and it fits any window and any length of text."""

from tasksorter.ui.layout.arranging import Part, column, grid, padded, row, space, steady
from tasksorter.ui.layout.controls import (
    button,
    choices,
    control,
    disc,
    pager,
    room_for,
    slider,
    tick_box,
    ticket,
    tile,
)
from tasksorter.ui.layout.nested import animated, on_note, swaying
from tasksorter.ui.layout.parts import (
    cell,
    decorated,
    headed_text,
    icon_text,
    on_paper,
    picture,
    pinned,
    ruled,
    spoken,
    text,
)
