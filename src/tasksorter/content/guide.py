"""The Guide Book's chapters and pages."""

from functools import cache
from typing import Literal, TypeAlias

from pydantic import Field

from tasksorter.content.files import read_toml
from tasksorter.paths import RESOURCES
from tasksorter.rules.cards import Special
from tasksorter.validation import StrictSchema


class _Placed(StrictSchema):
    at: tuple[float, float] = (0, 0)
    size: float = 1
    angle: float = 0


class Drawing(_Placed):
    picture: str
    tint: tuple[int, int, int] = (255, 255, 255)


class ShownCard(_Placed):
    card: str  # its id, in a built-in pack
    twist: Special | None = None


class ShownHero(_Placed):
    hero: str  # an id, or "player"
    pose: str
    gear: tuple[str, ...] = ()


class Words(_Placed):
    text: str


class Key(_Placed):
    key: str  # the action whose key is shown


class Button(_Placed):
    button: str


Thing: TypeAlias = Drawing | ShownCard | ShownHero | Words | Key | Button
Scene: TypeAlias = tuple[Thing, ...]  # back to front. It is scaled to fit its room.


class Entry(StrictSchema):
    heading: str
    text: str
    scene: Scene = ()


class Page(StrictSchema):
    """A grid has words beside each scene, and a strip under. A feature has one big `scene`."""

    id: str
    title: str
    layout: Literal["grid", "strip", "feature"]
    entries: tuple[Entry, ...] = Field(min_length=1, max_length=4)
    scene: Scene = ()
    replays_lesson: bool = False


class Chapter(StrictSchema):
    title: str
    picture: str
    colour: Literal["blue", "red", "green", "brown"]
    pages: tuple[Page, ...] = Field(min_length=1)


@cache
def guide_chapters() -> tuple[Chapter, ...]:
    return tuple(read_toml(path, Chapter) for path in sorted((RESOURCES / "guide").glob("*.toml")))


def guide_pages() -> tuple[Page, ...]:
    return tuple(page for chapter in guide_chapters() for page in chapter.pages)
