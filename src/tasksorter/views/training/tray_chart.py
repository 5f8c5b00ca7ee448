"""How many of each tray's cards were sorted right, and where most of the others went."""

from tasksorter.engine.typesetting import Align
from tasksorter.language import tr
from tasksorter.rules.cards import Box
from tasksorter.rules.learner import Learner
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, column, picture, row, ruled, spoken, text
from tasksorter.ui.look import Look
from tasksorter.views.training.trap_row import share_bar


def tray_chart(look: Look, learner: Learner) -> Part:
    first, *rest = (_tray_row(look, learner, box).growing() for box in Box)
    return column(first, *(ruled(each, gap=2).growing() for each in rest), gap=2)


def _tray_row(look: Look, learner: Learner, box: Box) -> Part:
    counts = learner.matrix[box]
    right, total = counts[box], sum(counts.values())
    slip = max((other for other in Box if other is not box), key=counts.__getitem__)
    score = tr("{n} of {total} right", n=right, total=total) if total else tr("Not met yet")
    went = tr("{cards} in {tray}", cards=counts[slip], tray=tr(TRAY_NAMES[slip]))
    words = row(
        text(score, look.hand(40), lines=1).weighted(1.1),
        counts[slip] > 0 and text(went, look.hand(34, palette.DARK_RED), Align.RIGHT, lines=1),
    )
    tray = spoken(picture(f"trays/{box}-mini", 116, 160), tr(TRAY_NAMES[box]))
    return row(tray, column(words.sized(height=52), share_bar(right / (total or 1)), gap=4), gap=24)
