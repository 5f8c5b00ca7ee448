"""The progress in play: the device's own, or while signed in the account's."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Generic, TypeVar

from tasksorter.app.online.context import Context
from tasksorter.app.store import Store
from tasksorter.errors import GameError
from tasksorter.protocol.documents import Document, Json
from tasksorter.protocol.online import UnixMs
from tasksorter.protocol.save import SAVE
from tasksorter.rules.profile import Profile
from tasksorter.storage.atomic import write_atomically
from tasksorter.validation import Schema, validated

T = TypeVar("T")


@dataclass(frozen=True)
class Mark:
    """The last version that this device and the server agreed on."""

    revision: int = 0
    saved_at: int = 0
    digest: str = ""
    sent: tuple[str, ...] = ()  # digests of uploads since then, whose answers never came


@dataclass(frozen=True)
class Held(Generic[T]):
    value: T
    mark: Mark = field(default_factory=Mark)
    changed_at: int = 0


def digest_of(body: Json) -> str:
    return sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()[:32]


class _Extras(Schema):
    cloud: Mark = Mark()
    changed_at: UnixMs = 0


def _read(data: Json) -> Held[Profile]:
    extras = validated(_Extras, data)
    return Held(SAVE.read(data), extras.cloud, extras.changed_at)


def _write(held: Held[Profile]) -> Json:
    extras = _Extras(cloud=held.mark, changed_at=held.changed_at)
    return SAVE.write(held.value) | extras.model_dump(mode="json")


# The mark shares the profile's file, so neither a crash nor damage can part the two. Otherwise a
# lost save would look like a reset, and be uploaded over the good one.
ACCOUNT_SAVE = Document("save", SAVE.version, Held(SAVE.empty), _read, _write)


class Saves:
    """`swaps` counts the times that the progress has been replaced, and not merely changed."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.device = Store(context.folder.save, SAVE, context.errands)
        self.account: Store[Held[Profile]] | None = None
        self.swaps = 0

    @property
    def value(self) -> Profile:
        return self.account.value.value if self.account else self.device.value

    def change(self, change: Callable[[Profile], Profile]) -> None:
        if self.account is None:
            return self.device.change(change)
        now = self._context.unix_ms()
        return self.account.change(
            lambda old: replace(old, value=change(old.value), changed_at=now)
        )

    def play_on(self, account: Store[Held[Profile]] | None) -> None:
        self.flush()
        self.account = account
        self.swaps += 1

    def keep_on_device(self) -> None:
        """The account's progress becomes the device's, whose own is set aside as a file."""
        old, new = self.device.value, self.value
        if old != new:
            refusal = "This device's earlier progress could not be set aside: {}."
            self._context.errands.send(lambda: self._set_aside(old), refusal)
            self.device.change(lambda _: new)

    def flush(self) -> None:
        self.device.flush()
        if self.account:
            self.account.flush()

    def _set_aside(self, profile: Profile) -> None:
        body = SAVE.to_json(profile)
        path = self._context.folder.root / f"save.replaced-{digest_of(body)[:6]}.json"
        try:
            write_atomically(path, json.dumps(body, indent=1).encode())
        except OSError as error:
            raise GameError(str(error.strerror)) from None
