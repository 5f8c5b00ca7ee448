"""The cost of a change of place, on a second visit."""

import time
from statistics import median

from tasksorter.diagnostics.tour.career import become_veteran
from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.ui import routes

_LAPS = 3


def place_changes_ms(driver: Driver) -> dict[str, float]:
    """Every thread's CPU time until each place is ready to draw: the median of a few laps."""
    driver.new_game()
    become_veteran(driver.core)
    places = {
        "home": routes.Home(),
        "map": routes.Map(),
        "gear": routes.Gear(),
        "bosses": routes.Bosses(),
        "my_list": routes.MyList(),
        "round": routes.Play(driver.core.level_mode(3, seed=7)),
    }
    _, *laps = (
        {name: _change_ms(driver, route) for name, route in places.items()}
        for _ in range(1 + _LAPS)
    )
    return {name: median(lap[name] for lap in laps) for name in places}


def _change_ms(driver: Driver, route: routes.Route) -> float:
    display = driver.loop.display
    began = time.process_time()
    driver.nav.show(route)
    display.canvas.settle()
    display.window.ctx.finish()
    spent = time.process_time() - began
    driver.wait(0.5)
    display.canvas.draw()
    display.window.ctx.finish()
    display.window.ctx.gc()
    return spent * 1000
