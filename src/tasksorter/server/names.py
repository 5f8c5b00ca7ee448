"""When two names are the same, when they look alike, and when one is blank."""

import unicodedata
from functools import cache

from tasksorter.errors import GameError
from tasksorter.paths import RESOURCES
from tasksorter.protocol.api import SHORTEST_NAME, checked_name
from tasksorter.protocol.invisible import FILLERS, JOINERS, visible_part

_CONFUSABLES = RESOURCES / "unicode" / "confusables.txt"
_WITHOUT_JOINERS = str.maketrans("", "", JOINERS)


def name_key(name: str) -> str:
    """Accounts are looked up by this. It ignores case, and joiners, which few keyboards have."""
    return checked_name(name).casefold().translate(_WITHOUT_JOINERS)


def checked_new_name(name: str) -> str:
    """Stricter than `checked_name`, which must pass the name of every account that exists."""
    name = checked_name(name)
    if FILLERS.search(name):
        raise GameError("A name cannot hold characters that are invisible.")
    drawn = visible_part(name).replace(" ", "")
    if len(drawn) < SHORTEST_NAME or all(unicodedata.category(c).startswith("M") for c in drawn):
        raise GameError(f"A name needs {SHORTEST_NAME} or more characters that can be seen.")
    return name


def lookalike_keys(name: str) -> set[str]:
    """Names that share a key look alike. Both cases are needed, since I looks like l."""
    drawn = visible_part(name)
    return {_skeleton(drawn), _skeleton(drawn.casefold())}


def _skeleton(text: str) -> str:
    """As in Unicode's UTS #39: characters that look alike become the same character."""
    decomposed = unicodedata.normalize("NFD", text)
    return unicodedata.normalize("NFD", decomposed.translate(_confusables()))


@cache
def _confusables() -> dict[int, str]:
    lines = _CONFUSABLES.read_text(encoding="utf-8").splitlines()
    pairs = (line.split(";") for line in lines if not line.startswith("#"))
    return {
        int(char, 16): "".join(chr(int(point, 16)) for point in double.split())
        for char, double in pairs
    }
