"""A view with Back, the Guide and a title in its top left corner."""

from tasksorter.engine.geometry import Rect
from tasksorter.language import tr
from tasksorter.ui.props.papers import tape
from tasksorter.ui.view import View
from tasksorter.views.sheets.guide.sheet import add_guide_button


class TitledView(View):
    def add_title(self, title: str, guide_page: str | None = None) -> None:
        last = self.back_button(tr("Back"))
        if guide_page:
            last = add_guide_button(self, guide_page)
        area = Rect(last.x + 64, last.y - 38, 60 + 26 * len(title), 76)
        self.add(tape(self.look, title, area, text_size=38))
