"""The player's own packs and jobs. None is read until one is wanted, so start-up never waits."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from tasksorter.content.catalogue import load_catalogue
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.rules.packs import Pack
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.spec import RelaySpec
from tasksorter.storage.folder import DataFolder

if TYPE_CHECKING:
    from tasksorter.storage.shelves import Shelf


class Library:
    """A file that is damaged is left out, with a warning."""

    def __init__(self, folder: DataFolder, warn: Callable[[str], None]) -> None:
        self._folder = folder
        self._warn = warn
        self._packs: dict[str, Pack] | None = None
        self._jobs: dict[str, Job] | None = None
        built_in = load_catalogue()
        self.catalogue = replace(built_in, packs=_AllPacks(built_in.packs, self))

    @cached_property
    def pack_shelf(self) -> "Shelf[Pack]":
        from tasksorter.storage.shelves import pack_shelf

        return pack_shelf(self._folder, self.catalogue.built_in_packs)

    @cached_property
    def job_shelf(self) -> "Shelf[Job]":
        from tasksorter.storage.shelves import job_shelf

        return job_shelf(self._folder)

    @property
    def packs(self) -> Mapping[str, Pack]:
        packs = self._packs
        if packs is None:
            packs = self._packs = self.pack_shelf.load_all(self._warn)
        return packs

    @property
    def jobs(self) -> Mapping[str, Job]:
        jobs = self._jobs
        if jobs is None:
            jobs = self._jobs = self.job_shelf.load_all(self._warn)
        return jobs

    def refresh(self) -> None:
        """Read the folders again when next asked, for what a command or an editor has changed."""
        self._packs = self._jobs = None

    def remove_pack(self, pack_id: str) -> None:
        self.pack_shelf.remove(pack_id)
        self._packs = {key: pack for key, pack in self.packs.items() if key != pack_id}

    def remove_job(self, job_id: str) -> None:
        self.job_shelf.remove(job_id)
        self._jobs = {key: job for key, job in self.jobs.items() if key != job_id}

    def add_pack(self, pack: Pack) -> None:
        self.pack_shelf.add(pack)
        self._packs = self.pack_shelf.load_all(self._warn)

    def add_job(self, job: Job) -> None:
        self.job_shelf.add(job)
        self._jobs = self.job_shelf.load_all(self._warn)

    def job_spec(self, job_id: str, part: int, seed: int) -> RelaySpec:
        from tasksorter.rules.relay.parts import part_count, part_spec

        if job_id not in self.jobs:
            raise GameError(tr("you have no job {job}", job=repr(job_id)))
        job = self.jobs[job_id]
        if not 1 <= part <= part_count(job):
            refusal = message("{job} has parts 1 to {last}, and no part {part}")
            raise GameError(tr(refusal, job=job_id, last=part_count(job), part=str(part)))
        return part_spec(job, part, seed, self.catalogue.tuning)


class _AllPacks(Mapping[str, Pack]):
    def __init__(self, built_in: Mapping[str, Pack], library: Library) -> None:
        self._built_in = built_in
        self._library = library

    def __getitem__(self, pack_id: str) -> Pack:
        return (self._built_in if pack_id in self._built_in else self._library.packs)[pack_id]

    def __iter__(self) -> Iterator[str]:
        yield from self._built_in
        yield from self._library.packs

    def __len__(self) -> int:
        return len(self._built_in) + len(self._library.packs)
