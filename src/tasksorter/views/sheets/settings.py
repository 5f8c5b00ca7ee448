"""Settings, on tabs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.typesetting import Align
from tasksorter.protocol.settings import TEXT_SIZES
from tasksorter.rules import tuning
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.props.papers import rule
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Button
from tasksorter.ui.widgets.rows import background_picker, choices
from tasksorter.views.sheets.rebinding import add_bindings
from tasksorter.views.sheets.reset import ResetDialog
from tasksorter.views.sheets.volumes import VOLUMES, volume_slider

if TYPE_CHECKING:
    from tasksorter.views.sheets.account.tab import AccountTab

T = TypeVar("T")

_OFF_ON = {False: "Off", True: "On"}


def open_account(context: Context) -> None:
    sheet = SettingsSheet(context)
    sheet.tab = "Account"
    context.nav.open(sheet)


class SettingsSheet(Sheet):
    title = "Settings"
    wide_size = (1400, 1000)
    tall_size = (1000, 1540)
    tab = "Look"
    in_round = False  # then nothing is offered that could replace the progress
    _account_tab: "AccountTab | None" = None

    @property
    def _tabs(self) -> dict[str, Callable[[], None]]:
        tabs = {
            "Look": self._look,
            "Sound and play": self._sound_and_play,
            "Controls": self._controls,
        }
        return tabs if self.in_round else {**tabs, "Account": self._account}

    def fill(self, body: Rect) -> None:
        names = {name: name for name in self._tabs}
        self.add(
            choices(
                self.look,
                "Tab",
                body.trimmed(bottom=body.height - 84),
                names,
                self.tab,
                self._open_tab,
            )
        )
        self._free = body.trimmed(top=108)
        self._tabs[self.tab]()

    def turn_page(self, step: int) -> bool:
        names = list(self._tabs)
        self.feedback.play("page")
        self._open_tab(names[(names.index(self.tab) + step) % len(names)])
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._account_tab and self.tab == "Account":
            self._account_tab.update()

    def on_close(self) -> None:
        if self._account_tab:
            self.core.online.account.dismiss()  # its news has been read

    def _open_tab(self, name: str) -> None:
        self.tab = name
        self.refresh()

    def _look(self) -> None:
        settings = self.core.settings
        area = self._row("Background", 200)
        self.add(
            background_picker(
                self.look, area, settings.background, partial(self._set, "background")
            )
        )
        self._choice(
            "Text size", "text_size", {size: f"{size}%" for size in TEXT_SIZES}, settings.text_size
        )
        self._choice("Plain font", "plain_font", _OFF_ON, settings.plain_font)
        self._choice("Calm screen", "calm", _OFF_ON, self.look.calm)
        self._choice("Fullscreen", "fullscreen", _OFF_ON, self.display.window.fullscreen)

    def _sound_and_play(self) -> None:
        settings = self.core.settings
        for name in VOLUMES:
            self.add(volume_slider(self.context, name, self._row(name)))
        self._choice("Mute", "muted", _OFF_ON, self.feedback.muted)
        self._choice("Crackle guard", "crackle_guard", _OFF_ON, settings.crackle_guard)
        paces = {pace: f"{pace}%" for pace in tuning.PACES}
        self._choice("Next round's pace" if self.in_round else "Pace", "pace", paces, settings.pace)
        self._choice("Vibration", "vibration", _OFF_ON, settings.vibration)
        if not self.in_round:
            area, pink = self._row("Progress").trimmed(right=30), palette.NOTE_PINK
            self.add(
                Button(
                    self.look, "Reset…", "Reset…", area, self._reset, icon="icons/bin", tint=pink
                )
            )

    def _reset(self) -> None:
        self.nav.open(ResetDialog(self.context))

    def _controls(self) -> None:
        add_bindings(self, self._free)

    def _account(self) -> None:
        from tasksorter.views.sheets.account.tab import AccountTab

        self._account_tab = self._account_tab or AccountTab(self)
        self._account_tab.fill(self._free)

    def _row(self, name: str, height: float = 76) -> Rect:
        """Writes a setting's name, and returns the room for its control."""
        free, tall = self._free, self.stage.tall
        self.add(rule(free.left, free.right, free.top))
        name_y = free.top + (40 if tall else 13 + height / 2)
        self.add(Label(name, self.look.hand(40), free.left, name_y, width=360, align=Align.LEFT))
        area = (
            Rect(free.left, free.top + 80, free.width, height)
            if tall
            else Rect(free.left + 400, free.top + 13, free.width - 400, height)
        )
        self._free = free.trimmed(top=area.bottom + (15 if tall else 10) - free.top)
        return area

    def _choice(self, name: str, field: str, options: Mapping[T, str], chosen: T) -> None:
        self.add(
            choices(self.look, name, self._row(name), options, chosen, partial(self._set, field))
        )

    def _set(self, field: str, value: object) -> None:
        self.context.loop.configure(**{field: value})
        self.refresh()
        if field == "vibration":
            self.feedback.rumble()
