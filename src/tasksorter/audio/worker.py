"""The background thread: fills the bank, and keeps a device open whenever one is wanted."""

import threading
import time

from tasksorter.audio.bank import Bank
from tasksorter.audio.catalogue import load_catalogue
from tasksorter.audio.controls import Controls
from tasksorter.audio.device import Device
from tasksorter.audio.mixer import MUTE_SECONDS, Mixer

YIELD_SECONDS = 0.001  # between clips, to leave the GIL to the frame
CHECK_SECONDS = 2.0  # between looks for a device that has gone or come
FADE_SECONDS = 2 * MUTE_SECONDS  # with time to spare for a late callback


def run(controls: Controls, wake: threading.Event) -> None:
    """Work until `controls.closed`. `wake` says that the device may have to open or close."""
    bank = Bank(load_catalogue())
    mixer = Mixer(bank, controls)
    device = Device(mixer.render)
    unfinished = bank.fill(lambda: controls.tune)
    next_check = 0.0
    try:
        while not controls.closed:
            if controls.suspended or controls.buffer_ms != device.buffer_ms:
                _fade_and_close(device, controls)
                next_check = 0.0
            if controls.suspended:
                pause = None
            else:
                if time.monotonic() >= next_check:
                    _keep_open(device, mixer, controls)
                    next_check = time.monotonic() + CHECK_SECONDS
                # With no device, nothing is worth synthesising.
                busy = device.is_open and next(unfinished, False) is None
                pause = YIELD_SECONDS if busy else CHECK_SECONDS
            if wake.wait(pause):
                wake.clear()
    finally:
        _fade_and_close(device, controls)


def _keep_open(device: Device, mixer: Mixer, controls: Controls) -> None:
    if device.is_open and device.has_stalled():
        device.close()
    if not device.is_open:
        mixer.drop_effects()
        device.open(controls.buffer_ms)


def _fade_and_close(device: Device, controls: Controls) -> None:
    if device.is_open:
        controls.leaving_device = True
        time.sleep(FADE_SECONDS + device.buffer_ms / 1000)
        device.close()
        controls.leaving_device = False
