"""Players' own packs and jobs, as TOML that they can edit."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, replace
from hashlib import sha256
from typing import Annotated, Any

from pydantic import Field

from tasksorter.content.change_orders import ChangeFile, difference
from tasksorter.content.limits import too_many
from tasksorter.content.pack_check import check_pack
from tasksorter.content.syntax import parse_toml
from tasksorter.errors import FileError, GameError
from tasksorter.language import as_users, message, tr
from tasksorter.paths import SPRITES
from tasksorter.phrases import Phrase
from tasksorter.rules.cards import Box, Card, HandOver, Tier, Trap
from tasksorter.rules.packs import Level, LevelRef, Pack, Teammate, Terms
from tasksorter.rules.relay.jobs import Job, Link, LinkKind, Step
from tasksorter.rules.relay.orders import defects
from tasksorter.validation import StrictSchema, matching, validated

MOST_CARDS = 5000
MOST_STEPS = 2000
MOST_LINKS = 20_000
LONGEST_STEP = 255
SCHEDULE_BRIEF = message("Put the steps of your schedule in working order.")
SCHEDULE_WHY = message("The schedule puts {one} before {two}.")

_TIMED_SECONDS = 60
_MOST_UNTIMED_CARDS = 60
_PASS_PERCENT = 50
_LONGEST_ID = 40
_PACK_HELP = "# A Task Sorter pack. A card's box is now, later, give or drop.\n"
_JOB_HELP = "# A Relay job. Add a link wherever one step must come before another.\n"

_ID_FORM = message("should be up to 60 of a to z, 0 to 9 and -")
_Id = Annotated[str, matching(r"[a-z0-9][a-z0-9-]{0,59}", _ID_FORM)]


class _CardFile(StrictSchema):
    id: str = ""
    text: str
    box: Box
    why: str = ""
    tier: Tier = Tier.EASY
    place: str = ""
    family: str | None = None
    skill: str | None = None
    trap: Trap | None = None


class _PackFile(StrictSchema):
    id: _Id | None = None
    title: str | None = Field(default=None, min_length=1)
    place: str = ""
    levels: tuple[Level, ...] = Field(default=(), max_length=100)
    teammates: tuple[Teammate, ...] = Field(default=(), max_length=len(HandOver))
    opens_after: LevelRef | None = None  # a copy of a built-in pack has it, but is always open
    cards: tuple[_CardFile, ...] = ()


class _JobFile(StrictSchema):
    id: _Id | None = None
    title: str | None = Field(default=None, min_length=1)
    brief: str = ""
    picture: str = "house"
    steps: tuple[Step, ...]
    links: tuple[Link, ...] = ()
    change_order: ChangeFile | None = None


def id_for(name: str) -> str:
    """An id that is safe as a file name. A long or non-Latin name gets a hash added."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    words = "-".join(re.findall(r"[a-z0-9]+", letters.encode("ascii", "ignore").decode()))
    if words and len(words) <= _LONGEST_ID and all(c.isascii() for c in letters if c.isalnum()):
        return words
    code = sha256(letters.encode(errors="replace")).hexdigest()[:6]
    return f"{words[: _LONGEST_ID - 7].strip('-')}-{code}".lstrip("-")


def ids_for(names: Iterable[str]) -> Iterator[str]:
    """An id for each name, numbered where names repeat."""
    uses: dict[str, int] = {}
    for name in names:
        chosen = base = id_for(name)
        while chosen in uses:
            uses[base] += 1
            chosen = f"{base}-{uses[base]}"
        uses[chosen] = 1
        yield chosen


def usual_levels(cards: int, place: str = "") -> tuple[Level, ...]:
    untimed = Terms(cards=min(max(cards, 1), _MOST_UNTIMED_CARDS), pass_percent=_PASS_PERCENT)
    timed = Terms(seconds=_TIMED_SECONDS, pass_percent=_PASS_PERCENT)
    return (
        Level(Phrase("No Clock"), place, untimed, picture="map/disc-school", marker=(20, 70)),
        Level(Phrase("One Minute"), place, timed, picture="map/disc-phone", marker=(80, 30)),
    )


def pack_from_toml(text: str, name: str, most_cards: int = MOST_CARDS) -> Pack:
    """`name` stands in for a missing id or title."""
    file = validated(_PackFile, _parsed(text, {"box": (most_cards, "cards")}))
    cards = tuple(
        replace(Card(**dict(card)), id=card.id or made_id, place=card.place or file.place)
        for card, made_id in zip(file.cards, ids_for(c.text for c in file.cards), strict=True)
    )
    levels = tuple(
        replace(level, picture=_sprite_or("", level.picture, Level.picture))
        for level in file.levels
    )
    levels = levels or usual_levels(len(cards), file.place)
    return as_users(
        Pack(file.id or id_for(name), file.title or name, levels, cards, file.teammates)
    )


