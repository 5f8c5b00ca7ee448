"""All of an import's remarks, of which the preview has room for only a few."""

from collections.abc import Sequence

from tasksorter.language import message
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, column, text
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
        lines = (text(remark, self.look.hand(36), may_clip=True) for remark in shown)
        return column(*lines, self.pager(), gap=22)
