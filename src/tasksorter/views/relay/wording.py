"""How Relay's figures and names are written."""

from tasksorter.content.relay import relay_levels
from tasksorter.language import tr, tr_content
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.spec import RelaySpec
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui.routes import PlayWork, WatchRelay
from tasksorter.ui.wording import job_title
from tasksorter.views.relay.routes import PlayOwnJob, RunRoute


def multiplier_text(percent: int) -> str:
    return f"×{percent / 100:g}"


def is_part(job: Job) -> bool:
    return "/" in job.id


def shown_pace(played: RunRoute, pace: int) -> int:
    """A slower pace leaves no mark on set work."""
    return FULL_PACE if isinstance(played, PlayWork) else pace


def run_heading(played: RunRoute, spec: RelaySpec) -> tuple[str, str]:
    """The kind of run and its name: "Level 2" and "Tenant Basics"."""
    level = next((level for level in relay_levels() if level.number == spec.level), None)
    name = tr_content(level.title) if level else job_title(spec.jobs[0])
    if isinstance(played, WatchRelay):
        return tr("Replay"), name
    if isinstance(played, PlayWork):
        return tr("Set work"), name
    if isinstance(played, PlayOwnJob):
        whole = spec.jobs[0].id == played.job_id
        return tr("My job") if whole else tr("Part {number}", number=played.part), name
    return tr("Level {n}", n=played.level), name
