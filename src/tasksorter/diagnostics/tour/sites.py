"""The tour's stops in Site Manager, played with the real controls."""

from collections.abc import Callable, Iterator
from functools import partial

from tasksorter.app.core import Core
from tasksorter.app.imports import Preview
from tasksorter.content.examples import EXAMPLE_SCHEDULE
from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.diagnostics.tour.stop import Stop
from tasksorter.engine.geometry import Point
from tasksorter.engine.input.events import Action, Touch
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.sites.moves import Start
from tasksorter.rules.sites.recording import moves_for
from tasksorter.rules.sites.search import best_finish
from tasksorter.rules.sites.site import Site
from tasksorter.ui.routes import OwnJobs, PlayOwnSite, PlaySite, Sites, WatchSite
from tasksorter.views.sites.routes import SiteResults
from tasksorter.views.sites.view import SiteView


def stops() -> Iterator[Stop]:
    yield Stop("sites", lambda driver: play_through(driver.core, 2), Sites())
    yield Stop("site-first", PlaySite(1), 1.2)
    yield Stop("site-carrying", PlaySite(2), *(Action.CONFIRM, 0) * 3, Action.DOWN)
    yield Stop("site-impossible", PlaySite(1), _backwards, 0.8)
    yield Stop("site-money", partial(planned, lambda site: site.budget))
    yield Stop("site-working", partial(planned, lambda site: site.number == 2), "start", 3.2)
    yield Stop(
        "site-mishap", partial(planned, lambda site: site.mishap), "start", 0, until_stopped, 0.7
    )
    yield Stop("site-results", lambda d: d.show(play_through(d.core, 1), 0.1), Action.CONFIRM)
    yield Stop("site-replay", _replay)
    yield Stop("own-site", lambda driver: driver.click(f"plan/{import_studio(driver)}"))
    yield Stop("site-question", _question)
    yield Stop("site-answer", _question, "start")


def site_view(driver: Driver) -> SiteView:
    view = driver.nav.view
    assert isinstance(view, SiteView)
    return view


def drag(driver: Driver, key: str, to: Point) -> None:
    driver.point(Touch.DOWN, *driver.widget(key).bounds.centre)
    driver.point(Touch.DRAG, *to)
    driver.point(Touch.UP, *to)
    driver.wait(0.1)


def lane_end(driver: Driver, crew: int) -> Point:
    lane = site_view(driver).planner.lanes[crew]
    return lane.right - 5, lane.y


def planned(wanted: Callable[[Site], object], driver: Driver) -> SiteView:
    """Opens the first site that is wanted, with its best plan on the lanes."""
    number, site = next(item for item in driver.core.catalogue.sites.items() if wanted(item[1]))
    driver.show(PlaySite(number, best_finish(site).plan))
    return site_view(driver)


def until_stopped(driver: Driver) -> None:
    """Hurries the days on, until something goes wrong or the results come."""
    view = site_view(driver)
    driver.act(Action.CONFIRM)
    driver.wait_for(lambda: driver.nav.top is not view, "the work to stop")


def play_through(core: Core, last: int) -> SiteResults:
    """Plays the sites up to this one, each by its best plan."""
    for number in range(1, last + 1):
        run = core.start_site(site := core.catalogue.sites[number])
        for move in (*moves_for(best_finish(site).plan), Start(), Start()):
            run.move(move)
        results = SiteResults(PlaySite(number, run.game.plan), run, core.finish_site(run))
    return results


def import_studio(driver: Driver) -> str:
    """Adds the example schedule, shows My jobs, and returns the job's id."""
    imports = driver.core.imports
    preview = imports.preview(EXAMPLE_SCHEDULE)
    assert isinstance(preview, Preview) and isinstance(preview.content, Job)
    job = preview.content
    imports.commit(preview)
    driver.users_text |= {job.title, *(step.title for step in job.steps)}
    driver.show(OwnJobs(job.id), 0)
    return job.id


def _question(driver: Driver) -> None:
    driver.show(PlayOwnSite(import_studio(driver)), 0)
    for step in site_view(driver).game.site.step_ids[::2]:
        driver.click(f"step/{step}", 0)
    driver.point(Touch.MOVE, 0, 0)
    driver.wait(0.3)


def _backwards(driver: Driver) -> None:
    link = site_view(driver).game.site.links[0]
    for step in (link.after, link.before):
        drag(driver, f"step/{step}", lane_end(driver, 0))


def _replay(driver: Driver) -> None:
    driver.show(WatchSite(play_through(driver.core, 1).run.recording()), 2.7)
