"""The buttons that show what is bound to an action, and the sheet that listens for a new one."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action, Input, Pressed
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, column, control, picture, row, text
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Button

_ICONS = {False: "icons/keyboard", True: "icons/gamepad"}  # by whether it is for a controller
ACTION_NAMES = {
    Action.TOP_LEFT: message("Top left"),
    Action.TOP_RIGHT: message("Top right"),
    Action.BOTTOM_LEFT: message("Bottom left"),
    Action.BOTTOM_RIGHT: message("Bottom right"),
    Action.PAUSE: message("Pause"),
}


def binding_buttons(settings: Sheet, action: Action) -> Part:
    """Each speaks the action as its name, and the key or button as its value."""
    bindings, name = settings.input.bindings, tr(ACTION_NAMES[action])

    def make(on_pad: bool, area: Rect) -> Button:
        def listen() -> None:
            settings.nav.open(ListeningSheet(settings, action, on_pad=on_pad))

        bound = bindings.button_name(action) if on_pad else bindings.key_name(action)
        key, icon = f"{'button' if on_pad else 'key'}/{action}", _ICONS[on_pad]
        made = Button(settings.look, key, bound, area, listen, icon=icon, tint=palette.PAPER)
        made.name = (
            tr("{action} button", action=name) if on_pad else tr("{action} key", action=name)
        )
        made.said = bound
        return made

    return row(*(control(partial(make, on_pad), 90) for on_pad in (False, True)))


class ListeningSheet(Sheet):
    width = 860
    shows_focus = False

    def __init__(self, settings: Sheet, action: Action, *, on_pad: bool) -> None:
        super().__init__(settings.context)
        self.title = ACTION_NAMES[action]
        self._settings, self._action, self._on_pad = settings, action, on_pad

    def body(self) -> Part:
        words = tr("Press a button") if self._on_pad else tr("Press a key")
        icon = picture(_ICONS[self._on_pad], 140, largest=1.8)
        return column(icon, text(words, self.look.hand(52), Align.CENTRE))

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
