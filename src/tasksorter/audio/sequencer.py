"""Plays the arrangements note by note, counting time in audio frames.

Nothing is looped or cross-faded. Notes ring on over the end of a phrase and over a change of
tune, and all tunes share one step counter, so a change of tune leaves no gap.
"""

import random

from tasksorter.audio.bank import Bank
from tasksorter.audio.dynamics import Fader
from tasksorter.audio.samples import BLOCK, RATE, Samples, amplitude, frames_in, panned
from tasksorter.audio.score import STEPS_PER_BEAT, STEPS_PER_PHRASE, Arrangement, Note, Part
from tasksorter.audio.voices import Bus, Voice

FADE_SECONDS = 0.9
CHORD_CHANGE_SECONDS = 0.15
ACCENTS = (1.0, 0.78, 0.9, 0.78)  # by step within the beat
SOFTEST_TOUCH = 0.85


class Sequencer:
    def __init__(self, bank: Bank) -> None:
        self._bank = bank
        self._bus = Bus()
        self._fader = Fader(1, FADE_SECONDS)
        self._touch = random.Random(0)
        self._playing: Arrangement | None = None
        self._step = 0
        self._until_step = 0.0  # frames from the start of the next block

    def next_block(self, tune: str | None) -> Samples:
        wanted = self._bank.arrangements.get(tune) if tune else None
        if self._playing is None and wanted is not None:
            self._playing, self._fader.position = wanted, 1
        if self._playing is not None:
            self._advance(self._playing, wanted or self._playing)
        block = self._bus.next_block()
        self._fader.apply(block, 1 if tune else 0)
        if self._playing is not None and self._fader.position == 0:
            self._rest()
        return block

    def _advance(self, playing: Arrangement, wanted: Arrangement) -> None:
        if self._until_step < BLOCK:
            if wanted is not playing and self._step % STEPS_PER_BEAT == 0:
                if wanted.tune.chords != playing.tune.chords:
                    for voice in self._bus.voices:
                        voice.fade_out(CHORD_CHANGE_SECONDS, after=int(self._until_step))
                playing = self._playing = wanted
            self._play_step(playing)
        self._until_step -= BLOCK

    def _play_step(self, playing: Arrangement) -> None:
        step_frames = RATE * 60 / playing.tune.bpm / STEPS_PER_BEAT
        passes, step = divmod(self._step, STEPS_PER_PHRASE)
        wait = round(self._until_step + step % 2 * playing.tune.swing * step_frames)
        for part, phrases in playing.tracks:
            for index, note in enumerate(phrases[passes % len(phrases)].get(step, ())):
                self._strike(part, note, wait + frames_in(index * part.strum), step_frames)
        self._step += 1
        self._until_step += step_frames

    def _strike(self, part: Part, note: Note, wait: int, step_frames: float) -> None:
        touch = ACCENTS[self._step % STEPS_PER_BEAT] * self._touch.uniform(SOFTEST_TOUCH, 1)
        gains = panned(part.pan, amplitude(part.db) * note.force * touch)
        voice = Voice(part.instrument, self._bank.notes[part.instrument, note.pitch], gains, -wait)
        release = self._bank.catalogue.instruments[part.instrument].release
        voice.fade_out(release, after=wait + round(note.steps * step_frames))
        self._bus.voices.append(voice)

    def _rest(self) -> None:
        """After a silence the music comes back at the start of the next phrase."""
        self._playing = None
        self._bus.voices.clear()
        self._step += -self._step % STEPS_PER_PHRASE
        self._until_step = 0.0
