"""Writing systems: grapheme clusters, text direction and Arabic letter joining.

The direction rules are the part of the Unicode bidirectional algorithm that one line of plain
text needs. Explicit embeddings are ignored.
"""

import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import groupby

_JOINER = "\u200d"
_AS_EMOJI = "\ufe0f"
_TATWEEL = "\u0640"
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_TAGS = range(0xE0020, 0xE0080)
_VIRAMA = 9
_WRITTEN_FIRST = "\u093f\u09bf\u09c7\u09c8\u0a3f\u0abf\u0bc6\u0bc7\u0bc8"  # Indic vowel signs
_SIDES = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N"}
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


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
    sides = (_SIDES.get(unicodedata.bidirectional(char)) for char in text)
    return next((side for side in sides if side in ("L", "R")), "L") == "R"


def levels(chars: Sequence[str], leftward: bool) -> list[int]:
    """How deeply each cluster is nested. Odd levels run right to left."""
    classes = [unicodedata.bidirectional(char[0]) for char in chars]
    sides = [_SIDES.get(name, "") for name in classes]
    if not leftward and "R" not in sides:
        return [0] * len(chars)
    base = last = "R" if leftward else "L"
    for index, name in enumerate(classes):
        around = sides[max(0, index - 1) : index + 2 : 2 if index else 1]
        inside_number = name in ("CS", "ES") and around == ["N", "N"]
        if sides[index] == "N" or inside_number or (name == "ET" and "N" in around):
            sides[index] = "N" if last == "R" else "L"
        elif sides[index]:
            last = sides[index]
    stretches = [(side, len(list(same))) for side, same in groupby(sides)]
    edges = [base, *(side.replace("N", "R") for side, _ in stretches), base]
    level_of = {"L": 2 * leftward, "R": 1, "N": 2}
    found = []
    for index, (side, length) in enumerate(stretches):
        between = edges[index] if edges[index] == edges[index + 2] else base
        found += [level_of[side or between]] * length
    return found


def left_to_right(nesting: Sequence[int]) -> list[int]:
    """The positions of things with these levels, in the order in which they are seen."""
    order = list(range(len(nesting)))
    for level in (2, 1):
        deep = [depth >= level for depth in nesting]
        groups = [list(same) for _, same in groupby(order, deep.__getitem__)]
        order = [at for group in groups for at in (group[::-1] if deep[group[0]] else group)]
    return order


def shaped_by_hand(text: str, leftward: bool) -> str:
    """Approximate shaping, for a Pillow that can only draw one glyph after another."""
    if text.isascii() and not leftward:
        return text
    if leftward:
        return _joined_and_reversed(text)
    kept = (char for char in text if ord(char) not in _SKIN_TONES)
    chars = clusters("".join(kept))
    return "".join("".join(sorted(one, key=lambda c: c not in _WRITTEN_FIRST)) for one in chars)


def _joined_and_reversed(text: str) -> str:
    chars, forms = clusters(text), _arabic_forms()
    reaches_on = [char[0] == _TATWEEL or (char[0], "initial") in forms for char in chars]
    reaches_back = [char[0] == _TATWEEL or (char[0], "final") in forms for char in chars]
    joins = [False, *map(all, zip(reaches_on, reaches_back[1:], strict=False)), False]
    shaped = []
    for index, char in enumerate(chars):
        form = (("", "initial"), ("final", "medial"))[joins[index]][joins[index + 1]]
        shaped.append(forms.get((char[0], form), char[0]) + char[1:])
    return "".join(reversed(shaped)).translate(_MIRRORED)


@cache
def _arabic_forms() -> dict[tuple[str, str], str]:
    forms = {}
    for code in (*range(0xFB50, 0xFC00), *range(0xFE70, 0xFF00)):
        parts = unicodedata.decomposition(chr(code)).split()
        if len(parts) == 2:
            forms[chr(int(parts[1], 16)), parts[0].strip("<>")] = chr(code)
    return forms
