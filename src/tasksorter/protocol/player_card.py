"""`player.json`: the name of the player whose folder it is in."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from itertools import count

from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.protocol.documents import model_document
from tasksorter.protocol.invisible import visible_part
from tasksorter.validation import Schema

LONGEST_PLAYER_NAME = 40


class PlayerCard(Schema):
    name: str = ""  # with none, the player goes by their hero's name
    removed_on: date | None = None


PLAYER_CARD = model_document(message("player"), PlayerCard)


def player_name(typed: str) -> str:
    """Any visible text will do. Its spaces are tidied."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not all(map(_is_allowed, name)):
        raise GameError(tr("A name cannot hold characters that are invisible."))
    if not player_key(name) or len(name) > LONGEST_PLAYER_NAME:
        most = LONGEST_PLAYER_NAME
        raise GameError(tr("A name needs {least} to {most} characters.", least=1, most=most))
    return name


@lru_cache(maxsize=1024)
def player_key(name: str) -> str:
    """Two names with one key are the same name. It ignores case, width and what is not drawn."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return visible_part(folded)


def sorting_key(name: str) -> str:
    """It puts É beside E."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", player_key(name)))


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """`wanted`, or the nearest to it that `player_name` passes and nobody has: "Sam 2"."""
    keys = set(map(player_key, taken))
    stem = " ".join("".join(c if _is_allowed(c) else " " for c in wanted).split())
    stem = unicodedata.normalize("NFC", stem) if player_key(stem) else "?"
    ends = (f" {number}" if number > 1 else "" for number in count(1))
    names = (stem[: LONGEST_PLAYER_NAME - len(end)].rstrip() + end for end in ends)
    return next(name for name in names if player_key(name) not in keys)


def _is_allowed(char: str) -> bool:
    return char.isprintable() or not visible_part(char)  # a joiner is part of some spellings
