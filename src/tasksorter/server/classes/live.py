"""A live round. The teacher steps it, and what the room may see is stored ready for each poll."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from tasksorter.protocol.classroom import Live, LiveAnswer, LiveCard, LivePhase, LiveRound, Work
from tasksorter.protocol.classroom_work import content_of
from tasksorter.rules.cards import Box
from tasksorter.server.classes.marking import Answer, mark_of
from tasksorter.server.classes.material import Material
from tasksorter.server.classes.roster import Pupil
from tasksorter.server.classes.rows import changing, found
from tasksorter.server.classes.work import add_work, work_of
from tasksorter.server.database import Database
from tasksorter.server.passwords import secret_hash
from tasksorter.server.policy import Policy
from tasksorter.server.refusals import RefusedError, signed_out
from tasksorter.server.tables import classes, live_answers, live_rounds, pupil_tokens, pupils

_CARD_PHASES = (LivePhase.SORTING, LivePhase.PILES, LivePhase.REASON)
_OWN_ANSWER = (
    (live_answers.c.work == live_rounds.c.work)
    & (live_answers.c.number == live_rounds.c.number)
    & (live_answers.c.pupil == pupils.c.id)
)
# Every pupil asks this once a second, so it is one query, and is built once.
_LOOK = (
    select(pupils.c.id, pupils.c.last_round, live_rounds, live_answers.c.box)
    .select_from(pupil_tokens.join(pupils))
    .outerjoin(live_rounds, live_rounds.c.class_id == pupils.c.class_id)
    .outerjoin(live_answers, _OWN_ANSWER)
    .where(pupil_tokens.c.hash == bindparam("hash"))
)
_SEAT = (
    select(pupils.c.id, pupils.c.last_round, live_rounds, live_answers.c.box)
    .select_from(pupils)
    .join(live_rounds, live_rounds.c.class_id == pupils.c.class_id)
    .outerjoin(live_answers, _OWN_ANSWER)
    .where(pupils.c.id == bindparam("pupil"))
)


@dataclass(frozen=True)
class Room:
    """For the projector. `here` have joined the round, and `answered` have sorted this card."""

    round: LiveRound
    here: int
    answered: int


class LiveRounds:
    def __init__(self, database: Database, policy: Policy) -> None:
        self._database = database
        self._policy = policy

    def open(self, class_id: str, material: Material) -> Room:
        """It takes the place of the class's last round, whose answers are kept."""
        with changing(self._database, class_id) as connection:
            work = add_work(connection, class_id, material, self._policy.now())
            connection.execute(delete(live_rounds).filter_by(class_id=class_id))
            row = self._stored(_at_step(connection, work, 0))
            connection.execute(insert(live_rounds).values(class_id=class_id, work=work.id, **row))
            return self._room(connection, class_id)

    def room(self, class_id: str) -> Room | None:
        with self._database.reading() as connection:
            found(connection, classes, id=class_id)
            if not connection.scalar(select(live_rounds.c.work).filter_by(class_id=class_id)):
                return None
            return self._room(connection, class_id)

    def step(self, class_id: str, seen: int) -> Room:
        """Moves on from step `seen`. If it already has, nothing changes."""
        return self._move(class_id, seen)

    def end(self, class_id: str) -> Room:
        return self._move(class_id, None)

    def open_id(self, class_id: str) -> str | None:
        row = self._database.first(live_rounds.select().filter_by(class_id=class_id))
        return row.work if row and self._shown(row).phase is not LivePhase.ENDED else None

    def look(self, token: str) -> Live:
        """What the token's pupil sees. It joins them to an open round."""
        with self._database.reading() as connection:
            if not (row := connection.execute(_LOOK, {"hash": secret_hash(token)}).first()):
                raise signed_out()
            live = self._live(connection, row)
        if live.round and live.round.phase is not LivePhase.ENDED and row.last_round != row.work:
            self._database.write(update(pupils).filter_by(id=row.id).values(last_round=row.work))
        return live

    def answer(self, pupil: Pupil, given: LiveAnswer) -> Live:
        """The first answer stands. Sending one again is harmless, even once its card has closed."""
        key = {"work": given.round, "number": given.number, "pupil": pupil.id}
        with self._database.writing(lock=pupil.class_id) as connection:
            if row := connection.execute(_SEAT, {"pupil": pupil.id}).first():
                live = self._live(connection, row)
                is_open = live.round and live.round.phase is LivePhase.SORTING
                if is_open and (row.work, row.number, row.box) == (given.round, given.number, None):
                    connection.execute(insert(live_answers), {**key, "box": given.box.value})
                    return Live(round=live.round, chosen=given.box)
                if connection.scalar(select(live_answers.c.box).filter_by(**key)):
                    return live
        raise RefusedError("conflict", "That card is closed.")

    def _move(self, class_id: str, seen: int | None) -> Room:
        with changing(self._database, class_id) as connection:
            shown = self._shown(found(connection, live_rounds, class_id=class_id))
            if shown.phase is not LivePhase.ENDED and seen in (None, shown.step):
                work = work_of(connection, class_id, shown.id)
                after = _ended(shown) if seen is None else _at_step(connection, work, seen + 1)
                moving = update(live_rounds).filter_by(class_id=class_id)
                connection.execute(moving.values(self._stored(after)))
            return self._room(connection, class_id)

    def _stored(self, shown: LiveRound) -> dict[str, object]:
        now = self._policy.now()
        return {"number": shown.number, "shown": shown.model_dump_json(), "stepped_at": now}

    def _shown(self, row: Row[Any]) -> LiveRound:
        shown = LiveRound.model_validate_json(row.shown)
        left = self._policy.now() - row.stepped_at > self._policy.live_idle_ms
        return _ended(shown) if left else shown

    def _room(self, connection: Connection, class_id: str) -> Room:
        shown = self._shown(found(connection, live_rounds, class_id=class_id))
        answered = select(live_answers.c.pupil).filter_by(work=shown.id, number=shown.number)
        joined = select(pupils.c.id).filter_by(class_id=class_id, last_round=shown.id)
        sorters = set(connection.scalars(answered))
        return Room(shown, len(sorters.union(connection.scalars(joined))), len(sorters))

    def _live(self, connection: Connection, row: Row[Any]) -> Live:
        if row.work is None:
            return Live()
        shown = self._shown(row)
        if shown.phase is not LivePhase.ENDED:
            return Live(round=shown, chosen=row.box)
        own = answers_to(connection, work_of(connection, row.class_id, row.work), pupil=row.id)
        return Live(round=shown, mark=mark_of(own.get(row.id, ())))


