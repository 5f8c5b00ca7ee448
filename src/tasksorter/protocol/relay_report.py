"""What `replay --json` prints for a Relay run, and what `relay show --json` prints."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from tasksorter.protocol.documents import Json
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.jobs import Job, Link, LinkKind
from tasksorter.rules.relay.outcome import relay_outcome
from tasksorter.rules.relay.schedule import schedule
from tasksorter.rules.relay.spec import RelayLevel


def relay_report(relay: Relay) -> Json:
    outcome = relay_outcome(relay)
    return {
        "finished": outcome.finished,
        "score": outcome.score,
        "accuracy": outcome.accuracy_percent / 100,
        "grade": outcome.grade,
        "passed": outcome.finished,
        "stars": outcome.stars,
        "coins": outcome.coins,
        "seconds": outcome.seconds,
        "penalties": outcome.penalties,
        "best_chain": outcome.best_chain,
        "breakdown": asdict(outcome.breakdown),
        "jobs": [
            {
                "id": done.job.id,
                "title": done.job.title,
                "order": list(done.order),
                "ms": done.ms,
                "penalties": done.penalties,
                "multiplier": done.multiplier_percent / 100,
            }
            for done in outcome.jobs
        ],
    }


def job_report(job: Job) -> Json:
    steps = [dict(vars(step)) for step in job.steps]
    change = job.change_order and vars(job.change_order) | _links(job.change_order.links)
    return vars(job) | {"steps": steps, "change_order": change} | _links(job.links)


def own_job_report(job: Job) -> Json:
    """With the schedule as it was imported, before any change order."""
    chart = schedule(job.steps, job.links)
    times = {bar.step.id: {"start": bar.start, "float": bar.slack} for bar in chart.bars}
    steps = [vars(step) | times[step.id] for step in job.steps]
    return job_report(job) | {"steps": steps, "total_days": chart.days}


def _links(links: Sequence[Link]) -> Json:
    """`links` has each pair of steps that is ordered, once. Any more are `other_links`."""
    ordering: dict[tuple[str, str], Json] = {}
    others = []
    for link in links:
        fields: Json = {"before": link.before, "after": link.after, "why": link.why}
        if link.lag or link.kind is not LinkKind.FS:
            fields |= {"kind": link.kind, "lag": link.lag}
        if link.sets_order and link.pair not in ordering:
            ordering[link.pair] = fields
        else:
            others.append(fields)
    return {"links": list(ordering.values())} | ({"other_links": others} if others else {})


def levels_report(pools: Mapping[RelayLevel, Sequence[Job]]) -> Json:
    return {
        "levels": [
            {
                "level": level.number,
                "title": level.title,
                "tier": level.tier,
                "sector": level.sector,
                "par_seconds": level.par_seconds,
                "jobs": [job_report(job) for job in pool],
            }
            for level, pool in pools.items()
        ]
    }
