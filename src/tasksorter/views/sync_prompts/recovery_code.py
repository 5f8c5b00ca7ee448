"""The recovery code. It keeps coming back until the player says that it is written down."""

from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout import (
    Part,
    button,
    column,
    headed_text,
    on_paper,
    pinned,
    row,
    spoken,
    text,
)
from tasksorter.ui.reading import spelled
from tasksorter.ui.sheet import Sheet


class RecoveryCodeSheet(Sheet):
    title = message("Your recovery code")
    colour = palette.DARK_BROWN
    width = 1240
    first_focus = "copy"

    def __init__(self, context: Context, code: str) -> None:
        super().__init__(context)
        self.code = code

    def body(self) -> Part:
        look = self.look
        why = tr("If you forget your password, this code gets you back in. It is shown only now.")
        advice = headed_text(look, tr("Write this down"), why, self.colour)
        code = text(self.code, look.label(84), Align.CENTRE, lines=1, may_clip=True)
        copy = button(look, "copy", tr("Copy"), self._copy, icon="icons/copy", angle=-1)
        done = button(
            look, "done", tr("Done"), self.close, tint=palette.YELLOW, angle=1, sound=None
        )
        return column(
            row(pinned("online/key", palette.NOTE_BLUE), advice, gap=40),
            on_paper(spoken(code, spelled(self.code)), "chip", palette.NOTE_YELLOW, 40, 30),
            row(copy, done, gap=40),
            gap=40,
        )

    def on_close(self) -> None:
        self.nav.open(WrittenDownDialog(self.context))

    def _copy(self) -> None:
        self.display.window.write_clipboard(self.code)
        self.feedback.toast(tr("Copied. Paste it somewhere safe."), "icons/copy")


class WrittenDownDialog(Dialog):
    def __init__(self, context: Context) -> None:
        title, yes, no = tr("Is it safe?"), tr("Yes, I have"), tr("Show it again")
        words = tr("Have you written your code down? You will not see it again.")
        forget = context.core.online.account.forget_recovery_code
        super().__init__(context, title, words, yes, forget, no=no, picture="online/key")
