"""All of an import's remarks, of which the preview has room for only a few."""

from collections.abc import Sequence

from tasksorter.language import message
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, column, picture, pinned, row, text
from tasksorter.ui.paged import Paged
from tasksorter.ui.sheet import Sheet

_REMARKS_A_PAGE = 4


class RemarksSheet(Paged, Sheet):
    title = message("Remarks")
    width = 1400

    def __init__(self, context: Context, remarks: Sequence[str]) -> None:
        super().__init__(context)
        self._remarks = remarks

    def body(self) -> Part:
        shown = self.paginate(self._remarks, _REMARKS_A_PAGE)
        lines = (
            row(picture("icons/warning", 64, 64), text(remark, self.look.hand(40), may_clip=True))
            for remark in shown
        )
        remarks = column(*lines, self.pager(), gap=26)
        return row(pinned("list/glass"), remarks, gap=44, fold_below=1000)
