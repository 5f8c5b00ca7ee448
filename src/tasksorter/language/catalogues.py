"""The languages that this copy of the game has: English, and one for each compiled catalogue."""

import gettext
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from tasksorter.errors import GameError
from tasksorter.language.pseudo import PSEUDO, Pseudo
from tasksorter.language.sources import DOMAIN, LOCALES

ENGLISH = "en"
ENGLISH_LOCALE = "en_GB"  # the day before the month


@dataclass(frozen=True)
class Language:
    code: str
    words: gettext.NullTranslations

    @property
    def name(self) -> str:
        # Translators: the name of your own language, as its speakers write it.
        name = self.words.gettext("English")
        return name if self.code == ENGLISH or name != "English" else self.code

    @cached_property
    def locale(self) -> str:
        """Whose numbers and dates it uses. A download has them only for the languages it ships."""
        from babel.localedata import exists

        named = self.words.info().get("language", "")
        return named if named and exists(named) else ENGLISH_LOCALE


@cache
def _codes() -> tuple[str, ...]:
    compiled = LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return (ENGLISH, *sorted(path.parents[1].name for path in compiled))


@cache
def load(code: str) -> Language:
    if code in (ENGLISH, PSEUDO):
        return Language(code, Pseudo() if code == PSEUDO else gettext.NullTranslations())
    if code not in _codes():
        known = ", ".join([*_codes(), PSEUDO])
        raise GameError(f"there is no language {code!r}; choose from {known}")
    return Language(code, gettext.translation(DOMAIN, LOCALES, [code]))


def languages() -> dict[str, str]:
    """Each language's own name, by its code."""
    return {code: load(code).name for code in _codes()}


def best_language(wishes: Iterable[str]) -> str:
    """The first that we have of tags such as `es-MX` or `pt_BR.UTF-8`, or else English."""
    codes = {code.lower(): code for code in _codes()}
    for wish in wishes:
        parts = re.split("[-_.@;]", wish.strip().lower())
        if found := codes.get("_".join(parts[:2])) or codes.get(parts[0]):
            return found
    return ENGLISH
