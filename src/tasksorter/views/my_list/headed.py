"""What My List's places share: a corner with Back, the Guide and a title, and pages to turn."""

from tasksorter.engine.geometry import Rect
from tasksorter.ui.place import Place
from tasksorter.ui.props.papers import tape
from tasksorter.ui.widgets.rows import pager
from tasksorter.views.sheets.guide import add_guide_button


class HeadedPlace(Place):
    page = 0
    pages = 1

    def add_heading(self, title: str, guide_page: str | None = None) -> None:
        last = self.corner_button("Back", "icons/back", self.nav.back)
        last.sound = None
        if guide_page:
            last = add_guide_button(self, guide_page)
        area = Rect(last.x + 64, last.y - 38, 60 + 26 * len(title), 76)
        self.add(tape(self.look, title, area, text_size=38))

    def paginate(self, count: int, a_page: int) -> slice:
        """Sets the number of pages, and returns which things are on the open one."""
        self.pages = max(1, -(-count // a_page))
        self.page = min(self.page, self.pages - 1)
        return slice(self.page * a_page, (self.page + 1) * a_page)

    def add_pager(self, x: float, y: float) -> None:
        self.add(pager(self.look, x, y, self.page, self.pages, self.turn_page))

    def turn_page(self, step: int) -> bool:
        if self.pages > 1:
            self.page = (self.page + step) % self.pages
            self.desk.play("page")
            self.refresh()
        return True
