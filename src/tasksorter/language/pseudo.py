"""The pseudo-language: English, accented and 40% longer, to find missed words and tight layouts."""

import gettext
import re
from collections import Counter
from itertools import cycle, islice
from math import ceil

from tasksorter.language.sources import content_texts

PSEUDO = "pseudo"
PLAIN_LETTERS = "acdegiklnorstuyzACDEGIKLNORSTUYZ"
_ACCENTS = str.maketrans(PLAIN_LETTERS, "áçđéğíķłñöřšţüýžÁÇĐÉĞÍĶŁÑÖŘŠŢÜÝŽ")
_GROWTH = 0.4
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")


class Pseudo(gettext.NullTranslations):
    def gettext(self, message: str) -> str:
        return disguised(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return disguised(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return disguised(message) if message in content_texts() else message


def disguised(text: str) -> str:
    """Accents the letters and repeats the vowels. Placeholders are left alone."""
    masked = _PLACEHOLDER.sub(lambda found: "\0" * len(found[0]), text)
    letters = [at for at, char in enumerate(masked) if char.isalpha()]
    vowels = [at for at in letters if masked[at] in "aeiouyAEIOUY"] or letters
    extra = ceil(_GROWTH * len(masked.replace("\0", "")))
    repeats = Counter(islice(cycle(vowels), extra))
    return "".join(
        char if masked[at] == "\0" else char.translate(_ACCENTS) * (1 + repeats[at])
        for at, char in enumerate(text)
    )
