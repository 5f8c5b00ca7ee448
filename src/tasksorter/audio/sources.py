"""The three ways to make a raw sound: a plucked string, ringing partials and filtered noise."""

import math

import numpy as np
from numpy.typing import NDArray

from tasksorter.audio.recipes import Layer, Noise, Partial, Pluck, Tone
from tasksorter.audio.samples import RATE, Samples, ease_in, fast_length, frames_in

SIXTY_DB = math.log(1000)
HIGHEST_PARTIAL_HZ = 15_000
PLUCK_POINT = 0.19  # along the string
FINGERTIP_HZ = 11_000  # rounds the burst's corners, which would tick
STRING_DAMPING = 1.1  # extra 60 dB decays a second at 1 kHz, growing with the square of frequency
END_FADE_SECONDS = 0.004


def pluck(layer: Pluck, hz: float) -> Samples:
    """Karplus-Strong, solved in the frequency domain.

    A burst circles a delay line one period long and loses its treble on every lap. Dividing by
    the loop's response does that for all time at once, and keeps high notes exactly in tune.
    """
    frames = frames_in(layer.seconds)
    size = fast_length(frames)
    bins = np.fft.rfftfreq(size, 1 / RATE).astype(np.float32)
    lap = 2 * np.pi / hz * bins
    losses = 1 / layer.decay + STRING_DAMPING * (bins / 1000) ** 2
    loop = np.exp(-SIXTY_DB / hz * losses) * _delay(lap)
    burst = (1 - _delay(lap * PLUCK_POINT)) / (1 + 2j * bins / hz) / (1 + 1j * bins / layer.bright)
    burst *= np.exp(-((bins / FINGERTIP_HZ) ** 2))
    return _shaped(np.fft.irfft(burst / (1 - loop), size)[:frames], layer)


def tone(layer: Tone, hz: float, partials: tuple[Partial, ...]) -> Samples:
    """Sine partials that each die away at their own rate, as those of a struck bar do."""
    time = _clock(layer)
    semitones = layer.bend * np.exp(-time / layer.settle)
    semitones += layer.vibrato * np.sin(2 * np.pi * layer.vibrato_hz * time)
    cycles = np.cumsum(np.exp2(semitones / 12), dtype=np.float64) * (hz / RATE)
    wave = np.zeros_like(time)
    for ratio, level, life in partials:
        if ratio * hz < HIGHEST_PARTIAL_HZ:
            alive = slice(frames_in(layer.attack + layer.hold + layer.decay * life))
            turns = cycles[alive] * ratio
            phase = (turns - np.floor(turns)).astype(np.float32) * (2 * np.pi)
            wave[alive] += level * np.sin(phase) * _fall(layer, time[alive], life)
    return _shaped(wave, layer)


def noise(layer: Noise, hz: float, rng: np.random.Generator) -> Samples:
    """A band of noise, swept by reading it at a changing speed and roughened into crackle."""
    time = _clock(layer)
    places = np.cumsum(np.exp2(layer.sweep * time / layer.seconds), dtype=np.float64)
    size = fast_length(int(places[-1]) + 1)
    bins = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1).astype(np.float32)
    band = np.exp(-2 * (np.log2(bins / hz) / layer.width) ** 2) / np.sqrt(bins)
    hiss = np.fft.irfft(band * _delay(rng.random(len(bins), np.float32) * (2 * np.pi)), size)
    wave = np.interp(places, np.arange(size), hiss).astype(np.float32)
    if layer.grain:
        crackles = 0.12 + rng.random(int(layer.grain * layer.seconds) + 2) ** 4
        wave *= np.interp(time * layer.grain, np.arange(len(crackles)), crackles)
    return _shaped(wave * _fall(layer, time), layer)


def _clock(layer: Layer) -> Samples:
    return np.arange(frames_in(layer.seconds), dtype=np.float32) / np.float32(RATE)


def _delay(phase: Samples) -> NDArray[np.complex64]:
    return np.asarray(np.cos(phase) - 1j * np.sin(phase), np.complex64)


def _fall(layer: Layer, time: Samples, life: float = 1.0) -> Samples:
    falling = np.maximum(time - (layer.attack + layer.hold), 0)
    return np.asarray(np.exp(falling * (-SIXTY_DB / (layer.decay * life))), np.float32)


def _shaped(wave: NDArray[np.floating], layer: Layer) -> Samples:
    """Give it its attack, a clean end and a peak of 1."""
    shaped = wave.astype(np.float32)
    attack = frames_in(layer.attack)
    end = min(frames_in(END_FADE_SECONDS), len(shaped))
    shaped[:attack] *= ease_in(attack)
    shaped[-end:] *= ease_in(end)[::-1]
    shaped /= np.abs(shaped).max()
    return shaped
