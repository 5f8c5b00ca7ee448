import numpy as np
import pytest

from tasksorter.audio.bank import Bank
from tasksorter.audio.catalogue import load_catalogue
from tasksorter.audio.controls import Controls, Play
from tasksorter.audio.mixer import Mixer
from tasksorter.audio.samples import RATE, frames_in


class Desk:
    """A mixer with its controls, and ears for its output."""

    def __init__(self, bank, **settings):
        self.controls = Controls(**settings)
        self.mixer = Mixer(bank, self.controls)

    def play(self, effect, **how):
        self.controls.requests.append(Play(effect, **how))
        return self

    def stereo(self, seconds):
        return np.frombuffer(self.mixer.render(frames_in(seconds)), np.float32).reshape(-1, 2)

    def hear(self, seconds):
        return self.stereo(seconds).mean(axis=1)

    @staticmethod
    def decibels(sound):
        return 10 * np.log10(np.mean(sound**2) + 1e-20)

    @staticmethod
    def note(sound):
        """The MIDI number, with its fraction, of the strongest frequency."""
        spectrum = np.abs(np.fft.rfft(sound * np.hanning(len(sound)), 2 * RATE))
        return 69 + 12 * np.log2(spectrum.argmax() / 2 / 440)


@pytest.fixture(scope="session")
def catalogue():
    return load_catalogue()


@pytest.fixture(scope="session")
def bank(catalogue):
    bank = Bank(catalogue)
    list(bank.fill())
    return bank


@pytest.fixture
def desk(bank):
    return lambda bank=bank, **settings: Desk(bank, **settings)
