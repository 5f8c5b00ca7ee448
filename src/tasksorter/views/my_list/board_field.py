"""The board's text fields, which take whatever is typed anywhere on it."""

from dataclasses import dataclass

from pyglet.window import key

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action, Device, Edit, Input, Pressed, Typed
from tasksorter.engine.nodes import Node
from tasksorter.language import tr
from tasksorter.rules.my_list import LONGEST_TASK
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.view import View
from tasksorter.ui.widgets.text_field import TextField

_FIELD_KEYS = (Action.LEFT, Action.RIGHT, Action.ERASE)


@dataclass
class Draft:
    """What is in a field, kept when the board is rebuilt."""

    text: str = ""


class BoardField(Node):
    def __init__(self, view: View, name: str, area: Rect, draft: Draft, prompt: str) -> None:
        super().__init__()
        self._view, self._draft = view, draft
        self.field = self.add(
            TextField(
                view.look, area, draft.text, LONGEST_TASK, self._enter, key=name, prompt=prompt
            )
        )
        view.motion.each_frame(lambda seconds: self.field.blink(seconds, active=self._focused))

    @property
    def is_writing(self) -> bool:
        return self._focused and bool(self.field.text)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Typed):
            if event.text != " " or self.is_writing:
                self._write(event.text)
        elif event is Edit.PASTE:
            self._paste(self._view.display.window.read_clipboard())
        elif isinstance(event, Edit) and self.is_writing:
            self.field.edit(event)
            self._view.feedback.play("type", gain=0.6)
        elif isinstance(event, Pressed) and self.is_writing and event.button is None:
            if Action.BACK in event:
                self.field.empty()
                self._view.feedback.play("back")
            elif event.key != key.SPACE and not any(action in event for action in _FIELD_KEYS):
                return False
        else:
            return False
        self._draft.text = self.field.text
        return True

    @property
    def _focused(self) -> bool:
        return self._view.focus.current is self.field

    def _write(self, text: str) -> None:
        self._view.focus.move_to(self.field, quietly=True)
        self._view.feedback.play("type" if self.field.insert(text) else "refusal")

    def _paste(self, text: str) -> None:
        self._write(text.strip())

    def _enter(self) -> None:
        if self._view.input.device is not Device.MOUSE:  # a click only places the caret
            self._submit()

    def _submit(self) -> None:
        raise NotImplementedError


class SearchField(BoardField):
    """With a mouse or a controller, pressing it opens the on-screen keyboard."""

    def __init__(self, view: View, area: Rect, query: Draft) -> None:
        super().__init__(view, "query", area, query, tr("Search"))

    def _enter(self) -> None:
        view = self._view
        if view.input.device is not Device.KEYBOARD:
            view.nav.open(
                TextEntry(view.context, tr("Search"), self.field.text, LONGEST_TASK, self._set)
            )

    def _set(self, text: str) -> None:
        self.field.empty()
        self.field.insert(text)
        self._draft.text = text
