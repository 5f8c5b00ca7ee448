"""The queue of spoken lines, and which of them a press interrupts."""

from collections.abc import Callable
from math import inf

from tasksorter.language import language_in_use
from tasksorter.speech.voice import Line, Voice, plain

_ANSWER_SECONDS = 0.4  # what is said this soon after a press is the answer to it
_SLOWEST = 2.5  # times a line's usual length, for a voice that is set to speak slowly
_SPARE_SECONDS = 2.0
_STARTING_SECONDS = 20.0  # a service that has to be started loads all its voices first


class Speech:
    """Lines are said in order. The answer to a press cuts off whatever came before that press.

    So a verdict interrupts the card that it judges, and the next card waits for the verdict. The
    game loop owns the only one with a voice, sets its two modes, and calls `update` each frame.
    """

    def __init__(self, voice: Voice | None, seconds: Callable[[], float]) -> None:
        self.cards = self.everything = False
        self.last: list[str] = []  # the latest lines since a press was answered, for a repeat
        self.on_missing: Callable[[], object] = lambda: None
        self._voice, self._seconds = voice, seconds
        self._waiting: list[Line] = []
        self._current: Line | None = None
        self._asked_at = self._begun_at = 0.0  # of the current line
        self._card_lines: set[Line] = set()
        self._fresh: list[Line] = []  # added in this frame: one key arrives as several events
        self._stale: list[Line] = []
        self._pressed_at = -inf
        self._missing = False

    @property
    def is_speaking(self) -> bool:
        return self._current is not None

    @property
    def has_voice(self) -> bool:
        """True until a line has found none."""
        return self._voice is not None and not self._missing

    def say(self, text: str, *, is_card: bool = False) -> Line:
        """Queues a line. A card interrupts nothing, and only `drop` or `hush` interrupts it.

        It stays out of `last`, since the card may be hidden by the time of a repeat.
        """
        line = Line(plain(text), language_in_use())
        if not (line.text and self.has_voice):
            line.ended = True
            return line
        if is_card:
            self._card_lines.add(line)
        else:
            if self._seconds() < self._pressed_at + _ANSWER_SECONDS:
                self._pressed_at, self.last = -inf, []
                self.drop(*self._stale)
            self.last = [*self.last[-4:], line.text]
        self._waiting.append(line)
        self._fresh.append(line)
        return line

    def pressed(self) -> None:
        if not self._fresh:
            self._pressed_at = self._seconds()
            self._stale = [line for line in self._lines if line not in self._card_lines]

    def drop(self, *lines: Line) -> None:
        for line in lines:
            line.ended = True
            self._card_lines.discard(line)
        self._waiting = [line for line in self._waiting if not line.ended]
        if self._voice and self._current in lines:
            self._current = None
            self._voice.say(None)

    def hush(self) -> None:
        self.drop(*self._lines)

    def look_again(self) -> None:
        """The next line tries for a voice, even if none was found before."""
        self._missing = False

    def update(self) -> None:
        self._fresh.clear()
        while self._voice and (self._current or self._waiting):
            if self._current is None:
                self._current = self._waiting.pop(0)
                self._asked_at = self._begun_at = self._seconds()
                self._voice.say(self._current)
            elif not self._is_over(self._current, self._voice):
                return

    def _is_over(self, line: Line, voice: Voice) -> bool:
        """No line lasts for ever, whatever the voice does or fails to report."""
        now = self._seconds()
        if voice.failed or (not line.begun and now > self._asked_at + _STARTING_SECONDS):
            self._missing = True
            self.hush()
            self.on_missing()
        elif not line.begun:
            self._begun_at = now
        elif line.ended or now > self._begun_at + _SPARE_SECONDS + _SLOWEST * line.usual_seconds:
            line.ended, self._current = True, None
            self._card_lines.discard(line)
        return self._current is None

    @property
    def _lines(self) -> list[Line]:
        return [*filter(None, [self._current]), *self._waiting]
