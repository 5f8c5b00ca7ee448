"""Mixes music and effects into one stereo stream. It needs no device."""

import math
from collections import Counter

from tasksorter.audio.bank import Bank
from tasksorter.audio.controls import Controls, Play, Stop
from tasksorter.audio.dynamics import Compressor, Fader
from tasksorter.audio.samples import Samples, panned
from tasksorter.audio.sequencer import Sequencer
from tasksorter.audio.voices import Bus, Voice

BYTES_PER_FRAME = 8
CEILING_DB = -1.0
VOLUME_SECONDS = 0.12
DUCKED = 0.5  # of the music's slider
MUTE_SECONDS = 0.04
STOP_SECONDS = 0.08
VOICES_PER_EFFECT = 6


class Mixer:
    def __init__(self, bank: Bank, controls: Controls) -> None:
        self._bank = bank
        self._controls = controls
        self._music = Sequencer(bank)
        self._effects = Bus()
        self._turns: Counter[str] = Counter()
        self._compressor = Compressor(threshold_db=-9, ratio=4, release_seconds=0.12)
        self._limiter = Compressor(CEILING_DB, ratio=math.inf, release_seconds=0.08)
        self._music_fader = Fader(controls.music_volume, VOLUME_SECONDS)
        self._effects_fader = Fader(controls.effects_volume, VOLUME_SECONDS)
        self._mute_fader = Fader(self._audibility(), MUTE_SECONDS)
        self._spare = b""

    def render(self, frames: int) -> bytes:
        """The next `frames` of interleaved stereo float32."""
        size = frames * BYTES_PER_FRAME
        stream = bytearray(self._spare)
        while len(stream) < size:
            stream += self._next_block().T.tobytes()
        self._spare = bytes(stream[size:])
        return bytes(stream[:size])

    def drop_effects(self) -> None:
        """Discard queued and playing effects. Call it only while nothing renders."""
        self._controls.requests.clear()
        self._effects.voices.clear()

    def _next_block(self) -> Samples:
        controls = self._controls
        self._take_requests()
        music = self._music.next_block(controls.tune)
        self._music_fader.apply(music, controls.music_volume * (DUCKED if controls.ducked else 1))
        effects = self._compressor.process(self._effects.next_block())
        self._effects_fader.apply(effects, controls.effects_volume)
        mix = self._limiter.process(music + effects)
        self._mute_fader.apply(mix, self._audibility())
        return mix

    def _audibility(self) -> float:
        return float(not (self._controls.leaving_device or self._controls.muted))

    def _take_requests(self) -> None:
        while self._controls.requests:
            match self._controls.requests.popleft():
                case Play() as request:
                    self._play(request)
                case Stop(effect):
                    self._thin_out(effect, keep=0)

    def _play(self, request: Play) -> None:
        name = request.effect
        clip = self._bank.effect(name, request.step, self._turns[name])
        if clip is not None:
            self._turns[name] += 1
            self._thin_out(name, keep=VOICES_PER_EFFECT - 1)
            self._effects.voices.append(Voice(name, clip, panned(request.pan, request.gain)))

    def _thin_out(self, effect: str, keep: int) -> None:
        """Fade all but the newest `keep` voices of an effect; drop any not yet started."""
        newest_first = [voice for voice in reversed(self._effects.voices) if voice.name == effect]
        for voice in newest_first[keep:]:
            voice.fade_out(STOP_SECONDS if voice.cursor else 0)
