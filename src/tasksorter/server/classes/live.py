"""A live round. The teacher steps it, and what the room may see is stored ready for each poll."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from tasksorter.protocol.classroom import (
    Live,
    LiveAnswer,
    LiveCard,
    LivePhase,
    LiveRound,
    Mark,
    Work,
)
from tasksorter.protocol.classroom_work import content_of
from tasksorter.rules.cards import Box
from tasksorter.server.batches import Batches
from tasksorter.server.classes.material import Material
from tasksorter.server.classes.rows import LOCK, changing, found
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
_SEATS = (
    select(pupil_tokens.c.hash, pupils.c.id, pupils.c.last_round, live_rounds, live_answers.c.box)
    .select_from(pupil_tokens.join(pupils))
    .outerjoin(live_rounds, live_rounds.c.class_id == pupils.c.class_id)
    .outerjoin(live_answers, _OWN_ANSWER)
    .where(pupil_tokens.c.hash.in_(bindparam("hashes", expanding=True)))
)
_GIVEN = select(live_answers.c.number, live_answers.c.box).filter_by(
    work=bindparam("round"), pupil=bindparam("pupil")
)
_JOIN = update(pupils).filter_by(id=bindparam("pupil")).values(last_round=bindparam("round"))


@dataclass(frozen=True)
class Room:
    """For the projector. `here` have joined the round, and `answered` have sorted this card."""

    round: LiveRound
    here: int
    answered: int


class LiveRounds:
    """`polls` takes a pupil's token, and `answers` takes a token and an answer."""

    def __init__(self, database: Database, policy: Policy) -> None:
        self._database = database
        self._policy = policy
        self.polls = Batches[str, Live](self._poll)
        self.answers = Batches[tuple[str, LiveAnswer], Live](self._answer)

    def open(self, class_id: str, material: Material) -> Room:
        """It takes the place of the class's last round, whose answers are kept."""
        with changing(self._database, class_id) as connection:
            work = add_work(connection, class_id, material, self._policy.now())
            connection.execute(delete(live_rounds).filter_by(class_id=class_id))
            trays = " ".join(card.box for card in material.content.cards)
            row = self._stored(_at_stage(connection, work, 0, step=0)) | {"trays": trays}
            connection.execute(insert(live_rounds).values(class_id=class_id, work=work.id, **row))
            return self._room(connection, class_id)

    def room(self, class_id: str) -> Room | None:
        with self._database.reading() as connection:
            found(connection, classes, id=class_id)
            if not connection.scalar(select(live_rounds.c.work).filter_by(class_id=class_id)):
                return None
            return self._room(connection, class_id)

    def step(self, class_id: str, seen: int, *, back: bool = False) -> Room:
        """Moves on, or back, from step `seen`. If it has already moved, nothing changes."""
        return self._move(class_id, seen, -1 if back else 1)

    def end(self, class_id: str) -> Room:
        return self._move(class_id, None)

    def open_id(self, class_id: str) -> str | None:
        row = self._database.first(live_rounds.select().filter_by(class_id=class_id))
        return row.work if row and self._shown(row).phase is not LivePhase.ENDED else None

    def _poll(self, tokens: Sequence[str]) -> list[Live | RefusedError]:
        """Polling an open round joins it."""
        with self._database.reading() as connection:
            seats = _seats(connection, tokens)
            seen = [self._live(connection, seat) if seat else signed_out() for seat in seats]
        joining = [
            {"pupil": seat.id, "round": seat.work}
            for seat in seats
            if seat and seat.work not in (None, seat.last_round)
            if self._shown(seat).phase is not LivePhase.ENDED
        ]
        if joining:
            with self._database.writing(lock=LOCK) as connection:
                connection.execute(_JOIN, joining)
        return seen

    def _answer(self, sent: Sequence[tuple[str, LiveAnswer]]) -> list[Live | RefusedError]:
        """The first answer stands. Sending one again is harmless, even once its card has closed."""
        seen: list[Live | RefusedError] = []
        new: dict[str, dict[str, Any]] = {}  # by pupil
        with self._database.writing(lock=LOCK) as connection:
            seats = _seats(connection, [token for token, _ in sent])
            for seat, (_, given) in zip(seats, sent, strict=True):
                if seat is None:
                    seen.append(signed_out())
                    continue
                live = self._live(connection, seat)
                key = {"work": given.round, "number": given.number, "pupil": seat.id}
                if _is_waiting_for(given, live):
                    row = new.setdefault(seat.id, {**key, "box": given.box.value})
                    seen.append(Live(round=live.round, chosen=row["box"]))
                elif connection.scalar(select(live_answers.c.box).filter_by(**key)):
                    seen.append(live)
                else:
                    seen.append(RefusedError("conflict", "That card is closed."))
            if new:
                connection.execute(insert(live_answers), list(new.values()))
        return seen

    def _move(self, class_id: str, seen: int | None, by: int = 0) -> Room:
        with changing(self._database, class_id) as connection:
            shown = self._shown(found(connection, live_rounds, class_id=class_id))
            if shown.phase is not LivePhase.ENDED and seen in (None, shown.step):
                work = work_of(connection, class_id, shown.id)
                after = _moved(connection, work, shown, by) if by else _ended(shown)
                moving = update(live_rounds).filter_by(class_id=class_id)
                connection.execute(moving.values(self._stored(after)))
            return self._room(connection, class_id)

    def _stored(self, shown: LiveRound) -> dict[str, object]:
        now = self._policy.now()
        return {"number": shown.number, "shown": shown.model_dump_json(), "stepped_at": now}

    def _shown(self, row: Row[Any]) -> LiveRound:
        """The stored round, or its end if the teacher has left it for too long."""
        shown = LiveRound.model_validate_json(row.shown)
        left = self._policy.now() - row.stepped_at > self._policy.live_idle_ms
        return _ended(shown) if left and shown.phase is not LivePhase.ENDED else shown

    def _room(self, connection: Connection, class_id: str) -> Room:
        shown = self._shown(found(connection, live_rounds, class_id=class_id))
        answered = select(live_answers.c.pupil).filter_by(work=shown.id, number=shown.number)
        joined = select(pupils.c.id).filter_by(class_id=class_id, last_round=shown.id)
        sorters = set(connection.scalars(answered))
        return Room(shown, len(sorters.union(connection.scalars(joined))), len(sorters))

    def _live(self, connection: Connection, row: Row[Any]) -> Live:
        """What the pupil of a row from `_seats` sees."""
        if row.work is None:
            return Live()
        shown = self._shown(row)
        if shown.phase is not LivePhase.ENDED:
            return Live(round=shown, chosen=row.box)
        given = connection.execute(_GIVEN, {"round": row.work, "pupil": row.id}).all()
        right = sum(row.trays.split()[each.number - 1] == each.box for each in given)
        return Live(round=shown, mark=Mark(right=right, out_of=len(given)) if given else None)


