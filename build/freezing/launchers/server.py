"""Where the frozen server starts, and each of its worker processes."""

import multiprocessing
import os
import sys

from tasksorter.server.main import main

if __name__ == "__main__":
    multiprocessing.freeze_support()
    if sys.platform == "linux":  # the browser that it opens must not load our libraries
        os.environ.pop("LD_LIBRARY_PATH", None)
        if "LD_LIBRARY_PATH_ORIG" in os.environ:
            os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    sys.exit(main())
