"""Where the frozen server starts, and each of its worker processes."""

import multiprocessing
import sys

from tasksorter.server.main import main

if __name__ == "__main__":
    multiprocessing.freeze_support()
    sys.exit(main())
