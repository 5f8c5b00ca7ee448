import errno
import os
import sys

import pytest

from tasksorter.systems.closed_pipe import is_closed_pipe


def test_only_windows_still_needs_it():
    reading, writing = os.pipe()
    os.close(reading)
    with pytest.raises(OSError) as raised, os.fdopen(writing, "wb", buffering=0) as pipe:
        pipe.write(b"a")
    assert is_closed_pipe(raised.value)
    assert isinstance(raised.value, BrokenPipeError) == (sys.platform != "win32")


@pytest.mark.parametrize(
    ("platform", "code", "closed"),
    [("win32", errno.EINVAL, True), ("win32", errno.ENOSPC, False), ("linux", errno.EINVAL, False)],
)
def test_other_errors_are_still_errors(monkeypatch, platform, code, closed):
    monkeypatch.setattr(sys, "platform", platform)
    assert is_closed_pipe(OSError(code, "")) == closed
