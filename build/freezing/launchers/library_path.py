"""Undoes a change that PyInstaller makes to the environment on Linux."""

import os
import sys


def restore_library_path() -> None:
    """Programs that ours start, such as a message box or a browser, must not load our libraries."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if "LD_LIBRARY_PATH_ORIG" in os.environ:
            os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
