"""How Relay's figures and names are written."""

from tasksorter.content.relay import relay_levels
from tasksorter.rules.relay.spec import RelaySpec
from tasksorter.ui.routes import WatchRelay
from tasksorter.views.relay.routes import PlayOwnJob, RunRoute

_MOST_LETTERS = 400  # more than any box holds, and few enough to be fitted quickly


def times(percent: int) -> str:
    return f"×{percent / 100:g}"


def tidy(text: str) -> str:
    """Text that may be a trainer's own, as one paragraph."""
    return " ".join(text.split())[:_MOST_LETTERS]


def run_heading(played: RunRoute, spec: RelaySpec) -> tuple[str, str]:
    """What kind of run it is, and its name."""
    level = next((level for level in relay_levels() if level.number == spec.level), None)
    name = level.title if level else tidy(spec.jobs[0].title)
    if isinstance(played, WatchRelay):
        return "Replay", name
    if isinstance(played, PlayOwnJob):
        return "My job" if spec.jobs[0].id == played.job_id else f"Part {played.part}", name
    return f"Level {played.level}", name
