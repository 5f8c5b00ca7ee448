"""The stops on one pack's map: its levels, and Rush after the main pack's."""

from dataclasses import dataclass

from tasksorter.app.core import Core
from tasksorter.rules.modes import Mode
from tasksorter.rules.packs import MAIN_PACK, Level, Pack
from tasksorter.rules.profile import LevelRecord


@dataclass(frozen=True)
class MapLevel:
    """`number` is on its disc, and is empty for Rush. `needs` is the level that opens it."""

    key: str
    number: str
    level: Level
    mode: Mode
    record: LevelRecord | None
    is_open: bool
    needs: int


def stops_of(pack: Pack, core: Core) -> list[MapLevel]:
    profile, catalogue = core.profile, core.catalogue
    stops = []
    for number, level in enumerate(pack.levels, 1):
        mode, record = core.level_mode(number, pack.id), profile.record(number, pack.id)
        key = f"level/{number}"
        stops.append(
            MapLevel(key, str(number), level, mode, record, core.is_open(mode), number - 1)
        )
    if pack.id == MAIN_PACK:
        rush, level = core.rush_mode(), catalogue.rush
        needs = catalogue.rush_opens_after_level
        stops.append(MapLevel("rush", "", level, rush, profile.rush, core.is_open(rush), needs))
    return stops
