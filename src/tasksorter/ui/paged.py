"""Pages to turn, for a place or a sheet."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from tasksorter.engine.geometry import Rect
from tasksorter.ui.screen import Screen
from tasksorter.ui.widgets.rows import pager

T = TypeVar("T")


class Paged(Screen):
    """Sets `pages` itself, or has `paginate` count them, before it adds the pager."""

    page = 0
    pages = 1

    def paginate(self, things: Sequence[T], a_page: int) -> Sequence[T]:
        """Counts the pages, and returns what is on the open one."""
        self.pages = max(1, ceil(len(things) / a_page))
        self.page = min(self.page, self.pages - 1)
        return things[self.page * a_page : (self.page + 1) * a_page]

    def add_pager(self, x: float, y: float) -> None:
        self.add(pager(self.look, x, y, self.page, self.pages, self.turn_page))

    def add_pager_at_foot(self, x: float, area: Rect) -> None:
        self.add_pager(x, area.bottom - 36)

    def turn_page(self, step: int) -> bool:
        if self.pages > 1:
            self.page = (self.page + step) % self.pages
            self.feedback.play("page")
            self.refresh()
        return True
