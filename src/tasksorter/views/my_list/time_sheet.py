"""Choosing when a task is due: one clock face for the hour, and one for minutes."""

from collections.abc import Callable
from datetime import time
from functools import partial
from math import cos, radians, sin

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, cell, choices, column, row, spoken, text
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Choice

_DIAL, _FIGURE, _FIGURES_OUT = 540, 74, 192  # a face's width, a figure's, and how far out it is
_MINUTES_APART = 5
_FIRST_HOUR = 9


class TimeSheet(Sheet):
    """Closing it keeps what is chosen."""

    title = message("Time")
    colour = palette.DARK_RED
    width = 1300

    def __init__(
        self, context: Context, at: time | None, on_choice: Callable[[time | None], object]
    ) -> None:
        super().__init__(context)
        self._at, self._on_choice = at, on_choice
        self._from_hour = 12 if at and at.hour >= 12 else 0  # of the half of the day on show
        self.first_focus = f"hour/{at.hour if at else _FIRST_HOUR}"

    def heading(self) -> str:
        return f"{self._at:%H:%M}" if self._at else tr(self.title)

    def on_close(self) -> None:
        self._on_choice(self._at)

    def body(self) -> Part:
        look, at = self.look, self._at
        hours = {hour: str(hour) for hour in range(self._from_hour, self._from_hour + 12)}
        minutes = {minute: f"{minute:02}" for minute in range(0, 60, _MINUTES_APART)}
        halves = {0: tr("Before noon"), 12: tr("After noon")}
        hour = column(
            cell(partial(self._dial, "hour", tr("Hour"), hours, at.hour if at else None), _DIAL),
            choices(look, "half", halves, self._from_hour, self._set_half),
            gap=14,
        )
        minute = column(
            cell(
                partial(self._dial, "minute", tr("Minutes"), minutes, at.minute if at else None),
                _DIAL,
            ),
            spoken(text(tr("Minutes"), look.heading(34), Align.CENTRE).sized(height=76), ""),
            gap=14,
        )
        ends = row(
            button(look, "no-time", tr("No time"), self._clear),
            button(look, "done", tr("Done"), self.close, tint=palette.YELLOW),
        )
        return column(row(hour, minute, fold_below=1100), ends, gap=26)

    def _dial(
        self, part: str, name: str, figures: dict[int, str], chosen: int | None, area: Rect
    ) -> Node:
        """Twelve `figures`, clockwise from the top. The hand may point between two of them."""
        dial, (first, second, *_) = Node(*area.centre), figures
        dial.add(Picture("list/dial", shadow=0.6))
        if chosen is not None:
            angle = 30 * (chosen - first) / (second - first)
            dial.add(Picture("list/dial-hand", angle=angle, shadow=0.3))
        for place, (value, caption) in enumerate(figures.items()):
            turn = radians(30 * place)
            at = Rect.around(_FIGURES_OUT * sin(turn), -_FIGURES_OUT * cos(turn), _FIGURE, _FIGURE)
            figure = dial.add(Choice(f"{part}/{value}", at, partial(self._set, part, value)))
            figure.name = tr("{setting}: {choice}", setting=name, choice=caption)
            figure.chosen, figure.sound = value == chosen, "toggle"
            if figure.chosen:
                figure.face.add(Picture("list/ringed", size=0.8))
            figure.face.add(Label(caption, self.look.heading(44), width=_FIGURE - 6))
        return dial

    def _set_half(self, from_hour: int) -> None:
        self._from_hour = from_hour
        if self._at:
            self._at = self._at.replace(hour=from_hour + self._at.hour % 12)
        self.refresh()

    def _set(self, part: str, value: int) -> None:
        at = self._at or time(self._from_hour + _FIRST_HOUR)
        self._at = at.replace(hour=value) if part == "hour" else at.replace(minute=value)
        self.refresh()

    def _clear(self) -> None:
        self._at = None
        self.close()
