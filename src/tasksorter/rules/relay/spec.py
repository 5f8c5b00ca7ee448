"""Relay's levels, and everything that decides a run apart from the moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256

from tasksorter.rules.draws import Stream
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.tuning import VERSION_1, Tuning


class RelayTier(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


class Sector(StrEnum):
    RESIDENTIAL = "residential"
    COMMERCIAL = "commercial"
    RENOVATION = "renovation"


@dataclass(frozen=True)
class RelayLevel:
    number: int
    title: str
    tier: RelayTier
    sector: Sector
    pool_size: int
    steps: int
    par_seconds: int
    picture: str = "house"


@dataclass(frozen=True)
class RelaySpec:
    """The jobs of one run. A run with no `level` pays no coins and sets no records."""

    jobs: tuple[Job, ...]
    par_seconds: int
    seed: int
    level: int | None = None
    pool_hash: str | None = None
    tuning: Tuning = VERSION_1


def draw_run(
    level: RelayLevel, pool: Sequence[Job], seed: int, tuning: Tuning = VERSION_1
) -> RelaySpec:
    """Sorted first, so that moving a job within its file changes no draw."""
    in_order = sorted(pool, key=lambda job: job.id)
    jobs = Stream(seed, "relay/jobs").shuffled(in_order)[: tuning.relay.jobs_in_a_run]
    return RelaySpec(
        tuple(jobs), level.par_seconds, seed, level.number, _pool_hash(in_order), tuning
    )


def _pool_hash(pool: Sequence[Job]) -> str:
    """Covers only what is judged, so rewording a job does not change it."""
    lines = []
    for job in pool:
        affected = job.change_order.affected if job.change_order else ()
        lines.append("\t".join((job.id, *sorted(job.step_ids))))
        lines.append("\t".join(sorted(affected)))
        lines += sorted(f"{link.before}\t{link.after}" for link in job.final_links)
    return sha256("\n".join(lines).encode(errors="replace")).hexdigest()[:16]
