"""Turns a recipe into a finished clip: mixes its layers, adds reverb and sets its loudness."""

import math
import zlib
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from tasksorter.audio import sources
from tasksorter.audio.catalogue import Timbres
from tasksorter.audio.pitch import hertz
from tasksorter.audio.recipes import Noise, Pluck, Recipe, Tone
from tasksorter.audio.samples import (
    RATE,
    Clip,
    Samples,
    amplitude,
    ease_in,
    fast_length,
    frames_in,
    panned,
)

ROOM_SECONDS = 0.7
ROOM_DELAY_SECONDS = 0.012
ROOM_BANDS = ((180, 900, 1.0), (900, 3000, 0.8), (3000, 8000, 0.4))  # Hz, Hz, share of the decay
LOUDNESS_SECONDS = 0.1
BASS_SHELF_HZ = 120
INAUDIBLE = amplitude(-66)
TAIL_FADE_SECONDS = 0.01
TAKE_SPREAD_SEMITONES = 1.2


def record(
    recipe: Recipe, timbres: Timbres, name: str, semitones: float = 0, take: int = 0
) -> Clip:
    """The same arguments always give the same clip. Later takes vary the unpitched layers."""
    rng = np.random.default_rng([zlib.crc32(name.encode()), take])
    detune = rng.uniform(-1, 1) * TAKE_SPREAD_SEMITONES if take else 0
    strikes = [
        strike
        for layer in recipe.layers
        for strike in _strikes(layer, timbres, semitones if layer.notes else detune, rng)
    ]
    mix = np.zeros((2, max(start + wave.shape[1] for start, wave in strikes)), np.float32)
    for start, wave in strikes:
        mix[:, start : start + wave.shape[1]] += wave
    if recipe.room:
        mix = _in_room(mix, recipe.room)
    mix *= amplitude(recipe.loudness - loudness(mix))
    return _trimmed(mix).astype(np.float16)


def loudness(stereo: Samples) -> float:
    """The level in dB of the loudest tenth of a second, with deep bass counting for less."""
    window = frames_in(LOUDNESS_SECONDS)
    size = fast_length(stereo.shape[1] + window)
    bins = np.fft.rfftfreq(size, 1 / RATE).astype(np.float32)
    weighted = np.fft.rfft(stereo.mean(axis=0), size) * (bins / np.hypot(bins, BASS_SHELF_HZ))
    energy = np.cumsum(np.fft.irfft(weighted, size) ** 2, dtype=np.float64)
    return 10 * math.log10((energy[window:] - energy[:-window]).max() / window)


def _strikes(
    layer: Pluck | Tone | Noise, timbres: Timbres, semitones: float, rng: np.random.Generator
) -> Iterator[tuple[int, Samples]]:
    pitches = [layer.hz] if layer.hz else [hertz(note) for note in layer.notes]
    for index, hz in enumerate(pitches * layer.repeat):
        late, softer, aside = layer.scatter * rng.random(3)
        gain = amplitude(layer.db + layer.swell * index) * (1 - softer / 2)
        pan = np.clip(layer.pan + aside * (-1) ** index, -1, 1)
        wave = _wave(layer, hz * 2 ** (semitones / 12), timbres, rng)
        yield frames_in(layer.at + (index + late) * layer.every), wave * panned(pan, gain)


def _wave(
    layer: Pluck | Tone | Noise, hz: float, timbres: Timbres, rng: np.random.Generator
) -> Samples:
    match layer:
        case Pluck():
            return sources.pluck(layer, hz)
        case Tone():
            return sources.tone(layer, hz, timbres[layer.timbre])
        case Noise():
            return sources.noise(layer, hz, rng)


def _in_room(dry: Samples, amount: float) -> Samples:
    size = fast_length(dry.shape[1] + frames_in(ROOM_SECONDS))
    spectrum = np.fft.rfft(dry.mean(axis=0), size) * _room_response(size)
    wet = np.fft.irfft(spectrum * amount, size).astype(np.float32)
    wet[:, : dry.shape[1]] += dry
    return wet


@lru_cache(maxsize=3)  # up to 2 MB each
def _room_response(size: int) -> NDArray[np.complex64]:
    return np.fft.rfft(_room_echo(), size).astype(np.complex64)


@cache
def _room_echo() -> Samples:
    """Decaying noise, different in each ear, whose treble dies first."""
    frames = frames_in(ROOM_SECONDS)
    bins = np.fft.rfftfreq(frames, 1 / RATE)
    spectrum = np.fft.rfft(np.random.default_rng(1).standard_normal((2, frames)))
    echo = np.zeros((2, frames), np.float32)
    for low, high, share in ROOM_BANDS:
        band = np.fft.irfft(spectrum * ((low <= bins) & (bins < high)), frames)
        echo += band * np.exp(-sources.SIXTY_DB / share * np.arange(frames) / frames)
    delay = frames_in(ROOM_DELAY_SECONDS)
    echo[:, :delay] *= ease_in(delay) ** 4
    # Unit gain in the middle of the range, so that `room` is the ratio of echo to direct sound.
    middle = np.abs(np.fft.rfft(echo))[:, (bins > 300) & (bins < 2000)]
    echo /= np.sqrt(np.mean(middle**2))
    return echo


def _trimmed(mix: Samples) -> Samples:
    end = np.flatnonzero(np.abs(mix).max(axis=0) > INAUDIBLE)[-1]
    fade = min(frames_in(TAIL_FADE_SECONDS), end // 2)
    mix[:, end - fade : end] *= ease_in(fade)[::-1]
    return mix[:, :end]
