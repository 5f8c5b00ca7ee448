"""The tour's stops on a computer that several people share."""

from collections.abc import Iterator
from functools import partial

from tasksorter.diagnostics.tour.career import veteran
from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.diagnostics.tour.stop import Stop
from tasksorter.ui import routes

NAMES = (
    "Amara", "Bo", "Chloé", "Dev", "Maximiliana Featherstonehaugh-Smythe", "Émile", "Fatima", "Gus",
    "Hana", "Iñigo", "Jo-Anne O'Neill", "Kofi", "Олена", "Zoë",
)  # fmt: skip


def stops() -> Iterator[Stop]:
    family, school = partial(_add, 3), partial(_add, len(NAMES))
    asking, changing = routes.Players(must_choose=True), routes.Players()
    yield Stop("players-one", routes.Home(), "name", "players", 1.2)
    yield Stop("players-family", family, changing)
    yield Stop("players-school", school, asking)
    yield Stop("home-shared", veteran, family, routes.Home())
    yield Stop("player-name-taken", family, changing, "add", lambda d: d.type("Bo"), "done")
    yield Stop("player-first", changing, "edit", "player/1")
    yield Stop("player-remove", family, changing, "edit", "player/2", "remove")
    yield Stop("players-editing", family, changing, "edit", "player/2", "remove", "yes")


def _add(count: int, driver: Driver) -> None:
    for name in NAMES[:count]:
        driver.users_text.add(driver.core.players.add(name).name)
