"""Reads Relay's levels and jobs. Each file is read when it is first wanted."""

from collections.abc import Iterator, Mapping
from functools import cache

from tasksorter.content.files import read_toml
from tasksorter.paths import RESOURCES
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.spec import RelayLevel
from tasksorter.validation import StrictSchema

_RELAY = RESOURCES / "relay"


class _Levels(StrictSchema):
    levels: tuple[RelayLevel, ...]


class _Jobs(StrictSchema):
    jobs: tuple[Job, ...]


class RelayPools(Mapping[RelayLevel, tuple[Job, ...]]):
    """Each level's jobs, in the levels' order."""

    def __getitem__(self, level: RelayLevel) -> tuple[Job, ...]:
        if level not in _read_levels():
            raise KeyError(level)
        return _read_jobs(level.number)

    def __iter__(self) -> Iterator[RelayLevel]:
        return iter(_read_levels())

    def __len__(self) -> int:
        return len(_read_levels())


@cache
def _read_levels() -> tuple[RelayLevel, ...]:
    return read_toml(_RELAY / "levels.toml", _Levels).levels


@cache
def _read_jobs(number: int) -> tuple[Job, ...]:
    return read_toml(_RELAY / "jobs" / f"level-{number:02}.toml", _Jobs).jobs
