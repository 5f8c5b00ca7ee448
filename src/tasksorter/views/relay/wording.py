"""How Relay's figures and names are written."""

import re

from tasksorter.content.relay import relay_levels
from tasksorter.language import tr, tr_content
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.spec import RelaySpec
from tasksorter.rules.sites.site import Site
from tasksorter.ui.routes import WatchRelay
from tasksorter.views.relay.routes import PlayOwnJob, RunRoute

_MOST_LETTERS = 400  # more than any box holds, and few enough to be fitted quickly
_PART_TITLE = re.compile(r"(?P<title>.*), part (?P<part>\d+) of (?P<parts>\d+)")  # from `job_part`


def multiplier_text(percent: int) -> str:
    return f"×{percent / 100:g}"


def job_text(text: str) -> str:
    """A job's text as it is shown: translated if it is built in, and as one short paragraph."""
    return " ".join(tr_content(text).split())[:_MOST_LETTERS]


def is_part(job: Job) -> bool:
    return "/" in job.id


def job_title(job: Job | Site) -> str:
    if part := _PART_TITLE.fullmatch(title := job_text(job.title)):
        return tr("{title}, part {part} of {parts}", **part.groupdict())
    return title


def run_heading(played: RunRoute, spec: RelaySpec) -> tuple[str, str]:
    """The kind of run and its name: "Level 2" and "Tenant Basics"."""
    level = next((level for level in relay_levels() if level.number == spec.level), None)
    name = tr_content(level.title) if level else job_title(spec.jobs[0])
    if isinstance(played, WatchRelay):
        return tr("Replay"), name
    if isinstance(played, PlayOwnJob):
        whole = spec.jobs[0].id == played.job_id
        return tr("My job") if whole else tr("Part {number}", number=played.part), name
    return tr("Level {n}", n=played.level), name
