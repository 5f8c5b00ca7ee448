"""Which of Crunch Time's views answers to a route."""

from tasksorter.app.sorting_run import WatchedRun
from tasksorter.language import tr
from tasksorter.rules.crunch.events import Phase
from tasksorter.rules.crunch.game import crunch_in
from tasksorter.rules.modes import CrunchMode
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.view import View
from tasksorter.views.crunch.afternoon import AfternoonView
from tasksorter.views.crunch.ending import EndingView
from tasksorter.views.crunch.evening import EveningView
from tasksorter.views.crunch.menu import CrunchMenuView
from tasksorter.views.crunch.sorting import CrunchSortingView
from tasksorter.views.game_loop import Views

_PHASES = {
    Phase.MORNING: CrunchSortingView,
    Phase.SORTING: CrunchSortingView,
    Phase.AFTERNOON: AfternoonView,
    Phase.EVENING: EveningView,
    Phase.ENDING: EndingView,
    Phase.OVER: EndingView,
}


def _phase_view(context: Context, route: routes.Crunch) -> View:
    return _PHASES[crunch_in(route.run.round).phase](context, route)


def first_view(context: Context, route: routes.Play | routes.Watch) -> View:
    core = context.core
    if isinstance(route, routes.Play):
        assert isinstance(route.mode, CrunchMode)
        return _phase_view(context, routes.Crunch(core.kept_runs.begin(route.mode)))
    context.feedback.toast(tr("This is a replay."), "icons/play")
    run = WatchedRun(route.recording, core.catalogue, core.clock(pace=route.recording.pace))
    return _phase_view(context, routes.Crunch(run))


def menu(context: Context, route: routes.CrunchMenu) -> View:
    """A run that was left just as it ended is shown, and paid, first."""
    run = context.core.kept_runs.resume()
    if run and run.round.finished:
        return EndingView(context, routes.Crunch(run))
    return CrunchMenuView(context, run)


VIEWS: Views = {routes.Crunch: _phase_view}
