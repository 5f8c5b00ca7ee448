"""Finds content by the names and numbers that people give, or says what there is instead."""

from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.packs import Level, Pack


def find_pack(catalogue: Catalogue, pack_id: str) -> Pack:
    if pack_id not in catalogue.packs:
        known = ", ".join(catalogue.packs)
        raise GameError(tr("there is no pack {id!r} (there is: {known})", id=pack_id, known=known))
    return catalogue.packs[pack_id]


def find_level(catalogue: Catalogue, pack_id: str, number: int) -> Level:
    levels = find_pack(catalogue, pack_id).levels
    if not 1 <= number <= len(levels):
        refusal = message("{pack} has levels 1 to {last}, and no level {number}")
        raise GameError(tr(refusal, pack=pack_id, last=len(levels), number=str(number)))
    return levels[number - 1]
