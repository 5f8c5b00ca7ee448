"""Messages that are made in English and translated later: `rules/` cannot import `language`."""

from collections.abc import Mapping
from typing import Self


class Phrase(str):
    """Filled-in English that keeps its parts, so that `tr` can translate it where it is shown."""

    template: str
    values: Mapping[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        shown = {name: f"{v:,}" if type(v) is int else v for name, v in values.items()}
        phrase = super().__new__(cls, template.format_map(shown) if shown else template)
        phrase.template, phrase.values = template, values
        return phrase
