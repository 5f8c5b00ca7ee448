"""Relay's levels, trades and jobs. Each file is read when it is first wanted."""

from collections.abc import Mapping
from functools import cache

from tasksorter.content.files import read_toml
from tasksorter.errors import GameError
from tasksorter.paths import RESOURCES
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.spec import RelayLevel, RelaySpec, draw_run
from tasksorter.validation import StrictSchema

_RELAY = RESOURCES / "relay"


class _Levels(StrictSchema):
    levels: tuple[RelayLevel, ...]


class _Trade(StrictSchema):
    id: str
    name: str


class _Trades(StrictSchema):
    trades: tuple[_Trade, ...]


class _Jobs(StrictSchema):
    jobs: tuple[Job, ...]


@cache
def relay_levels() -> tuple[RelayLevel, ...]:
    return read_toml(_RELAY / "levels.toml", _Levels).levels


@cache
def trade_names() -> Mapping[str, str]:
    return {trade.id: trade.name for trade in read_toml(_RELAY / "trades.toml", _Trades).trades}


@cache
def job_pool(level: RelayLevel) -> tuple[Job, ...]:
    return read_toml(_RELAY / "jobs" / f"level-{level.number:02}.toml", _Jobs).jobs


def all_pools() -> dict[RelayLevel, tuple[Job, ...]]:
    return {level: job_pool(level) for level in relay_levels()}


def find_relay_level(number: int) -> RelayLevel:
    levels = relay_levels()
    if not 1 <= number <= len(levels):
        raise GameError(f"Relay has levels 1 to {len(levels)}, and no level {number}")
    return levels[number - 1]


def level_spec(number: int, seed: int) -> RelaySpec:
    level = find_relay_level(number)
    return draw_run(level, job_pool(level), seed)
