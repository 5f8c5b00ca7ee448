"""Marks a try from its moves, and sums a pupil's tries up. Neither speed nor pace counts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import chain

from tasksorter.protocol.classroom import Mark, Try, Work
from tasksorter.protocol.classroom_work import played_back
from tasksorter.rules.cards import Box
from tasksorter.rules.events import Event
from tasksorter.rules.relay.events import Activated, Rejected
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.orders import broken_links
from tasksorter.validation import Schema


@dataclass(frozen=True)
class Answer:
    """To a card, or for a Relay step. `chosen` is None for a step, or a card that timed out."""

    item: str
    right: bool
    chosen: Box | None = None


class Marked(Schema):
    """A try's first answer to each item. `broken` is the links that its first order broke."""

    number: int
    finished: bool
    answers: tuple[Answer, ...]
    broken: tuple[tuple[str, str], ...] = ()
    played_at: int
    received_at: int

    def continues(self, earlier: "Marked") -> bool:
        begun = self.answers[: len(earlier.answers)]
        return (self.number, begun) == (earlier.number, earlier.answers)


@dataclass(frozen=True)
class Result:
    """`first_answers` run through the first finished try, so quitting wipes no mistake.

    `late` goes by the pupil's clock, since work is played offline, and `arrived_late` by the
    server's. `missing_tries` were begun and never handed in.
    """

    first_answers: dict[str, Answer] = field(default_factory=dict)
    best_answers: dict[str, Answer] = field(default_factory=dict)
    broken: tuple[tuple[str, str], ...] = ()
    tries: int = 0
    missing_tries: int = 0
    done_at: int | None = None
    late: bool = False
    arrived_late: bool = False

    @property
    def first(self) -> Mark | None:
        return mark_of(self.first_answers.values())

    @property
    def best(self) -> Mark | None:
        return mark_of(self.best_answers.values())


def marked(work: Work, given: Try, now: int) -> Marked:
    game, events = played_back(work, given)
    broken: list[tuple[str, str]] = []
    if isinstance(game, Relay):
        finished, order = bool(game.activated), _first_order(events)
        broken = [link.pair for link in broken_links(order, game.links)] if order else []
        early = {after for _, after in broken}
        answers = [Answer(step, step not in early) for step in order]
    else:
        finished = game.finished
        answers = [Answer(each.hand.card.id, each.right, each.chosen) for each in game.judged]
    return Marked(
        number=given.number,
        finished=finished and bool(answers),
        answers=tuple(_firsts(answers).values()),
        broken=tuple(dict.fromkeys(broken)),
        played_at=min(max(given.played_at, work.set_at), now),
        received_at=now,
    )


def result_of(tries: Sequence[Marked], due: date | None) -> Result:
    """`tries` are in the order that they reached the server.

    A try can be held back, and a clock put back. So the first answers are worked out both by
    arrival and by when each try was played, and a miss in either counts.
    """
    finished = [each for each in tries if each.finished]
    as_played = _as_played(tries)
    firsts = [*_first_answers(tries), *_first_answers(as_played)]
    broken = (next((t.broken for t in order if t.answers), ()) for order in (tries, as_played))
    best = max(finished, key=lambda each: accuracy(mark_of(each.answers)), default=None)
    done_at = min((each.played_at for each in finished), default=None)
    numbers = {each.number for each in tries}
    return Result(
        first_answers=_firsts(sorted(firsts, key=lambda answer: answer.right)),
        best_answers=_firsts(best.answers if best else ()),
        broken=tuple(dict.fromkeys(chain(*broken))),
        tries=len(tries),
        missing_tries=max(numbers, default=0) - len(numbers),
        done_at=done_at,
        late=_is_after(done_at, due),
        arrived_late=_is_after(min((each.received_at for each in finished), default=None), due),
    )


def mark_of(answers: Iterable[Answer]) -> Mark | None:
    rights = [answer.right for answer in answers]
    return Mark(right=sum(rights), out_of=len(rights)) if rights else None


def accuracy(mark: Mark | None) -> float:
    return mark.right / mark.out_of if mark else 0


def _as_played(tries: Sequence[Marked]) -> list[Marked]:
    """By the pupil's clocks. One may be behind, so no try 2 is put before the earliest try 1."""
    earliest: dict[int, int] = {}
    for each in tries:
        earliest[each.number] = min(each.played_at, earliest.get(each.number, each.played_at))

    def order(each: Marked) -> tuple[int, int]:
        before = [at for number, at in earliest.items() if number < each.number]
        return max([each.played_at, *before]), each.number

    return sorted(tries, key=order)


def _first_answers(tries: Sequence[Marked]) -> Iterable[Answer]:
    last = next((place for place, each in enumerate(tries) if each.finished), len(tries))
    return _firsts(answer for each in tries[: last + 1] for answer in each.answers).values()


def _first_order(events: Iterable[Event]) -> tuple[str, ...]:
    return next((event.order for event in events if isinstance(event, Rejected | Activated)), ())


def _firsts(answers: Iterable[Answer]) -> dict[str, Answer]:
    firsts: dict[str, Answer] = {}
    for answer in answers:
        firsts.setdefault(answer.item, answer)
    return firsts


def _is_after(at: int | None, due: date | None) -> bool:
    """Work is due by the end of its day, where the server is."""
    return at is not None and due is not None and date.fromtimestamp(at / 1000) > due
