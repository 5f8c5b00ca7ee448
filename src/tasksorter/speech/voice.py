"""One line to be spoken, and what speaks it."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Protocol

_MOST_LETTERS = 6000
_NOT_TEXT = ("Cc", "Cs", "Co")
_MARKUP = re.compile(r"<(?=\S)|\[(?=\[)")  # SAPI reads <tags>, and macOS and eSpeak [[commands]]
_SECONDS_A_LETTER, _SECONDS_A_LINE = 0.065, 0.4  # about 160 words a minute


@dataclass(eq=False)
class Line:
    """The voice sets `begun` and `ended`, from any thread. A line that is cut has ended too."""

    text: str
    language: str
    begun: bool = False
    ended: bool = False

    @property
    def usual_seconds(self) -> float:
        return _SECONDS_A_LINE + _SECONDS_A_LETTER * len(self.text)


class Voice(Protocol):
    """Speaks one line at a time. Every method but `close` returns at once."""

    @property
    def failed(self) -> bool:
        """Whether the latest line has found no voice."""

    def say(self, line: Line | None) -> None:
        """Stops the line before, and starts this one."""

    def close(self) -> None: ...


def plain(text: str) -> str:
    """As one line, with nothing in it that a voice could take for a command."""
    text = "".join(" " if unicodedata.category(c) in _NOT_TEXT else c for c in text[:_MOST_LETTERS])
    return " ".join(_MARKUP.sub(r"\g<0> ", text).replace(" · ", ", ").split())
