"""The replay file of a site. Its crews, and places in a lane, count from 1."""

from typing import Annotated, Literal

from pydantic import Field

from tasksorter.content.catalogue import load_catalogue
from tasksorter.errors import GameError
from tasksorter.protocol.documents import Json
from tasksorter.protocol.replay import REPLAY_FORMAT, check_count, fields_and_ruleset, read_moves
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.sites.defects import defects
from tasksorter.rules.sites.imported import with_phrases
from tasksorter.rules.sites.moves import (
    Answer,
    Assign,
    Clear,
    Mark,
    Shorten,
    SiteMove,
    Start,
    Unassign,
)
from tasksorter.rules.sites.recording import SiteRecording
from tasksorter.rules.sites.site import Site
from tasksorter.validation import Schema, validated

MOST_MOVES = 10_000

_MODE = "site"
_FIRST_RULES = 2  # version 1 has no sites
_BARE_MOVES: dict[str, SiteMove] = {"start": Start(), "clear": Clear(), "answer": Answer()}
_STEP_MOVES: dict[str, type[Unassign | Shorten | Mark]] = {
    "unassign": Unassign,
    "shorten": Shorten,
    "mark": Mark,
}


class _SiteFile(Schema):
    format: int
    mode: Literal["site"]
    rules: Annotated[int, Field(ge=_FIRST_RULES)]
    site: str
    moves: list[list[object]]
    definition: Site | None = None


def is_site_replay(data: object) -> bool:
    return isinstance(data, dict) and data.get("mode") == _MODE


def site_to_json(recording: SiteRecording) -> Json:
    return _SiteFile(
        format=REPLAY_FORMAT,
        mode="site",
        rules=recording.rules,
        site=recording.site.id,
        moves=[[at_ms, *_words(move)] for at_ms, move in recording.moves],
        definition=recording.site,
    ).model_dump(mode="json")


def site_from_json(data: object) -> SiteRecording:
    named = {"rules": _FIRST_RULES, **data} if isinstance(data, dict) else data
    fields, catalogue = fields_and_ruleset(named, load_catalogue())
    check_count(MOST_MOVES, "moves", fields.get("moves"))
    file = validated(_SiteFile, fields)
    return SiteRecording(
        _site(file, catalogue), read_moves(file.moves, _move, "a site's move"), file.rules
    )


def _site(file: _SiteFile, catalogue: Catalogue) -> Site:
    """What was recorded outranks its version's content, which may have been edited."""
    if file.definition:
        if defect := next(defects(file.definition), None):
            raise GameError(f"definition: {defect}")
        return with_phrases(file.definition)
    for site in catalogue.sites.values():
        if site.id == file.site:
            return site
    raise GameError(f"site: there is none called {file.site!r:.40}")


def _move(words: list[object]) -> SiteMove | None:
    match words:
        case [str(name)]:
            return _BARE_MOVES.get(name)
        case [str(name), str(step)] if name in _STEP_MOVES:
            return _STEP_MOVES[name](step)
        case ["assign", str(step), int(crew)]:
            return Assign(step, crew - 1)
        case ["assign", str(step), int(crew), int(place)]:
            return Assign(step, crew - 1, place - 1)
    return None


def _words(move: SiteMove) -> list[object]:
    name = type(move).__name__.lower()
    match move:
        case Assign(step, crew, index):
            return [name, step, crew + 1] if index is None else [name, step, crew + 1, index + 1]
        case Unassign(step) | Shorten(step) | Mark(step):
            return [name, step]
    return [name]
