"""Choosing the time at which a task is due: an hour, and then its minutes."""

from collections.abc import Callable
from datetime import time
from functools import partial

from tasksorter.language import message, tr
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, choices, column, row, spoken, text
from tasksorter.ui.sheet import Sheet

_ACROSS = 6
_MINUTES_APART = 5
_FIRST_HOUR = 9


class TimeSheet(Sheet):
    """Closing it keeps what is chosen."""

    title = message("Time")
    colour = palette.DARK_RED
    width = 1020

    def __init__(
        self, context: Context, at: time | None, on_choice: Callable[[time | None], object]
    ) -> None:
        super().__init__(context)
        self._at, self._on_choice = at, on_choice
        self.first_focus = f"hour/{at.hour if at else _FIRST_HOUR}"

    def heading(self) -> str:
        return f"{self._at:%H:%M}" if self._at else tr(self.title)

    def on_close(self) -> None:
        self._on_choice(self._at)

    def body(self) -> Part:
        look, at = self.look, self._at
        hours = {hour: f"{hour:02}" for hour in range(24)}
        minutes = {minute: f":{minute:02}" for minute in range(0, 60, _MINUTES_APART)}
        return column(
            spoken(text(tr("Hour"), look.label(26)), ""),
            self._chips("hour", tr("Hour"), hours, at.hour if at else -1),
            spoken(text(tr("Minutes"), look.label(26)), ""),
            self._chips("minute", tr("Minutes"), minutes, at.minute if at else -1),
            row(
                button(look, "no-time", tr("No time"), self._clear),
                button(look, "done", tr("Done"), self.close, tint=palette.YELLOW),
            ),
            gap=14,
        )

    def _chips(self, part: str, name: str, captions: dict[int, str], chosen: int) -> Part:
        pairs, choose = list(captions.items()), partial(self._set, part)
        rows = (dict(pairs[n : n + _ACROSS]) for n in range(0, len(pairs), _ACROSS))
        chips = (
            choices(self.look, part, one, chosen, choose, name=name, height=72) for one in rows
        )
        return column(*chips, gap=10)

    def _set(self, part: str, value: int) -> None:
        at = self._at or time(_FIRST_HOUR)
        self._at = at.replace(hour=value) if part == "hour" else at.replace(minute=value)
        self.refresh()

    def _clear(self) -> None:
        self._at = None
        self.close()
