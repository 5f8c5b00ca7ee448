"""Relay's part of the profile. Each figure keeps its own best, which never falls."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from tasksorter.rules.relay.outcome import RelayOutcome


@dataclass(frozen=True)
class RelayRecord:
    """Kept only for a level that has been completed. `pace` is that of the best score."""

    score: int
    ms: int
    accuracy_percent: int
    chain: int
    stars: int
    completed_on: date  # for the first time
    pace: int = 100


@dataclass(frozen=True)
class RelayProgress:
    records: Mapping[int, RelayRecord] = field(default_factory=dict)
    attempts: Mapping[int, int] = field(default_factory=dict)  # runs begun, finished or not
    last_level: int | None = None

    @property
    def total(self) -> int:
        return sum(record.score for record in self.records.values())

    @property
    def stars(self) -> int:
        return sum(record.stars for record in self.records.values())

    def level_open(self, level: int) -> bool:
        return level == 1 or level - 1 in self.records

    def with_attempt(self, level: int) -> "RelayProgress":
        attempts = {**self.attempts, level: self.attempts.get(level, 0) + 1}
        return replace(self, attempts=attempts, last_level=level)

    def with_completion(
        self, level: int, outcome: RelayOutcome, day: date, pace: int
    ) -> "RelayProgress":
        record = RelayRecord(
            score=outcome.score,
            ms=outcome.ms,
            accuracy_percent=outcome.accuracy_percent,
            chain=outcome.best_chain,
            stars=outcome.stars,
            completed_on=day,
            pace=pace,
        )
        if old := self.records.get(level):
            record = _best_of(old, record)
        return replace(self, records={**self.records, level: record}, last_level=level)


def _best_of(old: RelayRecord, new: RelayRecord) -> RelayRecord:
    return replace(
        max(old, new, key=lambda record: (record.score, record.pace)),
        ms=min(old.ms, new.ms),
        accuracy_percent=max(old.accuracy_percent, new.accuracy_percent),
        chain=max(old.chain, new.chain),
        stars=max(old.stars, new.stars),
        completed_on=old.completed_on,
    )
