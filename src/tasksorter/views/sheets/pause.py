"""The pause sheet: resume, restart or quit, the volumes, and what the trays mean."""

from collections.abc import Callable
from functools import partial

from tasksorter.content.trays import TRAY_MEANINGS
from tasksorter.engine.input.events import Action, Input, means
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    column,
    grid,
    picture,
    row,
    ruled,
    spoken,
    text,
    ticket,
)
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.sheets.setting_parts import volume_sliders
from tasksorter.views.sheets.settings import SettingsSheet


class _RoundSettings(SettingsSheet):
    in_round = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._before = self.core.settings

    def on_close(self) -> None:
        if self.core.settings != self._before:
            self.nav.rebuild()  # the pause shows the volumes, and the round under it the keys


class PauseSheet(Sheet):
    title = message("Paused")
    width = 1500
    first_focus = "resume"

    def __init__(
        self,
        context: Context,
        resume: Command,
        again: Callable[[], routes.Route] | None,
        out: routes.Route,
    ) -> None:
        super().__init__(context)
        self._resume, self._again, self._out = resume, again, out

    def body(self) -> Part:
        look = self.look
        ways = row(
            self._again and button(look, "restart", tr("Restart"), self._restart, angle=1),
            button(look, "settings", tr("Settings"), self._open_settings, angle=-1),
            button(look, "quit", tr("Quit"), partial(self.nav.go, self._out), angle=1),
        )
        volumes = (
            row(text(name, look.hand(38), lines=1).sized(width=170), slider, gap=6)
            for name, slider in volume_sliders(self).items()
        )
        controls = column(
            ticket(look, "resume", tr("RESUME"), self.close, width=560, height=160),
            ways,
            ruled(column(*volumes, gap=20), gap=30),
            gap=44,
        )
        return row(self.explain(), controls.sized(width=720), gap=40, fold_below=1200)

    def explain(self) -> Part:
        """The reminder of how to play, beside the controls."""
        return grid([self._meaning(box) for box in Box], narrowest=300, gap=16)

    def _meaning(self, box: Box) -> Part:
        meaning = tr(TRAY_MEANINGS[box])
        words = text(meaning, self.look.hand(32), Align.CENTRE).sized(height=104)
        said = spoken(words, f"{tr(TRAY_NAMES[box])}: {meaning}")
        return column(picture(f"trays/{box}-mini", 220, largest=1), said, gap=4)

    def introduction(self) -> list[str]:
        """The reminder is left for when the whole screen is asked for."""
        return []

    def handle(self, event: Input) -> bool:
        if means(event, Action.PAUSE):
            self.close()
            return True
        return super().handle(event)

    def on_close(self) -> None:
        self._resume()

    def _open_settings(self) -> None:
        self.nav.open(_RoundSettings(self.context))

    def _restart(self) -> None:
        if self._again:
            self.nav.go(self._again())  # asked only now, as a pause can outlast the day's daily
