"""What each way of playing is called, and where it is reached from."""

from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.modes import BossMode, DailyMode, LevelMode, Mode
from tasksorter.ui import routes


def mode_heading(mode: Mode, catalogue: Catalogue) -> tuple[str, str]:
    """The kind and the name: "Level 2" and "At School"."""
    match mode:
        case LevelMode():
            pack = catalogue.packs.get(mode.pack)
            known = pack is not None and 1 <= mode.level <= len(pack.levels)
            return f"Level {mode.level}", pack.levels[
                mode.level - 1
            ].title if pack and known else mode.pack
        case DailyMode():
            return f"{mode.day.day} {mode.day:%B %Y}", "The Daily"
        case BossMode():
            return f"Boss {mode.boss}", catalogue.bosses[mode.boss - 1].name


def route_back_from(mode: Mode) -> routes.Route:
    match mode:
        case LevelMode():
            return routes.Map(mode.pack, mode.level)
        case DailyMode():
            return routes.Home()
        case BossMode():
            return routes.Bosses(mode.boss)
