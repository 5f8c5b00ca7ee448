"""Site Manager's part of the profile."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tasksorter.rules.sites.game import SiteOutcome


@dataclass(frozen=True)
class SiteRecord:
    """Kept only for a site that was finished by its promised day. Neither figure ever worsens."""

    days: int
    stars: int


@dataclass(frozen=True)
class SiteProgress:
    records: Mapping[int, SiteRecord] = field(default_factory=dict)  # by the site's number

    @property
    def stars(self) -> int:
        return sum(record.stars for record in self.records.values())

    def stars_on(self, number: int) -> int:
        return self.records[number].stars if number in self.records else 0

    def is_open(self, number: int) -> bool:
        """Passing a site opens the next two, so that one hard site does not block the way."""
        return number <= max(self.records, default=-1) + 2

    def with_pass(self, number: int, outcome: SiteOutcome) -> "SiteProgress":
        old = self.records.get(number, SiteRecord(outcome.days, 0))
        record = SiteRecord(min(old.days, outcome.days), max(old.stars, outcome.stars))
        return SiteProgress({**self.records, number: record})
