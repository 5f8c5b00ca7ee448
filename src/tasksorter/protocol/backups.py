"""When a sync makes a backup, and how it offers one to the server."""

from tasksorter.protocol.api import NewBackup
from tasksorter.rules.my_list import MyList
from tasksorter.rules.profile import Profile


class OfferedBackup(NewBackup):
    """Routine backups are counted apart, so that everyday play never pushes out a conflict's."""

    routine: bool = False


def loses_something(old: object, new: object) -> bool:
    """Whether replacing `old` with `new` needs a backup. Adding tasks does not."""
    if isinstance(old, MyList) and isinstance(new, MyList):
        return not set(old.tasks) <= set(new.tasks)
    return old != new


def is_routine(old: object, new: object) -> bool:
    """False when nothing of `old` is left in `new`."""
    if isinstance(old, MyList) and isinstance(new, MyList):
        return not old.by_id.keys().isdisjoint(new.by_id)
    return new != Profile()
