"""The characters in a name that nobody can see."""

import re

JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indic scripts
# These are drawn as a gap.
FILLERS = re.compile("[\u115f\u1160\u2800\U00013441\U00013442\U00016fe4\U0001d159]")

_UNDRAWN = re.compile(
    f"[{JOINERS}\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\ufffc\U000e0100-\U000e01ef]"
)


def visible_part(name: str) -> str:
    return " ".join(_UNDRAWN.sub("", FILLERS.sub(" ", name)).split())