def _seats(connection: Connection, tokens: Sequence[str]) -> list[Row[Any] | None]:
    """For each token: its pupil, their class's round, and their answer to its card."""
    hashes = [secret_hash(token) for token in tokens]
    rows = {row.hash: row for row in connection.execute(_SEATS, {"hashes": hashes})}
    return [rows.get(each) for each in hashes]


def _is_waiting_for(given: LiveAnswer, live: Live) -> bool:
    if live.round is None or live.chosen or live.round.phase is not LivePhase.SORTING:
        return False
    return (live.round.id, live.round.number) == (given.round, given.number)


def _stage_of(shown: LiveRound) -> int:
    """Stage 0 waits for the room. Each card then takes three."""
    if shown.phase is LivePhase.WAITING:
        return 0
    return len(_CARD_PHASES) * (shown.number - 1) + _CARD_PHASES.index(shown.phase) + 1


def _moved(connection: Connection, work: Work, shown: LiveRound, by: int) -> LiveRound:
    """A card whose reason has been shown never opens for sorting again."""
    stage = _stage_of(shown) + by
    index, turn = divmod(stage - 1, len(_CARD_PHASES))
    if _CARD_PHASES[turn] is LivePhase.SORTING and index < shown.explained:
        stage += by
    after = _at_stage(connection, work, stage, shown.step + 1)
    explained = max(shown.explained, after.number if after.phase is LivePhase.REASON else 0)
    return after.model_copy(update={"explained": explained})


def _at_stage(connection: Connection, work: Work, stage: int, step: int) -> LiveRound:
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
    if stage <= 0:
        return shown
    index, turn = divmod(stage - 1, len(_CARD_PHASES))
    if index == len(content.cards):
        return shown.model_copy(update={"phase": LivePhase.ENDED})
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
    changes = {"phase": LivePhase.ENDED, "number": 0, "card": None, "piles": None}
    return shown.model_copy(update=changes | {"step": shown.step + 1})
