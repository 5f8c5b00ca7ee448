"""Writing systems: what counts as one character, and which way each stretch of a line runs."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby

import bidi

_JOINER = "\u200d"
_AS_EMOJI = "\ufe0f"
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_TAGS = range(0xE0020, 0xE0080)
_VIRAMA = 9


def clusters(text: str) -> list[str]:
    """What a reader takes for characters: a letter with its marks, a flag, a joined emoji."""
    if text.isascii():
        return list(text)
    found: list[str] = []
    for char in text:
        if found and _continues(found[-1], char):
            found[-1] += char
        else:
            found.append(char)
    return found


def _continues(cluster: str, char: str) -> bool:
    code, last = ord(char), cluster[-1]
    if code in _FLAG_LETTERS:
        return len(cluster) == 1 and ord(last) in _FLAG_LETTERS
    return (
        unicodedata.category(char)[0] == "M"
        or char in "\u200c\u200d\u0e33"
        or code in _SKIN_TONES
        or code in _TAGS
        or (last == _JOINER and is_emoji(char))
        or (unicodedata.combining(last) == _VIRAMA and char.isalpha() and not char.isascii())
    )


def is_emoji(cluster: str) -> bool:
    first = cluster[0]
    wide_symbol = "\u231a" <= first <= "\u2b55" and unicodedata.east_asian_width(first) == "W"
    return wide_symbol or "\U0001f000" <= first <= "\U0001faff" or _AS_EMOJI in cluster


def runs_leftward(text: str) -> bool:
    """Whether its first letter is of a right-to-left script."""
    sides = (side for side in map(unicodedata.bidirectional, text) if side in ("L", "R", "AL"))
    return next(sides, "L") != "L"


def levels(chars: Sequence[str], leftward: bool) -> list[int]:
    """Each cluster's level in Unicode's bidirectional algorithm. Odd levels run right to left."""
    encoded = [char.encode(errors="replace") for char in chars]
    # The library gives the levels only in this report, one for each byte.
    report = bidi.get_display(b"".join(encoded), base_dir="R" if leftward else "L", debug=True)
    found = re.findall(rb"\d+", report.rpartition(b"levels:")[2])
    return [int(found[end - 1]) for end in accumulate(map(len, encoded))]


def left_to_right(nesting: Sequence[int]) -> list[int]:
    """The positions of things with these levels, in the order in which they are seen."""
    order = list(range(len(nesting)))
    for level in range(max(nesting), 0, -1):
        deep = [depth >= level for depth in nesting]
        groups = [list(same) for _, same in groupby(order, deep.__getitem__)]
        order = [at for group in groups for at in (group[::-1] if deep[group[0]] else group)]
    return order
