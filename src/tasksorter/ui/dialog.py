"""A yes-or-no question. The focus starts on no, and every other way out is a no too."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Button
from tasksorter.ui.widgets.widget import Command


class Dialog(Sheet):
    wide_size = tall_size = (960, 520)

    def __init__(
        self,
        context: Context,
        title: str,
        text: str,
        yes: str,
        on_yes: Command,
        *,
        no: str = "Cancel",
        dangerous: bool = False,
    ) -> None:
        super().__init__(context)
        self.title = title
        self.first_focus = no
        self.colour = palette.DARK_RED if dangerous else palette.DARK_BLUE
        self._text, self._yes, self._no, self._on_yes = text, yes, no, on_yes
        self._dangerous = dangerous

    def fill(self, body: Rect) -> None:
        self.explain(body.trimmed(bottom=130))
        no, yes = body.trimmed(24, body.height - 104, 24, 4).grid(2, 1, 40)
        tint, ink = (
            (palette.DARK_RED, palette.PAPER) if self._dangerous else (palette.YELLOW, palette.INK)
        )
        self.add(Button(self.look, self._no, self._no, no, self.close, angle=-1)).sound = None
        self.add(
            Button(self.look, self._yes, self._yes, yes, self._agree, tint=tint, ink=ink, angle=1)
        )

    def explain(self, area: Rect) -> None:
        self.add(Label.within(area, self._text, self.look.hand(42)))

    def _agree(self) -> None:
        self.close()
        self._on_yes()
