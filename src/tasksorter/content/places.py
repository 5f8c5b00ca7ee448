"""How each place looks and sounds, and the cast whom its cards come from."""

from functools import cache

from pydantic import Field

from tasksorter.content.files import read_toml
from tasksorter.paths import RESOURCES
from tasksorter.validation import StrictSchema


class Place(StrictSchema):
    stock: str
    fastener: str
    frieze: str
    props: tuple[str, ...]
    tune: str
    cast: tuple[str, ...] = Field(min_length=1)


class World(StrictSchema):
    places: dict[str, Place]
    names: dict[str, tuple[str, ...]]  # the words by which a card mentions each of the cast


@cache
def world() -> World:
    return read_toml(RESOURCES / "places.toml", World)
