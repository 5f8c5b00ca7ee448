"""Pages to turn, for a view or a sheet."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from tasksorter.ui import palette
from tasksorter.ui.layout import Part, on_paper, pager
from tasksorter.ui.screen import Screen

T = TypeVar("T")


class Paged(Screen):
    """Set `pages`, or call `paginate`, before calling `pager`."""

    page = 0
    pages = 1

    def paginate(self, things: Sequence[T], a_page: int) -> Sequence[T]:
        """Counts the pages, and returns what is on the open one."""
        self.pages = max(1, ceil(len(things) / a_page))
        self.page = min(self.page, self.pages - 1)
        return things[self.page * a_page : (self.page + 1) * a_page]

    def pager(self) -> Part | None:
        """A single page needs none."""
        return pager(self.look, self.page, self.pages, self.turn_page) if self.pages > 1 else None

    def pager_on_tape(self) -> Part | None:
        """For a dark or busy background."""
        part = self.pager()
        return part and on_paper(part, "tape", palette.WHITE, 24, 6).sized(426)

    def turn_page(self, step: int) -> bool:
        if self.pages > 1:
            self.page = (self.page + step) % self.pages
            self.feedback.play("page")
            self.refresh()
        return True
