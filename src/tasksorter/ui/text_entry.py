"""A sheet for writing one line: by keyboard, by pasting, or on its own keys."""

from collections.abc import Callable
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action, Device, Edit, Input, Pressed
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, cell, column, row
from tasksorter.ui.typing_sheet import TypingSheet
from tasksorter.ui.widgets.text_field import TextField
from tasksorter.ui.widgets.widget import Command, Widget

_KEY_PAGES = (
    "1234567890qwertyuiopasdfghjkl'zxcvbnm,.-",
    '¡!¿?@#$%&*()+=/:;_"€áàâäçéèêëíîïñóôöúüœß',
    "<>[]{}\\|^`~£¥«»°§×÷·ãåæøõìòùûýÿčšžřłńśżę",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўјђ",
)
_BUTTON_EDITS = {
    Action.ERASE: Edit.BACKSPACE,
    Action.PAGE_BACK: Edit.LEFT,
    Action.PAGE_ON: Edit.RIGHT,
}


class TextEntry(TypingSheet):
    """On a controller X rubs out, Y is a space, LB and RB move the caret and Start is Done.

    Its title arrives translated.
    """

    width = 1180
    space_presses_buttons = False
    pages_of_keys: tuple[str, ...] = _KEY_PAGES
    columns = 10

    def __init__(
        self,
        context: Context,
        title: str,
        text: str,
        limit: int,
        on_done: Callable[[str], object],
        *,
        secret: bool = False,
    ) -> None:
        super().__init__(context)
        self._heading = title
        self.first_focus = (
            f"key/{self.columns}" if context.input.device is Device.CONTROLLER else "text"
        )
        self._text, self._limit, self._on_done, self._secret = text, limit, on_done, secret
        self._page = 0
        self._capitals = not (text or secret)

    def heading(self) -> str:
        return self._heading

    def body(self) -> Part:
        keys = [
            cell(partial(self._key, *key), 104) for key in enumerate(self.pages_of_keys[self._page])
        ]
        rows = (row(*keys[n : n + self.columns], gap=8) for n in range(0, len(keys), self.columns))
        return column(cell(self._field, 108), column(*rows, gap=8), self._commands())

    @property
    def spoken_focus(self) -> Widget | None:
        """Naming the keys that are clicked would read a secret to the room."""
        return None if self._secret and self.input.device is Device.MOUSE else super().spoken_focus

    def on_text_changed(self) -> None:
        self._text = self.field.text

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Pressed) or event.button is None:
            return super().handle(event)
        if edit := next((_BUTTON_EDITS[a] for a in event.actions if a in _BUTTON_EDITS), None):
            self.edit(edit)
        elif Action.EXTRA in event:
            self.write(" ")
        elif Action.PAUSE in event:
            self.done()
        else:
            return super().handle(event)
        return True

    def done(self) -> None:
        self.close()
        self._on_done(self._text)

    def _enter(self) -> None:
        if self.input.device is not Device.MOUSE:  # a click only places the caret
            self.done()

    def _field(self, area: Rect) -> TextField:
        self.field = TextField(
            self.look, area, self._text, self._limit, self._enter, secret=self._secret
        )
        self.field.name = self._heading
        self.motion.each_frame(self.field.blink)
        return self.field

    def _key(self, number: int, char: str, area: Rect) -> Widget:
        char = char.upper() if self._capitals and char != "ß" else char
        cap = Widget(f"key/{number}", area, partial(self._tap, char), name=char)
        cap.sound = None
        cap.face.add(Picture("hud/key", size=min(area.width, area.height) / 69, shadow=0.4))
        cap.face.add(Label(char, self.look.label(40), 0, -5, height=44))
        return cap

    def _commands(self) -> Part:
        def icon(key: str, name: str, command: Command) -> Part:
            return button(self.look, key, "", command, icon=f"icons/{key}", name=name)

        for_letters = (
            icon("shift", tr("Capitals"), self._switch_capitals),
            icon("keyboard", tr("Other keys"), self._next_keys),
            button(self.look, "space", tr("Space"), partial(self.write, " ")).weighted(3),
        )
        return row(
            *(for_letters if len(self.pages_of_keys) > 1 else ()),
            icon("backspace", tr("Rub out"), partial(self.edit, Edit.BACKSPACE)),
            icon("paste", tr("Paste"), partial(self.handle, Edit.PASTE)),
            button(self.look, "done", tr("Done"), self.done, tint=palette.YELLOW).weighted(2),
            gap=8,
        )

    def _switch_capitals(self) -> None:
        self._capitals = not self._capitals
        self.refresh()

    def _next_keys(self) -> None:
        self._page, self._capitals = (self._page + 1) % len(self.pages_of_keys), False
        self.refresh()

    def _tap(self, char: str) -> None:
        self.write(char)
        if self._capitals and len(self._text) == 1:
            self._switch_capitals()


class NumberEntry(TextEntry):
    """Its own keys are only the digits."""

    width = 760
    pages_of_keys = ("1234567890",)
    columns = 5
