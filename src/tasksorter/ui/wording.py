"""Figures, missions and jobs as the screens write them."""

from tasksorter.language import decimal, tr, tr_content, tr_n
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.goals import Mission
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.parts import translatable_title
from tasksorter.rules.sites.site import Site

_MOST_LETTERS = 400  # more than any box holds, and few enough to be fitted quickly


def mission_words(mission: Mission, catalogue: Catalogue) -> str:
    return tr_content(catalogue.missions[mission.kind].text, n=mission.target)


def clock_text(seconds: int) -> str:
    """Always minutes and seconds, since the heading font's S can be taken for a 5."""
    return f"{seconds // 60}:{seconds % 60:02}"


def shortened(name: str, longest: int) -> str:
    """Leaves out the middle of a long name, since names tend to differ at their ends."""
    half = longest // 2
    return name if len(name) <= longest else f"{name[: half - 1]}…{name[-half:]}"


def days_text(days: float) -> str:
    if not days:
        return tr("Milestone")
    if days == int(days):
        return tr_n("{count} day", "{count} days", int(days))
    return tr("{days} days", days=decimal(days))


def job_text(text: str) -> str:
    """A job's text as it is shown: translated if it is built in, and as one short paragraph."""
    return " ".join(tr_content(text).split())[:_MOST_LETTERS]


def job_title(job: Job | Site) -> str:
    return job_text(translatable_title(job.id, job.title))


def order_text(before: str, after: str) -> str:
    """Given two steps' titles."""
    return tr("“{before}” must come before “{after}”", before=before, after=after)