def pack_problems(pack: Pack) -> list[str]:
    if len(pack.cards) > MOST_CARDS:
        raise too_many("cards", MOST_CARDS)
    return [finding.text for finding in check_pack(pack) if not finding.advisory]


def pack_to_toml(pack: Pack) -> str:
    data: dict[str, Any] = {"id": pack.id, "title": pack.title}
    if pack.levels != usual_levels(len(pack.cards)):
        data["levels"] = [asdict(level) for level in pack.levels]
    if pack.teammates:
        data["teammates"] = [asdict(teammate) for teammate in pack.teammates]
    cards = [{k: v for k, v in asdict(card).items() if v} for card in pack.cards]
    return _PACK_HELP + _dumped(data | {"cards": cards})


def job_from_toml(text: str, name: str) -> Job:
    limits = {"title": (MOST_STEPS, "steps"), "before": (MOST_LINKS, "links")}
    data = _parsed(text, limits)
    if isinstance(jobs := data.get("jobs"), list):  # laid out like the game's own pools
        if len(jobs) != 1:
            refusal = message("holds {jobs} jobs, and an imported file holds one")
            raise FileError(tr(refusal, jobs=str(len(jobs))))
        data = jobs[0]
    file = validated(_JobFile, data)
    job_id, title = file.id or id_for(name), file.title or name
    change = file.change_order.applied_to(file.links) if file.change_order else None
    job = as_own_job(Job(job_id, title, file.steps, file.links, change, file.brief, file.picture))
    _check_job(job)
    return job


def as_own_job(job: Job) -> Job:
    """With texts that are never translated, and only pictures that the game has."""
    steps = tuple(
        replace(
            step,
            trade=_sprite_or("trades/", step.trade, Step.trade),
            picture=_sprite_or("steps/", step.picture, Step.picture),
            days=Step.days if step.days < 0 else step.days,
        )
        for step in job.steps
    )
    return as_users(
        replace(job, steps=steps, picture=_sprite_or("jobs/", job.picture, Job.picture))
    )


def job_to_toml(job: Job) -> str:
    data = vars(job) | {"steps": [*map(vars, job.steps)], "links": _written(job.links)}
    if change := job.change_order:
        remove, add = map(_written, difference(job.links, change.links))
        data["change_order"] = vars(change) | {"links": None, "remove": remove, "add": add}
    return _JOB_HELP + _dumped(data)


def _written(links: Iterable[Link]) -> list[dict[str, object]]:
    """Without the fields that are as usual."""
    return [
        vars(link)
        | {"why": link.why or None, "lag": link.lag or None}
        | {"kind": None if link.kind is LinkKind.FS else link.kind.value}
        for link in links
    ]


def job_fault(job: Job) -> GameError | None:
    try:
        _check_job(job)
    except GameError as error:
        return error
    return None


def _check_job(job: Job) -> None:
    if len(job.steps) > MOST_STEPS:
        raise too_many("steps", MOST_STEPS)
    if len(job.links) > MOST_LINKS:
        raise too_many("links", MOST_LINKS)
    if defect := next(defects(job), None):  # English until `tr` is called
        raise (GameError if defect.startswith("change order") else FileError)(tr(defect))
    for step in job.steps:
        if not 0 < len(step.title.strip()) <= LONGEST_STEP:
            refusal = message("step {id!r} needs a title of 1 to {most} characters")
            raise GameError(tr(refusal, id=step.id, most=LONGEST_STEP))
    for links in (job.links, job.final_links):
        if len({(link.pair, link.kind) for link in links}) < len(links):
            raise FileError(tr("links the same two steps twice"))


def _sprite_or(folder: str, name: str, otherwise: str) -> str:
    is_plain = re.fullmatch(r"[a-z0-9-]{1,40}(/[a-z0-9-]{1,40})?", name)
    return name if is_plain and (SPRITES / f"{folder}{name}.webp").is_file() else otherwise


def _parsed(text: str, limits: Mapping[str, tuple[int, str]]) -> dict[str, Any]:
    """Keys are counted first, because parsing a huge file is slow."""
    for key, (most, things) in limits.items():
        if len(re.findall(rf"{key} *=", text)) > most + 1:  # a job has a title of its own
            raise too_many(things, most)
    return parse_toml(text)


def _dumped(data: Mapping[str, Any]) -> str:
    import tomli_w  # only writers need it

    return tomli_w.dumps(_without_nulls(data))


def _without_nulls(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value] if isinstance(value, tuple | list) else value
