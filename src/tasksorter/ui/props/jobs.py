"""What Relay and Site Manager both draw: pictures of jobs, string, and scales of days."""

from collections.abc import Iterator
from itertools import count
from math import atan2, degrees, dist

from tasksorter.engine import art
from tasksorter.engine.geometry import Point
from tasksorter.engine.nodes import Node
from tasksorter.rules.relay.jobs import Job, Step
from tasksorter.rules.sites.site import SiteStep

_STRING_LENGTH = 400  # of `props/red-string`


def sprite_or(name: str, otherwise: str) -> str:
    """A replay carries its own jobs or site, whose pictures this release may not have."""
    return name if art.exists(name) else otherwise


def job_sprite(job: Job) -> str:
    return sprite_or(f"jobs/{job.picture}", f"jobs/{Job.picture}")


def step_sprite(step: Step | SiteStep) -> str:
    return sprite_or(f"steps/{step.picture}", f"steps/{Step.picture}")


def span(drawing: Node, start: Point, end: Point, natural_length: float = _STRING_LENGTH) -> None:
    """Stretches a level, centred drawing from one point to another."""
    drawing.move_to((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    drawing.angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    drawing.stretch_x = dist(start, end) / natural_length


def round_numbers() -> Iterator[int]:
    """1, 2, 5, 10, 20, 50 and so on: the steps that a scale of days can take."""
    return (lead * 10**power for power in count() for lead in (1, 2, 5))
