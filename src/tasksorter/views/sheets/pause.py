"""The pause: the ways on and out, the volume and background, and what the trays mean."""

from collections.abc import Callable
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action, Input, Pressed
from tasksorter.engine.labels import Label
from tasksorter.rules.cards import Box
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.props.papers import fitted, rule
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.table.layout import TRAY_MEANINGS
from tasksorter.ui.widgets.buttons import Button, Ticket
from tasksorter.ui.widgets.rows import background_picker
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.sheets.settings import SettingsSheet
from tasksorter.views.sheets.volumes import VOLUMES, volume_slider


class _RoundSettings(SettingsSheet):
    in_round = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._before = self.core.settings

    def on_close(self) -> None:
        if self.core.settings != self._before:
            self.nav.rebuild()  # the pause shows the volumes, and the round under it the keys


class PauseSheet(Sheet):
    title = "Paused"
    wide_size = (1500, 980)
    tall_size = (1000, 1600)
    first_focus = "RESUME"

    def __init__(
        self,
        context: Context,
        resume: Command,
        again: Callable[[], routes.Route],
        out: routes.Route,
    ) -> None:
        super().__init__(context)
        self._resume, self._again, self._out = resume, again, out

    def fill(self, body: Rect) -> None:
        legend, controls = self.stage.pick(
            (body.trimmed(right=760), body.trimmed(left=body.width - 720)),
            (body.trimmed(bottom=790), body.trimmed(top=body.height - 770)),
        )
        self.explain(legend)
        self.add_ways(Rect(controls.left, controls.top + 10, controls.width, 310))
        self._add_volumes(Rect(controls.left, controls.top + 366, controls.width, 160))
        picker = controls.trimmed(top=controls.height - 200)
        self.add(rule(controls.left, controls.right, picker.top - 26))
        self.add(background_picker(self.look, picker, self.core.settings.background, self._choose))

    def explain(self, area: Rect) -> None:
        for box, cell in zip(Box, area.grid(2, 2, 16), strict=True):
            self.add(fitted(f"trays/{box}-mini", cell.trimmed(bottom=104), shadow=0.5))
            self.add(
                Label.within(
                    cell.trimmed(top=cell.height - 100), TRAY_MEANINGS[box], self.look.hand(31)
                )
            )

    def add_ways(self, area: Rect) -> None:
        self.add(
            Ticket(
                self.look,
                "RESUME",
                "RESUME",
                Rect.around(area.x, area.top + 85, 560, 160),
                self.close,
                angle=-2,
            )
        )
        row = Rect.around(area.x, area.bottom - 50, area.width - 10, 92)
        restart, settings, quit_ = row.grid(3, 1, 18)
        self.add(Button(self.look, "Restart", "Restart", restart, self._restart, angle=1))
        self.add(Button(self.look, "Settings", "Settings", settings, self._open_settings, angle=-1))
        self.add(Button(self.look, "Quit", "Quit", quit_, partial(self.nav.go, self._out), angle=1))

    def handle(self, event: Input) -> bool:
        if isinstance(event, Pressed) and Action.PAUSE in event:
            self.close()
            return True
        return super().handle(event)

    def on_close(self) -> None:
        self._resume()

    def _add_volumes(self, area: Rect) -> None:
        self.add(rule(area.left, area.right, area.top - 16))
        for name, row in zip(VOLUMES, area.grid(1, len(VOLUMES), 12), strict=True):
            self.add(Label.line(row.trimmed(right=row.width - 160), name, self.look.hand(38)))
            self.add(volume_slider(self.context, name, row.trimmed(left=176)))

    def _open_settings(self) -> None:
        self.nav.open(_RoundSettings(self.context))

    def _restart(self) -> None:
        self.nav.go(self._again())  # asked only now, as a pause can outlast the day's daily

    def _choose(self, background: str) -> None:
        self.context.loop.configure(background=background)
        self.refresh()
