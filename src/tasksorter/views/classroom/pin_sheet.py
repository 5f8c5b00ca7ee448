"""The number pad on which a pupil types their PIN."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from tasksorter.app.classroom.pin_check import Admission
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import DIRECTIONS, Action, Device, Input, Typed, means
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import wobble
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.protocol.classroom import PIN_LENGTH
from tasksorter.protocol.classroom_codes import read_home_code
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, cell, column, picture, row, space, swaying, text
from tasksorter.ui.props.papers import paper
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.widgets.widget import Widget

LONGEST_HOME_CODE = 20  # as it is typed, with dashes or spaces
_KEY_HEIGHT = 146
_BOX = 92


class PinSheet(Sheet):
    """The last digit sends it. On a controller, X rubs one out."""

    title = message("Your PIN")
    width = 1340
    first_focus = "digit/5"

    def __init__(
        self,
        context: Context,
        class_id: str,
        pupil: str,
        name: str,
        on_admitted: Callable[[Admission], object],
    ) -> None:
        super().__init__(context)
        self._class_id, self._pupil, self._name = class_id, pupil, name
        self._on_admitted = on_admitted
        self._digits = ""
        self._is_typing = False  # so Enter must not press the key that happens to have the focus
        self._checking: Future[Admission] | None = None
        self.problem: str | None = None

    def body(self) -> Part:
        look = self.look
        words, ink = self.problem or tr("Type the PIN on your card."), palette.INK
        if self._checking:
            words = tr("Checking…")
        elif self.problem:
            ink = palette.DARK_RED
        lock = swaying(picture("online/padlock", 170, 170), self.motion, bool(self._checking))
        name = text(self._name, look.heading(52, self.colour), lines=2, may_clip=True)
        other = button(look, "home-code", tr("Use my home code"), self._ask_home_code, height=84)
        asking = column(
            row(lock, name).sized(height=170),
            cell(self._boxes, 116),
            text(words, look.hand(40, ink), Align.CENTRE, may_clip=True).sized(height=150),
            other.sized(width=500),
        )
        rows = [[*map(self._digit, digits)] for digits in ("123", "456", "789")]
        key = partial(button, look, sound=None, height=_KEY_HEIGHT)
        erase = key("erase", "", self._erase, icon="icons/backspace", name=tr("Rub out"))
        rows.append([space(), self._digit("0"), erase])
        pad = column(*(row(*keys, gap=14) for keys in rows), gap=12).sized(width=520)
        if self.stage.tall:
            return column(asking, pad, gap=36)
        return row(asking, pad, gap=50)

    @property
    def spoken_focus(self) -> Widget | None:
        """Naming the keys that are clicked would read the PIN to the room."""
        is_unused = self._is_typing or self.input.device is Device.MOUSE
        return None if is_unused else super().spoken_focus

    def handle(self, event: Input) -> bool:
        if isinstance(event, Typed):
            if event.text.isdecimal():
                self._is_typing = True
                self._type(str(int(event.text)))
        elif means(event, Action.ERASE):
            self._erase()
        elif not (self._is_typing and means(event, Action.CONFIRM)):
            self._is_typing &= not means(event, *DIRECTIONS, Action.NEXT, Action.PREVIOUS)
            return super().handle(event)
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._checking and self._checking.done():
            checked, self._checking = self._checking, None
            try:
                admission = checked.result()
            except GameError as error:
                self._refuse(error)
            else:
                self.close()
                self.feedback.play("mission")
                self._on_admitted(admission)

    def _digit(self, digit: str) -> Part:
        def make(area: Rect) -> Widget:
            key = Widget(f"digit/{digit}", area, partial(self._type, digit))
            key.sound = None
            key.face.add(paper("chip", key.box, tint=palette.MANILA))
            key.face.add(Label(digit, self.look.heading(76), 0, 0))
            return key

        return cell(make, _KEY_HEIGHT)

    def _boxes(self, area: Rect) -> Node:
        """They show stars, since a neighbour may be looking."""
        self._row, self._dots = Node(*area.centre), []
        for place in range(PIN_LENGTH):
            x = (place - (PIN_LENGTH - 1) / 2) * (_BOX + 12)
            self._row.add(paper("field", Rect.around(x, 0, _BOX, area.height), shadow=None))
            self._dots.append(self._row.add(Picture("icons/star", x, 0, size=0.9)))
        self._show_digits()
        return self._row

    def _show_digits(self) -> None:
        self._row.spoken = tr("{n} of {total} digits", n=len(self._digits), total=PIN_LENGTH)
        for place, dot in enumerate(self._dots):
            dot.visible = place < len(self._digits)

    def _type(self, digit: str) -> None:
        if self._checking:
            return
        self._digits += digit
        self.feedback.play("type")
        self._show_digits()
        self.motion.appear(self._dots[len(self._digits) - 1], seconds=0.15)
        if len(self._digits) == PIN_LENGTH:
            self._check(self._digits)

    def _erase(self) -> None:
        if not self._checking:
            self.feedback.play("undo" if self._digits else "refusal")
            self._digits = self._digits[:-1]
            self._show_digits()

    def _check(self, typed: str) -> None:
        classroom = self.core.classroom
        self._checking = classroom.ask(classroom.pins.check(self._class_id, self._pupil, typed))
        self.refresh()

    def _ask_home_code(self) -> None:
        def take(typed: str) -> None:
            try:
                self._check(read_home_code(typed))
            except GameError as error:
                self._refuse(error)

        title = tr("Your home code")
        self.nav.open(TextEntry(self.context, title, "", LONGEST_HOME_CODE, take, secret=True))

    def _refuse(self, error: GameError) -> None:
        self.problem, self._digits = str(error), ""
        self.feedback.play("refusal")
        self.refresh()
        if not self.look.calm:
            self.motion.run(0.4, lambda t: setattr(self._row, "angle", 4 * wobble(t)))
