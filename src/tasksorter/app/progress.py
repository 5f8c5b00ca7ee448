"""The progress in play: the device's own, or while signed in the account's."""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import TYPE_CHECKING

from tasksorter.app.online.environment import Environment
from tasksorter.app.store import Store
from tasksorter.protocol.save import SAVE
from tasksorter.rules.profile import Profile
from tasksorter.storage.atomic import write_atomically, writing

if TYPE_CHECKING:
    from tasksorter.app.sync_points import Held


class Saves:
    """`swaps` counts the times that the progress has been replaced, and not merely changed."""

    def __init__(self, env: Environment) -> None:
        self._env = env
        self.device = Store(env.folder.save, SAVE, env.worker)
        self.account: Store[Held[Profile]] | None = None
        self.swaps = 0

    @property
    def value(self) -> Profile:
        return self.account.value.value if self.account else self.device.value

    def change(self, change: Callable[[Profile], Profile], *, reset: bool = False) -> None:
        if self.account is None:
            return self.device.change(change)
        from tasksorter.app.sync_points import (  # loaded only once someone signs in
            RESET,
            Held,
        )

        now = self._env.unix_ms()
        return self.account.change(
            lambda old: Held(change(old.value), RESET if reset else old.mark, now)
        )

    def play_on(self, account: "Store[Held[Profile]] | None") -> None:
        self.flush()
        self.account = account
        self.swaps += 1

    def keep_on_device(self) -> None:
        """The account's progress becomes the device's, whose own is set aside as a file."""
        if (new := self.value) != self.device.value:
            self.device.replace(new, self._set_aside)

    def flush(self) -> None:
        self.device.flush()
        if self.account:
            self.account.flush()

    def _set_aside(self, profile: Profile) -> None:
        data = json.dumps(SAVE.to_json(profile), indent=1).encode()
        path = self._env.folder.root / f"save.replaced-{sha256(data).hexdigest()[:6]}.json"
        with writing(path):
            write_atomically(path, data)
