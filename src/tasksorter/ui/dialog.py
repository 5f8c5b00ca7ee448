"""A yes-or-no question. The focus starts on no, and every other way out is a no too."""

from tasksorter.engine.typesetting import Align
from tasksorter.language import tr
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, column, padded, pinned, row, text
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Command


class Dialog(Sheet):
    """Its words arrive translated. `may_clip` is for a question that quotes a user."""

    width = 1020
    first_focus = "no"

    def __init__(
        self,
        context: Context,
        title: str,
        question: str,
        yes: str,
        on_yes: Command,
        *,
        no: str = "",
        picture: str | Part = "",
        dangerous: bool = False,
        may_clip: bool = False,
    ) -> None:
        super().__init__(context)
        self.colour = palette.DARK_RED if dangerous else palette.DARK_BLUE
        self._heading, self._question, self._picture = title, question, picture
        self._yes, self._no, self._on_yes = yes, no or tr("Cancel"), on_yes
        self._dangerous, self._may_clip = dangerous, may_clip

    def heading(self) -> str:
        return self._heading

    def body(self) -> Part:
        look, align = self.look, Align.LEFT if self._picture else Align.CENTRE
        tint, ink = (
            (palette.DARK_RED, palette.PAPER) if self._dangerous else (palette.YELLOW, palette.INK)
        )
        question = text(self._question, look.hand(42), align, lines=8, may_clip=self._may_clip)
        if self._picture:
            shown = pinned(self._picture) if isinstance(self._picture, str) else self._picture
            question = row(shown, question, gap=40)
        answers = row(
            button(look, "no", self._no, self.close, angle=-1, sound=None),
            button(look, "yes", self._yes, self._agree, tint=tint, ink=ink, angle=1),
            gap=40,
        )
        return column(padded(question, down=14), self.details(), answers, gap=26)

    def details(self) -> Part | None:
        """Override this to put something between the question and the answers."""
        return None

    def _agree(self) -> None:
        self.close()
        self._on_yes()
