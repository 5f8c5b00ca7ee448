"""What the teacher can set or lead, as the options of a form."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.traps import TRAP_NAMES
from tasksorter.errors import GameError
from tasksorter.language import tr, tr_content
from tasksorter.rules.relay.parts import part_count
from tasksorter.server.classes import material
from tasksorter.server.classes.material import Material
from tasksorter.server.teach.card_drafts import PackDraft
from tasksorter.server.teach.schedule_drafts import ScheduleDraft
from tasksorter.server.teach.shelf import Shelf


@dataclass(frozen=True)
class Choice:
    value: str
    group: str
    label: str
    make: Callable[[], Material]


def for_work(shelf: Shelf, timed: bool) -> dict[str, list[Choice]]:
    """By the kind of work."""
    return {
        "level": list(_levels(lambda pack, n: material.from_level(pack, n, timed))),
        "pack": list(_packs(shelf, lambda draft: material.from_pack(draft.pack(), timed))),
        "training": list(_training()),
        "relay": [*_schedules(shelf), *_jobs()],
    }


def for_live(shelf: Shelf, cards: int) -> dict[str, list[Choice]]:
    packs = load_catalogue().packs
    return {
        "level": list(_levels(lambda pack, n: material.for_live(packs[pack], n, cards))),
        "pack": list(_packs(shelf, lambda draft: material.for_live(draft.pack()))),
    }


def chosen(choices: list[Choice], value: str) -> Material:
    for choice in choices:
        if choice.value == value:
            return choice.make()
    raise GameError(tr("Choose what the class will do."))


def _levels(make: Callable[[str, int], Material]) -> Iterator[Choice]:
    for pack in load_catalogue().packs.values():
        for n, level in enumerate(pack.levels, 1):
            titles = (tr_content(pack.title), tr_content(level.title))
            yield Choice(f"{pack.id}/{n}", *titles, partial(make, pack.id, n))


def _packs(shelf: Shelf, make: Callable[[PackDraft], Material]) -> Iterator[Choice]:
    for key, draft in shelf.all(PackDraft).items():
        yield Choice(key, tr("My cards"), draft.title, partial(make, draft))


def _training() -> Iterator[Choice]:
    yield Choice("all", tr("Training"), tr("Every trap"), material.from_training)
    for trap, name in TRAP_NAMES.items():
        yield Choice(trap, tr("One trap"), tr(name), partial(material.from_training, trap))


def _schedules(shelf: Shelf) -> Iterator[Choice]:
    """One that needs mending is listed too, and choosing it says so."""
    for key, draft in shelf.all(ScheduleDraft).items():
        parts = 1
        with suppress(GameError):
            parts = part_count(draft.job())
        for part in range(1, parts + 1):
            label = tr("{title}, part {part} of {parts}", title=draft.title, part=part, parts=parts)
            make = partial(_from_schedule, draft, part)
            yield Choice(
                f"{key}/{part}", tr("My schedules"), label if parts > 1 else draft.title, make
            )


def _from_schedule(draft: ScheduleDraft, part: int) -> Material:
    return material.from_job(draft.job(), part)


def _jobs() -> Iterator[Choice]:
    catalogue = load_catalogue()
    for level in catalogue.relay_levels:
        for job in catalogue.relay_jobs[level.number]:
            titles = (tr_content(level.title), tr_content(job.title))
            yield Choice(f"{level.number}/{job.id}", *titles, partial(material.from_job, job))
