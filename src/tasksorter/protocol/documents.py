"""The versioned JSON envelope round everything that the game stores."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from tasksorter.errors import GameError

T = TypeVar("T")
Json = dict[str, Any]


class NewerFormatError(GameError):
    """The file is whole, but a later version of the game wrote it."""


def checked_format(data: object, newest: int) -> Json:
    if not isinstance(data, dict):
        raise GameError("is not a JSON object")
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise GameError("has no format number")
    if version > newest:
        raise NewerFormatError(f"is from a newer version of Task Sorter (format {version})")
    return data


@dataclass(frozen=True)
class Document(Generic[T]):
    """One kind of stored file. `read` is given any format up to `version`, and migrates."""

    title: str
    version: int
    empty: T
    read: Callable[[Json], T]
    write: Callable[[T], Json]

    def from_json(self, data: object) -> T:
        return self.read(checked_format(data, self.version))

    def to_json(self, value: T) -> Json:
        return {"format": self.version, **self.write(value)}
