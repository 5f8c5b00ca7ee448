"""Where the frozen server starts, and each of its worker processes."""

import multiprocessing
import sys

from library_path import restore_library_path

from tasksorter.server.main import main

if __name__ == "__main__":
    multiprocessing.freeze_support()
    restore_library_path()
    sys.exit(main())
