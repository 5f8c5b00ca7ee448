"""What a list file turned out to hold, gathered within the limits."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from tasksorter.errors import GameError
from tasksorter.exchange.words import means, quoted, tidy
from tasksorter.plurals import counted
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import LONGEST_TASK, MOST_TASKS, Entry, one_line

TOO_MANY = f"has more than the limit of {MOST_TASKS:,} tasks"


@dataclass(frozen=True)
class FoundList:
    format: str
    entries: tuple[Entry, ...]
    notes: tuple[str, ...] = ()  # what was left out or could not be read


class Gatherer:
    """`ours` marks the game's own export, whose text is taken exactly and which may be empty."""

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
        due: date | None = None,
        done: bool = False,
        box: Box | None = None,
    ) -> None:
        text = text.strip()
        if len(text) <= 10 * LONGEST_TASK:  # no tidying would bring a longer one within the limit
            text = one_line(text) if self._ours else tidy(text)
        if len(text) > LONGEST_TASK:
            raise too_long(where, text)
        if text:
            self.entries.append(Entry(text, due, done, box))
        if len(self.entries) > MOST_TASKS:
            raise GameError(f"{TOO_MANY} (from {where})")

    def leave_out(self, noun: str) -> None:
        self._left_out[noun] += 1

    def not_a_date(self, where: str, text: str) -> None:
        if not means(text, "no_date"):
            self._not_dates.append((where, text))

    def found(self) -> FoundList:
        if not (self.entries or self._left_out or self._ours):
            raise GameError(f"holds no tasks (it was read as {self._format})")
        notes = list(self.notes)
        if self._left_out:
            counts = (counted(number, noun) for noun, number in self._left_out.items())
            notes.append(f"Left out {', '.join(counts)}.")
        if self._not_dates:
            where, text = self._not_dates[0]
            notes.append(
                f"No due date for {counted(len(self._not_dates), 'task')}:"
                f" {quoted(text)} in {where} is not a full date."
            )
        return FoundList(self._format, tuple(self.entries), tuple(notes))


def too_long(where: str, text: str) -> GameError:
    return GameError(
        f"{where} has {len(text):,} characters, over the limit of {LONGEST_TASK} a task"
    )
