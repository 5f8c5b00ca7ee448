"""What players' own packs and jobs share: ids, pictures, and TOML that they can edit."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from typing import Annotated, Any

from tasksorter.content.limits import too_many
from tasksorter.content.syntax import parse_toml
from tasksorter.language import message
from tasksorter.paths import SPRITES
from tasksorter.validation import matching

_LONGEST_ID = 40
_ID_FORM = message("should be up to 60 of a to z, 0 to 9 and -")
Id = Annotated[str, matching(r"[a-z0-9][a-z0-9-]{0,59}", _ID_FORM)]


def id_for(name: str) -> str:
    """An id that is safe as a file name. A long or non-Latin name gets a hash added."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    words = "-".join(re.findall(r"[a-z0-9]+", letters.encode("ascii", "ignore").decode()))
    if words and len(words) <= _LONGEST_ID and all(c.isascii() for c in letters if c.isalnum()):
        return words
    code = sha256(letters.encode(errors="replace")).hexdigest()[:6]
    return f"{words[: _LONGEST_ID - 7].strip('-')}-{code}".lstrip("-")


def ids_for(names: Iterable[str]) -> Iterator[str]:
    """An id for each name, numbered where names repeat."""
    uses: dict[str, int] = {}
    for name in names:
        chosen = base = id_for(name)
        while chosen in uses:
            uses[base] += 1
            chosen = f"{base}-{uses[base]}"
        uses[chosen] = 1
        yield chosen


def sprite_or(folder: str, name: str, otherwise: str) -> str:
    """`name` if the game has that drawing."""
    is_plain = re.fullmatch(r"[a-z0-9-]{1,40}(/[a-z0-9-]{1,40})?", name)
    return name if is_plain and (SPRITES / f"{folder}{name}.webp").is_file() else otherwise


def parse_limited(text: str, limits: Mapping[str, tuple[int, str]]) -> dict[str, Any]:
    """`limits` has the most of each key, and what it counts. Parsing a huge file is slow."""
    for key, (most, things) in limits.items():
        if len(re.findall(rf"{key} *=", text)) > most + 1:  # a job has a title of its own
            raise too_many(things, most)
    return parse_toml(text)


def to_toml(data: Mapping[str, Any]) -> str:
    import tomli_w  # only writers need it

    return tomli_w.dumps(_without_nulls(data))


def _without_nulls(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value] if isinstance(value, tuple | list) else value
