"""The background thread: fills the bank, and keeps a device open whenever one is wanted."""

import threading
import time

from tasksorter.audio.bank import Bank
from tasksorter.audio.catalogue import load_catalogue
from tasksorter.audio.controls import Controls
from tasksorter.audio.device import Device
from tasksorter.audio.mixer import Mixer

BREATH_SECONDS = 0.001  # between clips, to leave the GIL to the frame
CHECK_SECONDS = 2.0  # between looks for a device that has gone or come
FADE_SECONDS = 0.12  # for the mixer's fade to leave the device before it closes


def run(controls: Controls, wake: threading.Event) -> None:
    """Work until `controls.closed`. `wake` says that `wants_device` may have changed."""
    bank = Bank(load_catalogue())
    mixer = Mixer(bank, controls)
    device = Device(mixer.render)
    unfinished = bank.fill(lambda: controls.tune)
    next_check = 0.0
    try:
        while not controls.closed:
            if controls.suspended:
                _fade_and_close(device)
                next_check, pause = 0.0, None
            else:
                if time.monotonic() >= next_check:
                    _keep_open(device, mixer)
                    next_check = time.monotonic() + CHECK_SECONDS
                # With no device, nothing is worth synthesising.
                busy = device.is_open and next(unfinished, False) is None
                pause = BREATH_SECONDS if busy else CHECK_SECONDS
            if wake.wait(pause):
                wake.clear()
    finally:
        _fade_and_close(device)


def _keep_open(device: Device, mixer: Mixer) -> None:
    if device.is_open and device.has_stalled():
        device.close()
    if not device.is_open:
        mixer.drop_effects()
        device.open()


def _fade_and_close(device: Device) -> None:
    if device.is_open:
        time.sleep(FADE_SECONDS)
        device.close()
