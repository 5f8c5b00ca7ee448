"""What each way of playing is called, and where it is reached from."""

from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.modes import BossMode, DailyMode, LevelMode, Mode
from tasksorter.rules.packs import Level
from tasksorter.ui import routes


def level_of(mode: LevelMode, catalogue: Catalogue) -> Level | None:
    """None when a replay's pack has since been removed or cut short."""
    levels = catalogue.packs[mode.pack].levels if mode.pack in catalogue.packs else ()
    return levels[mode.level - 1] if 1 <= mode.level <= len(levels) else None


def mode_heading(mode: Mode, catalogue: Catalogue) -> tuple[str, str]:
    """The kind and the name: "Level 2" and "At School"."""
    match mode:
        case LevelMode() if catalogue.is_own(mode.pack):
            pack = catalogue.packs.get(mode.pack)
            return "Your pack", pack.title if pack else mode.pack
        case LevelMode():
            level = level_of(mode, catalogue)
            return f"Level {mode.level}", level.title if level else mode.pack
        case DailyMode():
            return f"{mode.day.day} {mode.day:%B %Y}", "The Daily"
        case BossMode():
            return f"Boss {mode.boss}", catalogue.bosses[mode.boss - 1].name
        case _:
            return catalogue.main_pack.title, catalogue.rush.title


def route_back_from(mode: Mode, catalogue: Catalogue) -> routes.Route:
    match mode:
        case LevelMode() if catalogue.is_own(mode.pack):
            return routes.OwnPacks()
        case LevelMode():
            return routes.Map(mode.pack, mode.level)
        case DailyMode():
            return routes.Home()
        case BossMode():
            return routes.Bosses(mode.boss)
        case _:
            return routes.Map(level=len(catalogue.main_pack.levels) + 1)
