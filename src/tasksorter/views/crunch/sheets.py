"""One tool in full, and the evening's review of missed cards."""

from collections.abc import Sequence

from tasksorter.language import message, tr, tr_content
from tasksorter.rules.crunch.content import Perk
from tasksorter.rules.crunch.desk import Sorted
from tasksorter.rules.crunch.shop import resale
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, column, pager, picture, pinned, row, ruled, text
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.crunch.wording import miss_text, perk_text, short_day

BUILD_NAMES = {
    "planning": message("Planning"),
    "delegating": message("Delegating"),
    "dropping": message("Dropping"),
    "speed": message("Speed"),
    "steadiness": message("Steadiness"),
    "overtime": message("Overtime"),
    None: message("Any desk"),
}
_A_PAGE = 4


class ToolSheet(Sheet):
    width = 1000
    first_focus = "keep"

    def __init__(self, context: Context, tool: Perk, sell: Command | None = None) -> None:
        super().__init__(context)
        self._tool, self._sell = tool, sell

    def heading(self) -> str:
        return tr_content(self._tool.name)

    def body(self) -> Part:
        look, tool = self.look, self._tool
        sell = tr("Sell for {money}", money=resale(tool))
        return column(
            row(pinned(f"tools/{tool.id}"), text(perk_text(tool), look.hand(42)), gap=40),
            self._sell
            and row(
                button(look, "keep", tr("Keep"), self.close, sound=None),
                button(look, "sell", sell, self._agree, icon="crunch/money", sound=None),
            ),
        )

    def _agree(self) -> None:
        self.close()
        if self._sell:
            self._sell()


class ReviewSheet(Sheet):
    title = message("Today's misses")

    def __init__(self, context: Context, missed: Sequence[Sorted]) -> None:
        super().__init__(context)
        self._missed, self._page = missed, 0
        self._pages = -(-len(missed) // _A_PAGE)

    def body(self) -> Part:
        first, *others = map(self._row, self._missed[self._page * _A_PAGE :][:_A_PAGE])
        turn = self._pages > 1 and pager(self.look, self._page, self._pages, self.turn_page)
        return column(first, *map(ruled, others), turn, gap=10)

    def turn_page(self, step: int) -> bool:
        self._page = (self._page + step) % self._pages
        self.refresh()
        return True

    def _row(self, record: Sorted) -> Part:
        look, card = self.look, record.card
        task = tr("{task} · {day}", task=tr_content(card.text), day=short_day(card.due))
        why = miss_text(record)
        words = column(
            text(task, look.hand(36, palette.DARK_BLUE), lines=2), text(why, look.hand(32)), gap=0
        )
        return row(picture(f"trays/{record.right}-mini", 120, 170), words)
