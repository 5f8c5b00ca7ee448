"""The Guide Book's pages."""

from functools import cache

from pydantic import Field

from tasksorter.content.files import read_toml
from tasksorter.paths import RESOURCES
from tasksorter.validation import StrictSchema


class Entry(StrictSchema):
    picture: str
    heading: str
    text: str


class Page(StrictSchema):
    id: str
    title: str
    entries: tuple[Entry, ...] = Field(min_length=1, max_length=4)
    replays_lesson: bool = False


class _Chapter(StrictSchema):
    pages: tuple[Page, ...]


@cache
def guide_pages() -> tuple[Page, ...]:
    files = sorted((RESOURCES / "guide").glob("*.toml"))
    return tuple(page for path in files for page in read_toml(path, _Chapter).pages)
