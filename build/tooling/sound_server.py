"""A private PulseAudio server whose only output is a null sink."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tooling.shell import BuildError

SINK = "game"


@contextmanager
def null_sink(folder: Path, rate: int) -> Iterator[str]:
    """Yields the value for PULSE_SERVER."""
    socket = folder / "socket"
    modules = (
        f"module-null-sink sink_name={SINK} rate={rate} format=float32le",
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
    )
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={m}" for m in modules)]
    private = {**os.environ, "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    with subprocess.Popen(command, env=private, stderr=subprocess.DEVNULL) as server:
        try:
            while not socket.exists():
                if server.poll() is not None:
                    raise BuildError("PulseAudio did not start")
                time.sleep(0.02)
            yield f"unix:{socket}"
        finally:
            server.terminate()
