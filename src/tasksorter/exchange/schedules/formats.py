"""Chooses the reader for a schedule."""

from tasksorter.content.own import job_from_toml
from tasksorter.errors import FileError
from tasksorter.exchange.schedules.plan import FoundJob, make_job, notes
from tasksorter.exchange.schedules.project_xml import read_project
from tasksorter.exchange.schedules.table import heads_a_schedule, read_table
from tasksorter.exchange.source import Shape, Source
from tasksorter.language import tr

_LONGEST_TITLE = 60


def read_schedule(source: Source) -> FoundJob:
    name = source.path.stem
    if source.shape is Shape.JOB_TOML:
        job = job_from_toml(source.text, source.title)
        return FoundJob(tr("TOML"), job, tuple(notes(job)))
    if source.shape is Shape.XML:
        title, rows = read_project(source.text)
        title = title[:_LONGEST_TITLE].strip() or source.title
        return make_job(tr("Microsoft Project XML"), name, title, rows)
    source.turn_to(heads_a_schedule)
    if not source.header:
        raise FileError(tr("has no header row with columns named Task Name and Predecessors"))
    return make_job(tr("CSV"), name, source.title, read_table(source.header))
