"""The tour's stops in Training and on How I sort."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.diagnostics.tour.rounds import sort_one, sorting_view
from tasksorter.diagnostics.tour.stop import Stop
from tasksorter.diagnostics.training_bot import TrainingBot
from tasksorter.engine.input.events import Action
from tasksorter.ui import routes

_SESSIONS = 8


def stops() -> Iterator[Stop]:
    yield Stop("how-i-sort-empty", routes.HowISort())
    yield Stop("how-i-sort", _train_for_days, routes.HowISort())
    yield Stop("training", routes.Training(), _miss, 1.2)
    yield Stop("training-summary", routes.Training(), finish_session, "done")


def finish_session(driver: Driver) -> None:
    """Misses every fourth card, the last among them."""
    round_ = sorting_view(driver).run.round
    while not round_.finished:
        right = len(round_.judged) % 4 < 3
        sort_one(driver, round_, right=right, seconds=0.3)
        if not right:
            driver.wait(1)
            if not round_.finished:
                driver.act(Action.CONFIRM)


def _train_for_days(driver: Driver) -> None:
    core = driver.core
    attempts = TrainingBot().train(core.training_cards(), 3, _SESSIONS).attempts
    shift = core.today() - timedelta(1) - attempts[-1].day
    core.player.history.add(replace(each, day=each.day + shift) for each in attempts)


def _miss(driver: Driver) -> None:
    sort_one(driver, sorting_view(driver).run.round, right=False)
