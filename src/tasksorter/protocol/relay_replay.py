"""The replay file of a Relay run. Its slots count from 1, as the board's do."""

from itertools import product
from typing import Annotated, Literal

from pydantic import Field

from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.files import blaming
from tasksorter.content.relay import find_relay_level, level_spec
from tasksorter.errors import GameError
from tasksorter.protocol.documents import Json
from tasksorter.protocol.replay import REPLAY_FORMAT, check_count, fields_and_ruleset, read_moves
from tasksorter.protocol.settings import Pace
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.relay.jobs import Job, LinkKind
from tasksorter.rules.relay.moves import Activate, Proceed, Put, RelayMove, Reset, Return, Swap
from tasksorter.rules.relay.orders import defects
from tasksorter.rules.relay.recording import RelayRecording
from tasksorter.rules.relay.spec import RelaySpec
from tasksorter.rules.tuning import MOST_SLOTS
from tasksorter.validation import Schema, validated

MOST_JOBS = 1000
MOST_LINKS = MOST_SLOTS**2  # of each kind

_MODE = "relay"
_BARE_MOVES: dict[str, RelayMove] = {"proceed": Proceed(), "reset": Reset(), "activate": Activate()}
_BARE_NAMES = {move: name for name, move in _BARE_MOVES.items()}


class _RelayFile(Schema):
    format: int
    mode: Literal["relay"]
    level: int | None = None
    seed: int
    pace: Pace = 100
    rules: int = 1
    pool: str | None = None
    par_seconds: Annotated[int, Field(ge=1)] | None = None
    moves: list[list[object]]
    jobs: tuple[Job, ...] = ()


def is_relay_replay(data: object) -> bool:
    return isinstance(data, dict) and data.get("mode") == _MODE


def relay_to_json(recording: RelayRecording) -> Json:
    spec = recording.spec
    fields: Json = {
        "format": REPLAY_FORMAT,
        "mode": _MODE,
        "level": spec.level,
        "seed": spec.seed,
        "pace": recording.pace,
        "rules": spec.tuning.rules_version,
        "pool": spec.pool_hash,
        "par_seconds": spec.par_seconds,
        "moves": [[at_ms, *relay_words(move)] for at_ms, move in recording.moves],
        "jobs": spec.jobs,
    }
    return _RelayFile(**fields).model_dump(mode="json")


def relay_from_json(data: object) -> RelayRecording:
    fields, catalogue = fields_and_ruleset(data, load_catalogue())
    check_count(MOST_JOBS, "jobs", fields.get("jobs"))
    file = validated(_RelayFile, fields)
    return RelayRecording(
        _spec(file, catalogue), read_moves(file.moves, relay_move, "a Relay move"), file.pace
    )


def _spec(file: _RelayFile, catalogue: Catalogue) -> RelaySpec:
    """What was recorded outranks its version's content, which may have been edited."""
    for number, job in enumerate(file.jobs, 1):
        with blaming(f"jobs #{number}"):
            refuse_unplayable(job)
    if file.level is None:
        if not (file.jobs and file.par_seconds):
            raise GameError("level is missing (a run of no level needs jobs and par_seconds)")
        return RelaySpec(file.jobs, file.par_seconds, file.seed, tuning=catalogue.tuning)
    level = find_relay_level(file.level, catalogue)
    jobs, pool_hash = file.jobs, file.pool
    if not jobs:
        drawn = level_spec(level.number, file.seed, catalogue)
        if file.pool and file.pool != drawn.pool_hash:
            raise GameError("was recorded with other jobs than the level has now, and lists none")
        jobs, pool_hash = drawn.jobs, drawn.pool_hash
    par_seconds = file.par_seconds or level.par_seconds
    return RelaySpec(jobs, par_seconds, file.seed, file.level, pool_hash, catalogue.tuning)


def refuse_unplayable(job: Job) -> None:
    check_count(MOST_SLOTS, "steps", job.steps)
    for links, kind in product((job.links, job.final_links), LinkKind):
        check_count(MOST_LINKS, "links", [link for link in links if link.kind is kind])
    if defect := next(defects(job), None):
        raise GameError(defect)


def relay_move(words: list[object]) -> RelayMove | None:
    match words:
        case [str(name)]:
            return _BARE_MOVES.get(name)
        case ["place", str(step)]:
            return Put(step)
        case ["place", str(step), int(slot)]:
            return Put(step, slot - 1)
        case ["swap", int(one), int(other)]:
            return Swap(one - 1, other - 1)
        case ["return", str(step)]:
            return Return(step)
    return None


def relay_words(move: RelayMove) -> list[object]:
    match move:
        case Put(step, slot):
            return ["place", step] if slot is None else ["place", step, slot + 1]
        case Swap(one, other):
            return ["swap", one + 1, other + 1]
        case Return(step):
            return ["return", step]
    return [_BARE_NAMES[move]]
