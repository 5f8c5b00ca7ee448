"""What a player's folder holds for one server account."""

from collections.abc import Callable
from enum import StrEnum

from tasksorter.app.history_exchange import HistoryExchange
from tasksorter.app.records import RecordBook, Records
from tasksorter.app.store import Store
from tasksorter.app.sync_points import ACCOUNT_SAVE, RESET, Synced, SyncPoint, digest_of
from tasksorter.app.worker import Worker
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.protocol.api import Stored
from tasksorter.protocol.documents import NewerFormatError
from tasksorter.protocol.save import SAVE
from tasksorter.rules.profile import Profile
from tasksorter.storage.folder import DataFolder


class FirstSync(StrEnum):
    """Which progress is in use after signing in."""

    UPLOADED = "uploaded"  # the account had no save, so it gets the offline progress
    DOWNLOADED = "downloaded"  # the account's; the offline progress returns at sign-out
    RESUMED = "resumed"  # the account's, from this folder, with changes that were never sent


class AccountFiles:
    """One account's save, history and unsent records, in `online/ACCOUNT/`.

    They stay after signing out, so that what was not sent goes at the next sign-in.
    """

    def __init__(self, folder: DataFolder, worker: Worker, unix_ms: Callable[[], int]) -> None:
        self.folder = folder
        self.save = Store(folder.save, ACCOUNT_SAVE, worker)
        self.outbox = RecordBook(folder.outbox, worker)
        self.history_exchange = HistoryExchange(folder, worker, unix_ms)
        self.history = self.history_exchange.history
        self._unix_ms = unix_ms

    @property
    def has_unsent_progress(self) -> bool:
        synced = self.save.value
        return digest_of(SAVE.to_json(synced.value)) != synced.point.digest

    @property
    def reset_in_doubt(self) -> bool:
        """After a Reset, until the player has picked between it and the server's save."""
        return self.save.value.point.digest == RESET.digest

    def change(self, change: Callable[[Profile], Profile], *, reset: bool) -> None:
        now = self._unix_ms()
        self.save.change(lambda old: Synced(change(old.value), RESET if reset else old.point, now))

    def first_sync(self, stored: Stored, own: Profile, records: Records) -> FirstSync:
        """An account with no save, here or on the server, starts from `own` and `records`."""
        if self.save.value != ACCOUNT_SAVE.empty:
            unsent = self.has_unsent_progress or stored.body is None
            return FirstSync.RESUMED if unsent else FirstSync.DOWNLOADED
        if stored.body is None:
            self._start_from(Synced(own, SyncPoint(), self._unix_ms()))
            self._queue_records(records, own)
            return FirstSync.UPLOADED
        try:
            theirs = SAVE.from_json(stored.body)
        except NewerFormatError:
            refusal = tr("That account's save is from a newer Task Sorter. Update it.")
            raise GameError(refusal) from None
        except GameError:
            raise GameError(tr("That account's save cannot be read.")) from None
        point = SyncPoint(stored.revision, stored.saved_at, digest_of(SAVE.to_json(theirs)))
        self._start_from(Synced(theirs, point, stored.saved_at))
        return FirstSync.DOWNLOADED

    def _start_from(self, first: Synced[Profile]) -> None:
        """The file may have been unreadable a moment ago. If it holds progress, that is kept."""
        self.save.change(lambda old: first if old == ACCOUNT_SAVE.empty else old)

    def _queue_records(self, records: Records, own: Profile) -> None:
        """Earlier runs are sent too, unless the progress that they made was reset."""
        kept = [
            *(record for trail in own.levels.values() for record in trail.values()),
            *own.dailies.values(),
            *own.relay.records.values(),
            *own.bests.values(),
            own.rush,
        ]
        scores = {getattr(record, "score", None) for record in kept}
        for entry in records.boards.values():
            if entry.score in scores:
                self.outbox.submit(entry)
        for badge in own.badges:
            self.outbox.unlock(badge)
