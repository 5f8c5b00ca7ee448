"""Windows refuses to replace a file that any program has open.

A virus scanner, a search indexer or another copy of the game holds one only for a moment.
"""

import sys
import time
from pathlib import Path

_PAUSES_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7)


def replace_file(new: Path, old: Path) -> None:
    for pause in _PAUSES_SECONDS if sys.platform == "win32" else ():
        try:
            new.replace(old)
            return
        except PermissionError:
            time.sleep(pause)
    new.replace(old)
