"""One tool, pet or memo in full, and the evening's review of missed cards."""

from collections.abc import Sequence

from tasksorter.language import message, tr
from tasksorter.rules.crunch.desk import Sorted
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    column,
    picture,
    pinned,
    row,
    ruled,
    spoken,
    text,
)
from tasksorter.ui.paged import Paged
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.crunch.card import small_card
from tasksorter.views.crunch.wording import PerkShown, miss_text

_A_PAGE = 3


class PerkSheet(Sheet):
    """What a tool, a pet or a memo does. `sale` is a price, and the command that sells it."""

    width = 1000
    first_focus = "keep"

    def __init__(
        self, context: Context, perk: PerkShown, sale: tuple[int, Command] | None = None
    ) -> None:
        super().__init__(context)
        self._perk, self._sale = perk, sale

    def heading(self) -> str:
        return self._perk.name

    def body(self) -> Part:
        look, perk = self.look, self._perk
        about = row(pinned(perk.picture), text(perk.words, look.hand(42)), gap=40)
        if not self._sale:
            return about
        price, sell = self._sale

        def agree() -> None:
            self.close()
            sell()

        caption = tr("Sell for {money}", money=price)
        keep = button(look, "keep", tr("Keep"), self.close, sound=None)
        return column(
            about, row(keep, button(look, "sell", caption, agree, icon="crunch/money", sound=None))
        )


class ReviewSheet(Paged, Sheet):
    title = message("Today's misses")

    def __init__(self, context: Context, missed: Sequence[Sorted]) -> None:
        super().__init__(context)
        self._missed = missed

    def body(self) -> Part:
        first, *others = (self._row(record) for record in self.paginate(self._missed, _A_PAGE))
        return column(first, *(ruled(other, 22) for other in others), self.pager(), gap=16)

    def _row(self, record: Sorted) -> Part:
        """The card, the tray where it belonged, and why."""
        card = record.card
        tray = spoken(picture(f"trays/{record.right}-mini", 170, 230), tr(TRAY_NAMES[record.right]))
        went = row(
            small_card(self.look, card, 2 * card.hours).sized(width=340),
            picture("hud/arrow", 60, 90),
            tray,
            gap=12,
        )
        return row(
            went.sized(width=690), text(miss_text(record), self.look.hand(38)), fold_below=1100
        )
