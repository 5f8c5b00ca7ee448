"""Who understood what, as plain data. Every tally is of first answers."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, select

from tasksorter.protocol.classroom import Work, WorkKind, WorkLabel
from tasksorter.protocol.classroom_work import Content, content_of
from tasksorter.rules.cards import Box, Trap
from tasksorter.rules.relay.parts import working_order
from tasksorter.server.classes.marking import Answer, Marked, Result, accuracy, result_of
from tasksorter.server.classes.roster import Pupil, pupils_of
from tasksorter.server.classes.rows import found
from tasksorter.server.classes.work import labels_of, work_of
from tasksorter.server.database import Database
from tasksorter.server.tables import classes, live_answers, tries


@dataclass(frozen=True)
class Item:
    """A card, or a Relay step, which has no `box`. The pile called None ran out of time."""

    id: str
    text: str
    box: Box | None
    why: str
    trap: Trap | None
    right: int
    answered: int
    piles: dict[Box | None, int]


@dataclass(frozen=True)
class Row:
    """One pupil's line of a report. `rank` is None until they have finished a try."""

    pupil: Pupil
    rank: int | None
    result: Result


@dataclass(frozen=True)
class TrapTally:
    trap: Trap
    right: int
    answered: int


@dataclass(frozen=True)
class BrokenLink:
    """Two steps' titles, and how many pupils put them the wrong way round."""

    before: str
    after: str
    why: str
    pupils: int


@dataclass(frozen=True)
class Report:
    """`missed`, `traps` and `links` have the worst first."""

    work: WorkLabel
    items: list[Item]
    rows: list[Row]
    missed: list[Item]
    traps: list[TrapTally]
    links: list[BrokenLink]

    @property
    def live_cards(self) -> int:
        """How many cards of a live round anyone sorted. It is 0 for set work."""
        return len(self.items) if self.work.kind is WorkKind.LIVE else 0


@dataclass(frozen=True)
class Overview:
    """`results` is by work id and pupil id, and has every pair. `live_cards` is by work id."""

    work: list[WorkLabel]
    pupils: list[Pupil]
    results: dict[tuple[str, str], Result]
    traps: list[TrapTally]
    live_cards: dict[str, int]


class Reports:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_work(self, class_id: str, work_id: str) -> Report:
        with self._database.reading() as connection:
            work = work_of(connection, class_id, work_id)
            return _report(connection, work, pupils_of(connection, class_id))

    def overview(self, class_id: str) -> Overview:
        with self._database.reading() as connection:
            found(connection, classes, id=class_id)
            labels, present = labels_of(connection, class_id), pupils_of(connection, class_id)
            works = (work_of(connection, class_id, label.id) for label in labels)
            reports = [_report(connection, work, present) for work in works]
        results = {(r.work.id, row.pupil.id): row.result for r in reports for row in r.rows}
        traps = _traps(item for report in reports for item in report.items)
        return Overview(labels, present, results, traps, {r.work.id: r.live_cards for r in reports})


def _report(connection: Connection, work: Work, present: list[Pupil]) -> Report:
    content, is_live = content_of(work), work.kind is WorkKind.LIVE
    given = _live_tries(connection, work, content) if is_live else _tries(connection, work)
    results = {pupil.id: result_of(given.get(pupil.id, []), work.due) for pupil in present}
    items = _items(content, results.values())
    if work.timed or work.kind in (WorkKind.TRAINING, WorkKind.LIVE):  # not every card is met
        met = {i for r in results.values() for i in (*r.first_answers, *r.best_answers)}
        items = [item for item in items if item.id in met]
    missed = [item for item in items if item.right < item.answered]
    missed.sort(key=lambda item: (item.right - item.answered, item.right))
    rows = _ranked(present, results, _number_right if is_live else _accuracies)
    return Report(work, items, rows, missed, _traps(items), _links(content, results.values()))


def _live_tries(connection: Connection, work: Work, content: Content) -> dict[str, list[Marked]]:
    """A live round is one try, at the cards that the pupil was there for."""
    answers: dict[str, list[Answer]] = {}
    given = live_answers.select().filter_by(work=work.id).order_by(live_answers.c.number)
    for row in connection.execute(given):
        card, chosen = content.cards[row.number - 1], Box(row.box)
        answers.setdefault(row.pupil, []).append(Answer(card.id, chosen is card.box, chosen))
    at = work.set_at
    return {
        pupil: [Marked(number=1, finished=True, answers=tuple(own), played_at=at, received_at=at)]
        for pupil, own in answers.items()
    }


def _tries(connection: Connection, work: Work) -> dict[str, list[Marked]]:
    given: dict[str, list[Marked]] = {}
    own = select(tries.c.pupil, tries.c.marked).filter_by(work=work.id).order_by(tries.c.arrival)
    for row in connection.execute(own):
        given.setdefault(row.pupil, []).append(Marked.model_validate_json(row.marked))
    return given


def _items(content: Content, results: Iterable[Result]) -> list[Item]:
    answers: dict[str, list[Answer]] = {}
    for result in results:
        for item, answer in result.first_answers.items():
            answers.setdefault(item, []).append(answer)

    def tallied(id_: str, text: str, box: Box | None, why: str, trap: Trap | None) -> Item:
        given = answers.get(id_, [])
        chosen = Counter(answer.chosen for answer in given)
        piles = {pile: chosen[pile] for pile in (*Box, None)} if box else {}
        return Item(id_, text, box, why, trap, sum(a.right for a in given), len(given), piles)

    if content.job:
        return [tallied(step.id, step.title, None, "", None) for step in working_order(content.job)]
    return [tallied(c.id, c.text, c.box, c.why, c.trap) for c in content.cards]


def _accuracies(result: Result) -> tuple[float, ...]:
    return accuracy(result.first), accuracy(result.best)


def _number_right(result: Result) -> tuple[float, ...]:
    """For a live round, where accuracy would reward skipping the hard cards."""
    return (result.first.right if result.first else 0,)


def _ranked(
    present: list[Pupil], results: Mapping[str, Result], by: Callable[[Result], tuple[float, ...]]
) -> list[Row]:
    """Equals share a rank, and keep the order of their names."""
    done = {pupil: by(result) for pupil, result in results.items() if result.done_at is not None}
    ranks = {pupil: 1 + sum(other > own for other in done.values()) for pupil, own in done.items()}
    rows = [Row(pupil, ranks.get(pupil.id), results[pupil.id]) for pupil in present]
    return sorted(rows, key=lambda row: row.rank or len(rows) + 1)


def _traps(items: Iterable[Item]) -> list[TrapTally]:
    right, answered = Counter[Trap](), Counter[Trap]()
    for item in items:
        if item.trap:
            right[item.trap] += item.right
            answered[item.trap] += item.answered
    tallies = [TrapTally(trap, right[trap], answered[trap]) for trap in Trap if answered[trap]]
    return sorted(tallies, key=lambda tally: tally.right / tally.answered)


def _links(content: Content, results: Iterable[Result]) -> list[BrokenLink]:
    if not (job := content.job):
        return []
    whys = {link.pair: link.why for link in job.final_links}
    broken = Counter(pair for result in results for pair in result.broken)
    return [
        BrokenLink(job.step(before).title, job.step(after).title, whys[before, after], count)
        for (before, after), count in broken.most_common()
    ]
