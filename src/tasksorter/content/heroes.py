"""The heroes that a player can be. They differ only in looks."""

from collections.abc import Mapping
from functools import cache

from tasksorter.content.files import read_toml
from tasksorter.paths import RESOURCES
from tasksorter.validation import StrictSchema


class _Hero(StrictSchema):
    id: str
    name: str


class _Heroes(StrictSchema):
    heroes: tuple[_Hero, ...]


@cache
def hero_names() -> Mapping[str, str]:
    """By id."""
    return {hero.id: hero.name for hero in read_toml(RESOURCES / "heroes.toml", _Heroes).heroes}
