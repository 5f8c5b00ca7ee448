"""What `replay --json` prints for a Relay run, and what `relay show --json` prints."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from tasksorter.protocol.documents import Json
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.outcome import relay_outcome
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


def levels_report(pools: Mapping[RelayLevel, Sequence[Job]]) -> Json:
    return {
        "levels": [
            {
                "level": level.number,
                "title": level.title,
                "tier": level.tier,
                "sector": level.sector,
                "par_seconds": level.par_seconds,
                "jobs": [asdict(job) for job in pool],
            }
            for level, pool in pools.items()
        ]
    }
