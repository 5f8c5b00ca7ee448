"""A voice that writes its lines down, for `selftest --speech` and the tests."""

from collections.abc import Callable
from math import inf

from tasksorter.speech.voice import Line


class Transcript:
    """A line takes `slowness` times its usual length, on the clock that it is given."""

    failed = False

    def __init__(self, seconds: Callable[[], float]) -> None:
        self.lines: list[str] = []
        self.slowness = 0.0
        self._seconds = seconds
        self._line: Line | None = None
        self._ends_at = inf

    @property
    def is_speaking(self) -> bool:
        return self._line is not None and not self._line.ended

    def say(self, line: Line | None) -> None:
        self._line = line
        if line:
            line.begun = True
            self.lines.append(line.text)
            self._ends_at = self._seconds() + self.slowness * line.usual_seconds
            self.update()

    def update(self) -> None:
        if self._line and self._seconds() >= self._ends_at:
            self._line.ended = True

    def take(self) -> list[str]:
        """The lines begun since the last call."""
        lines, self.lines = self.lines, []
        return lines

    def close(self) -> None:
        self._line = None
