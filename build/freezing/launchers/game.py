"""Where the frozen game starts."""

import os
import sys

from tasksorter.cli import main

if sys.platform == "linux":
    # Programs that the game starts, such as a message box, must not load our libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so a second copy of the game sets its own

sys.exit(main(from_desktop=True))
