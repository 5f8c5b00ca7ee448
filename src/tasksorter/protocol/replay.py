"""The replay file of a sorting game."""

import datetime
from dataclasses import replace
from itertools import pairwise
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from tasksorter.content.lookup import find_level
from tasksorter.errors import GameError
from tasksorter.protocol.documents import Json, NewerFormatError, checked_format
from tasksorter.rules import tuning
from tasksorter.rules.cards import MOVES, Card, HandOver, Move
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.gear import Loadout, Slot
from tasksorter.rules.modes import (
    BossMode,
    DailyMode,
    LevelMode,
    Material,
    Mode,
    RushMode,
    material_for,
)
from tasksorter.rules.packs import MAIN_PACK, Terms, pool_hash
from tasksorter.rules.recording import Recording
from tasksorter.validation import Schema, validated

REPLAY_FORMAT = 1
MOST_MOVES = 50_000

T = TypeVar("T")
_Stamp = Annotated[int, Field(ge=0, le=10**10)]
_MoveName = Literal[
    "top-left", "top-right", "bottom-left", "bottom-right", "crack",
    "teammate-1", "teammate-2", "teammate-3", "teammate-4",
]  # fmt: skip


class _ReplayFile(Schema):
    format: int
    mode: Literal["level", "daily", "boss", "rush"]
    pack: str | None = None
    level: int | None = None
    tutorial: bool | None = None
    date: datetime.date | None = None
    boss: int | None = None
    seed: int | None = None
    gear: Loadout | None = None
    pace: Literal[100, 75, 50] = 100
    rules: int = tuning.RULES_VERSION
    pool: str | None = None
    terms: Terms | None = None
    skills: tuple[str, ...] | None = Field(None, max_length=len(HandOver))
    moves: tuple[tuple[_Stamp, _MoveName], ...]
    cards: tuple[Card, ...] = ()


def replay_to_json(recording: Recording) -> Json:
    mode, material = recording.mode, recording.material
    fields: Json
    match mode:
        case LevelMode():
            fields = {"mode": "level", "pack": mode.pack, "level": mode.level, "seed": mode.seed}
            fields |= {"tutorial": True} if mode.tutorial else {}
        case DailyMode():
            fields = {"mode": "daily", "date": mode.day}
        case BossMode():
            fields = {"mode": "boss", "boss": mode.boss, "seed": mode.seed}
        case RushMode():
            fields = {"mode": "rush", "seed": mode.seed}
    fields |= {"skills": material.skills} if material.skills else {}
    fields |= {
        "format": REPLAY_FORMAT,
        "gear": mode.gear,
        "pace": recording.pace,
        "rules": tuning.RULES_VERSION,
        "pool": pool_hash(material.pool),
        "terms": material.terms,
        "moves": [(at_ms, str(move)) for at_ms, move in recording.moves],
        "cards": material.script,
    }
    return _ReplayFile(**fields).model_dump(mode="json", exclude_unset=True)


def replay_from_json(data: object, catalogue: Catalogue) -> Recording:
    fields = checked_format(data, REPLAY_FORMAT)
    if isinstance(fields.get("moves"), list) and len(fields["moves"]) > MOST_MOVES:
        raise GameError(f"has more than the limit of {MOST_MOVES:,} moves")
    # Asked first, since newer rules may bring moves and modes that would read as mistakes.
    if isinstance(rules := fields.get("rules"), int) and rules > tuning.RULES_VERSION:
        raise NewerFormatError(f"is from a newer version of Task Sorter (rules {rules})")
    file = validated(_ReplayFile, fields)
    for slot in fields.get("gear") or ():
        if slot not in list(Slot):
            raise GameError(f"gear: {slot!r:.40} is not one of {', '.join(Slot)}")
    mode = _mode(file, catalogue)
    return Recording(mode, _material(file, mode, catalogue), _moves(file), file.pace)


def _needed(value: T | None, name: str) -> T:
    if value is None:
        raise GameError(f"{name} is missing")
    return value


def _mode(file: _ReplayFile, catalogue: Catalogue) -> Mode:
    if file.mode == "daily":
        return DailyMode(_needed(file.date, "date"))
    if file.mode == "rush":
        return RushMode(_needed(file.seed, "seed"))
    seed, gear = _needed(file.seed, "seed"), file.gear or Loadout()
    for slot in Slot:
        worn = gear.worn_in(slot)
        if worn is not None and (worn not in catalogue.items or catalogue.items[worn].slot != slot):
            raise GameError(f"gear: there is no {slot} called {worn!r}")
    if file.mode == "level":
        level = _needed(file.level, "level")
        return LevelMode(level, seed, file.pack or MAIN_PACK, gear, bool(file.tutorial))
    boss = _needed(file.boss, "boss")
    if not 1 <= boss <= len(catalogue.bosses):
        raise GameError(f"there are bosses 1 to {len(catalogue.bosses)}, and no boss {boss}")
    return BossMode(boss, seed, gear)


def _material(file: _ReplayFile, mode: Mode, catalogue: Catalogue) -> Material:
    """What was recorded outranks today's content, which may have been edited or removed."""
    if isinstance(mode, LevelMode):
        try:
            find_level(catalogue, mode.pack, mode.level)
        except GameError:
            if file.terms and file.cards:
                pool = tuple(dict.fromkeys(file.cards))
                return Material(file.terms, pool, file.cards, file.skills or ())
            raise
    current = material_for(mode, catalogue)
    if file.pool and not file.cards and file.pool != pool_hash(current.pool):
        raise GameError("was recorded with other cards than the pack has now, and lists none")
    material = replace(current, terms=file.terms or current.terms, script=file.cards)
    if file.terms or file.skills is not None:
        material = replace(material, skills=file.skills or ())
    if isinstance(mode, BossMode) and material.terms.seconds is None:
        raise GameError("terms: a boss fight needs seconds")
    return material


def _moves(file: _ReplayFile) -> tuple[tuple[int, Move], ...]:
    for number, (earlier, later) in enumerate(pairwise(at_ms for at_ms, _ in file.moves), 2):
        if later < earlier:
            raise GameError(f"moves #{number} goes back in time, from {earlier} to {later} ms")
    return tuple((at_ms, MOVES[move]) for at_ms, move in file.moves)
