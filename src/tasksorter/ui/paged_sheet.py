"""A sheet with pages to turn."""

from tasksorter.engine.geometry import Rect
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.rows import pager


class PagedSheet(Sheet):
    page = 0

    @property
    def pages(self) -> int:
        raise NotImplementedError

    def add_pager(self, x: float, body: Rect) -> None:
        self.add(pager(self.look, x, body.bottom - 36, self.page, self.pages, self.turn_page))

    def turn_page(self, step: int) -> bool:
        if self.pages > 1:
            self.page = (self.page + step) % self.pages
            self.desk.play("page")
            self.refresh()
        return True
