"""The packs and jobs added on this computer. None is read until wanted, to keep start-up short."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from tasksorter.content.catalogue import load_catalogue
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.packs import Pack
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.spec import RelaySpec
from tasksorter.rules.sites.site import Site
from tasksorter.storage.folder import DataFolder

if TYPE_CHECKING:
    from tasksorter.storage.shelves import Shelf


class Library:
    """All that can be played: the game's content, and the packs and jobs on this computer."""

    def __init__(self, folder: DataFolder, warn: Callable[[str], None]) -> None:
        self._folder = folder
        self._warn = warn

    @cached_property
    def catalogue(self) -> Catalogue:
        """The game's content with the player's own packs added. The title does without it."""
        built_in = load_catalogue()
        return replace(built_in, packs=_AllPacks(built_in.packs, self))

    @cached_property
    def pack_shelf(self) -> "Shelf[Pack]":
        from tasksorter.storage.shelves import pack_shelf

        return pack_shelf(self._folder.packs, self._warn, self.catalogue.built_in_packs)

    @cached_property
    def job_shelf(self) -> "Shelf[Job]":
        from tasksorter.storage.shelves import job_shelf

        return job_shelf(self._folder.jobs, self._warn)

    @property
    def packs(self) -> Mapping[str, Pack]:
        return self.pack_shelf.items

    @property
    def jobs(self) -> Mapping[str, Job]:
        return self.job_shelf.items

    def refresh(self) -> None:
        """Reads the folders again at their next use, in case another program changed them."""
        self.pack_shelf.refresh()
        self.job_shelf.refresh()

    def job_spec(self, job_id: str, part: int, seed: int) -> RelaySpec:
        from tasksorter.rules.relay.parts import part_count, part_spec

        return part_spec(self._job(job_id, part, part_count), part, seed, self.catalogue.tuning)

    def job_site(self, job_id: str, part: int, crews: int) -> Site:
        from tasksorter.content.buildings import kind_of
        from tasksorter.rules.sites.defects import is_too_long
        from tasksorter.rules.sites.imported import job_site, site_count

        job = self._job(job_id, part, site_count)
        site = job_site(job, part, crews)
        if is_too_long(site):
            raise GameError(tr("{job} lasts too long to be played day by day", job=job_id))
        return replace(site, building=kind_of(job))

    def _job(self, job_id: str, part: int, count: Callable[[Job], int]) -> Job:
        if job_id not in self.jobs:
            raise GameError(tr("you have no job {job}", job=repr(job_id)))
        job = self.jobs[job_id]
        if not 1 <= part <= count(job):
            refusal = message("{job} has parts 1 to {last}, and no part {part}")
            raise GameError(tr(refusal, job=job_id, last=count(job), part=str(part)))
        return job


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
