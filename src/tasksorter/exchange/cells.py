"""What a column's cells look like."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import TypeAlias

from tasksorter.exchange.dates import read_date
from tasksorter.exchange.words import means, says, tray_named

_CODE = re.compile(r"\W*(?:[^\W\d_]{0,6}[-_ .#]?\d[\d.\-/]*[a-z]?|[^\W\d_]|[0-9a-f-]{16,})\W*")
_IDEOGRAPH = re.compile(r"[\u3040-\u9fff\uac00-\ud7af]")
_FIGURE = re.compile(r"\W{0,2}\d[\d., ]*(?:[eE][+-]\d+)?\W?")
_REFERENCE = r"[A-Z]{0,3}-?\d+(?:\.\d+)*(?:FS|SS|FF|SF)?(?: ?[+-] ?\d+ ?[a-z%]*)?|[A-Z]"
_LINKS = re.compile(rf"(?:{_REFERENCE})(?: ?[,;] ?(?:{_REFERENCE}))*")


class Fit(IntEnum):
    """How well a column's cells suit a field."""

    NEVER = -1  # whatever its heading says
    NO = 0
    POOR = 1  # taken only if nothing else will do
    EMPTY = 2
    DOUBTFUL = 3
    YES = 4


Judge: TypeAlias = Callable[[Sequence[str]], Fit]


def mostly(test: Callable[[str], object]) -> Judge:
    """A column fits if more than half of its filled cells pass, and is doubtful if some do."""

    def judge(cells: Sequence[str]) -> Fit:
        filled = [cell for cell in cells if cell.strip("-–— ") and not means(cell, "no_date")]
        if not filled:
            return Fit.EMPTY
        passed = sum(bool(test(cell)) for cell in filled)
        if 2 * passed > len(filled):
            return Fit.YES
        return Fit.DOUBTFUL if 4 * passed >= len(filled) else Fit.NO

    return judge


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell[:40]))


def is_date(cell: str) -> bool:
    """Unlike `read_date`, it takes no bare number for a spreadsheet's count of days."""
    return not re.fullmatch(r"\d+(?:[.,]\d+)?|\d\.\d\d?\.\d\d", cell) and bool(read_date(cell))


def is_tick(cell: str) -> bool:
    states = ("done", "open")
    is_word = means(cell, "yes") or means(cell, "no") or any(says(cell, s) for s in states)
    return is_word and not cell[:1].isdigit()


def is_answer(cell: str) -> bool:
    """Yes, no, high or low, as under Urgent or Important."""
    return any(means(cell, value) for value in ("yes", "no", "high", "low"))


def is_tray(cell: str) -> bool:
    return not cell.isdigit() and tray_named(cell) is not None


def has_words(cell: str) -> bool:
    """Not a number, a code such as `A` or `WEB-12`, a date, a web address or a tick."""
    cell = cell[:100]
    if _CODE.fullmatch(cell) and not _IDEOGRAPH.search(cell) and not re.match(r"\w{3,} ", cell):
        return False
    is_value = means(cell, "yes") or means(cell, "no") or means(cell, "done") or read_date(cell)
    is_other = is_figure(cell) or re.fullmatch(r"https?://\S+", cell)
    return any(map(str.isalpha, cell)) and not (is_value or is_other)


def own_words(cells: Sequence[str]) -> Fit:
    """Words that differ from row to row, as a name does and a category or a remark does not."""
    fit = mostly(has_words)(cells)
    filled = [cell for cell in cells if cell]
    if len(filled) > 1 and filled == [str(number + 1) for number in range(len(filled))]:
        return Fit.NEVER
    if fit is not Fit.YES:
        is_lettered = filled and all(len(c) == 1 and c.isalpha() and c not in "xX" for c in filled)
        return Fit.POOR if is_lettered else Fit.NO
    is_sparse = 4 * len(filled) < 3 * len(cells)
    repeats = 4 * len(set(filled)) <= 3 * len(filled)
    is_label = mostly(lambda cell: means(cell, "school_subject") or is_tray(cell) or is_tick(cell))
    return Fit.DOUBTFUL if is_sparse or repeats or is_label(cells) is Fit.YES else Fit.YES


def states(cells: Sequence[str]) -> Fit:
    """Words such as Open and Closed. People name their own stages too, so one known is enough."""
    fit = mostly(lambda cell: means(cell, "done") or means(cell, "open"))(cells)
    is_known = any(is_tick(cell) or says(cell, "cancelled") for cell in cells)
    return Fit.DOUBTFUL if fit is Fit.NO and is_known else fit


def links(cells: Sequence[str]) -> Fit:
    """References to other rows. Plain numbers could be anything, so one must list several."""
    fit = mostly(lambda cell: _LINKS.fullmatch(cell[:100]))(cells)
    telling = any(re.search(r"[,;] ?(?!\d\d+$)\w|\d(?:FS|SS|FF|SF)", c[:100]) for c in cells)
    return Fit.DOUBTFUL if fit is Fit.YES and not telling else fit


dates, ticks, trays = mostly(is_date), mostly(is_tick), mostly(is_tray)
answers, anything = mostly(is_answer), mostly(bool)
sentences = mostly(lambda cell: has_words(cell) and (" " in cell or _IDEOGRAPH.search(cell)))
