"""The cards that were missed. Each right tray stays hidden until the player asks for it."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.rules.outcome import Miss
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.papers import fitted, paper, rule
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Button
from tasksorter.ui.widgets.widget import Widget

_ROWS = 3


class ReviewSheet(Paged, Sheet):
    title = "Missed cards"
    colour = palette.DARK_RED
    wide_size = (1640, 980)
    tall_size = (1000, 1640)

    def __init__(self, context: Context, missed: list[Miss], then: routes.Route) -> None:
        super().__init__(context)
        self._missed = missed
        self._then = then
        self._asked: set[str] = set()

    def fill(self, body: Rect) -> None:
        shown = self.paginate(self._missed, _ROWS)
        for miss, row in zip(shown, body.trimmed(bottom=110).grid(1, _ROWS, 20), strict=False):
            self._add_row(miss, row)
        self.add_pager_at_foot(body.left + 200, body)
        practise = partial(
            self.nav.go, routes.Practice(tuple(m.card for m in self._missed), self._then)
        )
        area = Rect(body.right - 470, body.bottom - 84, 440, 92)
        self.add(
            Button(
                self.look,
                "Practise these",
                "Practise these",
                area,
                practise,
                tint=palette.YELLOW,
                angle=-1,
            )
        )

    def _add_row(self, miss: Miss, row: Rect) -> None:
        look = self.look
        if self.stage.tall:
            card, why = Rect(row.left, row.top, 470, 220), row.trimmed(top=236, bottom=6)
        else:
            card, why = (
                Rect(row.left, row.top, 430, row.height - 8),
                row.trimmed(left=460, right=430, bottom=10),
            )
        chosen, answer = Rect(row.right - 410, row.top, 410, card.height).grid(2, 1, 16)
        self.add(paper("index", card, shadow=0.5))
        self.add(Label.within(card.grown(-26), miss.card.text, look.hand(38), Align.LEFT))
        if miss.times > 1:
            self.add(
                Label(
                    f"×{miss.times}",
                    look.loud(38, palette.YELLOW),
                    card.right - 14,
                    card.top + 8,
                    height=40,
                )
            )
        self.add(Label.within(why, miss.card.why, look.hand(35, palette.DARK_BLUE), Align.LEFT))
        picture = f"trays/{miss.chosen}-mini" if miss.chosen else "card/charred"
        self._add_tray(
            self.add(Node()),
            chosen,
            picture,
            TRAY_NAMES[miss.chosen] if miss.chosen else "Burnt",
            "icons/cross",
        )
        self._add_answer(miss, answer)
        self.add(rule(row.left, row.right, row.bottom + 8))

    def _add_answer(self, miss: Miss, area: Rect) -> None:
        answer = self.add(Widget(f"Answer {miss.card.id}", area, partial(self._ask, miss)))
        if miss.card.id in self._asked:
            box = miss.card.box
            self._add_tray(
                answer.face, answer.box, f"trays/{box}-mini", TRAY_NAMES[box], "icons/tick"
            )
        else:
            answer.face.add(paper("kraft", answer.box.grown(-14)))
            answer.face.add(Picture("icons/question", 0, -24, size=1.2))
            answer.face.add(Label("Show", self.look.heading(30), 0, 48, width=area.width - 60))

    def _add_tray(self, parent: Node, area: Rect, picture: str, name: str, mark: str) -> None:
        parent.add(fitted(picture, area.trimmed(top=10, bottom=50), shadow=0.4))
        parent.add(Picture(mark, area.right - 24, area.top + 30, size=0.9))
        parent.add(Label(name, self.look.label(24), area.x, area.bottom - 24, width=area.width))

    def _ask(self, miss: Miss) -> None:
        self._asked.add(miss.card.id)
        self.refresh()
