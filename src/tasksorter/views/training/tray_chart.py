"""A bar for each tray's cards, in the colours of the trays that they were put in."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr
from tasksorter.rules.cards import Box
from tasksorter.rules.learner import Learner
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, cell, column, picture, row, ruled, spoken, text
from tasksorter.ui.look import Look
from tasksorter.ui.props.gauge import Gauge
from tasksorter.ui.table.layout import TRAY_COLOURS


def tray_chart(look: Look, learner: Learner) -> Part:
    first, *rest = (_tray_row(look, learner, box).growing() for box in Box)
    return column(first, *(ruled(each, gap=2).growing() for each in rest), gap=2)


def _tray_row(look: Look, learner: Learner, box: Box) -> Part:
    counts = learner.matrix[box]
    right, total = counts[box], sum(counts.values())
    slips = {other: counts[other] for other in Box if other is not box and counts[other]}
    figures = text(f"{number(right)}/{number(total)}", look.heading(34), lines=1)
    score = row(picture("icons/tick", 48, 48), figures, gap=6)
    words = row(
        spoken(score, tr("{n} of {total} right", n=right, total=total))
        if total
        else text(tr("Not met yet"), look.hand(40), lines=1),
        *(_slip(look, other, cards) for other, cards in slips.items()),
        gap=6,
    )
    bar = cell(partial(_bar, {box: right} | slips), 38)
    tray = spoken(picture(f"trays/{box}-mini", 116, 150), tr(TRAY_NAMES[box]))
    return row(tray, column(words.sized(height=60), bar, gap=4), gap=20)


def _slip(look: Look, box: Box, cards: int) -> Part:
    """How many went to a wrong tray, beside its picture."""
    figure = text(number(cards), look.hand(36, palette.DARK_RED), Align.RIGHT, lines=1)
    both = row(figure, picture(f"trays/{box}-mini", 56, 62), gap=4).sized(width=116)
    return spoken(both, tr("{cards} in {tray}", cards=cards, tray=tr(TRAY_NAMES[box])))


def _bar(counts: dict[Box, int], area: Rect) -> Gauge:
    """Every colour starts at the left, so the last is drawn first and the others cover it."""
    gauge = Gauge(area.x, area.y, area.width, palette.WHITE, height=44)
    gauge.share = 0
    total = reach = sum(counts.values())
    for box, cards in reversed(counts.items()):
        gauge.add_crayon(TRAY_COLOURS[box]).amount = reach / (total or 1)
        reach -= cards
    return gauge
