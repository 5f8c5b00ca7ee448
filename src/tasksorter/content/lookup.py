"""Finds content by the names and numbers that people give, or says what there is instead."""

from tasksorter.errors import GameError
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.packs import Level, Pack


def find_pack(catalogue: Catalogue, pack_id: str) -> Pack:
    if pack_id not in catalogue.packs:
        raise GameError(f"there is no pack {pack_id!r} (there is: {', '.join(catalogue.packs)})")
    return catalogue.packs[pack_id]


def find_level(catalogue: Catalogue, pack_id: str, number: int) -> Level:
    levels = find_pack(catalogue, pack_id).levels
    if not 1 <= number <= len(levels):
        raise GameError(f"{pack_id} has levels 1 to {len(levels)}, and no level {number}")
    return levels[number - 1]
