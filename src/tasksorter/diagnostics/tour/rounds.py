"""The tour's stops in and after rounds and fights, played with the real controls."""

from collections.abc import Callable, Iterator
from functools import partial

from tasksorter.content.catalogue import load_catalogue
from tasksorter.diagnostics.bots import corner_for
from tasksorter.diagnostics.tour.career import (
    DAWDLER,
    FAIR,
    GUESSER,
    STAR,
    become_master,
    become_veteran,
    play_through,
)
from tasksorter.diagnostics.tour.driver import Driver, Stop
from tasksorter.engine.input.events import PICKS, Action, Touch
from tasksorter.rules import tuning
from tasksorter.rules.cards import Special
from tasksorter.rules.modes import DailyMode, Mode, RushMode
from tasksorter.rules.round import Round
from tasksorter.ui import routes
from tasksorter.ui.table.layout import action_of
from tasksorter.views.round.sorting_view import SortingView

_READING_SECONDS = 1.3


def stops() -> Iterator[Stop]:
    yield Stop("first-round", _first_round)
    yield Stop("round", _dragging)
    for special, level in ((Special.GOLDEN, 1), (Special.FROZEN, 2), (Special.BURNING, 3)):
        yield Stop(f"round-{special}", partial(_special, special, level))
    yield Stop("round-miss", _miss)
    yield Stop("round-rush", _rush)
    yield Stop("rush-mode", _rush_mode)
    for pack in load_catalogue().packs.values():
        if pack.teammates:
            yield Stop(f"{pack.id}-lesson", partial(raise_letter, pack.id))
            yield Stop(f"{pack.id}-hand-over", partial(_hand_over, pack.id))
    yield Stop("pause", _pause)
    yield Stop("pause-settings", _pause_settings)
    yield Stop("results", _results)
    yield Stop("results-unreached", _unreached)
    yield Stop("results-failed", _failed)
    yield Stop("results-daily", _daily_results)
    yield Stop("results-rush", _rush_results)
    yield Stop("review", _review)
    yield Stop("practice", _practice)
    for number, boss in enumerate(load_catalogue().bosses, 1):
        yield Stop(f"fight-{boss.id}", partial(_fight, number))
    yield Stop("knockout", _knockout)
    yield Stop("results-boss", _boss_results)
    yield Stop("slower-pace", _slower_pace)


def sorting_place(driver: Driver) -> SortingView:
    view = driver.nav.view
    assert isinstance(view, SortingView)
    return view


def enter(driver: Driver, mode: Mode) -> Round:
    driver.show(routes.Play(mode), 0)
    round_ = sorting_place(driver).run.round
    driver.wait_for(lambda: round_.hand, "the first card")
    return round_


def sort_one(
    driver: Driver, round_: Round, *, right: bool = True, seconds: float = _READING_SECONDS
) -> None:
    """Free the card if it is stuck, read it, and sort it."""
    driver.wait_for(lambda: round_.hand or round_.finished, "a card")
    while round_.hand and round_.hand.cracks_left and not round_.finished:
        driver.wait(0.3)
        driver.act(Action.CONFIRM)
    driver.wait(seconds)
    if round_.hand and not round_.finished:
        driver.act(action_of(corner_for(round_.hand, right=right)))


def sort_until(
    driver: Driver,
    round_: Round,
    condition: Callable[[], object],
    seconds: float = _READING_SECONDS,
) -> None:
    while not (condition() or round_.finished):
        sort_one(driver, round_, seconds=seconds)


def _veteran_in(driver: Driver, level: int) -> Round:
    become_veteran(driver.core)
    return enter(driver, driver.core.level_mode(level, seed=7))


def _first_round(driver: Driver) -> None:
    enter(driver, driver.core.level_mode(1))
    driver.wait(0.9)


def _dragging(driver: Driver) -> None:
    round_ = _veteran_in(driver, 2)
    sort_until(
        driver, round_, lambda: len(round_.judged) > 11 and round_.hand and not round_.hand.special
    )
    driver.wait(1.4)
    x, y = sorting_place(driver).table.layout.centre
    driver.point(Touch.DOWN, x, y)
    for step in range(1, 7):
        driver.point(Touch.DRAG, x - 17 * step, y - 4 * step)
        driver.frame()


