"""Finds out whether a user's file is a list, a pack or a schedule, and reads it.

Refusals here do not name the file. The caller puts its name in front.
"""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TypeAlias

from tasksorter.exchange.choices import Choices
from tasksorter.exchange.dates import DateOrder
from tasksorter.exchange.lists.formats import read_list
from tasksorter.exchange.lists.reading import FoundList
from tasksorter.exchange.packs import (
    FoundPack,
    heads_a_pack,
    is_pack_folder,
    read_cards,
    read_pack_folder,
)
from tasksorter.exchange.schedules.formats import read_schedule
from tasksorter.exchange.schedules.plan import FoundJob
from tasksorter.exchange.schedules.table import heads_a_schedule
from tasksorter.exchange.source import Shape, Source, open_source


class Kind(StrEnum):
    LIST = "list"
    PACK = "pack"
    SCHEDULE = "schedule"


Found: TypeAlias = FoundList | FoundPack | FoundJob

_ONLY_KINDS = {
    Shape.ICALENDAR: Kind.LIST,
    Shape.JSON: Kind.LIST,
    Shape.XML: Kind.SCHEDULE,
    Shape.XER: Kind.SCHEDULE,
    Shape.PACK_TOML: Kind.PACK,
    Shape.JOB_TOML: Kind.SCHEDULE,
}


def read_file(
    path: Path,
    hint: Kind | None = None,
    order: DateOrder | None = None,
    choices: Choices | None = None,
) -> Found:
    """In one call, for a caller that needs no `Source.reading`."""
    if is_pack_folder(path):
        return read_pack_folder(path)
    source = open_source(path, choices)
    return read_as(kind_of(source, hint), source, order)


def read_as(kind: Kind, source: Source, order: DateOrder | None = None) -> Found:
    found: Found
    match kind:
        case Kind.PACK:
            found = read_cards(source)
        case Kind.SCHEDULE:
            found = read_schedule(source)
        case Kind.LIST:
            found = read_list(source, order)
    return replace(found, notes=(*source.notes(), *found.notes))


def kind_of(source: Source, hint: Kind | None = None) -> Kind:
    """The content decides where it can. Where a table could be several kinds, the hint does."""
    if hint in (Kind.PACK, Kind.SCHEDULE):
        source.prefer_sheet(heads_a_pack if hint is Kind.PACK else heads_a_schedule)
    header = source.header
    if header is None:
        return _ONLY_KINDS.get(source.shape, Kind.LIST)
    # Planners such as Asana export dependencies beside their due dates, and are lists first.
    is_planner = header.named("duedate") is not None and not header.has("duration")
    if heads_a_schedule(header) and (hint or not is_planner):
        return Kind.LIST if hint is Kind.LIST else Kind.SCHEDULE
    if heads_a_pack(header):
        return Kind.LIST if hint is Kind.LIST else Kind.PACK
    return hint or Kind.LIST
