"""Chooses the reader for a schedule."""

from tasksorter.content.own_jobs import job_from_toml
from tasksorter.errors import FileError
from tasksorter.exchange.schedules.gantt_project import is_gantt_project, read_gantt_project
from tasksorter.exchange.schedules.plan import FoundJob, make_job, notes
from tasksorter.exchange.schedules.primavera import read_xer
from tasksorter.exchange.schedules.project_xml import read_project
from tasksorter.exchange.schedules.rows import Rows
from tasksorter.exchange.schedules.table import read_table
from tasksorter.exchange.source import Shape, Source
from tasksorter.language import tr

_LONGEST_TITLE = 60


def read_schedule(source: Source) -> FoundJob:
    if source.shape is Shape.JOB_TOML:
        job = job_from_toml(source.text, source.title)
        return FoundJob(tr("TOML"), job, tuple(notes(job)))
    rows = read_plan(source) or read_table(source)
    return make_job(source.path.stem, rows.title[:_LONGEST_TITLE].strip() or source.title, rows)


def read_plan(source: Source) -> Rows | None:
    """The rows of a planning program's own file, or None for any other file."""
    if source.shape is Shape.XER:
        return read_xer(source.text)
    if source.shape is not Shape.XML:
        return None
    if "<APIBusinessObjects" in source.text[:2000]:
        raise FileError(tr("is Primavera XML; export it as XER or Microsoft Project XML"))
    if is_gantt_project(source.text):
        return read_gantt_project(source.text)
    return read_project(source.text)
