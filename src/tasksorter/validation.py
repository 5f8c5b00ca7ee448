"""Checks loose data against a type, and says in one sentence what is wrong with it."""

import re
from collections.abc import Sequence
from typing import TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from tasksorter.errors import GameError


class Schema(BaseModel):
    """The shape of a file. It is compiled at first use, which keeps start-up short."""

    model_config = ConfigDict(defer_build=True, frozen=True)


class StrictSchema(Schema):
    """For files that people edit, where an unknown field is a typing slip."""

    model_config = ConfigDict(extra="forbid")


S = TypeVar("S", bound=BaseModel)

_ABOUT_A_FIELD = {
    "missing": "is missing",
    "missing_argument": "is missing",
    "extra_forbidden": "is not a known field",
    "unexpected_keyword_argument": "is not a known field",
}
# By how pydantic's name for the error starts. The first that fits is used.
_ABOUT_A_VALUE = {
    ("value_error", "assertion_error"): "{error}",
    ("enum", "literal_error"): "should be {expected}",
    ("union_tag_invalid",): "should be of one of the kinds {expected_tags}",
    ("union_tag_not_found",): "needs {discriminator}",
    ("greater_than_equal",): "should be greater than or equal to {ge}",
    ("greater_than",): "should be greater than {gt}",
    ("less_than_equal",): "should be less than or equal to {le}",
    ("less_than",): "should be less than {lt}",
    ("string_too_short", "too_short"): "is too short, as its length must be at least {min_length}",
    ("string_too_long", "too_long"): "is too long, as its length must be at most {max_length}",
    ("string_pattern",): "does not have the right form",
    ("string_unicode",): "holds a broken character",
    ("string_",): "should be text",
    ("int_",): "should be a whole number",
    ("float_", "finite_"): "should be a number",
    ("bool_",): "should be true or false",
    ("date_",): "should be a real date, written like 2027-03-01",
    ("list_", "tuple_", "set_", "frozen_set_"): "should be a list",
    ("dict_", "mapping_", "model_", "dataclass_", "arguments_"): "should be a group of fields",
}


def matching(pattern: str, in_words: str) -> AfterValidator:
    """For text that people write, who need the pattern in words."""

    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"should be {in_words}")
        return text

    return AfterValidator(check)


def validated(schema: type[S], data: object) -> S:
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where, kind = _path(first["loc"]), first["type"]
        if kind in _ABOUT_A_FIELD:
            raise GameError(f"{where} {_ABOUT_A_FIELD[kind]}") from None
        fitting = (words for starts, words in _ABOUT_A_VALUE.items() if kind.startswith(starts))
        problem = next(fitting, "is not allowed here").format_map(first.get("ctx", {}))
        if isinstance(first["input"], str | int | float):
            problem += f" (found {first['input']!r:.40})"
        raise GameError(f"{where}: {problem}" if where else problem) from None


def _path(location: Sequence[str | int]) -> str:
    """Lists are counted from 1, as people count them: `cards #3 box`."""
    # A part with brackets, such as `[key]` or `tuple[int, ...]`, is pydantic's and not the file's.
    parts = (f"#{part + 1}" if isinstance(part, int) else part[:40] for part in location)
    return " ".join(part for part in parts if "[" not in part)
