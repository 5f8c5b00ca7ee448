"""The tour's stops in and after rounds and fights, played with the real controls."""

from collections.abc import Callable, Iterator
from functools import partial

from tasksorter.content.catalogue import load_catalogue
from tasksorter.diagnostics.bots import Bot, corner_for
from tasksorter.diagnostics.tour import career
from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.diagnostics.tour.stop import Stop
from tasksorter.engine.input.events import PICKS, Action, Touch
from tasksorter.rules import tuning
from tasksorter.rules.cards import Special
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import BossMode, DailyMode, LevelMode, Mode, RushMode
from tasksorter.rules.round import Round
from tasksorter.ui import feel, routes
from tasksorter.ui.table.layout import action_of
from tasksorter.views.round.sorting_view import SortingView

_READING_SECONDS = 1.3


def stops() -> Iterator[Stop]:
    veteran, master = career.veteran, career.master
    yield Stop("first-round", lambda driver: enter(driver, driver.core.level_mode(1)), 0.9)
    yield Stop("round", veteran, _dragging)
    for special, level in ((Special.GOLDEN, 1), (Special.FROZEN, 2), (Special.BURNING, 3)):
        yield Stop(f"round-{special}", veteran, partial(_special, special, level), 1.5)
    yield Stop("round-streak", veteran, _long_streak, 1.4)
    yield Stop("round-swapped", veteran, _swapped, 1.5)
    yield Stop("round-miss", _miss, 0.8)
    yield Stop("round-flutter", partial(_enter_level, 2), 8.3)
    yield Stop("round-rush", veteran, _rush, 0.35)
    yield Stop("rush-mode", master, _rush_mode, 1)
    for pack in load_catalogue().packs.values():
        for number, stage in enumerate(pack.levels, 1):
            yield Stop(f"place-{stage.place}", master, partial(_place, pack.id, number), 0.9)
        if pack.teammates:
            yield Stop(f"{pack.id}-lesson", partial(raise_letter, pack.id))
            yield Stop(f"{pack.id}-hand-over", partial(_hand_over, pack.id), 0.35)
    paused = veteran, partial(_enter_level, 2), Action.PAUSE
    yield Stop("pause", *paused)
    yield Stop("pause-settings", *paused, "settings", "tab/sound")
    failed = partial(_results, 1, career.GUESSER)
    yield Stop("results", _pass_level_one, partial(_results, 2, career.FAIR), 12)
    yield Stop("occasion-opened", _pass_level_one, partial(_occasions, 2, career.FAIR), 3)
    yield Stop("occasion-first", partial(_occasions, 1, career.FAIR), 4)
    ending = veteran, partial(_occasions, 4, career.STAR)
    yield Stop("occasion-pack", *ending, 3)
    yield Stop("occasion-rank", *ending, "onward", "onward", 3)
    yield Stop("results-office", veteran, _office_results, 12)
    yield Stop("results-unreached", veteran, partial(_results, 2, career.DAWDLER), 9)
    slept = partial(_results, LevelMode(2, seed=7), career.SLEEPER)
    yield Stop("results-blown", slept, 5)
    yield Stop("results-shielded", _shielded, 5)
    yield Stop("results-failed", failed, 5)
    yield Stop("results-daily", veteran, _daily_results, 10)
    yield Stop("results-rush", master, partial(_results, RushMode(7), career.FAIR), 9)
    review = failed, 5, "missed", 0.3
    yield Stop("review", *review)
    yield Stop("review-blown", slept, 5, "missed", 0.3)
    yield Stop("practice", *review, "practise", _miss_in_practice, 1.2)
    for number, boss in enumerate(load_catalogue().bosses, 1):
        yield Stop(f"fight-{boss.id}", partial(_fight, number))
    yield Stop("knockout", veteran, _knockout, 1.7)
    yield Stop("results-boss", veteran, _knockout, 10.7)
    yield Stop("results-rematch", veteran, partial(_results, BossMode(1, 7), career.FAIR), 9)
    yield Stop("results-guessed", partial(_results, BossMode(1, 7), career.GUESSER), 5)
    yield Stop("slower-pace", _slower_pace, 5)


def sorting_view(driver: Driver) -> SortingView:
    view = driver.nav.view
    assert isinstance(view, SortingView)
    return view


def enter(driver: Driver, mode: Mode) -> Round:
    driver.show(routes.Play(mode), 0)
    round_ = sorting_view(driver).run.round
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


def _enter_level(level: int, driver: Driver) -> Round:
    return enter(driver, driver.core.level_mode(level, seed=7))


