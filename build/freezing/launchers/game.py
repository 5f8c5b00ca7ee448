"""Where the frozen game starts."""

import os
import sys

from library_path import restore_library_path

from tasksorter.cli import main

restore_library_path()
if sys.platform == "linux":
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so a second copy of the game sets its own

sys.exit(main(from_desktop=True))
