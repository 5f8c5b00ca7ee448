"""A few boxes to fill in, and the server's answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pyglet.window import key

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action, Device, Edit, Input, Pressed, Typed
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import wobble
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.errors import GameError
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.props.notes import pinned_picture, sway
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.watch import Watch
from tasksorter.ui.widgets.buttons import Button, Disc
from tasksorter.ui.widgets.text_field import TextField

_BOX_HEIGHT = 150
_ANSWER_HEIGHT = 104
_BUTTON_HEIGHT = 96


@dataclass
class Box:
    """`check` raises a GameError for text that is not worth sending."""

    name: str
    limit: int
    text: str = ""
    secret: bool = False
    check: Callable[[str], object] = str


class FormSheet(Sheet):
    """Typing goes to the box with the caret. Enter goes on to the next, and from the last sends."""

    picture = "online/card"
    intro = ""
    verb = ""
    done_sound = "mission"
    extra_height = 0

    def __init__(self, context: Context, *boxes: Box) -> None:
        super().__init__(context)
        self.boxes = boxes
        self.account = self.core.online.account
        self.problem: str | None = None
        self._at = next((n for n, box in enumerate(boxes) if not box.text), 0)
        self.first_focus = boxes[self._at].name
        height = _BOX_HEIGHT * len(boxes) + self.extra_height
        self.wide_size, self.tall_size = (1440, 520 + height), (1020, 680 + height)
        self._busy = Watch(lambda: self.account.state.busy)
        self._sent = self._shown = False

    def send(self) -> None:
        raise NotImplementedError

    def add_extra(self, area: Rect) -> None:
        """Fills `extra_height`, under the boxes."""

    def blame(self, problem: str) -> Box:
        """The box to put right after the server has refused."""
        about_password = "password" in problem.lower()
        return next((box for box in self.boxes if box.secret and about_password), self.boxes[0])

    @property
    def field(self) -> TextField:
        return self._fields[self._at]

    def fill(self, body: Rect) -> None:
        if self.stage.tall:
            note, rest = Rect(body.left, body.top, 250, 250), body.trimmed(top=276)
            intro = Rect(body.left + 290, body.top, body.width - 290, 250)
        else:
            note, rest = Rect(body.left, body.y - 200, 360, 380), body.trimmed(left=410, top=116)
            intro = Rect(rest.left, body.top, rest.width, 104)
        picture = self.add(pinned_picture(self.picture, note, palette.NOTE_YELLOW))
        if self._busy.value:
            sway(self.motion, picture)
        self.add(Label.within(intro, self.intro, self.look.hand(36), Align.LEFT))
        count = len(self.boxes)
        rows = Rect(rest.left, rest.top, rest.width, _BOX_HEIGHT * count).grid(1, count)
        self._fields = [self._add_box(number, row) for number, row in enumerate(rows)]
        self.add_extra(Rect(rest.left, rows[-1].bottom, rest.width, self.extra_height))
        self._add_foot(rest.trimmed(top=rest.height - _ANSWER_HEIGHT - _BUTTON_HEIGHT))
        for number, row in enumerate(rows):  # last, so that Tab goes from box to box
            name, keys = f"Keys for {self.boxes[number].name}", partial(self._open_keys, number)
            self.add(
                Disc(name, name, "icons/keyboard", row.right - 42, row.top + 94, keys, size=0.9)
            )
        self.motion.each_frame(self._blink)

    def handle(self, event: Input) -> bool:
        in_box = self.focus.current in self._fields
        if isinstance(event, Typed):
            # The space bar that opened this sheet, or pressed a button, arrives as text too.
            if event.text != " " or (in_box and self._shown):
                self._write(event.text)
        elif event is Edit.PASTE:
            self._write(" ".join(self.display.window.read_clipboard().strip().splitlines()))
        elif isinstance(event, Edit):
            if in_box or event in (Edit.BACKSPACE, Edit.DELETE):
                self.field.edit(event)
                self._keep("type")
        elif not (in_box and isinstance(event, Pressed) and _is_for_the_caret(event, self.context)):
            return super().handle(event)
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._shown, state = True, self.account.state
        changed = self._busy.changed()
        if self._sent and not state.busy:
            self._sent = False
            if state.problem:
                self.account.dismiss()
                self._refuse(state.problem, self.blame(state.problem))
            else:
                self.close()
                self.feedback.play(self.done_sound)
        elif changed:
            self.refresh()

    def submit(self) -> None:
        if self._sent or self.account.state.busy:
            return
        for box in self.boxes:
            try:
                if not box.text:
                    raise GameError(f"Fill in “{box.name}” first.")
                box.check(box.text)
            except GameError as error:
                self._refuse(str(error), box)
                return
        self.problem, self._sent = None, True
        self.send()

    def _add_box(self, number: int, row: Rect) -> TextField:
        box, name = self.boxes[number], Rect(row.left + 8, row.top + 4, row.width, 40)
        self.add(Label.line(name, box.name, self.look.heading(28, self.colour)))
        area, enter = row.trimmed(top=48, right=104, bottom=10), partial(self._enter, number)
        field = TextField(self.look, area, box.text, box.limit, enter, secret=box.secret)
        field.key, field.on_focus = box.name, partial(self._look_at, number)
        return self.add(field)

    def _add_foot(self, area: Rect) -> None:
        look, line = self.look, area.trimmed(bottom=_BUTTON_HEIGHT + 10)
        self._answer = None
        if text := "Asking the server…" if self._busy.value else self.problem:
            icon, ink = (
                ("icons/clock", palette.INK)
                if self._busy.value
                else ("icons/warning", palette.DARK_RED)
            )
            self._answer = self.add(Picture(icon, line.left + 34, line.y))
            words = Label.within(line.trimmed(left=80), text, look.hand(34, ink), Align.LEFT)
            self.add(words).may_clip = True
        button = Rect.around(area.x, area.bottom - _BUTTON_HEIGHT / 2, 520, _BUTTON_HEIGHT)
        dangerous = self.colour == palette.DARK_RED
        tint, ink = (self.colour, palette.PAPER) if dangerous else (palette.YELLOW, palette.INK)
        self.add(
            Button(look, self.verb, self.verb, button, self.submit, tint=tint, ink=ink, angle=-1)
        )

    def _blink(self, seconds: float) -> None:
        for field in self._fields:
            field.blink(seconds, active=field is self.field)

    def _look_at(self, number: int) -> None:
        """A mouse that only passes over a box does not take the caret there."""
        if self.input.device is not Device.MOUSE:
            self._at = number

    def _go_to(self, number: int) -> None:
        self._at = number
        self.focus.move_to(self.field)

    def _enter(self, number: int) -> None:
        device = self.input.device
        if device is Device.MOUSE:
            self._at = number
        elif device is Device.CONTROLLER:
            self._open_keys(number)
        elif self._at + 1 < len(self.boxes):
            self._go_to(self._at + 1)
        else:
            self.feedback.play("press")
            self.submit()

    def _open_keys(self, number: int) -> None:
        box, take = self.boxes[number], partial(self._take, number)
        self.nav.open(
            TextEntry(self.context, box.name, box.text, box.limit, take, secret=box.secret)
        )

    def _take(self, number: int, text: str) -> None:
        self.boxes[number].text = text
        self.refresh()
        if number + 1 < len(self.boxes):
            self._go_to(number + 1)
        else:
            self.focus.move_to(self.focus.find(self.verb))

    def _write(self, text: str) -> None:
        self.focus.move_to(self.field, quietly=True)
        self._keep("type" if self.field.insert(text) else "refusal")

    def _keep(self, sound: str) -> None:
        self.boxes[self._at].text = self.field.text
        self.feedback.play(sound)

    def _refuse(self, problem: str, box: Box) -> None:
        """A hidden word cannot be read and mended, so it is typed afresh."""
        self.problem = problem
        if box.secret:
            box.text = ""
        self.feedback.play("refusal")
        self.refresh()
        self._go_to(self.boxes.index(box))
        if sign := self._answer:
            self.motion.run(0.4, lambda t: setattr(sign, "angle", 18 * wobble(t)))


def _is_for_the_caret(pressed: Pressed, context: Context) -> bool:
    sideways = Action.LEFT in pressed or Action.RIGHT in pressed
    return context.input.device is Device.KEYBOARD and (sideways or pressed.key == key.SPACE)
