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
    def connection(self) -> Path:
        """The server's address, and who is signed in."""
        return self.root / "online" / "connection.json"

    def account(self, account_id: str) -> "DataFolder":
        """An account's progress lives apart, so signing in never touches the device's own."""
        return DataFolder(self.root / "online" / account_id)

    @property
    def outbox(self) -> Path:
        return self.root / "outbox.json"

    @property
    def list_mark(self) -> Path:
        return self.root / "list-sync.json"

    @property
    def server(self) -> Path:
        return self.root / "server"

    @property
    def log(self) -> Path:
        return self.root / "task-sorter.log"
