"""Disk faults that work for any user on any system, which file permissions do not."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path
from unittest import mock


@contextmanager
def failing(code, name="", doing="w"):
    """Opening a file to write (or read) fails with this errno, if its name contains `name`."""
    real_open = Path.open

    def open_or_fail(path, mode="r", *rest, **options):
        if doing in mode and name in path.name:
            raise OSError(code, os.strerror(code))
        return real_open(path, mode, *rest, **options)

    with mock.patch.object(Path, "open", open_or_fail):
        yield


def read_only():
    return failing(errno.EROFS)


def unreadable(name):
    return failing(errno.EACCES, name, doing="r")
