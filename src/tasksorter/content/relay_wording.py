"""Finds words that give a Relay job away, or that are not US usage."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from tasksorter.content.files import read_toml
from tasksorter.paths import RESOURCES
from tasksorter.rules.relay.jobs import Job
from tasksorter.validation import StrictSchema


class _Wording(StrictSchema):
    states_a_link: tuple[str, ...]
    announces_a_change: tuple[str, ...]
    british: tuple[str, ...]


@cache
def _wording() -> _Wording:
    return read_toml(RESOURCES / "relay/wording.toml", _Wording)


def wording_problems(job: Job) -> Iterator[str]:
    wording = _wording()
    texts = [job.title, job.brief, *(link.why for link in (*job.links, *job.final_links))]
    if job.change_order:
        texts.append(job.change_order.description)
    for step in job.steps:
        tile = step.title, step.description
        texts += tile
        for word in _found(wording.states_a_link, tile):
            yield f"step {step.id!r} states a link, with {word!r}"
        for word in _found(wording.announces_a_change, tile):
            yield f"step {step.id!r} announces a change, with {word!r}"
    yield from (f"has the British {word!r}" for word in _found(wording.british, texts))


def _found(patterns: Sequence[str], texts: Sequence[str]) -> list[str]:
    any_of = re.compile(rf"\b({'|'.join(patterns)})\b")
    return sorted({match[0] for text in texts for match in any_of.finditer(text.casefold())})
