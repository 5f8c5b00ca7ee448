"""The player's data folder and what lives where in it."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

HOME_VARIABLE = "TASK_SORTER_HOME"


@dataclass(frozen=True)
class DataFolder:
    root: Path

    @classmethod
    def locate(cls) -> "DataFolder":
        chosen = os.environ.get(HOME_VARIABLE)
        if chosen:
            return cls(Path(os.path.expanduser(chosen)))  # noqa: PTH111  (Path's version can raise)
        return cls(platformdirs.user_data_path("task-sorter", appauthor=False))

    @property
    def save(self) -> Path:
        return self.root / "save.json"

    @property
    def settings(self) -> Path:
        return self.root / "settings.json"

    @property
    def records(self) -> Path:
        return self.root / "records.json"

    @property
    def my_list(self) -> Path:
        return self.root / "my-list.json"

    @property
    def packs(self) -> Path:
        return self.root / "packs"

    @property
    def jobs(self) -> Path:
        return self.root / "jobs"

    @property
    def replays(self) -> Path:
        return self.root / "replays"

    @property
    def log(self) -> Path:
        return self.root / "task-sorter.log"
