"""The ways in which a teacher's table gives a card's tray."""

import re
import unicodedata
from collections.abc import Iterator

from tasksorter.exchange import cells
from tasksorter.exchange.columns import Columns
from tasksorter.exchange.tables import Row
from tasksorter.exchange.words import means, tray_for, tray_named
from tasksorter.language import tr
from tasksorter.rules.my_list import TRAY_NAMES

_LABEL = r"(?:option|answer|choice|opci[oó]n|respuesta) ?"
_ANSWER = re.compile(rf"(?i)(?:{_LABEL})?\(?([1-6a-f])(?:[.,]0+)?(?:e\+0+)?[.)]?")
_OPTION_HEADING = re.compile(rf"(?i){_LABEL}([1-6a-f])\b|([a-f])[.)]?$")
_BEFORE_REASON = re.compile(r"\s*\n\s*|[:.,;] +| +[-–—] +")


class TrayReader:
    """By name, by a quiz's option, or by a column each for urgent and important."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self._options = _labelled_options(columns)
        if len(self._options) < 2:
            sample = columns.rows[:100]
            fits = {c: cells.trays([row.cell(c) for row in sample]) for c in columns.unused}
            found = [column for column, fit in fits.items() if fit is cells.Fit.YES]
            self._options = dict(enumerate(found)) if len(found) > 1 else {}

    def read(self, row: Row) -> tuple[str, str]:
        """The tray's name as it is written, and the reason if the same cell goes on to one."""
        answer = row.cell(self._columns["tray"])
        if self._options and (place := _option_in(answer)) is not None:
            return row.cell(self._options.get(place)), ""
        qualities = [row.cell(self._columns[name]) for name in ("urgent", "important")]
        has_both = None not in (self._columns["urgent"], self._columns["important"])
        if not answer and has_both and all(not cell or cells.is_answer(cell) for cell in qualities):
            urgent, important = (means(c, "yes") or means(c, "high") for c in qualities)
            return TRAY_NAMES[tray_for(urgent, important)], ""
        return split_answer(answer)

    def notes(self) -> Iterator[str]:
        answers = (row.cell(self._columns["tray"]) for row in self._columns.rows)
        if self._options and any(_option_in(answer) is not None for answer in answers):
            yield tr("Each answer was read as the number or letter of an option in its row.")


def names_a_tray(cell: str) -> bool:
    return _option_in(cell) is not None or bool(tray_named(split_answer(cell)[0]))


def split_answer(cell: str) -> tuple[str, str]:
    """The back of a flash card may have both: `Do Now: it cannot wait`."""
    if not tray_named(cell):
        tray, *reason = _BEFORE_REASON.split(re.sub("<br ?/?>", "\n", cell[:1000]), 1)
        if reason and cells.is_tray(tray):
            return tray, reason[0]
    return cell, ""


def _labelled_options(columns: Columns) -> dict[int | None, int]:
    """The columns headed `Option 1`, `Choice B` or `C`, by their place from 0."""
    labels = ((_OPTION_HEADING.match(columns.header.row.cell(c)), c) for c in columns.unused)
    return {_option_in(label[1] or label[2]): column for label, column in labels if label}


def _option_in(cell: str) -> int | None:
    found = _ANSWER.fullmatch(unicodedata.normalize("NFKC", cell[:20]))
    return "123456abcdef".index(found[1].lower()) % 6 if found else None
