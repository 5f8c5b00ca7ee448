"""A player's data folder, and the names of the files in it."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs

HOME_VARIABLE = "TASK_SORTER_HOME"
_LATER_PLAYER = re.compile(r"[2-9]|[1-9][0-9]+")


class _Inside:
    """An attribute of a `DataFolder` that gives a path inside it."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, folder: "DataFolder", _: type) -> Path:
        return folder.root / self._name


class _Shared(_Inside):
    """One that is the same for every player on the computer."""

    def __get__(self, folder: "DataFolder", _: type) -> Path:
        return folder.computer.root / self._name


@dataclass(frozen=True)
class DataFolder:
    """The computer's data folder is also its first player's. Later players' are inside it."""

    root: Path
    within: "DataFolder | None" = None  # the computer's, if this is a later player's

    card = _Inside("player.json")  # the player's name
    players = _Shared("players")
    save = _Inside("save.json")
    settings = _Inside("settings.json")
    records = _Inside("records.json")
    history = _Inside("history.jsonl")
    history_checkpoint = _Inside("history-checkpoint.json")
    my_list = _Inside("my-list.json")
    packs = _Shared("packs")
    jobs = _Shared("jobs")
    job_bests = _Inside("job-bests.json")
    replays = _Inside("replays")
    runs = _Inside("runs")  # of Crunch Time, while they are being played
    connection = _Inside("online/connection.json")  # the server, and who is signed in
    classes = _Shared("class/joined.json")
    pupil = _Inside("class/pupil.json")  # their seats in classes, and the tries to hand in
    set_work = _Inside("class/work")
    server = _Shared("server")  # the data of a server that is run on this computer
    log = _Shared("task-sorter.log")
    # Only an account's folder has these.
    outbox = _Inside("outbox.json")
    history_mark = _Inside("history-sync.json")  # how far the history has been synced
    list_mark = _Inside("list-sync.json")

    @classmethod
    def locate(cls) -> "DataFolder":
        chosen = os.environ.get(HOME_VARIABLE)
        if chosen:
            return cls(Path(os.path.expanduser(chosen)))  # noqa: PTH111  (Path's version can raise)
        return cls(platformdirs.user_data_path("task-sorter", appauthor=False))

    @property
    def computer(self) -> "DataFolder":
        return self.within or self

    @property
    def player_number(self) -> int:
        return int(self.root.name) if self.within else 1

    def player(self, number: int) -> "DataFolder":
        return (
            DataFolder(self.players / str(number), self.computer) if number > 1 else self.computer
        )

    def player_folders(self) -> list["DataFolder"]:
        """In order, with those of removed players that are still kept."""
        numbers = [1]
        with suppress(OSError):
            paths = (path for path in self.players.iterdir() if _LATER_PLAYER.fullmatch(path.name))
            numbers += sorted(int(path.name) for path in paths if path.is_dir())
        return [self.player(number) for number in numbers]

    def account(self, account_id: str) -> "DataFolder":
        """An account has its own folder, so signing in never touches the offline progress."""
        return DataFolder(self.root / "online" / account_id)
