"""The tour's stops in Relay, played with the real controls."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from tasksorter.app.core import Core
from tasksorter.content.relay import level_spec
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.diagnostics.tour.stop import Stop
from tasksorter.engine.input.events import Action, Touch
from tasksorter.rules.relay.game import Phase
from tasksorter.rules.relay.jobs import ChangeOrder, Job, Link, Step
from tasksorter.rules.relay.moves import Put
from tasksorter.rules.relay.orders import a_right_order
from tasksorter.ui.routes import OwnJobs, RelayMenu, WatchRelay
from tasksorter.views.relay import routes
from tasksorter.views.relay.run.view import RunView

_QUICK = RelayBot(mean_ms=2600, spread_ms=900)
_SLIPPING = RelayBot(mean_ms=3800, spread_ms=1500, slip_percent=50)
_FIT_OUT = [
    "Strip out", "Set out the partitions", "Frame the walls", "Électricité, premier passage",
    "Монтаж вентиляции", "Inspect everything above the ceiling with the landlord's engineer",
    "Board", "Tape and joint", "Paint", "Ceiling grid", "Carpet", "Furniture", "Snag", "Handover",
]  # fmt: skip


def stops() -> Iterator[Stop]:
    first = routes.PlayLevel(1)
    first_board = partial(open_board, route=first)
    yield Stop("relay-menu", RelayMenu())
    yield Stop("relay-levels", lambda driver: _career(driver.core, 7), routes.Levels())
    yield Stop("relay-briefing", first)
    yield Stop("relay-countdown", first, 0.1, "start", 0.5)
    yield Stop("relay-board", partial(_dragging, 6))
    yield Stop("relay-board-expert", partial(_dragging, 11))
    yield Stop("relay-all-steps", partial(open_board, route=routes.PlayLevel(11)), "all-steps")
    yield Stop("relay-insert", _changed_and_laid, "slot/4", 0, *(Action.LEFT, 0) * 4, 0.4)
    yield Stop("relay-pause", first_board, Action.BACK)
    yield Stop("relay-change-order", _change_order)
    yield Stop("relay-change-review", _change_order, "got-it", "change-order")
    yield Stop("relay-wrong-order", _changed_and_laid, _misplace_one, "activate", 1.2)
    yield Stop("relay-rising", partial(_activate, 10), 1.9)
    yield Stop("relay-activated", partial(_activate, 1), Action.CONFIRM, 0.3)
    yield Stop("relay-results", _results)
    yield Stop("relay-gantt", partial(_results, level=10), "job/1", 1)
    yield Stop("relay-replay", _replay)
    yield Stop("relay-no-jobs", _no_jobs)
    yield Stop("relay-own-jobs", _own_jobs)
    yield Stop("relay-remove-job", _own_jobs, "remove/store-room")
    yield Stop("relay-own-board", _own_board)
    yield Stop("relay-whole-chart", _own_jobs, "chart/fit-out", 0.4)
    yield Stop("relay-chart-steps", _own_jobs, "chart/fit-out", 0.4, "steps/2", 1)


def run_view(driver: Driver) -> RunView:
    view = driver.nav.view
    assert isinstance(view, RunView)
    return view


def with_change_order(level: int) -> routes.PlayLevel:
    """A run whose first job has one."""
    seeds = (seed for seed in range(100) if level_spec(level, seed).jobs[0].change_order)
    return routes.PlayLevel(level, next(seeds))


def open_board(driver: Driver, route: routes.RunRoute) -> RunView:
    driver.show(route, 0.1)
    driver.click("start", 0)
    view = run_view(driver)
    driver.wait_for(lambda: view.game.phase is Phase.PLAYING, "the countdown")
    driver.wait(0.5)
    return view


def lay(driver: Driver, step: str, slot: int) -> None:
    driver.click(run_view(driver).table.cell_of(step).key, 0)
    driver.click(f"slot/{slot + 1}", 0.1)


def lay_all(driver: Driver, *, backwards: bool = False) -> None:
    game = run_view(driver).game
    order = a_right_order(game.job.step_ids, game.job.final_links)[:: -1 if backwards else 1]
    for slot, step in [*enumerate(order)] * 2:  # twice, since a change order sends some back
        if game.board.slots[slot] != step:
            lay(driver, step, slot)
        if game.phase is Phase.NOTICE:
            driver.click("got-it", 0.3)


def play_through(core: Core, level: int, bot: RelayBot) -> routes.RelayResults:
    run = core.start_relay(core.relay_spec(level))
    run.moves += bot.play(run.game)
    return routes.RelayResults(routes.PlayLevel(level), run, core.finish_relay(run))


def _career(core: Core, levels: int) -> routes.RelayResults:
    bots = (_SLIPPING, _QUICK)
    return [play_through(core, level, bots[level % 3 == 2]) for level in range(1, levels + 1)][-1]


def _dragging(level: int, driver: Driver) -> None:
    view = open_board(driver, routes.PlayLevel(level))
    order = a_right_order(view.game.job.step_ids, view.game.links)
    laid = (len(order) - 1) // 2
    for slot in range(laid):
        lay(driver, order[slot], slot)
    driver.frame(2.5)
    x, y = view.table.slots[laid].bounds.centre
    driver.point(Touch.DOWN, *view.table.cell_of(order[laid]).bounds.centre)
    driver.point(Touch.DRAG, x + 10, y + 120)
    driver.wait(0.4)


def _activate(level: int, driver: Driver) -> None:
    view = open_board(driver, routes.PlayLevel(level))
    lay_all(driver)
    driver.click("activate", 0)
    driver.wait_for(lambda: view.cover.raising.rising, "the building")


def _change_order(driver: Driver) -> None:
    game = open_board(driver, with_change_order(9)).game
    for _ in range((len(game.job.steps) + 1) // 2):
        driver.act(Action.CONFIRM)
    driver.wait(0.6)


def _changed_and_laid(driver: Driver) -> None:
    open_board(driver, with_change_order(8))
    lay_all(driver)


def _misplace_one(driver: Driver) -> None:
    lay(driver, run_view(driver).game.board.order[2], 5)


def _results(driver: Driver, level: int = 1) -> None:
    driver.show(_career(driver.core, level), 0.1)
    driver.act(Action.CONFIRM)
    driver.wait(0.4)


def _replay(driver: Driver) -> None:
    """The recording has a long wait after its second tile, so that nothing is caught moving."""
    recording = play_through(driver.core, 1, RelayBot(900)).run.recording()
    third = [at for at, move in recording.moves if isinstance(move, Put)][2]
    moves = tuple((at + 60_000 * (at >= third), move) for at, move in recording.moves)
    driver.show(WatchRelay(replace(recording, moves=moves)), third / 1000 + 1)


def _no_jobs(driver: Driver) -> None:
    library = driver.core.library
    for job_id in list(library.jobs):
        library.job_shelf.remove(job_id)
    driver.show(OwnJobs())


def _own_jobs(driver: Driver) -> None:
    steps = tuple(
        Step(f"step-{n}", title, days=(13 - n) % 7 / 2) for n, title in enumerate(_FIT_OUT)
    )
    ids = [step.id for step in steps]
    links = tuple(Link(*pair) for pair in (*pairwise(ids[:11]), *pairwise(ids[8:9] + ids[11:])))
    change = ChangeOrder("Paint last.", (), (*links, Link(ids[10], ids[13])))
    for job in (
        Job("fit-out", "Third floor fit-out", steps, links, change, picture="office"),
        Job("store-room", "Store room", steps[:4], links[:3]),
    ):
        driver.users_text |= {job.title, change.description, *_FIT_OUT}
        if job.id not in driver.core.library.jobs:
            driver.core.library.job_shelf.add(job)
    driver.show(OwnJobs())


def _own_board(driver: Driver) -> None:
    _own_jobs(driver)
    open_board(driver, routes.PlayOwnJob("fit-out"))
    lay(driver, "step-5", 5)
    driver.wait(0.4)
