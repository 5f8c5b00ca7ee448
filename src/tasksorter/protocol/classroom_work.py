"""Turns set work into a game, and a game into a try. The game and the server both use it."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Annotated

from pydantic import Field
from pydantic_core import from_json

from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.own_jobs import as_own_job
from tasksorter.errors import GameError
from tasksorter.language import UsersText, as_users, tr
from tasksorter.protocol.classroom import Try, Work, WorkKind, WorkLabel
from tasksorter.protocol.classroom_codes import seat_of
from tasksorter.protocol.relay_replay import refuse_unplayable, relay_move, relay_words
from tasksorter.protocol.replay import read_moves
from tasksorter.rules.cards import MOVES, Card, Move
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.draws import Stream
from tasksorter.rules.drills import Training
from tasksorter.rules.events import Event
from tasksorter.rules.learner import Learner
from tasksorter.rules.modes import LevelMode, round_of, start_game
from tasksorter.rules.packs import Level, Pack, Terms
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.moves import RelayMove
from tasksorter.rules.relay.parts import part_spec
from tasksorter.rules.relay.spec import RelaySpec
from tasksorter.rules.round import Round
from tasksorter.rules.trainer import SESSION_CARDS, PackCard, Trainer
from tasksorter.validation import Schema, validated

_MOST_BYTES = 2**20  # once unsealed
_SEEDS = 2**31


class Content(Schema):
    """The copy that was made when the work was set. `pack` is where its cards came from."""

    pack: str = ""
    terms: Terms | None = None
    cards: Annotated[tuple[Card, ...], Field(max_length=1000)] = ()
    job: Job | None = None


def sealed(content: Content) -> str:
    """Compressed, so that the answers cannot be read in an editor. It is not encryption."""
    return b64encode(zlib.compress(content.model_dump_json().encode())).decode()


def content_of(work: Work) -> Content:
    """Raises GameError unless the work can be played."""
    if work.rules > load_catalogue().version:
        raise GameError(tr("This work needs a newer version of Task Sorter."))
    try:
        data = from_json(zlib.decompressobj().decompress(b64decode(work.sealed), _MOST_BYTES))
    except (ValueError, zlib.error):
        raise _damaged() from None
    content = validated(Content, data)
    if content.job:
        refuse_unplayable(content.job)
    if not _is_whole(content, work.kind):
        raise _damaged()
    return content if work.built_in else _untranslated(content)


def seed_for(work: WorkLabel, home_code: str, number: int) -> int:
    """Each pupil has their own deal for each try, so a friend's moves do not fit."""
    return Stream(0, f"work/{work.id}/{seat_of(home_code)}").below(_SEEDS, number)


def work_pack(work: Work) -> Pack:
    """The cards as a pack with one level. Like a player's own pack, it earns nothing."""
    content = content_of(work)
    assert content.terms
    title, place = work.title if work.built_in else UsersText(work.title), content.cards[0].place
    cards = tuple(replace(card, place=place) for card in content.cards)
    return Pack(f"work-{work.id}", title, (Level(title, place, content.terms),), cards)


def work_mode(work: Work, seed: int) -> tuple[LevelMode, Catalogue]:
    """Cards to sort, with no gear, and the ruleset that holds them."""
    pack, catalogue = work_pack(work), load_catalogue(work.rules)
    return LevelMode(1, seed, pack.id), replace(catalogue, packs={**catalogue.packs, pack.id: pack})


def work_training(work: Work, seed: int, today: date) -> Training:
    """It follows this session's answers alone, since the server never sees a pupil's history."""
    content = content_of(work)
    cards = [PackCard(content.pack, card) for card in content.cards]
    trainer = Trainer(cards, Learner(), today, seed, work.focus)
    return Training(trainer, load_catalogue(work.rules).tuning)


def work_relay(work: Work, seed: int) -> RelaySpec:
    job = content_of(work).job
    assert job
    return part_spec(job, 1, seed, load_catalogue(work.rules).tuning)


def with_moves(
    begun: Try, game: Round | Relay, moves: Sequence[tuple[int, Move | RelayMove]], now: int
) -> Try:
    """A try as far as its game has got. `moves` is the run's log, and `now` is in Unix ms."""
    if isinstance(game, Training):  # its log also has presses made while a card was hidden
        moves = [(each.at_ms, each.corner) for each in game.judged if each.corner]
    worded = tuple(
        (at_ms, *([str(move)] if isinstance(move, str) else relay_words(move)))
        for at_ms, move in moves
    )
    return begun.model_copy(update={"moves": worded, "until_ms": game.now_ms, "played_at": now})


def played_back(work: Work, given: Try) -> tuple[Round | Relay, list[Event]]:
    """The game as the try left it, and all that happened in it."""
    entries: list[list[object]] = [list(entry) for entry in given.moves]
    events: list[Event] = []
    game: Round | Relay
    if work.kind is WorkKind.RELAY:
        game = Relay(work_relay(work, given.seed), given.pace)
        for at_ms, step in read_moves(entries, relay_move, "a Relay move"):
            events += game.apply(at_ms, step)
    else:
        game = _round(work, given.seed)
        for at_ms, move in read_moves(entries, _sorting_move, "a move"):
            events += game.apply(at_ms, move)
    return game, events + game.advance(given.until_ms)


def _round(work: Work, seed: int) -> Round:
    if work.kind is WorkKind.TRAINING:
        return work_training(work, seed, date.fromtimestamp(work.set_at / 1000))
    return round_of(start_game(*work_mode(work, seed)))


def _sorting_move(words: list[object]) -> Move | None:
    return MOVES.get(str(words[0])) if len(words) == 1 else None


def _is_whole(content: Content, kind: WorkKind) -> bool:
    if kind is WorkKind.RELAY:
        return content.job is not None
    if kind is WorkKind.TRAINING:
        return len(content.cards) >= SESSION_CARDS
    trays = content.terms.trays if content.terms else ()
    return bool(content.cards) and all(card.box in trays for card in content.cards)


def _untranslated(content: Content) -> Content:
    job = content.job and as_own_job(content.job)
    return content.model_copy(update={"cards": as_users(content.cards), "job": job})


def _damaged() -> GameError:
    return GameError(tr("This work is damaged. Ask your teacher for it again."))
