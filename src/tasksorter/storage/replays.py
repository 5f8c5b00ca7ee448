"""The folder of recent replays."""

import json
from datetime import UTC, datetime
from pathlib import Path

from tasksorter.errors import GameError
from tasksorter.protocol.documents import Json
from tasksorter.storage.atomic import write_atomically

KEPT_REPLAYS = 50
_OURS = "[0-9]" * 8 + "T" + "[0-9]" * 12 + "-*.json"  # a replay that was renamed is never pruned


def keep_replay(folder: Path, replay: Json) -> Path:
    path = folder / f"{datetime.now(UTC):%Y%m%dT%H%M%S%f}-{replay['mode']}.json"
    try:
        write_atomically(path, json.dumps(replay).encode())
        earlier = sorted(other for other in folder.glob(_OURS) if other != path)
        for old in earlier[: max(0, len(earlier) - (KEPT_REPLAYS - 1))]:
            old.unlink(missing_ok=True)
    except OSError as error:
        raise GameError(f"cannot write in {folder} ({error.strerror})") from None
    return path
