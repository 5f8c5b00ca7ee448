"""A player's data folder, and the names of the files in it."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

HOME_VARIABLE = "TASK_SORTER_HOME"


class _Inside:
    """An attribute of a `DataFolder` that gives a path inside it."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, folder: "DataFolder", _: type) -> Path:
        return folder.root / self._name


@dataclass(frozen=True)
class DataFolder:
    root: Path

    save = _Inside("save.json")
    settings = _Inside("settings.json")
    records = _Inside("records.json")
    history = _Inside("history.jsonl")
    history_checkpoint = _Inside("history-checkpoint.json")
    my_list = _Inside("my-list.json")
    packs = _Inside("packs")
    jobs = _Inside("jobs")
    job_bests = _Inside("job-bests.json")
    replays = _Inside("replays")
    runs = _Inside("runs")  # of Crunch Time, while they are being played
    connection = _Inside("online/connection.json")  # the server, and who is signed in
    server = _Inside("server")  # the data of a server that is run on this computer
    log = _Inside("task-sorter.log")
    # Only an account's folder has these.
    outbox = _Inside("outbox.json")
    history_mark = _Inside("history-sync.json")
    list_mark = _Inside("list-sync.json")

    @classmethod
    def locate(cls) -> "DataFolder":
        chosen = os.environ.get(HOME_VARIABLE)
        if chosen:
            return cls(Path(os.path.expanduser(chosen)))  # noqa: PTH111  (Path's version can raise)
        return cls(platformdirs.user_data_path("task-sorter", appauthor=False))

    def account(self, account_id: str) -> "DataFolder":
        """An account has its own folder, so signing in never touches the offline progress."""
        return DataFolder(self.root / "online" / account_id)
