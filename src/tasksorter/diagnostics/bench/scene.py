"""The busiest moment of real play: final rush, full combo, a burning card and particles."""

from dataclasses import replace

from tasksorter.diagnostics.selfcheck import expect
from tasksorter.diagnostics.tour.career import become_veteran
from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.diagnostics.tour.rounds import enter, sort_until
from tasksorter.rules.cards import Special
from tasksorter.rules.round import Round
from tasksorter.ui import bursts

BUSY_PARTICLES = 120
FRAME = 1 / 144
SHOWER = replace(bursts.CONFETTI, life=0.5, speed=1500, arc=360)

_LEVEL, _SEED = 3, 7


def enter_busy_level(driver: Driver) -> Round:
    driver.new_game()
    become_veteran(driver.core)
    return enter(driver, driver.core.level_mode(_LEVEL, seed=_SEED))


class BusyScene:
    """It lasts as long as the fuse: about three seconds."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._round = enter_busy_level(driver)
        self._next_shower = 0.0
        sort_until(driver, self._round, lambda: self._round.rushing, seconds=2.5)
        sort_until(driver, self._round, self._is_busy, seconds=0.8)

    def step(self, particles: int = BUSY_PARTICLES) -> None:
        driver = self._driver
        if driver.seconds >= self._next_shower:
            self._next_shower = driver.seconds + SHOWER.life
            stage = driver.loop.display.canvas.stage
            driver.nav.view.burst(replace(SHOWER, count=particles), *stage.design.centre)
        driver.frame(FRAME)

    def confirm(self) -> None:
        expect(self._is_busy(), "the benchmark's scene was over too soon")

    def _is_busy(self) -> bool:
        round_ = self._round
        burning = round_.hand is not None and round_.hand.special is Special.BURNING
        return burning and round_.rushing and round_.streak >= round_.tuning.top_multiplier
