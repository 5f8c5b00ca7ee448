"""What a sync must not lose: when it makes a backup, and how it offers one to the server."""

from dataclasses import replace
from typing import TypeVar

from tasksorter.protocol.api import NewBackup
from tasksorter.rules.my_list import MyList
from tasksorter.rules.profile import Profile
from tasksorter.rules.sites.progress import SiteProgress

T = TypeVar("T")


class OfferedBackup(NewBackup):
    """Routine backups are counted apart, so that everyday play never pushes out a conflict's."""

    routine: bool = False


def loses_something(old: object, new: object) -> bool:
    """Whether replacing `old` with `new` needs a backup. Adding tasks does not."""
    if isinstance(old, MyList) and isinstance(new, MyList):
        return not set(old.tasks) <= set(new.tasks)
    return old != new


def is_routine(old: object, new: object) -> bool:
    """Whether `new` is an everyday change to `old`, and not a reset or another list."""
    if isinstance(old, MyList) and isinstance(new, MyList):
        return not old.by_id.keys().isdisjoint(new.by_id)
    return new != Profile()


def with_newer_fields(new: T, old: object) -> T:
    """A save that follows on from `old`, with the fields that version 0.1.0 drops put back."""
    if not (isinstance(new, Profile) and isinstance(old, Profile)):
        return new
    bosses = {
        number: replace(
            record, prize_paid_on=record.prize_paid_on or old.boss_record(number).prize_paid_on
        )
        for number, record in new.bosses.items()
    }
    bests = {**old.bests, **new.bests}
    sites = SiteProgress({**old.sites.records, **new.sites.records})
    return replace(new, bosses=bosses, bests=bests, hero=new.hero or old.hero, sites=sites)
