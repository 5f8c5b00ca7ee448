"""What a device remembers of the server's copy, and the files that hold it."""

import json
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Generic, TypeVar

from tasksorter.errors import GameError
from tasksorter.protocol.api import UnixMs
from tasksorter.protocol.documents import Document, Json
from tasksorter.protocol.my_list import MY_LIST
from tasksorter.protocol.save import SAVE
from tasksorter.rules.my_list import MyList
from tasksorter.rules.profile import Profile
from tasksorter.validation import Schema, validated

T = TypeVar("T")


@dataclass(frozen=True)
class SyncPoint:
    """The last version that this device and the server agreed on."""

    revision: int = 0
    saved_at: int = 0
    digest: str = ""
    sent: tuple[str, ...] = ()  # digests of uploads since then, whose answers never came


RESET = SyncPoint(digest="reset")  # fits nothing on the server, so the player is asked
KEPT_APART = SyncPoint(
    digest="kept apart"
)  # of a list whose file has no mark: see `list-sync.json`


@dataclass(frozen=True)
class Held(Generic[T]):
    value: T
    mark: SyncPoint = field(default_factory=SyncPoint)
    changed_at: int = 0

    def marked(self, expected: SyncPoint, mark: SyncPoint) -> "Held[T]":
        """Another mark than the expected one means that the file was lost or reset meanwhile."""
        return replace(self, mark=mark) if self.mark == expected else self


def digest_of(body: Json) -> str:
    return sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()[:32]


class _Extras(Schema):
    cloud: SyncPoint = SyncPoint()
    changed_at: UnixMs = 0


def _read_save(data: Json) -> Held[Profile]:
    extras = validated(_Extras, data)
    return Held(SAVE.read(data), extras.cloud, extras.changed_at)


def _write_save(held: Held[Profile]) -> Json:
    extras = _Extras(cloud=held.mark, changed_at=held.changed_at)
    return SAVE.write(held.value) | extras.model_dump(mode="json")


def _read_list(data: Json) -> Held[MyList]:
    value = MY_LIST.read(data)
    try:
        return Held(value, validated(_Extras, data).cloud if "cloud" in data else KEPT_APART)
    except GameError:  # the tasks are whole, and a blank mark costs a question at most
        return Held(value)


def _write_list(held: Held[MyList]) -> Json:
    cloud = _Extras(cloud=held.mark).model_dump(mode="json", exclude_defaults=True)
    return MY_LIST.write(held.value) | {"cloud": {}} | cloud


# A mark shares its document's file, so neither a crash nor damage can part the two. Otherwise a
# lost document would look like an edited one, and be uploaded over the good one.
ACCOUNT_SAVE = Document(SAVE.title, SAVE.version, Held(SAVE.empty), _read_save, _write_save)
MARKED_LIST = Document(MY_LIST.title, MY_LIST.version, Held(MY_LIST.empty), _read_list, _write_list)
