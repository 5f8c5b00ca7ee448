"""The four trays against where their cards were put."""

from functools import partial
from math import sqrt

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr
from tasksorter.rules.cards import Box
from tasksorter.rules.learner import Learner
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, cell, column, picture, row, ruled, spoken, text
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper
from tasksorter.ui.reading import joined, sentences

_SIDE = 150
_ROW = 92
_SMALLEST_PILE = 0.5


def tray_chart(look: Look, learner: Learner) -> Part:
    """A row for each right tray. A pile's size is its share of the row."""
    ink = look.hand(32, palette.DARK_BLUE)
    trays = [_tray(look, box) for box in Box]
    corner = text(tr("It belongs in…"), ink, Align.CENTRE, lines=2).sized(_SIDE, _ROW)
    put = text(tr("You put it in…"), ink, Align.CENTRE, lines=1).sized(height=44)
    rows = (
        row(
            tray.sized(_SIDE),
            *(cell(partial(_pile, look, learner, right, chosen), _ROW) for chosen in Box),
            gap=4,
        ).growing()
        for right, tray in zip(Box, trays, strict=True)
    )
    head = row(corner, column(put, row(*trays, gap=4), gap=4), gap=4)
    chart = column(head, *(ruled(each, gap=2).growing() for each in rows), gap=2)
    return spoken(chart, sentences(_said(learner, box) for box in Box))


def _said(learner: Learner, right: Box) -> str:
    piles = (
        tr("{cards} in {tray}", cards=count, tray=tr(TRAY_NAMES[chosen]))
        for chosen in Box
        if (count := learner.matrix[right][chosen])
    )
    where = joined(piles)
    return where and tr(
        "Of the {tray} cards, you put {piles}", tray=tr(TRAY_NAMES[right]), piles=where
    )


def _tray(look: Look, box: Box) -> Part:
    name = text(tr(TRAY_NAMES[box]), look.hand(26), Align.CENTRE, lines=1).sized(height=30)
    return column(picture(f"trays/{box}-mini", 68), name, gap=0)


def _pile(look: Look, learner: Learner, right: Box, chosen: Box, area: Rect) -> Node | None:
    count = learner.matrix[right][chosen]
    if not count:
        return None
    pile, words = Node(area.x, area.y), number(count)
    share = count / sum(learner.matrix[right].values())
    size = _SMALLEST_PILE + (1 - _SMALLEST_PILE) * sqrt(share)
    width = min(area.width - 8, max(112 * size, 24 + 16 * len(words)))
    card = Rect.around(0, 0, width, max(48, 80 * size))
    tint = palette.NOTE_GREEN if chosen is right else palette.NOTE_PINK
    if count > 1:
        pile.add(paper("chip", card, tint=tint, shadow=0.3)).angle = 8
    pile.add(paper("chip", card, tint=tint, shadow=0.3))
    pile.add(Label(words, look.label(40 * size + 4), width=width - 14, height=card.height - 8))
    if chosen is right:
        pile.add(Picture("icons/tick", card.right - 6, card.top + 4, size=0.55))
    elif (right, chosen) == learner.commonest_mistake:
        pile.add(Picture("list/ringed", size=1.1))
    return pile
