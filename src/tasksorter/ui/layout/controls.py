"""Widgets as parts. Captions and names arrive translated."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr
from tasksorter.ui import palette
from tasksorter.ui.layout.arranging import Part, row
from tasksorter.ui.layout.parts import cell, spoken, text
from tasksorter.ui.look import Look
from tasksorter.ui.widgets.buttons import DISC_WIDTH, Button, Chip, Disc, Ticket
from tasksorter.ui.widgets.slider import Slider
from tasksorter.ui.widgets.tick_box import TickBox
from tasksorter.ui.widgets.widget import Command, Widget

T = TypeVar("T")

_BUTTON_HEIGHT = 96
_ROW_HEIGHT = 76


def control(make: Callable[[Rect], Widget], height: float, width: float | None = None) -> Part:
    """Any widget. It keeps its height beside something taller."""

    def made(area: Rect) -> Widget:
        return make(Rect.around(area.x, area.y, area.width, min(area.height, height)))

    return cell(made, height, width)


def tile(
    key: str,
    face: Part,
    on_press: Command,
    *,
    angle: float = 0,
    sound: str | None = "press",
    swells: bool = True,
    name: str = "",
    said: str = "",
) -> Part:
    """Makes any part a control. With no spoken `name`, the words on it are read."""

    def draw(area: Rect, parent: Node) -> None:
        widget = parent.add(Widget(key, area, on_press, angle=angle, name=name))
        widget.sound, widget.swells, widget.said = sound, swells, said
        face.draw(widget.box, widget.face)

    return replace(face, draw=draw)


def button(
    look: Look,
    key: str,
    caption: str,
    on_press: Command,
    *,
    icon: str | None = None,
    name: str = "",
    tint: Colour | None = None,
    ink: Colour = palette.INK,
    angle: float = 0,
    sound: str | None = "press",
    height: float = _BUTTON_HEIGHT,
) -> Part:
    """One with only an icon needs a spoken `name`."""

    def make(area: Rect) -> Button:
        made = Button(
            look, key, caption, area, on_press, icon=icon, tint=tint, ink=ink, angle=angle
        )
        made.name, made.sound = name, sound
        return made

    return control(make, height)


def ticket(
    look: Look,
    key: str,
    caption: str,
    on_press: Command,
    *,
    stub: str = "",
    colour: str = "red",
    width: float = 520,
    height: float = 150,
) -> Part:
    def make(area: Rect) -> Ticket:
        area = Rect.around(area.x, area.y, min(area.width, width), area.height)
        return Ticket(look, key, caption, area, on_press, stub=stub, colour=colour, angle=-2)

    return control(make, height, width)


def disc(
    key: str, name: str, icon: str, on_press: Command, *, size: float = 0.85, silent: bool = False
) -> Part:
    def make(area: Rect) -> Disc:
        made = Disc(key, name, icon, area.x, area.y, on_press, size=size)
        made.sound = None if silent else made.sound
        return made

    return control(make, DISC_WIDTH * size, DISC_WIDTH * size)


def slider(look: Look, key: str, name: str, value: int, on_change: Callable[[int], object]) -> Part:
    return control(lambda area: Slider(look, key, name, area, value, on_change), _ROW_HEIGHT)


def tick_box(
    look: Look, key: str, caption: str, ticked: bool, on_change: Callable[[bool], object]
) -> Part:
    def make(area: Rect) -> TickBox:
        return TickBox(look, key, caption, area, ticked=ticked, on_change=on_change)

    return control(make, _ROW_HEIGHT)


def choices(
    look: Look,
    key: str,
    options: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    *,
    name: str = "",
    height: float = _ROW_HEIGHT,
) -> Part:
    """A row of chips keyed `key/value`, or `key/on` and `key/off`. Each speaks `name` first."""

    def chip(value: T, area: Rect) -> Chip:
        own = ("off", "on")[value] if isinstance(value, bool) else str(value).lower()
        caption, press = options[value], partial(choose, value)
        made = Chip(look, f"{key}/{own}", caption, area, press, chosen=value == chosen)
        made.name = name and tr("{setting}: {choice}", setting=name, choice=caption)
        return made

    chips = (control(partial(chip, v), height).weighted(room_for(options[v])) for v in options)
    return row(*chips, gap=14)


def room_for(caption: str) -> float:
    """A control's share of a row: 1, or more if its caption has long words or needs two lines."""
    return max(8, len(caption) / 2, *map(len, caption.split(" "))) / 8


def pager(look: Look, page: int, pages: int, turn: Callable[[int], object]) -> Part:
    """`page` counts from 0, and `turn` is given -1 or 1."""
    figures = text(f"{page + 1}/{pages}", look.label(30), Align.CENTRE, lines=1)
    return row(
        disc("page/previous", tr("Previous page"), "icons/left", partial(turn, -1), silent=True),
        spoken(figures, tr("Page {page} of {pages}", page=page + 1, pages=pages)),
        disc("page/next", tr("Next page"), "icons/right", partial(turn, 1), silent=True),
        gap=16,
    ).sized(width=378)
