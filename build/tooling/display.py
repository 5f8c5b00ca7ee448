"""A private X display, for running the game on a Linux machine with or without a screen."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from tooling.shell import BuildError


@contextmanager
def virtual_display(size: str, *options: str) -> Iterator[str]:
    """Yields the value for DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset", *options]
    with subprocess.Popen(
        [*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                raise BuildError("Xvfb did not start")
            yield f":{number}"
        finally:
            server.terminate()
