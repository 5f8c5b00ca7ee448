"""The folders of players' own packs and jobs: one TOML file each, named by its id."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, TypeVar

from tasksorter.content import own, own_jobs, own_packs
from tasksorter.content.files import blaming, decode, read_bytes
from tasksorter.content.job_edits import likely_base, with_edits
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.rules.packs import Pack
from tasksorter.rules.relay.jobs import Job
from tasksorter.storage.atomic import CANNOT_WRITE_IN, keep_copy, write_atomically, writing

T = TypeVar("T", Pack, Job)


@dataclass
class Shelf(Generic[T]):
    """One folder of packs or jobs. A damaged file is left out, with a warning.

    A file may have been edited by hand, so one that is replaced or removed is copied to `earlier/`.
    """

    folder: Path
    warn: Callable[[str], None]
    read: Callable[[str, str], T]
    write: Callable[[T], str]
    left_out: str  # the message for a file that cannot be read
    missing: str  # the message for an id that is not here
    built_in: Collection[str] = ()
    _items: dict[str, T] | None = None

    @property
    def items(self) -> Mapping[str, T]:
        """By id. The files are read at the first use, and again after `refresh`."""
        items = self._items
        if items is None:
            items = self._items = self.load_all(self.warn)
        return items

    def refresh(self) -> None:
        self._items = None

    def files(self) -> dict[str, Path]:
        with suppress(OSError):
            paths = (path for path in sorted(self.folder.iterdir()) if _is_toml(path))
            return {self._id_for(path.stem): path for path in paths}
        return {}

    def load(self, path: Path) -> T:
        with blaming(path):
            item = self.read(decode(read_bytes(path)), path.stem)
        return replace(item, id=self._id_for(path.stem))

    def load_all(self, warn: Callable[[str], None]) -> dict[str, T]:
        items = {}
        for item_id, path in self.files().items():
            try:
                items[item_id] = self.load(path)
            except GameError as error:
                warn(tr(self.left_out, cause=error))
        return items

    def named(self, item: T) -> T:
        """Returns `item` with the id that it would have in this folder."""
        return replace(item, id=self._id_for(item.id))

    def would_replace(self, item: T) -> bool:
        """Whether a different item, or a damaged file, has its id."""
        path = self.files().get(item.id)
        with suppress(GameError):
            return path is not None and self.load(path) != item
        return True

    def path_for(self, item_id: str) -> Path:
        return self.files().get(item_id, self.folder / f"{item_id}.toml")

    def with_edits(self, item: T) -> tuple[T, tuple[str, ...]]:
        """What importing `item` would store, and any notes on that."""
        return self.named(item), ()

    def add(self, item: T, imported: T | None = None) -> Path | None:
        """If it replaces an item, returns the path of the copy that is kept of that.

        `imported` is what the file held, if `item` came from `with_edits`.
        """
        item = self.named(item)
        path = self.path_for(item.id)
        with writing(self.folder, CANNOT_WRITE_IN):
            earlier = self._keep_aside(path) if self.would_replace(item) else None
            if earlier or not path.exists():
                write_atomically(path, self.write(item).encode(errors="replace"))
        if self._items is not None:
            self._items = self.load_all(self.warn)
        return earlier

    def remove(self, item_id: str) -> Path:
        """Returns the path of the copy that is kept."""
        files = self.files()
        if item_id in self.built_in:
            raise GameError(tr("{id} is one of the game's own packs, which stay", id=item_id))
        if item_id not in files:
            there = ", ".join(files) or tr("none")
            raise GameError(tr(self.missing, id=repr(item_id), ids=there))
        with writing(self.folder, CANNOT_WRITE_IN):
            earlier = self._keep_aside(files[item_id])
            files[item_id].unlink(missing_ok=True)
        if self._items:
            self._items = {key: item for key, item in self._items.items() if key != item_id}
        return earlier

    def _id_for(self, name: str) -> str:
        """Never that of a built-in pack."""
        item_id = own.id_for(name)
        return f"my-{item_id}" if item_id in self.built_in else item_id

    def _keep_aside(self, path: Path) -> Path:
        return keep_copy(self.folder / "earlier" / f"{path.stem}.toml", path.read_bytes())


class _JobShelf(Shelf[Job]):
    """Each job is also kept in `imported/` as it came, which shows what was edited since."""

    def with_edits(self, item: Job) -> tuple[Job, tuple[str, ...]]:
        new = self.named(item)
        path, copy = self.path_for(new.id), self._copy_of(new.id)
        try:
            if copy.exists() and read_bytes(copy) == read_bytes(path):
                return new, ()
            mine = self.load(path)
            base = self.load(copy) if copy.exists() else likely_base(mine, new)
        except GameError:  # there is none, or it cannot be read, and is set aside
            return new, ()
        job, is_whole = with_edits(base, mine, new)
        if not is_whole:
            return job, (tr("Your wording is kept, but your links no longer fit, and are not."),)
        return job, (tr("Your edits to it are kept."),) * (job != new)

    def add(self, item: Job, imported: Job | None = None) -> Path | None:
        item = self.named(item)
        path, copy = self.path_for(item.id), self._copy_of(item.id)
        is_new = not path.exists()
        earlier, imported = super().add(item), self.named(imported or item)
        with writing(self.folder, CANNOT_WRITE_IN):
            if imported != item:
                write_atomically(copy, self.write(imported).encode(errors="replace"))
            # Importing the stored file itself leaves the copy, so that its edits stay edits.
            elif is_new or earlier or not copy.exists():
                write_atomically(copy, path.read_bytes())
        return earlier

    def _copy_of(self, item_id: str) -> Path:
        return self.folder / "imported" / f"{item_id}.toml"


def pack_shelf(folder: Path, warn: Callable[[str], None], built_in: Collection[str]) -> Shelf[Pack]:
    left_out = message("One of your packs is left out ({cause}).")
    missing = message("you have no pack {id} (you have: {ids})")
    return Shelf(folder, warn, _playable_pack, own_packs.pack_to_toml, left_out, missing, built_in)


def job_shelf(folder: Path, warn: Callable[[str], None]) -> Shelf[Job]:
    left_out = message("One of your jobs is left out ({cause}).")
    missing = message("you have no job {id} (you have: {ids})")
    return _JobShelf(folder, warn, own_jobs.job_from_toml, own_jobs.job_to_toml, left_out, missing)


def _playable_pack(text: str, name: str) -> Pack:
    pack = own_packs.pack_from_toml(text, name)
    if problems := own_packs.pack_problems(pack):
        raise GameError(problems[0])
    return pack


def _is_toml(path: Path) -> bool:
    return path.suffix.lower() == ".toml" and not path.name.startswith(".") and path.is_file()
