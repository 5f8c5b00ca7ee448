"""Looks over a screen in the pseudo-language for words that skipped the catalogue."""

import re
from collections.abc import Iterator

from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.engine.labels import Label
from tasksorter.language import languages
from tasksorter.language.pseudo import PLAIN_LETTERS

_KEY = re.compile(r"[a-z0-9][a-z0-9./_-]*")
_WORD = re.compile(r"[^\W\d_]{2,}")  # one letter alone is a grade, a key or a button


def wording_faults(driver: Driver) -> list[str]:
    """Covers the top screen's text, its controls' keys and spoken words, and the notices."""
    top = driver.nav.top
    widgets = top.focus.widgets
    texts = [node.text for node in top.root.walk() if isinstance(node, Label)]
    texts += [text for widget in widgets for text in (widget.spoken_name, widget.spoken_value)]
    theirs = sorted(filter(None, _users_text(driver)), key=len, reverse=True)
    users_text = re.compile("|".join(rf"(?<!\w){re.escape(text)}(?!\w)" for text in theirs), re.I)
    return [
        *(
            f"text {text!r} skipped the catalogue"
            for text in dict.fromkeys(texts + driver.loop.notices.texts)
            if set("".join(_WORD.findall(users_text.sub(" ", text)))) & set(PLAIN_LETTERS)
        ),
        *(f"key {w.key!r} is not a stable id" for w in widgets if not _KEY.fullmatch(w.key)),
    ]


def _users_text(driver: Driver) -> Iterator[str]:
    core = driver.core
    yield from driver.users_text
    yield from languages().values()
    yield core.profile.name
    yield from (task.text for task in core.my_list.value.tasks)
