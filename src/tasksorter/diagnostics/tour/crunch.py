"""The tour's stops in Crunch Time. A bot plays up to each, and the real controls go on."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from tasksorter.diagnostics.crunch_bot import CrunchBot
from tasksorter.diagnostics.tour.career import veteran
from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.diagnostics.tour.rounds import sort_one
from tasksorter.diagnostics.tour.stop import Stop
from tasksorter.engine.input.events import Action
from tasksorter.rules.crunch.events import Phase
from tasksorter.rules.crunch.game import Crunch, crunch_in
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import CrunchMode
from tasksorter.rules.modes.crunch import crunch_of
from tasksorter.ui import routes
from tasksorter.views.crunch.sorting import CrunchSortingView

_BOT = CrunchBot(right_percent=94)
_RUN = CrunchMode(3, gear=Loadout(pet="duck"))
_FIRST_RUN = CrunchMode(3, guided=True)
_MENU = routes.CrunchMenu()


def stops() -> Iterator[Stop]:
    yield Stop("home-run-waiting", veteran, _at(3, Phase.EVENING), routes.Home())
    yield Stop("crunch-menu", veteran, _MENU)
    yield Stop("crunch-menu-waiting", veteran, _at(3, Phase.EVENING), _MENU)
    yield Stop("crunch-give-up", veteran, _at(1, Phase.EVENING), _MENU, "give-up")
    yield Stop("crunch-week", veteran, _MENU, "week")
    yield Stop("crunch-week-board", veteran, _MENU, "leaderboard")
    yield Stop("crunch-seed", veteran, _MENU, "seed")
    yield Stop("crunch-collection", veteran, _MENU, "tools")
    yield Stop("crunch-unlock", veteran, _win, 3.0, "finish", _MENU, "tools", _pick_locked_tool)
    yield Stop("crunch-weekend", veteran, _win, 3.0)
    yield Stop("crunch-won", veteran, _win, 3.0, "finish", 8.0)
    yield Stop("crunch-lost", veteran, _lose, 5.0)
    yield Stop("crunch-watched-morning", _watch)
    yield Stop("crunch-first-morning", _at(0, Phase.MORNING, _FIRST_RUN))
    yield Stop("crunch-friday-morning", _at(4, Phase.MORNING))
    yield Stop("crunch-sorting", _at(3, Phase.MORNING), "start", _sort_some, 1.0)
    yield Stop(
        "crunch-miss", _at(3, Phase.MORNING), "start", partial(_sort_some, rights=(False,)), 1.0
    )
    yield Stop("crunch-new-week", _at(5, Phase.MORNING))
    yield Stop("crunch-warning", _at(3, Phase.MORNING, _FIRST_RUN))
    yield Stop("crunch-boss", _at(4, Phase.MORNING), "start", 2.0, _sort_some, 1.5)
    yield Stop("crunch-pause", _at(3, Phase.MORNING), Action.PAUSE)
    yield Stop("crunch-first-afternoon", _at(0, Phase.AFTERNOON, _FIRST_RUN))
    yield Stop("crunch-afternoon", _at(3, Phase.AFTERNOON))
    yield Stop("crunch-evening", _at(2, Phase.EVENING))
    yield Stop("crunch-tool", _at(2, Phase.EVENING), "tool/0")
    yield Stop("crunch-review", partial(reach, _has_missed), "review")


def reach(
    is_there: Callable[[Crunch], bool],
    driver: Driver,
    mode: CrunchMode = _RUN,
    bot: CrunchBot = _BOT,
) -> None:
    run = driver.core.kept_runs.begin(mode)
    game = crunch_in(run.round)
    steps = bot.steps(game)
    while not is_there(game):
        run.moves.append(next(steps))
    run.clock = driver.core.clock(-game.now_ms)
    run.keep()
    driver.show(routes.Crunch(run), 1.4)


def _at(day: int, phase: Phase, mode: CrunchMode = _RUN) -> Callable[[Driver], None]:
    return partial(reach, lambda game: (game.day, game.phase) == (day, phase), mode=mode)


def _win(driver: Driver) -> None:
    reach(lambda game: game.won, driver, bot=CrunchBot(mean_ms=2000, right_percent=100))


def _lose(driver: Driver) -> None:
    reach(lambda game: game.finished, driver, bot=CrunchBot(works_ahead=False))


def _watch(driver: Driver) -> None:
    run = driver.core.start(_RUN)
    run.moves += islice(_BOT.steps(crunch_in(run.round)), 60)
    driver.show(routes.Watch(run.recording()), 1.2)


def _pick_locked_tool(driver: Driver) -> None:
    tools = crunch_of(driver.core.catalogue).tools
    driver.click(next(f"tool/{tool.id}" for tool in tools if tool.unlock))


def _has_missed(game: Crunch) -> bool:
    return game.phase is Phase.EVENING and sum(one.missed for one in game.desk.day.sorted) > 1


def _sort_some(driver: Driver, rights: tuple[bool, ...] = (True, False, True, True)) -> None:
    view = driver.nav.view
    assert isinstance(view, CrunchSortingView)
    for right in rights:
        sort_one(driver, view.game, right=right, seconds=0.5)
