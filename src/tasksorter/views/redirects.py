"""Routes that lead somewhere else: a class's files, and a pupil's player before their PIN."""

from collections.abc import Sequence
from pathlib import Path

from tasksorter.app.core import Core
from tasksorter.ui import routes


def redirected(core: Core, route: routes.Route) -> routes.Route:
    if isinstance(route, routes.Bring):
        if not route.paths:  # the picker, which a join file may be chosen from
            return route
        route = _class_route(route.paths) or route
    if core.has_classroom and core.classroom.is_locked and not is_way_in(route):
        return routes.Players(must_choose=True, then=route)
    return route


def is_way_in(route: routes.Route) -> bool:
    """Whether it is a screen where somebody may be about to say who they are."""
    return isinstance(route, routes.Title | routes.Players | routes.Roll)


def joins_a_class(paths: Sequence[Path]) -> bool:
    """That is for the whole computer, so it need not wait until a player has been chosen."""
    return isinstance(_class_route(paths), routes.Roll)


def _class_route(paths: Sequence[Path]) -> routes.Roll | routes.Classroom | None:
    from tasksorter.protocol.classroom_files import JOIN_SUFFIX, RESULT_SUFFIX, WORK_SUFFIX

    if joining := next((path for path in paths if path.suffix.lower() == JOIN_SUFFIX), None):
        return routes.Roll(joining)
    work = tuple(path for path in paths if path.suffix.lower() in (WORK_SUFFIX, RESULT_SUFFIX))
    return routes.Classroom(work) if work else None
