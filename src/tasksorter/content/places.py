"""How each place looks and sounds, and the cast whom its cards come from."""

from functools import cache, cached_property

from pydantic import Field

from tasksorter.content.files import read_toml
from tasksorter.paths import RESOURCES
from tasksorter.validation import StrictSchema


class Place(StrictSchema):
    stock: str
    fastener: str
    frieze: str
    props: tuple[str, str]
    tune: str
    cast: tuple[str, ...] = Field(min_length=1)
    guests: tuple[str, ...] = ()


class World(StrictSchema):
    places: dict[str, Place]
    names: dict[str, tuple[str, ...]]  # the words by which a card mentions each of the cast
    strangers: tuple[str, ...]  # people whom cards name, and who are not drawn

    @cached_property
    def people(self) -> dict[str, str]:
        """Whom each word names."""
        cast = {word: who for who, words in self.names.items() for word in words}
        return {word: word for word in self.strangers} | cast


@cache
def world() -> World:
    return read_toml(RESOURCES / "places.toml", World)
