"""The kinds of building, their layers and mishaps, and which kind a job raises."""

import re
from functools import cache

from tasksorter.content.files import read_toml
from tasksorter.paths import RESOURCES
from tasksorter.rules.relay.jobs import Job
from tasksorter.validation import StrictSchema


class Layer(StrictSchema):
    """One drawing of a building. `buildings.toml` explains the fields."""

    words: str = ""
    trades: str = ""
    until: str = ""
    on: str = ""
    extra: bool = False
    temporary: bool = False

    @property
    def stays(self) -> bool:
        return not (self.temporary or self.until)

    @property
    def essential(self) -> bool:
        """Whether the finished building has it, whatever the steps were."""
        return self.stays and not self.extra


class Kind(StrictSchema):
    backdrop: str
    layers: str
    words: str
    jobs: str = ""


class Mishap(StrictSchema):
    trades: str
    words: str = ""


class Buildings(StrictSchema):
    general: str
    general_mishap: str
    kinds: dict[str, Kind]
    layers: dict[str, Layer]
    mishaps: dict[str, Mishap]


@cache
def buildings() -> Buildings:
    return read_toml(RESOURCES / "relay/buildings.toml", Buildings)


def longest_match(words: str, text: str) -> int:
    """The length of the longest of `words` that starts a word of `text`, or 0."""
    text = f" {re.sub(r'[^a-z]+', ' ', text.lower())} "
    return max((len(word) for word in words.split("|") if f" {word}" in text), default=0)


def kind_of(job: Job) -> str:
    """By its id, then its title, then its picture, and then the most of its steps' titles."""
    kinds, general = buildings().kinds, buildings().general
    for name, kind in kinds.items():
        if job.id in kind.jobs.split():
            return name

    def fit(name: str) -> tuple[int, bool, int, bool]:
        words = kinds[name].words
        steps = sum(longest_match(words, step.title) > 0 for step in job.steps)
        pictured = name == job.picture != Job.picture
        return longest_match(words, job.title), pictured, max(steps, 1), name == general

    return max(kinds, key=fit)


def mishap_of(title: str, trade: str) -> str:
    """By a step's words, and then by its trade."""
    mishaps, general = buildings().mishaps, buildings().general_mishap

    def fit(name: str) -> tuple[int, bool, bool]:
        mishap = mishaps[name]
        return longest_match(mishap.words, title), trade in mishap.trades.split(), name == general

    return max(mishaps, key=fit)
