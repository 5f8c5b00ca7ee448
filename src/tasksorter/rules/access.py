"""What a player may play for rewards, and which leaderboard it counts on."""

from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.modes import BossMode, DailyMode, LevelMode, Mode, RushMode
from tasksorter.rules.packs import Pack
from tasksorter.rules.profile import Profile


def pack_open(pack: Pack, profile: Profile) -> bool:
    after = pack.opens_after
    return after is None or profile.record(after.level, after.pack) is not None


def is_open(mode: Mode, profile: Profile, catalogue: Catalogue) -> bool:
    match mode:
        case LevelMode() if catalogue.is_own(mode.pack):
            return True
        case LevelMode():
            pack = catalogue.packs[mode.pack]
            return pack_open(pack, profile) and profile.level_open(mode.level, mode.pack)
        case DailyMode():
            return profile.level_open(catalogue.daily_opens_with_level)
        case BossMode():
            return profile.boss_open(mode.boss)
        case RushMode():
            return profile.record(catalogue.rush_opens_after_level) is not None


def board_of(mode: Mode, catalogue: Catalogue) -> str | None:
    match mode:
        case LevelMode() if not catalogue.is_own(mode.pack):
            return f"level/{mode.pack}/{mode.level}"
        case DailyMode():
            return f"daily/{mode.day}"
        case RushMode():
            return "rush"
    return None


def relay_board(level: int) -> str:
    return f"relay/{level}"
