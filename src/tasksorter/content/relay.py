"""Finds Relay's levels, jobs and trades: the current version's, unless a catalogue is given."""

from collections.abc import Mapping
from functools import cache

from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.files import read_toml
from tasksorter.errors import GameError
from tasksorter.paths import RESOURCES
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.spec import RelayLevel, RelaySpec, draw_run
from tasksorter.validation import StrictSchema


class _Trade(StrictSchema):
    id: str
    name: str


class _Trades(StrictSchema):
    trades: tuple[_Trade, ...]


@cache
def trade_names() -> Mapping[str, str]:
    trades = read_toml(RESOURCES / "relay/trades.toml", _Trades).trades
    return {trade.id: trade.name for trade in trades}


def relay_levels() -> tuple[RelayLevel, ...]:
    return load_catalogue().relay_levels


def all_pools() -> dict[RelayLevel, tuple[Job, ...]]:
    return {level: load_catalogue().relay_jobs[level.number] for level in relay_levels()}


def find_relay_level(number: int, catalogue: Catalogue | None = None) -> RelayLevel:
    levels = (catalogue or load_catalogue()).relay_levels
    if not 1 <= number <= len(levels):
        raise GameError(f"Relay has levels 1 to {len(levels)}, and no level {number}")
    return levels[number - 1]


def level_spec(number: int, seed: int, catalogue: Catalogue | None = None) -> RelaySpec:
    catalogue = catalogue or load_catalogue()
    level = find_relay_level(number, catalogue)
    return draw_run(level, catalogue.relay_jobs[number], seed, catalogue.tuning)
