"""Sync points: the last version agreed with the server, stored inside each synced file."""

import json
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Generic, TypeVar

from tasksorter.errors import GameError
from tasksorter.language import message
from tasksorter.protocol.api import UnixMs
from tasksorter.protocol.documents import Document, Json, model_document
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


RESET = SyncPoint(digest="reset")  # matches nothing on the server, so the player is asked
IN_OLD_FILE = SyncPoint(digest="kept apart")  # a list's point is still in `list-sync.json`


@dataclass(frozen=True)
class Synced(Generic[T]):
    """A document with its sync point. `changed_at` is in Unix milliseconds."""

    value: T
    point: SyncPoint = field(default_factory=SyncPoint)
    changed_at: int = 0

    def with_point(self, point: SyncPoint, *, only_from: SyncPoint) -> "Synced[T]":
        """Any point but `only_from` means that the file was lost or reset meanwhile, and stays."""
        return replace(self, point=point) if self.point == only_from else self


def digest_of(body: Json) -> str:
    return sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()[:32]


class _Extras(Schema):
    cloud: SyncPoint = SyncPoint()
    changed_at: UnixMs = 0


def _read_save(data: Json) -> Synced[Profile]:
    extras = validated(_Extras, data)
    return Synced(SAVE.read(data), extras.cloud, extras.changed_at)


def _write_save(synced: Synced[Profile]) -> Json:
    extras = _Extras(cloud=synced.point, changed_at=synced.changed_at)
    return SAVE.write(synced.value) | extras.model_dump(mode="json")


def _read_list(data: Json) -> Synced[MyList]:
    value = MY_LIST.read(data)
    try:
        return Synced(value, validated(_Extras, data).cloud if "cloud" in data else IN_OLD_FILE)
    except GameError:  # the tasks are whole, and a blank point at worst causes a conflict
        return Synced(value)


def _write_list(synced: Synced[MyList]) -> Json:
    cloud = _Extras(cloud=synced.point).model_dump(mode="json", exclude_defaults=True)
    return MY_LIST.write(synced.value) | {"cloud": {}} | cloud


# A point is stored in its document's file, so that a crash or damage cannot separate them.
# Otherwise a lost document would look like an edited one, and be uploaded over the good one.
ACCOUNT_SAVE = Document(SAVE.title, SAVE.version, Synced(SAVE.empty), _read_save, _write_save)
SYNCED_LIST = Document(
    MY_LIST.title, MY_LIST.version, Synced(MY_LIST.empty), _read_list, _write_list
)
# `list-sync.json`. The next sync moves its point into the list's file, and deletes it.
OLD_LIST_POINT = model_document(message("list sync"), _Extras)
