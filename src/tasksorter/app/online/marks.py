"""What a device remembers of the server's copy, and the file of an account's progress."""

import json
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Generic, TypeVar

from tasksorter.protocol.documents import Document, Json
from tasksorter.protocol.online import UnixMs
from tasksorter.protocol.save import SAVE
from tasksorter.rules.profile import Profile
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
