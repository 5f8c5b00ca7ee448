"""The replay file of a sorting game."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import MISSING, replace
from functools import cache
from itertools import pairwise
from typing import Annotated, TypeVar

from pydantic import Field, create_model
from pydantic_core import to_jsonable_python

from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.lookup import find_level
from tasksorter.errors import GameError
from tasksorter.protocol.documents import Json, NewerFormatError, checked_format
from tasksorter.protocol.settings import Pace
from tasksorter.rules.cards import Card, HandOver, Move
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.gear import Loadout, Slot
from tasksorter.rules.modes import MODES, Material, Mode
from tasksorter.rules.packs import Terms, pool_hash
from tasksorter.rules.recording import Recording
from tasksorter.validation import Schema, validated

REPLAY_FORMAT = 1
_LATEST_MS = 10**10
MOST_MOVES = 50_000

T = TypeVar("T")
_Stamp = Annotated[int, Field(ge=0, le=_LATEST_MS)]


class _Versioned(Schema):
    rules: int = 1  # for ever, whichever version is current


class _ReplayFile(Schema):
    """The fields that every mode's replay has. A mode adds its own."""

    mode: str
    gear: Loadout | None = None
    pace: Pace = 100
    spoken: bool = False
    pool: str | None = None
    terms: Terms | None = None
    skills: tuple[str, ...] | None = Field(None, max_length=len(HandOver))
    moves: tuple[tuple[_Stamp, str], ...]
    cards: tuple[Card, ...] = ()


def replay_to_json(recording: Recording) -> Json:
    mode, material = recording.mode, recording.material
    fields = {
        "format": REPLAY_FORMAT,
        "mode": mode.id,
        **mode.to_replay(),
        "gear": mode.gear,
        "pace": recording.pace,
        **({"spoken": True} if recording.spoken else {}),
        "rules": (recording.catalogue or load_catalogue()).version,
        "pool": pool_hash(material.pool),
        "terms": material.terms,
        **({"skills": material.skills} if material.skills else {}),
        "moves": recording.moves,
        "cards": material.script,
    }
    return dict(to_jsonable_python(fields))


def replay_from_json(data: object, catalogue: Catalogue) -> Recording:
    """The recording carries the ruleset that the file names, with `catalogue`'s own packs."""
    fields, catalogue = fields_and_ruleset(data, catalogue)
    file = validated(_ReplayFile, fields)
    mode = _mode(file, fields, catalogue)
    material = _material(file, mode, catalogue)
    mode.check_replay(material, catalogue)
    moves = _in_time_order(_moves(file, mode))
    return Recording(mode, material, moves, file.pace, catalogue, file.spoken)


def fields_and_ruleset(data: object, current: Catalogue) -> tuple[Json, Catalogue]:
    """Of any kind of replay. Call it first, so that a newer version's is refused as such."""
    fields = checked_format(data, REPLAY_FORMAT)
    check_count(MOST_MOVES, "moves", fields.get("moves"))
    version = max(1, validated(_Versioned, fields).rules)
    if version == current.version:
        return fields, current
    if version > load_catalogue().version:
        raise NewerFormatError(f"is from a newer version of Task Sorter (rules {version})")
    named = load_catalogue(version)
    return fields, replace(named, packs={**current.packs, **named.packs})


def check_count(most: int, name: str, items: object) -> None:
    if isinstance(items, list | tuple) and len(items) > most:
        raise GameError(f"has more than the limit of {most:,} {name}")


def read_moves(
    entries: Iterable[list[object]], parse: Callable[[list[object]], T | None], what: str
) -> tuple[tuple[int, T], ...]:
    """Reads entries like `[2500, "place", "roof"]`. `what` names a move in a refusal."""
    moves = []
    for number, entry in enumerate(entries, 1):
        at_ms = entry[0] if entry else None
        if type(at_ms) is not int or not 0 <= at_ms <= _LATEST_MS:
            raise GameError(f"moves #{number} does not start with a time in whole milliseconds")
        move = parse(entry[1:])
        if move is None:
            raise GameError(f"moves #{number} is not {what} (found {entry[1:]!r:.40})")
        moves.append((at_ms, move))
    return _in_time_order(moves)


def _in_time_order(moves: Iterable[tuple[int, T]]) -> tuple[tuple[int, T], ...]:
    moves = tuple(moves)
    for number, ((earlier, _), (later, _)) in enumerate(pairwise(moves), 2):
        if later < earlier:
            raise GameError(f"moves #{number} goes back in time, from {earlier} to {later} ms")
    return moves


@cache
def _own_fields(kind: type[Mode]) -> type[Schema]:
    fields: Json = {
        name: (field.type, ... if field.default is MISSING else field.default)
        for name, field in kind.replay_fields().items()
    }
    return create_model(kind.id, __base__=Schema, **fields)


def _mode(file: _ReplayFile, fields: Json, catalogue: Catalogue) -> Mode:
    if (kind := MODES.get(file.mode)) is None:
        *others, last = map(repr, MODES)
        raise GameError(f"mode: should be {', '.join(others)} or {last} (found {file.mode!r:.40})")
    for slot in fields.get("gear") or ():
        if slot not in list(Slot):
            raise GameError(f"gear: {slot!r:.40} is not one of {', '.join(Slot)}")
    given = {name: value for name, value in fields.items() if value is not None}
    mode = kind.from_replay(dict(validated(_own_fields(kind), given)))
    for slot in Slot:
        worn = mode.gear.worn_in(slot)
        if worn is not None and (worn not in catalogue.items or catalogue.items[worn].slot != slot):
            raise GameError(f"gear: there is no {slot} called {worn!r}")
    return mode


def _moves(file: _ReplayFile, mode: Mode) -> Iterator[tuple[int, Move]]:
    for number, (at_ms, name) in enumerate(file.moves, 1):
        if name not in mode.moves:
            raise GameError(f"moves #{number}: there is no move called {name!r:.40}")
        yield at_ms, mode.moves[name]


def _material(file: _ReplayFile, mode: Mode, catalogue: Catalogue) -> Material:
    """What was recorded outranks its version's content, which may have been edited or removed."""
    if level := mode.pack_level:
        try:
            find_level(catalogue, level.pack, level.level)
        except GameError:
            if file.terms and file.cards:
                pool = tuple(dict.fromkeys(file.cards))
                return Material(file.terms, pool, file.cards, file.skills or ())
            raise
    current = mode.material(catalogue)
    if file.pool and not file.cards and file.pool != pool_hash(current.pool):
        raise GameError("was recorded with other cards than the pack has now, and lists none")
    material = replace(current, terms=file.terms or current.terms, script=file.cards)
    if file.terms or file.skills is not None:
        material = replace(material, skills=file.skills or ())
    return material
