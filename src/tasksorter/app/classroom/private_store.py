"""A store for a document that holds a token or a key."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from tasksorter.app.store import Store
from tasksorter.app.worker import Worker
from tasksorter.protocol.documents import Document
from tasksorter.storage.atomic import make_private_folder, writing

T = TypeVar("T")


class PrivateStore(Store[T]):
    """Its folder is made so that only its owner can open it. No change, no write."""

    def __init__(self, path: Path, document: Document[T], worker: Worker) -> None:
        super().__init__(path, document, worker)
        self._folder = path.parent

    def change(self, change: Callable[[T], T]) -> T:
        return self.value if change(self.value) == self.value else super().change(change)

    def _save(self) -> None:
        if self._unsaved:
            with writing(self._folder):
                make_private_folder(self._folder)
        super()._save()
