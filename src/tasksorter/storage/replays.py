"""The folder of recent replays."""

import json
from datetime import UTC, datetime
from pathlib import Path

from tasksorter.protocol.documents import Json
from tasksorter.storage.atomic import CANNOT_WRITE_IN, write_atomically, writing

KEPT_REPLAYS = 50
_OURS = "[0-9]" * 8 + "T" + "[0-9]" * 12 + "-*.json"  # a replay that was renamed is never pruned


def keep_replay(folder: Path, replay: Json) -> Path:
    with writing(folder, CANNOT_WRITE_IN):
        earlier = sorted(folder.glob(_OURS))
        path = folder / f"{_next_stamp(earlier)}-{replay['mode']}.json"
        write_atomically(path, json.dumps(replay).encode())
        for old in earlier[: max(0, len(earlier) - (KEPT_REPLAYS - 1))]:
            old.unlink(missing_ok=True)
    return path


def _next_stamp(earlier: list[Path]) -> str:
    """The time, or just after the newest replay if that is later, so that names sort in order."""
    stamp = int(f"{datetime.now(UTC):%Y%m%d%H%M%S%f}")
    if earlier:
        stamp = max(stamp, int(earlier[-1].name.partition("-")[0].replace("T", "")) + 1)
    return f"{str(stamp)[:8]}T{str(stamp)[8:]}"
