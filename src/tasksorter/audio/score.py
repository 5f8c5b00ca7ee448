"""The music as written in music.toml, and its translation into timed notes."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import Field

from tasksorter.audio.pitch import MIDDLE_C, note_number
from tasksorter.audio.recipes import Data, Notes, Pan

STEPS_PER_BEAT = 4
STEPS_PER_BAR = 16
BARS = 4
STEPS_PER_PHRASE = BARS * STEPS_PER_BAR

DRUM_STROKES = {"X": 1.4, "x": 1.0, "o": 0.45}


class Note(NamedTuple):
    pitch: int
    steps: int
    force: float


Phrase = dict[int, list[Note]]  # by the step on which they start


class Part(Data):
    instrument: str
    lines: tuple[str, ...] = Field(min_length=1)  # one for each pass, then round again
    db: float = 0
    pan: Pan = 0
    octave: int = 0
    strum: float = Field(default=0, ge=0, le=0.1)  # seconds between the notes of a chord


class Tune(Data):
    bpm: float = Field(ge=40, le=240)
    db: float = 0
    chords: tuple[str, str, str, str]
    swing: float = Field(default=0, ge=0, le=0.5)  # how late every second step falls, in steps
    parts: tuple[Part, ...] = Field(min_length=1)
    over: str | None = None  # a tune whose parts play as well


class Track(NamedTuple):
    part: Part
    phrases: tuple[Phrase, ...]


@dataclass(frozen=True)
class Arrangement:
    tune: Tune
    tracks: tuple[Track, ...]

    def notes_needed(self) -> list[tuple[str, int]]:
        """Every instrument and pitch that it plays."""
        return sorted(
            {
                (part.instrument, note.pitch)
                for part, phrases in self.tracks
                for phrase in phrases
                for notes in phrase.values()
                for note in notes
            }
        )


class Music(Data):
    chords: dict[str, Notes]
    lines: dict[str, str]
    tunes: dict[str, Tune]

    def arrange(self, name: str) -> Arrangement:
        tune = self.tunes[name]
        chords = [self.chords[chord] for chord in tune.chords]
        parts = tune.parts + (self.tunes[tune.over].parts if tune.over else ())
        parts = tuple(part.model_copy(update={"db": part.db + tune.db}) for part in parts)
        tracks = (
            Track(part, tuple(read_line(self.lines[n], chords, part.octave) for n in part.lines))
            for part in parts
        )
        return Arrangement(tune, tuple(tracks))


def read_line(line: str, chords: list[tuple[int, ...]], octave: int = 0) -> Phrase:
    """Read the notation that the head of music.toml describes."""
    phrase: Phrase = {}
    sounding: list[Note] = []
    for step, steps, mark in _marks(line):
        if mark == "-":
            sounding[:] = [note._replace(steps=note.steps + steps) for note in sounding]
        elif mark == ".":
            sounding = []
        else:
            pitches = _pitches(mark, chords[step // STEPS_PER_BAR])
            force = DRUM_STROKES.get(mark, 1.0)
            sounding = phrase[step] = [Note(pitch + 12 * octave, steps, force) for pitch in pitches]
    return phrase


def _marks(line: str) -> list[tuple[int, int, str]]:
    """Each mark of the phrase with its first step and its length."""
    bars = [bar.split() for bar in line.split("|")]
    if BARS % len(bars) or any(not bar or STEPS_PER_BAR % len(bar) for bar in bars):
        raise ValueError(f"{line!r} needs 1, 2 or 4 bars of 1, 2, 4, 8 or 16 marks")
    marks = []
    for number, bar in enumerate(bars * (BARS // len(bars))):
        steps = STEPS_PER_BAR // len(bar)
        marks += [(number * STEPS_PER_BAR + i * steps, steps, mark) for i, mark in enumerate(bar)]
    return marks


def _pitches(mark: str, chord: tuple[int, ...]) -> list[int]:
    if mark in DRUM_STROKES:
        return [MIDDLE_C]
    if re.fullmatch(r"[1-9]+", mark) and int(max(mark)) <= len(chord):
        return [chord[int(digit) - 1] for digit in mark]
    return [note_number(mark)]
