"""The places inside Relay. The ways in from outside are in `ui/routes.py`."""

from dataclasses import dataclass

from tasksorter.app.relay_run import RelayRun
from tasksorter.rules.settle import Settlement
from tasksorter.ui.routes import OwnJobs, Route, WatchRelay


@dataclass(frozen=True)
class Levels(Route):
    pass


@dataclass(frozen=True)
class PlayLevel(Route):
    level: int
    seed: int | None = None


@dataclass(frozen=True)
class PlayOwnJob(Route):
    job_id: str
    part: int = 1


RunRoute = PlayLevel | PlayOwnJob | WatchRelay


@dataclass(frozen=True)
class NextJob(Route):
    """A run goes on. Each job is a place of its own, with an atlas of its own."""

    played: RunRoute
    run: RelayRun


@dataclass(frozen=True)
class RelayResults(Route):
    """`settlement` is None for a run that earned nothing because it did not count."""

    played: RunRoute
    run: RelayRun
    settlement: Settlement | None


def again(played: RunRoute) -> RunRoute:
    """A level draws fresh jobs."""
    return PlayLevel(played.level) if isinstance(played, PlayLevel) else played


def list_of(played: RunRoute) -> Levels | OwnJobs:
    return OwnJobs(played.job_id, played.part) if isinstance(played, PlayOwnJob) else Levels()
