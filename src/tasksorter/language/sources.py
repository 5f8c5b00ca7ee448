"""Where the catalogues are, and which texts in `resources/` belong in them."""

import tomllib
from collections.abc import Collection, Iterator
from functools import cache

from tasksorter.paths import RESOURCES

LOCALES = RESOURCES / "locales"
DOMAIN = "messages"
CONTENT = "content"  # the gettext context of texts from `resources/`


@cache
def content_texts() -> dict[str, str]:
    """Each text that `locales/content.toml` names, and a file that holds it."""
    wanted = tomllib.loads((LOCALES / "content.toml").read_text("utf-8"))
    return {
        text: path.relative_to(RESOURCES.parent).as_posix()
        for pattern, fields in wanted.items()
        for path in sorted(RESOURCES.glob(pattern))
        for text in _texts(tomllib.loads(path.read_text("utf-8")), "", fields)
    }


def _texts(value: object, field: str, fields: Collection[str]) -> Iterator[str]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _texts(item, name, fields)
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, field, fields)
    elif isinstance(value, str) and value and field in fields:
        yield value
