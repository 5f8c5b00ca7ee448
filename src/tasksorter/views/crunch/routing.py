"""Which of Crunch Time's views answers to a route."""

from tasksorter.rules.crunch.events import Phase
from tasksorter.rules.crunch.game import crunch_in
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.view import View
from tasksorter.views.crunch.afternoon import AfternoonView
from tasksorter.views.crunch.evening import EveningView
from tasksorter.views.crunch.sorting import CrunchSortingView
from tasksorter.views.game_loop import Views

_PHASES = {
    Phase.MORNING: CrunchSortingView,
    Phase.SORTING: CrunchSortingView,
    Phase.AFTERNOON: AfternoonView,
    Phase.EVENING: EveningView,
}


def _phase_view(context: Context, route: routes.Crunch) -> View:
    return _PHASES[crunch_in(route.run.round).phase](context, route)


VIEWS: Views = {routes.Crunch: _phase_view}