def _place(pack: str, level: int, driver: Driver) -> None:
    sort_one(driver, enter(driver, LevelMode(level, seed=7, pack=pack)), seconds=0.3)


def _dragging(driver: Driver) -> None:
    round_ = _enter_level(2, driver)
    sort_until(
        driver, round_, lambda: len(round_.judged) > 11 and round_.hand and not round_.hand.special
    )
    driver.wait(1.4)
    x, y = sorting_view(driver).table.layout.centre
    driver.point(Touch.DOWN, x, y)
    for step in range(1, 7):
        driver.point(Touch.DRAG, x - 17 * step, y - 4 * step)
        driver.frame()


def _special(special: Special, level: int, driver: Driver) -> None:
    round_ = _enter_level(level, driver)
    sort_until(driver, round_, lambda: round_.hand and round_.hand.special is special)


def _long_streak(driver: Driver) -> None:
    round_ = _enter_level(2, driver)
    sort_until(driver, round_, lambda: round_.streak >= feel.STREAK_STAGES[-1], seconds=0.3)


def _swapped(driver: Driver) -> None:
    round_ = _enter_level(4, driver)
    trays = round_.trays
    sort_until(driver, round_, lambda: round_.trays != trays, seconds=2.5)


def _miss(driver: Driver) -> None:
    round_ = _enter_level(2, driver)
    sort_one(driver, round_)
    sort_one(driver, round_, right=False)


def _rush(driver: Driver) -> None:
    round_ = _enter_level(4, driver)
    sort_until(driver, round_, lambda: round_.rushing, seconds=2.5)
    for _ in range(2):
        sort_one(driver, round_, seconds=0.9)


def _rush_mode(driver: Driver) -> None:
    round_ = enter(driver, RushMode(7))
    sort_until(driver, round_, lambda: len(round_.judged) > 3)


def raise_letter(pack: str, driver: Driver) -> Round:
    career.become_veteran(driver.core)
    round_ = enter(driver, driver.core.level_mode(1, pack, seed=7))
    sort_until(driver, round_, lambda: round_.letter)
    driver.wait(1)
    return round_


def _hand_over(pack: str, driver: Driver) -> None:
    round_ = raise_letter(pack, driver)
    assert round_.letter is not None
    driver.act(PICKS[round_.spec.skills.index(round_.letter.card.skill)])


def _pass_level_one(driver: Driver) -> None:
    career.play_through(driver.core, driver.core.level_mode(1), career.STAR)


def _results(level_or_mode: int | Mode, bot: Bot, driver: Driver) -> None:
    core = driver.core
    mode = core.level_mode(level_or_mode) if isinstance(level_or_mode, int) else level_or_mode
    driver.show(career.play_through(core, mode, bot), 0)


def _occasions(level: int, bot: Bot, driver: Driver) -> None:
    _results(level, bot, driver)
    driver.act(Action.BACK)
    driver.wait_for_sheet()


def _shielded(driver: Driver) -> None:
    """The pass mark is reached only because of covered misses."""
    run = driver.core.start(LevelMode(1, seed=7, gear=Loadout(shield="diamond-shield")))
    round_ = run.round
    while not round_.finished:
        at_ms = round_.now_ms + 1000
        round_.advance(at_ms)
        assert round_.hand is not None
        round_.apply(at_ms, corner_for(round_.hand, right=round_.hand.index < 9))
    driver.show(routes.Results(run, None), 0)


def _office_results(driver: Driver) -> None:
    _results(LevelMode(1, seed=7, pack="office"), career.FAIR, driver)


def _daily_results(driver: Driver) -> None:
    _results(DailyMode(driver.core.today()), career.FAIR, driver)


def _miss_in_practice(driver: Driver) -> None:
    sort_one(driver, sorting_view(driver).run.round, right=False)


def _fight(number: int, driver: Driver) -> None:
    career.become_veteran(driver.core, bosses=number - 1)
    round_ = enter(driver, driver.core.boss_mode(number))
    sort_one(driver, round_)
    sort_one(driver, round_)
    driver.wait_for(lambda: round_.now_ms > round_.tuning.first_trick_ms + 700, "the trick")


def _knockout(driver: Driver) -> None:
    round_ = enter(driver, driver.core.boss_mode(2))
    sort_until(driver, round_, lambda: False, seconds=0.8)


def _slower_pace(driver: Driver) -> None:
    for _ in range(tuning.LOSSES_BEFORE_SLOWER_PACE):
        results = career.play_through(driver.core, driver.core.boss_mode(1), career.GUESSER)
    driver.show(results, 0)
