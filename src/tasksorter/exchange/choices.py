"""What a player may choose about how a file is read, and the report of how it was."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True)
class Choices:
    """Whatever is left out is guessed. A column is a heading, a letter, or a position from 0."""

    columns: Mapping[str, str | int | None] = field(default_factory=dict)
    sheet: str | None = None
    encoding: str | None = None


class Taken(NamedTuple):
    name: str  # the field's, as in `Choices.columns`
    label: str  # a message
    column: int | None


@dataclass(frozen=True)
class Reading:
    """How a file was read. A workbook has no encoding, and only a table has columns."""

    encoding: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    headings: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()  # a cell from each column
    fields: tuple[Taken, ...] = ()
    accented: bytes = b""  # a few of its words that depend on the encoding, not yet decoded

    @property
    def columns(self) -> dict[str, str | None]:
        """The heading of the column that each field took."""
        return {
            name: None if column is None else self.headings[column]
            for name, _, column in self.fields
        }
