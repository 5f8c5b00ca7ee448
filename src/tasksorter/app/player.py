"""One player, and everything that is stored for them."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from tasksorter.app.clock import Seconds
from tasksorter.app.history import History
from tasksorter.app.library import Library
from tasksorter.app.progress import Progress
from tasksorter.app.store import Store
from tasksorter.app.worker import Worker
from tasksorter.language import message
from tasksorter.protocol.documents import Json
from tasksorter.protocol.settings import COMPUTER_SETTINGS, SETTINGS, Settings
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.job_bests import forget_everyones_bests
from tasksorter.storage.replays import keep_replay
from tasksorter.validation import validated

if TYPE_CHECKING:
    from tasksorter.app.job_bests import OwnBests
    from tasksorter.app.my_list import ListEditor


class Player:
    """Owns one folder: progress, history, settings, My List and replays.

    Players share only the library and `COMPUTER_SETTINGS`. It needs no server; `OnlinePlay`
    attaches to it. A change shows at once, and `worker` saves it.
    """

    def __init__(self, folder: DataFolder, worker: Worker, seconds: Seconds) -> None:
        self.folder = folder
        self.worker = worker
        self.library = Library(folder, worker.notify)
        self.progress = Progress(folder, worker, self.library)
        self._settings = self._shared = Store(folder.settings, SETTINGS, worker)
        if folder != folder.computer:
            self._shared = Store(folder.computer.settings, SETTINGS, worker)
        self._seconds = seconds
        self._flushes = [self.progress.flush, self._settings.flush, self._shared.flush]

    @property
    def settings(self) -> Settings:
        own, shared = self._settings.value, self._shared.value
        if own is shared:
            return own
        return own.model_copy(update={name: getattr(shared, name) for name in COMPUTER_SETTINGS})

    @property
    def history(self) -> History:
        return self.progress.history

    def configure(self, **changes: object) -> None:
        if self._shared is not self._settings and (names := changes.keys() & COMPUTER_SETTINGS):
            self._shared.change(partial(_changed, {name: changes.pop(name) for name in names}))
        self._settings.change(partial(_changed, changes))

    @cached_property
    def my_list(self) -> "ListEditor":
        from tasksorter.app.my_list import ListEditor

        editor = ListEditor(self.folder.my_list, self.worker, self._seconds)
        self._flushes.append(editor.flush)
        return editor

    @cached_property
    def job_bests(self) -> "OwnBests":
        from tasksorter.app.job_bests import OwnBests

        bests = OwnBests(self.folder.job_bests, self.worker)
        self._flushes.append(bests.flush)
        return bests

    def remove_job(self, job_id: str) -> None:
        """It goes for every player, and so do their bests."""
        self.library.job_shelf.remove(job_id)
        self.job_bests.forget(job_id)
        forget = partial(forget_everyones_bests, self.folder, job_id, self.worker.notify)
        self.worker.send(forget, message("Some players keep their bests for that job: {cause}."))

    def keep_replay(self, replay: Json) -> None:
        refusal = message("Replays are not being kept: {cause}.")
        self.worker.send(lambda: keep_replay(self.folder.replays, replay), refusal)

    def flush(self) -> None:
        """Tries again to save any change that could not be saved."""
        for flush in self._flushes:
            flush()


def _changed(changes: dict[str, object], old: Settings) -> Settings:
    return validated(Settings, {**old.model_dump(), **changes})
