"""The tasks found in a list file, with notes on what could not be used."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import Any

from tasksorter.errors import FileError, GameError
from tasksorter.exchange.dates import NumericDate, read_date
from tasksorter.exchange.left_out import left_out_note
from tasksorter.exchange.words import means, quoted, tidy
from tasksorter.language import message, tr, tr_n
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import LONGEST_TASK, MOST_TASKS, Entry, one_line

_LONG_ID, _LONGEST_ID = 8, 180
_ISSUE_KEY = re.compile(r"(?!TASK|TODO|ITEM|ACT)[A-Z][A-Z0-9]{2,}-[1-9]\d*")  # as Jira's


@dataclass(frozen=True)
class FoundList:
    format: str  # a message, which is translated where it is shown
    entries: tuple[Entry, ...]
    notes: tuple[str, ...] = ()  # what was left out or could not be read


class TaskCollector:
    """Collects one file's tasks within the limits, and counts what was left out.

    `ours` means the game's own export, whose text is taken exactly and which may be empty.
    """

    def __init__(self, format_name: str, ours: bool = False) -> None:
        self.entries: list[Entry] = []
        self.notes: list[str] = []
        self._format = format_name
        self._ours = ours
        self._left_out: Counter[str] = Counter()
        self._not_dates: list[tuple[str, str]] = []

    def add(
        self,
        where: str,
        text: str,
        due: date | None,
        done: bool,
        box: Box | None = None,
        **more: Any,
    ) -> None:
        """`more` is any other fields of an `Entry`."""
        text = text.strip()
        if len(text) <= 10 * LONGEST_TASK:  # no tidying would bring a longer one within the limit
            text = one_line(text) if self._ours else tidy(text)
        if len(text) > LONGEST_TASK:
            raise too_long(where, text)
        if due and due.year == 1 and not self._ours:  # how many programs say that there is none
            due = None
        if not (due or more.get("repeat")):
            more.pop("time", None)
        if text:
            self.entries.append(Entry(text, due, done, box, **more))
        if len(self.entries) > MOST_TASKS:
            raise too_many_from(where)

    def day(self, where: str, written: str) -> date | None:
        """A date that stands alone. One that is not clear is noted."""
        due = read_date(written)
        if isinstance(due, NumericDate):
            due = None if due.is_doubtful else due.read(None)
        if written and not due:
            self.not_a_date(where, written)
        return due

    def leave_out(self, reason: str) -> None:
        self._left_out[reason] += 1

    def not_a_date(self, where: str, text: str) -> None:
        if not means(text, "no_date"):
            self._not_dates.append((where, text))

    def found(self) -> FoundList:
        if not (self.entries or self._left_out or self._ours):
            raise FileError(tr("holds no tasks (it was read as {format})", format=tr(self._format)))
        notes = [*self.notes, *left_out_note(self._left_out)]
        if self._not_dates:
            where, text = self._not_dates[0]
            note = tr_n(
                "No due date for {count} task: {text} in {where} is not a full date.",
                "No due date for {count} tasks: {text} in {where} is not a full date.",
                len(self._not_dates),
                text=quoted(text),
                where=where,
            )
            notes.append(note)
        return FoundList(self._format, tuple(self.entries), tuple(notes))


def lasting_id(text: str, program: str = "") -> str | None:
    """An id that no other file would have. A short number may be only the row's."""
    if not text or len(text) > _LONGEST_ID or not text.isprintable():
        return None
    if program:
        return f"{program}:{text}"
    return text if len(text) >= _LONG_ID or _ISSUE_KEY.fullmatch(text) else None


def too_many_from(where: str) -> FileError:
    refusal = message("has more than the limit of {most} tasks (from {where})")
    return FileError(tr(refusal, most=MOST_TASKS, where=where))


def too_long(where: str, text: str) -> GameError:
    refusal = message("{where} has {length} characters, over the limit of {most} a task")
    return GameError(tr(refusal, where=where, length=len(text), most=LONGEST_TASK))
