"""The finished clips. It fills up on one thread while the mixer reads it on another."""

from collections.abc import Callable, Iterator

from tasksorter.audio.catalogue import Catalogue
from tasksorter.audio.cues import EFFECTS, OPENING_EFFECTS, TUNES
from tasksorter.audio.pitch import MIDDLE_C, rung, semitones_at
from tasksorter.audio.samples import Clip
from tasksorter.audio.score import Arrangement
from tasksorter.audio.studio import record


class Bank:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.notes: dict[tuple[str, int], Clip] = {}
        self.arrangements: dict[str, Arrangement] = {}  # only those whose notes are all ready
        self._effects: dict[tuple[str, int, int], Clip] = {}

    def effect(self, name: str, step: int = 0, turn: int = 0) -> Clip | None:
        """None until it has been synthesised."""
        recipe = self.catalogue.effects[name]
        return self._effects.get((name, rung(step, recipe.steps - 1), turn % recipe.takes))

    def fill(self, wanted_tune: Callable[[], str | None] = lambda: None) -> Iterator[None]:
        """Synthesise everything, pausing after each clip. The tune wanted now goes first."""
        for name in EFFECTS:
            if name not in OPENING_EFFECTS:
                yield from self._record_tune(wanted_tune() or TUNES[0])
            yield from self._record_effect(name)
        for name in TUNES:
            yield from self._record_tune(wanted_tune() or name)
            yield from self._record_tune(name)

    def _record_effect(self, name: str) -> Iterator[None]:
        recipe = self.catalogue.effects[name]
        for take in range(recipe.takes):
            for step in range(recipe.steps):
                clip = record(recipe, self.catalogue.timbres, name, semitones_at(step), take)
                self._effects[name, step, take] = clip
                yield

    def _record_tune(self, name: str) -> Iterator[None]:
        if name in self.arrangements:
            return
        arrangement = self.catalogue.arrangements[name]
        for instrument, pitch in arrangement.notes_needed():
            if (instrument, pitch) not in self.notes:
                recipe = self.catalogue.instruments[instrument]
                clip = record(recipe, self.catalogue.timbres, instrument, pitch - MIDDLE_C)
                self.notes[instrument, pitch] = clip
                yield
        self.arrangements[name] = arrangement
