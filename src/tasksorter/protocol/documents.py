"""The versioned JSON envelope round everything that the game stores."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from tasksorter.errors import FileError
from tasksorter.language import message, tr
from tasksorter.validation import S, validated

T = TypeVar("T")
Json = dict[str, Any]


class NewerFormatError(FileError):
    """The file is whole, but a later version of the game wrote it."""


def checked_format(data: object, newest: int) -> Json:
    if not isinstance(data, dict):
        raise FileError(tr("is not a JSON object"))
    # Some tools rewrite 1 as 1.0 or "1", and that must not make a good save look damaged.
    number = re.fullmatch(r"([1-9][0-9]*)(\.0)?", str(data.get("format")))
    if not number:
        raise FileError(tr("has no format number"))
    if (version := float(number[1])) > newest:
        refusal = message("is from a newer version of Task Sorter (format {number})")
        raise NewerFormatError(tr(refusal, number=format(version, "g")))
    return data


@dataclass(frozen=True)
class Document(Generic[T]):
    """One kind of stored file. `read` is given any format up to `version`, and migrates."""

    title: str
    version: int
    empty: T
    read: Callable[[Json], T]
    write: Callable[[T], Json]
    # Fields of the file that are not the value's: a write keeps them, and a new file has these.
    carried: Json = field(default_factory=dict, compare=False)

    def from_json(self, data: object) -> T:
        return self.read(checked_format(data, self.version))

    def to_json(self, value: T) -> Json:
        return {"format": self.version, **self.write(value)}


def model_document(title: str, model: type[S]) -> Document[S]:
    """A document in format 1 that holds the fields of one model."""
    return Document(
        title=title,
        version=1,
        empty=model.model_construct(),
        read=lambda data: validated(model, data),
        write=lambda value: value.model_dump(mode="json"),
    )
