"""Which view answers to each of Relay's routes."""

from tasksorter.ui.routes import OwnJobs, RelayMenu, WatchRelay
from tasksorter.views.game_loop import Views
from tasksorter.views.relay import routes
from tasksorter.views.relay.levels import LevelsView
from tasksorter.views.relay.menu import MenuView
from tasksorter.views.relay.own_jobs import OwnJobsView
from tasksorter.views.relay.results.view import RelayResultsView
from tasksorter.views.relay.run.view import RunView

VIEWS: Views = {
    RelayMenu: MenuView,
    routes.Levels: LevelsView,
    OwnJobs: OwnJobsView,
    routes.PlayLevel: RunView,
    routes.PlayOwnJob: RunView,
    WatchRelay: RunView,
    routes.NextJob: RunView,
    routes.RelayResults: RelayResultsView,
}
