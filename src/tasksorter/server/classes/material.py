"""What a teacher can set or show. Each function makes a copy, which later edits do not reach."""

import secrets
from dataclasses import dataclass, replace

from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.lookup import find_level
from tasksorter.content.own_jobs import job_fault
from tasksorter.content.own_packs import usual_levels
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.protocol.classroom import WorkKind
from tasksorter.protocol.classroom_work import Content
from tasksorter.rules.cards import Card, Trap
from tasksorter.rules.deck import Deck
from tasksorter.rules.packs import Pack, Terms
from tasksorter.rules.relay.jobs import Job
from tasksorter.rules.relay.parts import job_part, part_count
from tasksorter.rules.spec import RoundSpec

MOST_CARDS = 60  # of a teacher's pack, in one piece of work or live round
_UNTIMED_CARDS = 20  # of a level that has a clock of its own
_LIVE_CARDS = 10  # of a built-in pack


@dataclass(frozen=True)
class Material:
    """The cards or job of a piece of work or a live round, before it is given to a class."""

    kind: WorkKind
    title: str
    built_in: bool
    content: Content
    timed: bool = False
    focus: Trap | None = None


def from_level(pack_id: str, level: int, timed: bool) -> Material:
    """Timed, it is the level with its twists. Untimed, the whole class gets the same cards."""
    catalogue = load_catalogue()
    chosen = find_level(catalogue, pack_id, level)
    cards, terms = catalogue.packs[pack_id].pool(chosen), chosen.terms
    if not timed:
        cards = _drawn(cards, terms.cards or _UNTIMED_CARDS)
        terms = Terms(cards=len(cards), pass_percent=terms.pass_percent, trays=terms.trays)
    elif terms.seconds is None:
        terms = replace(terms, cards=None, seconds=_usual_terms(cards, timed).seconds)
    content = Content(pack=pack_id, terms=terms, cards=cards)
    return Material(WorkKind.CARDS, chosen.title, True, content, timed)


def from_pack(pack: Pack, timed: bool) -> Material:
    cards = _drawn(_cards_of(pack), MOST_CARDS)
    content = Content(pack=pack.id, terms=_usual_terms(cards, timed), cards=cards)
    return Material(WorkKind.CARDS, pack.title, _is_built_in(pack), content, timed)


def from_training(focus: Trap | None = None) -> Material:
    pack = load_catalogue().main_pack
    content = Content(pack=pack.id, cards=pack.cards)
    return Material(WorkKind.TRAINING, message("Training"), True, content, focus=focus)


def from_job(job: Job, part: int = 1) -> Material:
    """A job with more steps than the board holds is set a part at a time."""
    if fault := job_fault(job):
        raise fault
    if not 1 <= part <= part_count(job):
        raise GameError(tr("That job has no part {part}.", part=part))
    built_in = any(job in pool for pool in load_catalogue().relay_jobs.values())
    job = job_part(job, part)
    return Material(WorkKind.RELAY, job.title, built_in, Content(job=job))


def for_live(pack: Pack, level: int | None = None, cards: int | None = None) -> Material:
    """The teacher's own cards come in the order written. Built-in ones are drawn afresh."""
    title, pool, built_in = pack.title, _cards_of(pack), _is_built_in(pack)
    most = min(max(1, cards or (_LIVE_CARDS if built_in else MOST_CARDS)), MOST_CARDS)
    if built_in and level is not None:
        chosen = find_level(load_catalogue(), pack.id, level)
        title, pool = chosen.title, pack.pool(chosen)
    shown = _drawn(pool, most) if built_in else pool[:most]
    content = Content(pack=pack.id, terms=_usual_terms(shown, False), cards=shown)
    return Material(WorkKind.LIVE, title, built_in, content)


def _cards_of(pack: Pack) -> tuple[Card, ...]:
    if not pack.cards:
        raise GameError(tr("That pack has no cards yet."))
    if len({card.id for card in pack.cards}) < len(pack.cards):
        raise GameError(tr("Two cards of that pack have the same id."))
    return pack.cards


def _drawn(pool: tuple[Card, ...], most: int) -> tuple[Card, ...]:
    if len(pool) <= most:
        return pool
    return tuple(map(Deck(RoundSpec(pool, secrets.randbits(31))).card, range(most)))


def _usual_terms(cards: tuple[Card, ...], timed: bool) -> Terms:
    no_clock, one_minute = usual_levels(len(cards))
    return (one_minute if timed else no_clock).terms


def _is_built_in(pack: Pack) -> bool:
    return load_catalogue().packs.get(pack.id) == pack
