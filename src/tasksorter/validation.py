"""Checks loose data against a type, and says in one sentence what is wrong with it."""

from collections.abc import Sequence
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from tasksorter.errors import GameError


class Schema(BaseModel):
    """The shape of a file. It is compiled at first use, which keeps start-up short."""

    model_config = ConfigDict(defer_build=True, frozen=True)


class StrictSchema(Schema):
    """For files that people edit, where an unknown field is a typing slip."""

    model_config = ConfigDict(extra="forbid")


S = TypeVar("S", bound=BaseModel)

_PLAIN_WORDS = {
    "missing": "is missing",
    "extra_forbidden": "is not a known field",
    "unexpected_keyword_argument": "is not a known field",
}


def validated(schema: type[S], data: object) -> S:
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = _path(first["loc"])
        if first["type"] in _PLAIN_WORDS:
            raise GameError(f"{where} {_PLAIN_WORDS[first['type']]}") from None
        problem = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
        if first["type"].startswith("date_"):
            problem = "should be a real date, written like 2027-03-01"
        if isinstance(first["input"], str | int | float):
            problem += f" (found {first['input']!r:.40})"
        raise GameError(f"{where}: {problem}" if where else problem) from None


def _path(location: Sequence[str | int]) -> str:
    """Lists are counted from 1, as people count them: `cards #3 box`."""
    return " ".join(f"#{part + 1}" if isinstance(part, int) else part for part in location)
