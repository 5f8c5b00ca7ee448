"""The cards that were missed. Each right tray stays hidden until the player asks for it."""

from collections.abc import Sequence
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr, tr_content
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.rules.outcome import Miss
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    cell,
    column,
    control,
    row,
    ruled,
    space,
    spoken,
    steady,
    text,
)
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.ui.reading import sentences
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Widget

_ROWS = 3
_CARD_HEIGHT = 190


class ReviewSheet(Paged, Sheet):
    title = message("Missed cards")
    colour = palette.DARK_RED
    width = 1640

    def __init__(self, context: Context, missed: list[Miss], pack: str, then: routes.Route) -> None:
        super().__init__(context)
        self._missed = missed
        self._practice = routes.Practice(tuple(miss.card for miss in missed), then, pack)
        self._asked: set[Miss] = set()

    def body(self) -> Part:
        shown = self._page(self.paginate(self._missed, _ROWS))
        go, caption = partial(self.nav.go, self._practice), tr("Practise these")
        practise = button(self.look, "practise", caption, go, tint=palette.YELLOW, angle=-1)
        foot = ruled(row(self.pager(), space(), practise.sized(440)))
        return column(steady(shown, [self._page(self._missed[:_ROWS])]), foot, gap=10)

    def _page(self, missed: Sequence[Miss]) -> Part:
        first, *rest = map(self._row, missed)
        return column(first, *map(ruled, rest), space().growing(), gap=10)

    def _row(self, miss: Miss) -> Part:
        went = partial(self._tray, miss.chosen, "icons/cross", blown=miss.blown)
        pictures = row(
            spoken(cell(partial(self._card, miss), _CARD_HEIGHT), ""),
            spoken(cell(went, _CARD_HEIGHT, 200), ""),
            control(partial(self._answer, miss), _CARD_HEIGHT, 200),
        )
        why = text(tr_content(miss.card.why), self.look.hand(35, palette.DARK_BLUE), lines=4)
        return row(pictures.weighted(1.4), spoken(why, ""), gap=30, fold_below=1200)

    def _card(self, miss: Miss, area: Rect) -> Node:
        look, card = self.look, Node()
        card.add(paper("index", area, shadow=0.5))
        words = tr_content(miss.card.text)
        card.add(Label.within(area.grown(-26), words, look.hand(38), Align.LEFT))
        if miss.times > 1:
            style = look.loud(38, palette.YELLOW)
            card.add(Label(f"×{miss.times}", style, area.right - 14, area.top + 8, height=40))
        return card

    def _answer(self, miss: Miss, area: Rect) -> Widget:
        answer = Widget(f"answer/{self._missed.index(miss) + 1}", area, partial(self._ask, miss))
        fate = tr("Blew away") if miss.blown else tr("Burnt")
        if miss.chosen:
            fate = tr("Not {tray}", tray=tr(TRAY_NAMES[miss.chosen]))
        answer.name = sentences([tr_content(miss.card.text), fate, tr_content(miss.card.why)])
        answer.said = (
            tr(TRAY_NAMES[miss.right_tray]) if miss in self._asked else tr("Show the tray")
        )
        if miss in self._asked:
            answer.face.add(self._tray(miss.right_tray, "icons/tick", answer.box))
        else:
            answer.face.add(paper("kraft", answer.box.grown(-14)))
            answer.face.add(Picture("icons/question", 0, -24, size=1.2))
            answer.face.add(Label(tr("Show"), self.look.heading(30), 0, 48, width=area.width - 60))
        return answer

    def _tray(self, box: Box | None, mark: str, area: Rect, blown: bool = False) -> Node:
        """A card that burnt or blew away went to no tray."""
        node, picture, name = Node(), "card/charred", tr("Burnt")
        if box:
            picture, name = f"trays/{box}-mini", tr(TRAY_NAMES[box])
        elif blown:
            picture, name = "card/plain", tr("Blew away")
        node.add(fitted(picture, area.trimmed(top=10, bottom=50), shadow=0.4))
        node.add(Picture(mark, area.right - 24, area.top + 30, size=0.9))
        node.add(Label(name, self.look.label(24), area.x, area.bottom - 24, width=area.width))
        return node

    def _ask(self, miss: Miss) -> None:
        self._asked.add(miss)
        self.refresh()
