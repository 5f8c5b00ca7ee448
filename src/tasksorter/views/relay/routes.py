"""The routes within Relay. Those that lead in from other screens are in `ui/routes.py`."""

from dataclasses import dataclass

from tasksorter.app.relay_run import RelayRun
from tasksorter.rules.settle import Settlement
from tasksorter.ui.routes import Classroom, OwnJobs, PlayWork, Route, WatchRelay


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


RunRoute = PlayLevel | PlayOwnJob | PlayWork | WatchRelay


@dataclass(frozen=True)
class NextJob(Route):
    """Continues a run. Each job gets a new view, so that the atlas holds one job at a time."""

    played: RunRoute
    run: RelayRun


@dataclass(frozen=True)
class RelayResults(Route):
    """`settlement` is None for a run that earned nothing because it did not count."""

    played: RunRoute
    run: RelayRun
    settlement: Settlement | None
    own_best: bool = False  # it beat the best score of a player's own job


def again(played: RunRoute) -> RunRoute:
    """The route that plays it again. A level drops its seed, and so draws new jobs."""
    return PlayLevel(played.level) if isinstance(played, PlayLevel) else played


def list_of(played: RunRoute) -> Levels | OwnJobs | Classroom:
    if isinstance(played, PlayWork):
        return Classroom()
    return OwnJobs(played.job_id, played.part) if isinstance(played, PlayOwnJob) else Levels()