def _special(special: Special, level: int, driver: Driver) -> None:
    round_ = _veteran_in(driver, level)
    sort_until(driver, round_, lambda: round_.hand and round_.hand.special is special)
    driver.wait(1.5)


def _miss(driver: Driver) -> None:
    round_ = enter(driver, driver.core.level_mode(2, seed=7))
    sort_one(driver, round_)
    sort_one(driver, round_, right=False)
    driver.wait(0.8)


def _rush(driver: Driver) -> None:
    round_ = _veteran_in(driver, 4)
    sort_until(driver, round_, lambda: round_.rushing, seconds=2.5)
    for _ in range(2):
        sort_one(driver, round_, seconds=0.9)
    driver.wait(0.35)


def _rush_mode(driver: Driver) -> None:
    become_master(driver.core)
    round_ = enter(driver, RushMode(7))
    sort_until(driver, round_, lambda: len(round_.judged) > 3)
    driver.wait(1)


def _rush_results(driver: Driver) -> None:
    become_master(driver.core)
    driver.show(play_through(driver.core, RushMode(7), FAIR), 9)


def raise_letter(pack: str, driver: Driver) -> Round:
    become_veteran(driver.core)
    round_ = enter(driver, driver.core.level_mode(1, pack, seed=7))
    sort_until(driver, round_, lambda: round_.letter)
    driver.wait(1)
    return round_


def _hand_over(pack: str, driver: Driver) -> None:
    round_ = raise_letter(pack, driver)
    assert round_.letter is not None
    driver.act(PICKS[round_.spec.skills.index(round_.letter.card.skill)])
    driver.wait(0.35)


def _pause(driver: Driver) -> None:
    _veteran_in(driver, 2)
    driver.act(Action.PAUSE)
    driver.wait(0.6)


def _pause_settings(driver: Driver) -> None:
    _pause(driver)
    driver.click("settings")
    driver.click("tab/sound")


def _unreached(driver: Driver) -> None:
    become_veteran(driver.core)
    driver.show(play_through(driver.core, driver.core.level_mode(2), DAWDLER), 9)


def _results(driver: Driver) -> None:
    play_through(driver.core, driver.core.level_mode(1), STAR)
    driver.show(play_through(driver.core, driver.core.level_mode(2), FAIR), 12)


def _failed(driver: Driver) -> None:
    driver.show(play_through(driver.core, driver.core.level_mode(1), GUESSER), 5)


def _daily_results(driver: Driver) -> None:
    become_veteran(driver.core)
    driver.show(play_through(driver.core, DailyMode(driver.core.today()), FAIR), 10)


def _review(driver: Driver) -> None:
    _failed(driver)
    driver.click("missed")
    driver.act(Action.CONFIRM)
    driver.wait(0.3)


def _practice(driver: Driver) -> None:
    _review(driver)
    driver.click("practise")
    sort_one(driver, sorting_place(driver).run.round, right=False)
    driver.wait(1.2)


def _fight(number: int, driver: Driver) -> None:
    become_veteran(driver.core, bosses=number - 1)
    round_ = enter(driver, driver.core.boss_mode(number))
    sort_one(driver, round_)
    sort_one(driver, round_)
    driver.wait_for(lambda: round_.now_ms > round_.tuning.first_trick_ms + 700, "the trick")


def _knockout(driver: Driver) -> None:
    become_veteran(driver.core)
    round_ = enter(driver, driver.core.boss_mode(2))
    sort_until(driver, round_, lambda: False, seconds=0.8)
    driver.wait(1.7)


def _boss_results(driver: Driver) -> None:
    _knockout(driver)
    driver.wait(9)


def _slower_pace(driver: Driver) -> None:
    for _ in range(tuning.LOSSES_BEFORE_SLOWER_PACE):
        results = play_through(driver.core, driver.core.boss_mode(1), GUESSER)
    driver.show(results, 5)
