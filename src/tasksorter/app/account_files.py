"""Which progress is in play after signing in."""

from enum import StrEnum

from tasksorter.app.online.session import AccountFiles
from tasksorter.app.records import Records
from tasksorter.app.sync_points import ACCOUNT_SAVE, Held, SyncPoint, digest_of
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.protocol.api import Stored
from tasksorter.protocol.documents import NewerFormatError
from tasksorter.protocol.save import SAVE
from tasksorter.rules.profile import Profile


class FirstSync(StrEnum):
    UPLOADED = "uploaded"  # the account had no save, so it gets this device's progress
    DOWNLOADED = "downloaded"  # the account's is in play, and the device's returns at sign-out
    RESUMED = "resumed"  # this device had progress of the account's that had not gone up


def settle_in(files: AccountFiles, stored: Stored, own: Profile, now_ms: int) -> FirstSync:
    """It writes only the account's files. `own` is what an account with no save starts from."""
    if files.save.value != ACCOUNT_SAVE.empty:
        return (
            FirstSync.RESUMED
            if files.has_unsent_progress or stored.body is None
            else FirstSync.DOWNLOADED
        )
    if stored.body is None:
        _start_from(files, Held(own, SyncPoint(), now_ms))
        return FirstSync.UPLOADED
    try:
        theirs = SAVE.from_json(stored.body)
    except NewerFormatError:
        raise GameError(tr("That account's save is from a newer Task Sorter. Update it.")) from None
    except GameError:
        raise GameError(tr("That account's save cannot be read.")) from None
    mark = SyncPoint(stored.revision, stored.saved_at, digest_of(SAVE.to_json(theirs)))
    _start_from(files, Held(theirs, mark, stored.saved_at))
    return FirstSync.DOWNLOADED


def _start_from(files: AccountFiles, first: Held[Profile]) -> None:
    """A file that could not be read a moment ago may hold progress after all, which stays."""
    files.save.change(lambda held: first if held == ACCOUNT_SAVE.empty else held)


def bring_records(files: AccountFiles, records: Records, own: Profile) -> None:
    """Runs from before the account go up too, unless the progress that they made was reset."""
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
            files.outbox.submit(entry)
    for badge in own.badges:
        files.outbox.unlock(badge)
