"""Shows one of the account's forms, sends it, and shows the server's answer."""

from functools import partial
from itertools import pairwise

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Device
from tasksorter.engine.motion import wobble
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.protocol.api import SHORTEST_PASSWORD
from tasksorter.protocol.classroom_codes import Invitation
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    cell,
    column,
    control,
    pinned,
    row,
    space,
    swaying,
    text,
    tick_box,
)
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.typing_sheet import TypingSheet
from tasksorter.ui.watch import Watch
from tasksorter.ui.widgets.buttons import Disc
from tasksorter.ui.widgets.text_field import TextField
from tasksorter.views.sheets.account.forms import CONNECT, KEEP_PROGRESS, NAME, Form, TextBox


class FormSheet(TypingSheet):
    """Typing goes to the box with the caret. Enter moves on, or sends from the last box."""

    width = 1440

    def __init__(self, context: Context, form: Form) -> None:
        super().__init__(context)
        self._form, self.title, self.colour = form, form.title, form.colour
        self._account = account = self.core.online.account
        self._texts = {box: (box is NAME and account.state.name) or "" for box in form.boxes}
        self._fields: dict[TextBox, TextField] = {}
        self._box = next(box for box in form.boxes if not self._texts[box])  # it has the caret
        self.first_focus = self._box.key
        self.problem: str | None = None
        self._options = {"keep_progress": True} if form.offers_keeping else {}
        self._busy = Watch(lambda: account.state.busy)
        self._sent = False

    def body(self) -> Part:
        look, form, dangerous = self.look, self._form, self.colour == palette.DARK_RED
        tint, ink = (self.colour, palette.PAPER) if dangerous else (palette.YELLOW, palette.INK)
        send = button(look, "send", tr(form.verb), self._submit, tint=tint, ink=ink, angle=-1)
        keep = partial(self._options.__setitem__, "keep_progress")
        fields = column(
            *map(self._captioned_field, form.boxes),
            form.offers_keeping
            and tick_box(look, "keep", tr(KEEP_PROGRESS), self._options["keep_progress"], keep),
            self._answer().sized(height=80),
            send.sized(width=520),
            cell(self._add_keyboard_buttons, 0),
            gap=16,
        )
        self.motion.each_frame(self._blink)
        drawing = swaying(pinned(form.picture, side=320), self.motion, bool(self._busy.value))
        intro = text(tr(form.intro, length=SHORTEST_PASSWORD), look.hand(38), Align.CENTRE)
        return row(column(drawing, intro, gap=30).sized(width=460), fields, gap=50, fold_below=1100)

    def write(self, text: str) -> None:
        self.focus.move_to(self.field, quietly=True)  # for pasting too, so that Enter moves on
        super().write(text)

    def on_text_changed(self) -> None:
        self._texts[self._box] = self.field.text

    def update(self, seconds: float) -> None:
        super().update(seconds)
        state, boxes, changed = self._account.state, self._form.boxes, self._busy.changed()
        if self._sent and not state.busy:
            self._sent = False
            if state.problem:
                self._account.dismiss()
                blamed = (box for box in boxes if box.blamed_for == state.problem_code)
                self._refuse(state.problem, next(blamed, boxes[0]))
            else:
                self.close()
                self.feedback.play(self._form.done_sound)
        elif changed:
            self.refresh()

    def _submit(self) -> None:
        if self._sent or self._account.state.busy:
            return None
        if self._form is CONNECT and _joins_a_class(code := self._texts[self._box]):
            return self.nav.go(routes.Roll(back=routes.Home(), code=code))
        previous = ""
        for box, typed in self._texts.items():
            if not typed:
                return self._refuse(tr("Fill in “{box}” first.", box=tr(box.caption)), box)
            if box.repeats and typed != previous:
                return self._refuse(tr("The two passwords are not the same."), box)
            try:
                box.check(previous := typed)
            except GameError as error:
                return self._refuse(str(error), box)
        self.problem, self._sent = None, True
        texts = (typed for box, typed in self._texts.items() if not box.repeats)
        return self._form.send(self._account, *texts, **self._options)

    def _captioned_field(self, box: TextBox) -> Part:
        def make(area: Rect) -> TextField:
            enter = partial(self._enter, box)
            field = TextField(
                self.look, area, self._texts[box], box.limit, enter, secret=box.secret
            )
            field.key, field.name = box.key, tr(box.caption)
            field.on_focus, self._fields[box] = partial(self._on_focus, box), field
            if box is self._box:
                self.field = field
            return field

        caption = text(tr(box.caption), self.look.heading(28, self.colour), lines=1)
        return column(caption, row(control(make, 92), space(width=84)), gap=14)

    def _add_keyboard_buttons(self, _: Rect) -> None:
        """They are added last, so that Tab goes from box to box."""
        for box, field in self._fields.items():
            name, x = tr("Keys for {box}", box=field.name), field.x + field.box.right + 62
            press = partial(self._open_keyboard, box)
            self.add(Disc(f"keys/{box.key}", name, "icons/keyboard", x, field.y, press, size=0.9))

    def _answer(self) -> Part:
        words, icon, ink = self.problem, "icons/warning", palette.DARK_RED
        if self._busy.value:
            words, icon, ink = tr("Asking the server…"), "icons/clock", palette.INK
        self._sign = sign = Picture(icon)
        if not words:
            return space()

        def place_sign(area: Rect) -> Picture:
            sign.move_to(*area.centre)
            return sign

        return row(cell(place_sign, 0, 64), text(words, self.look.hand(34, ink), may_clip=True))

    def _blink(self, seconds: float) -> None:
        for field in self._fields.values():
            field.blink(seconds, active=field is self.field)

    def _on_focus(self, box: TextBox) -> None:
        """A mouse that only passes over a box does not take the caret there."""
        if self.input.device is not Device.MOUSE:
            self._put_caret_in(box)

    def _put_caret_in(self, box: TextBox) -> None:
        self._box, self.field = box, self._fields[box]

    def _go_to(self, box: TextBox) -> None:
        self._put_caret_in(box)
        self.focus.move_to(self.field)

    def _after(self, box: TextBox) -> TextBox | None:
        return dict(pairwise(self._form.boxes)).get(box)

    def _enter(self, box: TextBox) -> None:
        if self.input.device is Device.MOUSE:
            self._put_caret_in(box)
        elif self.input.device is Device.CONTROLLER:
            self._open_keyboard(box)
        elif following := self._after(self._box):
            self._go_to(following)
        else:
            self.feedback.play("press")
            self._submit()

    def _open_keyboard(self, box: TextBox) -> None:
        def take(typed: str) -> None:
            self._texts[box] = typed
            self.refresh()
            if following := self._after(box):
                self._go_to(following)
            else:
                self.focus.move_to(self.focus.find("send"))

        title, typed = tr(box.caption), self._texts[box]
        self.nav.open(TextEntry(self.context, title, typed, box.limit, take, secret=box.secret))

    def _refuse(self, problem: str, box: TextBox) -> None:
        """A secret box is emptied, since the player cannot read it to correct it."""
        self.problem = problem
        if box.secret:
            self._texts[box] = ""
        self.feedback.play("refusal")
        self.refresh()
        self._go_to(box)
        self.motion.run(0.4, lambda t: setattr(self._sign, "angle", 18 * wobble(t)))


def _joins_a_class(code: str) -> bool:
    try:
        Invitation.read(code)
    except GameError:
        return False
    return True
