"""What sheets with text fields share."""

from pyglet.window import key

from tasksorter.engine.input.events import Action, Edit, Input, Pressed, Typed
from tasksorter.engine.nodes import Node
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.text_field import TextField


class TypingSheet(Sheet):
    """Sends typing, pasting and editing keys to `field`, wherever the focus is."""

    space_presses_buttons = True  # while one has the focus; otherwise it always types
    field: TextField  # the one with the caret
    _had_a_frame = False

    def on_text_changed(self) -> None:
        """Keep `field.text` here, since a rebuild replaces the field."""

    def mount(self, parent: Node) -> None:
        """The caret stays where it was."""
        old: TextField | None = getattr(self, "field", None)
        super().mount(parent)
        if old and (old.key, old.text) == (self.field.key, self.field.text):
            self.field.move_caret(old.caret)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._had_a_frame = True

    def handle(self, event: Input) -> bool:
        in_field = isinstance(self.focus.current, TextField)
        space_types = in_field or not self.space_presses_buttons
        if isinstance(event, Typed):
            # The space bar that opened this sheet, or pressed a button, arrives as text too.
            if event.text != " " or (space_types and self._had_a_frame):
                self.focus.move_to(self.field, quietly=True)
                self.write(event.text)
        elif event is Edit.PASTE:
            self.paste(self.display.window.read_clipboard())
        elif isinstance(event, Edit):
            if in_field or event in (Edit.BACKSPACE, Edit.DELETE):
                self.edit(event)
        elif isinstance(event, Pressed) and event.button is None:
            moves_caret = in_field and (Action.LEFT in event or Action.RIGHT in event)
            return moves_caret or (space_types and event.key == key.SPACE) or super().handle(event)
        else:
            return super().handle(event)
        return True

    def paste(self, text: str) -> None:
        self.write(" ".join(text.strip().splitlines()))

    def write(self, text: str) -> None:
        self.feedback.play("type" if self.field.insert(text) else "refusal")
        self.on_text_changed()

    def edit(self, edit: Edit) -> None:
        self.field.edit(edit)
        self.feedback.play("type", gain=0.6)
        self.on_text_changed()
