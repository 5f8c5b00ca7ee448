"""The tour's stops outside a round."""

from collections.abc import Iterator
from functools import partial

from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.guide import guide_pages
from tasksorter.diagnostics.tour.career import become_master, become_veteran
from tasksorter.diagnostics.tour.driver import Driver, Stop
from tasksorter.engine.input.events import Action
from tasksorter.rules.facts import ProgressReset
from tasksorter.ui import routes
from tasksorter.views.sheets.guide import GuideSheet


def as_newcomer(name: str, route: routes.Route, *clicks: str, seconds: float = 0.8) -> Stop:
    def reach(driver: Driver) -> None:
        driver.show(route, seconds)
        for key in clicks:
            driver.click(key)

    return Stop(name, reach)


def as_veteran(name: str, route: routes.Route, *clicks: str, seconds: float = 0.8) -> Stop:
    def reach(driver: Driver) -> None:
        become_veteran(driver.core)
        as_newcomer(name, route, *clicks, seconds=seconds).reach(driver)

    return Stop(name, reach)


def stops() -> Iterator[Stop]:
    home = routes.Home()
    yield as_newcomer("title", routes.Title(), seconds=2)
    yield Stop("guide-offer", _guide_offer)
    yield as_newcomer("home-new", home)
    yield as_veteran("home", home)
    yield Stop("quit", _quit)
    yield as_newcomer("map-new", routes.Map())
    yield as_veteran("map", routes.Map(level=3))
    yield Stop("map-rush", _rush_open)
    for pack in list(load_catalogue().packs.values())[1:]:
        yield as_veteran(f"map-{pack.id}", routes.Map(), f"pack/{pack.id}")
    yield as_veteran("daily", home, "daily")
    yield as_veteran("missions", home, "missions")
    for name, slot in (("pets", "pet"), ("armour", "shield"), ("weapons", "weapon")):
        yield as_veteran(f"gear-{name}", routes.Gear(), f"tab/{slot}")
    yield as_veteran("gear-try-on", routes.Gear(), "hatchling")
    yield as_newcomer("name", routes.Gear(), "name")
    for tab in ("look", "sound", "controls"):
        yield as_newcomer(f"settings-{tab}", home, "settings", f"tab/{tab}")
    yield as_newcomer("rebind", home, "settings", "tab/controls", "key/top-left")
    yield as_veteran("reset", home, "settings", "tab/sound", "reset")
    for page in guide_pages():
        yield Stop(f"guide-{page.id}", partial(_guide, page.id))
    for number, state in enumerate(("beaten", "open", "locked"), 1):
        yield as_veteran(f"boss-{state}", routes.Bosses(number))
    yield as_veteran("face-off", routes.FaceOff(2), seconds=1.4)


def _guide_offer(driver: Driver) -> None:
    driver.core.commit(ProgressReset())
    driver.show(routes.Home(), 1.2)


def _rush_open(driver: Driver) -> None:
    become_master(driver.core)
    driver.show(routes.Map(), 1)


def _quit(driver: Driver) -> None:
    driver.show(routes.Home())
    driver.act(Action.BACK)
    driver.wait(0.6)


def _guide(page: str, driver: Driver) -> None:
    driver.show(routes.Map(), 0)
    driver.nav.open(GuideSheet(driver.context, page))
    driver.wait(0.5)
