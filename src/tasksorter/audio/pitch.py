"""Note names, frequencies and the pentatonic ladder that streaks climb."""

import math
import re

MIDDLE_C = 60
PENTATONIC = (0, 2, 4, 7, 9)
SWAY_STEPS = 3

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def note_number(name: str) -> int:
    """The MIDI number of a name such as C4, F#5 or Eb3."""
    match = re.fullmatch(r"([A-G])([#b]?)([0-8])", name)
    if match is None:
        raise ValueError(f"{name!r} is not a note")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + _LETTERS[letter] + _ACCIDENTALS[accidental]


def hertz(note: float) -> float:
    return 440 * math.pow(2, (note - 69) / 12)


def semitones_at(step: int) -> int:
    octave, degree = divmod(step, len(PENTATONIC))
    return 12 * octave + PENTATONIC[degree]


def rung(step: int, top: int) -> int:
    """Steps up to `top` are unchanged. Later ones go down and up among the highest notes."""
    if step <= top or top == 0:
        return min(max(step, 0), top)
    sway = min(SWAY_STEPS, top)
    return top - sway + abs((step - top) % (2 * sway) - sway)
