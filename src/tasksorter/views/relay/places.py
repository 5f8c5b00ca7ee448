"""Which view answers to each of Relay's routes."""

from tasksorter.ui.navigator import Places
from tasksorter.ui.routes import OwnJobs, RelayMenu, WatchRelay
from tasksorter.views.relay import routes
from tasksorter.views.relay.levels import LevelsPlace
from tasksorter.views.relay.menu import MenuPlace
from tasksorter.views.relay.own_jobs import OwnJobsPlace
from tasksorter.views.relay.results.place import RelayResultsPlace
from tasksorter.views.relay.run.place import RunPlace

PLACES: Places = {
    RelayMenu: MenuPlace,
    routes.Levels: LevelsPlace,
    OwnJobs: OwnJobsPlace,
    routes.PlayLevel: RunPlace,
    routes.PlayOwnJob: RunPlace,
    WatchRelay: RunPlace,
    routes.NextJob: RunPlace,
    routes.RelayResults: RelayResultsPlace,
}
