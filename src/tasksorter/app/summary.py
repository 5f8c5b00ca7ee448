"""The daily's result as text to share. It gives away no card and no tray."""

from collections.abc import Sequence
from datetime import date

from tasksorter.language import tr, tr_n
from tasksorter.rules.cards import Special
from tasksorter.rules.events import Judged
from tasksorter.rules.outcome import Outcome
from tasksorter.rules.tuning import FULL_PACE, SPOKEN_PACE

_MARKS_A_LINE = 10


def pace_text(pace: int) -> str:
    """The label of a score that was not made at full pace."""
    return tr("spoken") if pace == SPOKEN_PACE else tr("{percent}% pace", percent=pace)


def daily_summary(
    day: date, outcome: Outcome, judged: Sequence[Judged], streak: int, pace: int
) -> str:
    figures = [
        tr_n("{count} point", "{count} points", outcome.score),
        tr("{percent}% right", percent=outcome.accuracy_percent),
    ]
    if outcome.passed:
        figures.insert(0, tr("Grade {grade}", grade=outcome.grade))
    if pace != FULL_PACE:
        figures.append(pace_text(pace))
    if streak > 1:
        figures.append(tr_n("{count} day running", "{count} days running", streak))
    marks = [_mark(record) for record in judged]
    grid = ["".join(marks[i : i + _MARKS_A_LINE]) for i in range(0, len(marks), _MARKS_A_LINE)]
    return "\n".join([tr("Task Sorter daily {day}", day=day), " · ".join(figures), *grid])


def _mark(record: Judged) -> str:
    if not record.right:
        return "❌"
    return "⭐" if record.hand.special is Special.GOLDEN else "✅"
