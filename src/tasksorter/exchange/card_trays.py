"""The ways in which a teacher's table gives a card's tray."""

import re
from collections.abc import Iterator

from tasksorter.exchange import cells
from tasksorter.exchange.columns import Columns
from tasksorter.exchange.tables import Row
from tasksorter.exchange.words import means, tray_for, tray_named
from tasksorter.language import tr
from tasksorter.rules.my_list import TRAY_NAMES

_OPTION = re.compile(r"(?i)(?:option|answer|choice|opción|respuesta)? ?\(?([1-6a-f])[.)]?")
_BEFORE_REASON = re.compile(r"\s*\n\s*|[:.,;] +| +[-–—] +")


class TrayReader:
    """By name, by a quiz's option, or by a column each for urgent and important."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        sample = columns.rows[:100]
        fits = {c: cells.trays([row.cell(c) for row in sample]) for c in columns.unused}
        options = [column for column, fit in fits.items() if fit is cells.Fit.YES]
        self._options = options if len(options) > 1 else []

    def read(self, row: Row) -> tuple[str, str]:
        """The tray's name as it is written, and the reason if the same cell goes on to one."""
        answer = row.cell(self._columns["tray"])
        if self._options and (option := _OPTION.fullmatch(answer)):
            index = "123456abcdef".index(option[1].lower()) % 6
            return row.cell(self._options[index]) if self._options[index:] else "?", ""
        qualities = [row.cell(self._columns[name]) for name in ("urgent", "important")]
        has_both = None not in (self._columns["urgent"], self._columns["important"])
        if not answer and has_both and all(not cell or cells.is_answer(cell) for cell in qualities):
            urgent, important = (means(c, "yes") or means(c, "high") for c in qualities)
            return TRAY_NAMES[tray_for(urgent, important)], ""
        return split_answer(answer)

    def notes(self) -> Iterator[str]:
        answers = (row.cell(self._columns["tray"]) for row in self._columns.rows)
        if self._options and any(map(_OPTION.fullmatch, answers)):
            yield tr("Each answer was read as the number or letter of an option in its row.")


def names_a_tray(cell: str) -> bool:
    return bool(_OPTION.fullmatch(cell) or tray_named(split_answer(cell)[0]))


def split_answer(cell: str) -> tuple[str, str]:
    """The back of a flash card may have both: `Do Now: it cannot wait`."""
    if not tray_named(cell):
        tray, *reason = _BEFORE_REASON.split(re.sub("<br ?/?>", "\n", cell[:1000]), 1)
        if reason and cells.is_tray(tray):
            return tray, reason[0]
    return cell, ""
