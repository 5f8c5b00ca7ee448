"""The table of keys and buttons in Settings, and the sheet that listens for a new one."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.bindings import REBINDABLE
from tasksorter.engine.input.events import Action, Input, Pressed
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.ui import palette
from tasksorter.ui.props.papers import rule
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Button


def _name(action: Action) -> str:
    return action.value.replace("-", " ").capitalize()


def add_bindings(sheet: Sheet, area: Rect) -> None:
    look, bindings = sheet.look, sheet.input.bindings
    area = area.trimmed(bottom=max(30, area.height - 800))  # clear of the dog-ear
    *rows, last = area.grid(1, len(REBINDABLE) + 1, 22)
    for action, row in zip(REBINDABLE, rows, strict=True):
        name, key, button = row.trimmed(top=14).grid(3, 1, 20)
        sheet.add(rule(row.left, row.right, row.top - 4))
        sheet.add(
            Label(
                _name(action), look.hand(40), name.left, name.y, width=name.width, align=Align.LEFT
            )
        )
        for cell, text, on_pad in (
            (key, bindings.key_name(action), False),
            (button, bindings.button_name(action), True),
        ):
            listen = partial(_listen, sheet, action, on_pad=on_pad)
            icon, what = ("icons/gamepad", "button") if on_pad else ("icons/keyboard", "key")
            sheet.add(
                Button(
                    look,
                    f"{_name(action)} {what}",
                    text,
                    cell,
                    listen,
                    icon=icon,
                    tint=palette.PAPER,
                )
            )
    restore = last.trimmed(left=last.width / 3 + 7, top=10)
    sheet.add(
        Button(
            look,
            "Usual controls",
            "Usual controls",
            restore,
            partial(_restore, sheet),
            icon="icons/undo",
        )
    )


def _listen(settings: Sheet, action: Action, *, on_pad: bool) -> None:
    settings.nav.open(ListeningSheet(settings, action, on_pad=on_pad))


def _restore(settings: Sheet) -> None:
    settings.context.loop.configure(keys={}, buttons={})
    settings.refresh()


class ListeningSheet(Sheet):
    wide_size = tall_size = (860, 440)
    shows_focus = False

    def __init__(self, settings: Sheet, action: Action, *, on_pad: bool) -> None:
        super().__init__(settings.context)
        self.title = _name(action)
        self._settings, self._action, self._on_pad = settings, action, on_pad

    def fill(self, body: Rect) -> None:
        icon, text = (
            ("icons/gamepad", "Press a button")
            if self._on_pad
            else ("icons/keyboard", "Press a key")
        )
        self.add(Picture(icon, body.x, body.top + 70, size=1.8, shadow=0.5))
        self.add(Label(text, self.look.hand(52), body.x, body.bottom - 50, width=body.width))

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Pressed) or Action.BACK in event:
            return super().handle(event)
        bindings = self.input.bindings
        if self._on_pad and event.button:
            self._bind("buttons", bindings.with_button(self._action, event.button))
        elif not self._on_pad and event.key:
            self._bind("keys", bindings.with_key(self._action, event.key))
        else:
            return super().handle(event)
        return True

    def _bind(self, field: str, bound: object) -> None:
        if bound is None:
            self.feedback.play("refusal")
            return
        self.context.loop.configure(**{field: bound})
        self.close()
        self._settings.refresh()
