"""A schedule as a table that the teacher can mend. The game's own reader turns it into a job."""

from dataclasses import replace
from pathlib import Path

from tasksorter.errors import GameError
from tasksorter.exchange.choices import Choices
from tasksorter.exchange.schedules.formats import read_schedule
from tasksorter.exchange.schedules.plan import FoundJob
from tasksorter.exchange.schedules.rows import Activity, Need, Rows
from tasksorter.exchange.source import Source
from tasksorter.exchange.tables import Row
from tasksorter.language import UsersText, tr
from tasksorter.rules.relay.jobs import Job
from tasksorter.server.teach.shelf import Draft

MOST_CELLS = 30_000

# These are read, not only shown, so they stay in English.
_HEADINGS = ("ID", "Task Name", "Duration", "Predecessors", "Why")
_PROJECT_HEADINGS = (*_HEADINGS[:4], "Outline Level", "Trade", "Notes", "Active")


class ScheduleDraft(Draft):
    """The first row holds the headings, and all are as wide. `columns` were chosen by hand."""

    kind = "schedule"

    rows: tuple[tuple[str, ...], ...] = (_HEADINGS,)
    columns: dict[str, int | None] = {}  # noqa: RUF012  (pydantic copies it)

    def read(self) -> FoundJob:
        if not any(map(any, self.rows[1:])):
            raise GameError(tr("Write its steps first."))
        sheet = [Row(number, cells) for number, cells in enumerate(self.rows, 1)]
        choices = Choices(self.columns)
        return read_schedule(Source(Path("schedule"), choices=choices, sheets={"table": sheet}))

    def job(self) -> Job:
        try:
            return replace(self.read().job, title=UsersText(self.title))
        except GameError:
            refusal = tr("{title} needs mending first, under My cards.", title=self.title)
            raise GameError(refusal) from None

    def is_ready(self) -> bool:
        try:
            self.read()
        except GameError:
            return False
        return True


def project_table(found: Rows) -> list[list[str]]:
    """The rows of a planning program's own file, as the table that says the same."""
    table, depths = [list(_PROJECT_HEADINGS)], list[int]()
    for number, row in enumerate(found.activities, 1):
        depths.append(1 if row.parent is None else depths[row.parent] + 1)
        links = ", ".join(map(_link, row.needs))
        active = "" if row.active else "no"
        cells = (number, row.name, _days(row), links, depths[-1], row.trade, row.notes, active)
        table.append(list(map(str, cells)))
    return table


def _days(row: Activity) -> str:
    return "" if row.days is None else f"{row.days:g} {'e' * row.elapsed}days"


def _link(need: Need) -> str:
    days = f"{need.lag:+g}{'e' * need.elapsed}d" if need.lag else ""
    lag = f"{need.share * 100:+g}%" if need.share else days
    return f"{need.row + 1}{need.kind}{lag}".removesuffix("FS")
