"""Things that several of Relay's and Site Manager's screens show."""

from collections.abc import Iterator
from itertools import count
from math import atan2, degrees, dist

from tasksorter.engine import art
from tasksorter.engine.geometry import Point
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Style
from tasksorter.rules.relay.jobs import Job, Step
from tasksorter.rules.sites.site import SiteStep
from tasksorter.ui.layout import Part, picture, row, spoken, text
from tasksorter.ui.props.papers import counted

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


def trade_icon(step: Step, x: float, y: float, size: float = 1) -> Node:
    name = f"trades/{step.trade}"
    return Picture(name, x, y, size=size) if art.exists(name) else Node()


def icon_figure(icon: str, figure: str, style: Style) -> Part:
    both = row(picture(icon, 30, 28), text(figure, style, lines=1), gap=3)
    return spoken(both, counted(icon, figure))


def allow_clipping(branch: Node) -> None:
    """Lets every label be cut short. For an imported job, whose text can be any length."""
    for node in branch.walk():
        if isinstance(node, Label):
            node.may_clip = True
