"""The cards that were missed: where each went, where it belonged, and why."""

from collections.abc import Sequence
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr, tr_content
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.rules.outcome import Miss
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    cell,
    column,
    decorated,
    picture,
    row,
    ruled,
    space,
    spoken,
    steady,
    text,
)
from tasksorter.ui.paged import Paged
from tasksorter.ui.reading import sentences
from tasksorter.ui.sheet import Sheet
from tasksorter.views.sheets.still_card import CARD_BOX, still_card


class ReviewSheet(Paged, Sheet):
    title = message("Missed cards")
    colour = palette.DARK_RED
    first_focus = "practise"

    def __init__(self, context: Context, missed: list[Miss], pack: str, then: routes.Route) -> None:
        super().__init__(context)
        self._missed = missed
        self.width = 1700 if len(missed) > 2 else 1300 if len(missed) > 1 else 900
        self._practice = routes.Practice(tuple(miss.card for miss in missed), then, pack)

    def body(self) -> Part:
        a_page = self.stage.pick(3, 2)
        shown = self._page(self.paginate(self._missed, a_page))
        go, caption = partial(self.nav.go, self._practice), tr("Practise these")
        practise = button(self.look, "practise", caption, go, tint=palette.YELLOW, angle=-1)
        pager = self.pager()
        foot = ruled(row(pager, pager and space(), practise.sized(440)), gap=16)
        return column(steady(shown, [self._page(self._missed[:a_page])]), foot, gap=10)

    def _page(self, missed: Sequence[Miss]) -> Part:
        return row(*map(self._lesson, missed), gap=36, fold_below=1000)

    def _lesson(self, miss: Miss) -> Part:
        right, why = tr(TRAY_NAMES[miss.right_tray]), tr_content(miss.card.why)
        went, fate = _where_it_went(miss)
        named = None if miss.chosen else text(fate, self.look.label(24), Align.CENTRE, lines=2)
        trays = row(
            column(_marked(went, "icons/cross", 116).sized(height=90), named, gap=0).sized(150),
            picture("icons/right", 50, 50),
            _marked(f"trays/{miss.right_tray}-mini", "icons/tick", 170),
            gap=14,
        )
        reason = text(why, self.look.hand(38, palette.DARK_BLUE), Align.CENTRE)
        card = cell(partial(self._card, miss), self.stage.pick(320, 390))
        lesson = column(card, trays.sized(height=140), reason.sized(height=150), gap=6)
        answer = tr("It's {tray}", tray=right)
        return spoken(lesson, sentences([tr_content(miss.card.text), fate, answer, why]))

    def _card(self, miss: Miss, area: Rect) -> Node:
        size = round(min(area.width / CARD_BOX.width, area.height / CARD_BOX.height), 2)
        node = Node(area.x - CARD_BOX.x * size, area.y, size=size)
        node.add(still_card(self, miss.card))
        if miss.times > 1:
            node.add(Label(f"×{miss.times}", self.look.loud(64, palette.YELLOW), 260, -166))
        return node


def _where_it_went(miss: Miss) -> tuple[str, str]:
    """A picture, and its words. A card that burnt or blew away went to no tray."""
    if miss.chosen:
        return f"trays/{miss.chosen}-mini", tr("Not {tray}", tray=tr(TRAY_NAMES[miss.chosen]))
    return ("card/plain", tr("Blew away")) if miss.blown else ("card/charred", tr("Burnt"))


def _marked(drawing: str, mark: str, width: float) -> Part:
    def at_corner(area: Rect) -> Node:
        return Picture(mark, area.right - 6, area.y - width * 0.32, size=0.9)

    return decorated(picture(drawing, width, width), at_corner)
