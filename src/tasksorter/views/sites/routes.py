"""The route within Site Manager. Those that lead in from other screens are in `ui/routes.py`."""

from dataclasses import dataclass

from tasksorter.app.site_run import SiteRun
from tasksorter.rules.settle import Settlement
from tasksorter.ui.routes import OwnJobs, PlayOwnSite, PlaySite, Route, Sites, WatchSite

GUIDE_PAGE = "sites"

SiteRoute = PlaySite | PlayOwnSite | WatchSite


@dataclass(frozen=True)
class SiteResults(Route):
    """`again` starts from the plan that was first run. With no `settlement`, it earned nothing."""

    again: SiteRoute
    run: SiteRun
    settlement: Settlement | None


def list_of(played: SiteRoute) -> Sites | OwnJobs:
    if isinstance(played, PlayOwnSite):
        return OwnJobs(played.job_id)
    return Sites(played.number if isinstance(played, PlaySite) else None)
