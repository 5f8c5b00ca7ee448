"""Files as the game once wrote them. They are never edited: a new format gets a new folder."""

import json
from pathlib import Path

FORMAT_1 = Path(__file__).parents[1] / "samples" / "format-1"


def sample(name):
    return json.loads((FORMAT_1 / name).read_bytes())
