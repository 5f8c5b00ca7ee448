"""A player's profile, achievements, best runs and history."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING

from tasksorter.app.history import History
from tasksorter.app.library import Library
from tasksorter.app.records import RecordBook
from tasksorter.app.store import Store
from tasksorter.app.worker import Worker
from tasksorter.protocol.save import SAVE
from tasksorter.rules.facts import Fact, ProgressReset
from tasksorter.rules.missions import fill_missions
from tasksorter.rules.profile import Profile
from tasksorter.rules.settle import Settlement, settle
from tasksorter.storage.atomic import keep_copy, writing
from tasksorter.storage.folder import DataFolder

if TYPE_CHECKING:
    from tasksorter.app.account_files import AccountFiles


class Progress:
    """Uses the offline files, or an account's while the player is signed in, and never both.

    `swaps` counts the times that the whole profile was replaced, by a sign-in or a download.
    """

    def __init__(self, folder: DataFolder, worker: Worker, library: Library) -> None:
        self.offline_save = Store(folder.save, SAVE, worker)
        self.offline_records = RecordBook(folder.records, worker)
        self.offline_history = History(folder, worker)
        self.swaps = 0
        self.account: AccountFiles | None = None
        self._folder, self._library = folder, library

    @property
    def saved(self) -> Profile:
        """The profile as it is stored, which may have empty mission slots."""
        return self.account.save.value.value if self.account else self.offline_save.value

    @property
    def profile(self) -> Profile:
        return fill_missions(self.saved, self._library.catalogue)

    @property
    def records(self) -> RecordBook:
        return self.account.outbox if self.account else self.offline_records

    @property
    def history(self) -> History:
        return self.account.history if self.account else self.offline_history

    def stored(self) -> Callable[[], Profile]:
        """For a later job of the worker's: reads the profile now in use as it then is on disk."""
        account = self.account
        return lambda: account.save.saved.value if account else self.offline_save.saved

    def commit(self, fact: Fact) -> Settlement:
        before, catalogue = self.profile, self._library.catalogue
        settlement = settle(before, fact, catalogue)

        def apply(old: Profile) -> Profile:
            return (settlement if old is before else settle(old, fact, catalogue)).profile

        reset = isinstance(fact, ProgressReset)
        if self.account:
            self.account.change(apply, reset=reset)
        else:
            self.offline_save.change(apply)
        if reset:
            self.records.clear()
            self.history.wipe()
        for badge in settlement.badges:
            self.records.unlock(badge.id)
        return settlement

    def use_account(self, account: "AccountFiles | None") -> None:
        self.flush()
        self.account = account
        self.swaps += 1

    def keep_offline(self) -> None:
        """Makes the account's profile the offline one. The old offline one is kept as a file.

        The account's history is added to the offline history.
        """
        self.offline_history.take_in(self.history)
        if (new := self.saved) != self.offline_save.value:
            self.offline_save.replace(new, self._set_aside)

    def flush(self) -> None:
        """Tries again to save any change that could not be saved."""
        self.offline_save.flush()
        self.offline_records.flush()
        self.offline_history.flush()
        if self.account:
            self.account.save.flush()
            self.account.outbox.flush()
            self.account.history.flush()

    def _set_aside(self, profile: Profile) -> None:
        data = json.dumps(SAVE.to_json(profile), indent=1).encode()
        with writing(self._folder.save):
            keep_copy(self._folder.root / "save.replaced.json", data)