def answers_to(connection: Connection, work: Work, **only: str) -> dict[str, list[Answer]]:
    """A live round's answers, by pupil."""
    cards, answers = content_of(work).cards, dict[str, list[Answer]]()
    given = live_answers.select().filter_by(work=work.id, **only).order_by(live_answers.c.number)
    for row in connection.execute(given):
        card, chosen = cards[row.number - 1], Box(row.box)
        answers.setdefault(row.pupil, []).append(Answer(card.id, chosen is card.box, chosen))
    return answers


def _at_step(connection: Connection, work: Work, step: int) -> LiveRound:
    """Step 0 waits for the room. Each card then takes three."""
    content = content_of(work)
    shown = LiveRound(
        id=work.id,
        title=work.title,
        built_in=work.built_in,
        step=step,
        phase=LivePhase.WAITING,
        number=0,
        cards=len(content.cards),
    )
    if not step:
        return shown
    index, turn = divmod(step - 1, len(_CARD_PHASES))
    if index == len(content.cards):
        return _ended(shown)
    card, phase, piles = content.cards[index], _CARD_PHASES[turn], None
    face: dict[str, Any] = {"text": card.text, "place": card.place}
    if work.built_in:
        face |= {"pack": content.pack, "id": card.id}
    if phase is LivePhase.REASON:
        face |= {"box": card.box, "why": card.why, "trap": card.trap, "family": card.family}
    if phase is not LivePhase.SORTING:
        own = select(live_answers.c.box).filter_by(work=work.id, number=index + 1)
        boxes = connection.scalars(own).all()
        piles = {box: boxes.count(box) for box in Box}
    changes = {"phase": phase, "number": index + 1, "card": LiveCard(**face), "piles": piles}
    return shown.model_copy(update=changes)


def _ended(shown: LiveRound) -> LiveRound:
    last = len(_CARD_PHASES) * shown.cards + 1
    changes = {"step": last, "phase": LivePhase.ENDED, "number": 0, "card": None, "piles": None}
    return shown.model_copy(update=changes)
