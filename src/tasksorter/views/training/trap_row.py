"""A trap's drawing and name, with a bar for how often the player spots it."""

from tasksorter.content.traps import TRAP_NAMES
from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.language import tr
from tasksorter.rules.cards import Trap
from tasksorter.rules.learner import TrapRecord, chance
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, cell, column, picture, row, text
from tasksorter.ui.look import Look
from tasksorter.ui.props.gauge import Gauge

_ARROWS = {1: "traps/better", 0: "traps/steady", -1: "traps/slipping"}
_INKS = {1: palette.DARK_GREEN, 0: palette.SOFT_INK, -1: palette.DARK_RED}


def _share_bar(share: float) -> Part:
    """Green when it is nearly full, and then orange and red."""
    colour = palette.GREEN if share >= 0.75 else palette.ORANGE if share >= 0.5 else palette.RED

    def make(area: Rect) -> Node:
        gauge = Gauge(area.x, area.y, area.width, colour, height=44)
        gauge.share = share
        return gauge

    return cell(make, 38)


def trap_row(look: Look, trap: Trap, record: TrapRecord, trend: int | None, words: str) -> Part:
    """`trend` is 1, 0 or -1, and picks the arrow beside `words`. None has no arrow."""
    said = text(words, look.hand(28, _INKS[trend or 0]), lines=1).sized(height=36)
    facts = column(
        text(tr(TRAP_NAMES[trap]), look.hand(38), lines=1).sized(height=46),
        _share_bar(chance(record.rating) / 1000 if record.recent else 0),
        row(trend is not None and picture(_ARROWS[trend], 36, 36), said, gap=8),
        gap=2,
    )
    return row(picture(f"traps/{trap}", 124, 124), facts, gap=16)
