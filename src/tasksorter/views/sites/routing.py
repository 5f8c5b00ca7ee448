"""Which view answers to each of Site Manager's routes."""

from tasksorter.ui.routes import PlaySite, Sites, WatchSite
from tasksorter.views.game_loop import Views
from tasksorter.views.sites.results import SiteResultsView
from tasksorter.views.sites.routes import SiteResults
from tasksorter.views.sites.site_list import SiteListView
from tasksorter.views.sites.view import SiteView

VIEWS: Views = {
    Sites: SiteListView,
    PlaySite: SiteView,
    WatchSite: SiteView,
    SiteResults: SiteResultsView,
}
