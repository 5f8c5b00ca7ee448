"""Checks loose data against a type, and says in one sentence what is wrong with it."""

import re
from collections.abc import Sequence
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from tasksorter.errors import GameError
from tasksorter.language import message, tr


class Schema(BaseModel):
    """The shape of a file. It is compiled at first use, which keeps start-up short."""

    model_config = ConfigDict(defer_build=True, frozen=True)


class StrictSchema(Schema):
    """For files that people edit, where an unknown field is a typing mistake."""

    model_config = ConfigDict(extra="forbid")


S = TypeVar("S", bound=BaseModel)
Count = Annotated[int, Field(ge=0, lt=2**53)]

_TOO_SHORT = message("is too short, as its length must be at least {min_length}")
_TOO_LONG = message("is too long, as its length must be at most {max_length}")
# By how pydantic's name for the error starts. The first that fits is used.
_ABOUT_A_VALUE = {
    ("value_error", "assertion_error"): "{error}",
    ("enum", "literal_error"): message("should be {expected}"),
    ("union_tag_invalid",): message("should be of one of the kinds {expected_tags}"),
    ("union_tag_not_found",): message("needs {discriminator}"),
    ("greater_than_equal",): message("should be greater than or equal to {ge}"),
    ("greater_than",): message("should be greater than {gt}"),
    ("less_than_equal",): message("should be less than or equal to {le}"),
    ("less_than",): message("should be less than {lt}"),
    ("string_too_short", "too_short"): _TOO_SHORT,
    ("string_too_long", "too_long"): _TOO_LONG,
    ("string_pattern",): message("does not have the right form"),
    ("string_unicode",): message("holds a broken character"),
    ("string_",): message("should be text"),
    ("int_",): message("should be a whole number"),
    ("float_", "finite_"): message("should be a number"),
    ("bool_",): message("should be true or false"),
    ("date_",): message("should be a real date, written like 2027-03-01"),
    ("list_", "tuple_", "set_", "frozen_set_"): message("should be a list"),
    ("dict_", "mapping_", "model_", "dataclass_", "arguments_"): message(
        "should be a group of fields"
    ),
}


def matching(pattern: str, refusal: str) -> AfterValidator:
    """Checks text against a pattern. `refusal` is a message that gives the pattern in words."""

    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(tr(refusal))
        return text

    return AfterValidator(check)


def validated(schema: type[S], data: object) -> S:
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        first, *others = error.errors()
        if first["loc"][-1:] == ("int",) and others:  # of `int | float`, the second says it better
            first = others[0]
            first["loc"] = first["loc"][:-1]
        where, kind = _path(first["loc"]), first["type"]
        if kind in ("missing", "missing_argument"):
            raise GameError(tr("{field} is missing", field=where)) from None
        if kind in ("extra_forbidden", "unexpected_keyword_argument"):
            raise GameError(tr("{field} is not a known field", field=where)) from None
        fitting = (words for starts, words in _ABOUT_A_VALUE.items() if kind.startswith(starts))
        values = {k: str(v) if type(v) is int else v for k, v in first.get("ctx", {}).items()}
        words = next(fitting, message("is not allowed here"))
        cause = tr(words, **values)
        if isinstance(first["input"], str | int | float):
            found = f"{first['input']!r:.40}"
            cause = tr("{cause} (found {value})", cause=cause, value=found)
        cause = tr("{source}: {cause}", source=where, cause=cause) if where else cause
        raise GameError(cause) from None


def _path(location: Sequence[str | int]) -> str:
    """Lists are counted from 1, as people count them: `cards #3 box`."""
    # A part with brackets, such as `[key]` or `tuple[int, ...]`, is pydantic's and not the file's.
    parts = (f"#{part + 1}" if isinstance(part, int) else part[:40] for part in location)
    return " ".join(part for part in parts if "[" not in part)
