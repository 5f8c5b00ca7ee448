"""Progress for the tour's player, earned by bots through the real rules."""

from dataclasses import replace
from datetime import timedelta

from tasksorter.app.core import Core
from tasksorter.diagnostics.bots import Bot
from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.rules.facts import Bought
from tasksorter.rules.gear import Loadout
from tasksorter.rules.modes import DailyMode, Mode
from tasksorter.ui import routes

STAR = Bot(mean_ms=900, spread_ms=300, right_percent=100)
FAIR = Bot(mean_ms=1500, spread_ms=700, right_percent=88)
DAWDLER = Bot(mean_ms=8500, spread_ms=300, right_percent=70)
SLEEPER = Bot(mean_ms=9500, spread_ms=2000, right_percent=100)
GUESSER = Bot(mean_ms=900, spread_ms=300, right_percent=30)

_SHOPPING = ("kitten", "bunny", "mushroom", "duck", "silver-shield", "longsword")


def play_through(core: Core, mode: Mode, bot: Bot) -> routes.Results:
    run = core.start(mode)
    run.moves += bot.play(run.game, mode.seed)
    return routes.Results(run, core.finish(run))


def become_veteran(core: Core, bosses: int = 1) -> None:
    """Three levels passed, a few days' streak, some bosses beaten and a full set of gear."""
    for level, bot in enumerate((STAR, FAIR, FAIR), 1):
        play_through(core, core.level_mode(level), bot)
    for days_ago in (3, 2, 1):
        play_through(core, DailyMode(core.today() - timedelta(days_ago)), STAR)
    for boss in range(1, bosses + 1):
        play_through(core, core.boss_mode(boss), STAR)
    for item in _SHOPPING:
        core.commit(Bought(item))


def become_master(core: Core) -> None:
    """A veteran who has passed the last level too, which opens Rush."""
    become_veteran(core)
    play_through(core, core.level_mode(4), STAR)


def veteran(driver: Driver) -> None:
    """`become_veteran`, as a step of a stop."""
    become_veteran(driver.core)


def master(driver: Driver) -> None:
    become_master(driver.core)


def collector(driver: Driver) -> None:
    """Owns all the gear, which no bot would earn in the time."""
    owned, gear = tuple(driver.core.catalogue.items), Loadout("dragon", "gold-shield", "longsword")
    save = driver.core.player.progress.offline_save
    save.change(lambda old: replace(old, owned=owned, gear=gear, hero="racer"))
