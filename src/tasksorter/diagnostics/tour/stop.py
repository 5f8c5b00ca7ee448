"""One screen of the tour, and the steps that lead to it."""

from collections.abc import Callable
from itertools import pairwise

from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.engine.input.events import Action
from tasksorter.ui.routes import Route

_USUAL_WAIT = 0.7


class Stop:
    """The steps start from a new game, so any stop can be opened alone.

    A route is shown, an action is pressed, a widget's key is clicked, a function is called with the
    driver, and a number is a wait in seconds. The first three wait 0.7 s unless a number follows.
    """

    def __init__(
        self, name: str, *steps: Route | Action | str | Callable[[Driver], object] | float
    ) -> None:
        self.name, self._steps = name, steps

    def reach(self, driver: Driver) -> None:
        for step, following in pairwise((*self._steps, None)):
            wait = 0 if isinstance(following, int | float) else _USUAL_WAIT
            if isinstance(step, Route):
                driver.show(step, wait)
            elif isinstance(step, Action):
                driver.act(step)
                driver.wait(wait)
            elif isinstance(step, str):
                driver.click(step, wait)
            elif isinstance(step, int | float):
                driver.wait(step)
            elif step:
                step(driver)
