"""The recovery code. It keeps coming back until the player says that it is written down."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.props.notes import headed_text, pinned_picture
from tasksorter.ui.props.papers import paper
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Button

_WHY = "If you forget your password, this code gets you back in. It is shown only now."


class RecoveryCodeSheet(Sheet):
    title = "Your recovery code"
    colour = palette.DARK_BROWN
    wide_size = (1240, 820)
    tall_size = (1020, 820)
    first_focus = "Copy"

    def __init__(self, context: Context, code: str) -> None:
        super().__init__(context)
        self.code = code

    def fill(self, body: Rect) -> None:
        look, top = self.look, body.trimmed(bottom=body.height - 270)
        self.add(pinned_picture("online/key", Rect(*top[:2], 260, 260), palette.NOTE_BLUE))
        self.add(headed_text(look, "Write this down", _WHY, top.trimmed(left=300), self.colour))
        slip = Rect(body.left, body.top + 304, body.width, 160)
        self.add(paper("chip", slip, tint=palette.NOTE_YELLOW))
        code = Label(self.code, look.label(84), slip.x, slip.y, width=slip.width - 80)
        self.add(code).may_clip = True
        copy, done = body.trimmed(24, body.height - 104, 24, 4).grid(2, 1, 40)
        self.add(Button(look, "Copy", "Copy", copy, self._copy, icon="icons/copy", angle=-1))
        self.add(
            Button(look, "Done", "Done", done, self.close, tint=palette.YELLOW, angle=1)
        ).sound = None

    def on_close(self) -> None:
        self.nav.open(WrittenDownDialog(self.context))

    def _copy(self) -> None:
        self.display.window.write_clipboard(self.code)
        self.feedback.toast("Copied. Paste it somewhere safe.", "icons/copy")


class WrittenDownDialog(Dialog):
    def __init__(self, context: Context) -> None:
        text = "Have you written your code down? You will not see it again."
        forget = context.core.online.account.forget_recovery_code
        super().__init__(
            context,
            "Is it safe?",
            text,
            "Yes, I have",
            forget,
            no="Show it again",
            picture="online/key",
        )
