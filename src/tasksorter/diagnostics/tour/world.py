"""The tour's stops outside a round."""

from collections.abc import Iterator
from functools import partial

from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.guide import guide_pages
from tasksorter.diagnostics.tour.career import collector, master, veteran
from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.diagnostics.tour.stop import Stop
from tasksorter.engine.input.events import Action
from tasksorter.rules.facts import ProgressReset
from tasksorter.ui import routes
from tasksorter.views.sheets.guide.sheet import GuideSheet


def stops() -> Iterator[Stop]:
    home = routes.Home()
    yield Stop("title", routes.Title(), 2)
    yield Stop("guide-offer", lambda driver: driver.core.commit(ProgressReset()), home, 1.2)
    yield Stop("home-new", home)
    yield Stop("home", veteran, home)
    yield Stop("home-pets", collector, home)
    yield Stop("heroes", veteran, home, "name", "hero/inventor", 1.2)
    yield Stop("quit", home, Action.BACK)
    yield Stop("map-new", routes.Map())
    yield Stop("map", veteran, routes.Map(level=3))
    yield Stop("map-twist", veteran, routes.Map(level=3), "twist/burning")
    yield Stop("map-rush", master, routes.Map(), 1)
    for pack in list(load_catalogue().packs.values())[1:]:
        yield Stop(f"map-{pack.id}", veteran, routes.Map(), f"pack/{pack.id}")
    yield Stop("daily", veteran, home, "daily")
    yield Stop("missions", veteran, home, "missions")
    for name, slot in (("pets", "pet"), ("armour", "shield"), ("weapons", "weapon")):
        yield Stop(f"gear-{name}", veteran, routes.Gear(), f"tab/{slot}")
    yield Stop("gear-try-on", veteran, routes.Gear(), "hatchling")
    yield Stop("name", routes.Gear(), "name")
    for tab in ("look", "sound", "speech", "controls"):
        yield Stop(f"settings-{tab}", home, "settings", f"tab/{tab}")
    yield Stop("rebind", home, "settings", "tab/controls", "key/top-left")
    yield Stop("reset", veteran, home, "settings", "tab/sound", "reset")
    yield Stop("guide-contents", home, "guide")
    for page in guide_pages():
        yield Stop(f"guide-{page.id}", routes.Map(), 0, partial(_guide, page.id), 0.5)
    for number, state in enumerate(("beaten", "open", "locked"), 1):
        yield Stop(f"boss-{state}", veteran, routes.Bosses(number))
    yield Stop("face-off", veteran, routes.FaceOff(2), 1.4)


def _guide(page: str, driver: Driver) -> None:
    driver.nav.open(GuideSheet(driver.context, page))
