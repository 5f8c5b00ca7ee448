"""What a player may play for rewards, and which leaderboard it counts on."""

from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.modes import BossMode, DailyMode, LevelMode, Mode
from tasksorter.rules.profile import Profile


def is_open(mode: Mode, profile: Profile, catalogue: Catalogue) -> bool:
    match mode:
        case LevelMode() if catalogue.is_own(mode.pack):
            return True
        case LevelMode():
            return profile.level_open(mode.level, mode.pack)
        case DailyMode():
            return profile.level_open(catalogue.daily_opens_with_level)
        case BossMode():
            return profile.boss_open(mode.boss)


def board_of(mode: Mode, catalogue: Catalogue) -> str | None:
    if isinstance(mode, LevelMode):
        return None if catalogue.is_own(mode.pack) else f"level/{mode.pack}/{mode.level}"
    return f"daily/{mode.day}" if isinstance(mode, DailyMode) else None
