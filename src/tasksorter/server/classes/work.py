"""Set work: the teacher sets it, and pupils fetch it and hand their tries in."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from pydantic_core import from_json
from sqlalchemy import Connection, delete, func, insert, select, update

from tasksorter.content.catalogue import load_catalogue
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.protocol.classroom import MOST_TRIES, Standing, Try, Work, WorkKind, WorkLabel
from tasksorter.protocol.classroom_codes import seat_of
from tasksorter.protocol.classroom_files import MOST_FILE_BYTES, ResultFile, read_class_file
from tasksorter.protocol.classroom_work import content_of, sealed, seed_for
from tasksorter.protocol.documents import NewerFormatError
from tasksorter.server.classes.marking import Marked, marked, result_of
from tasksorter.server.classes.material import Material
from tasksorter.server.classes.roster import Pupil, pupils_of
from tasksorter.server.classes.rows import changing, found, gone
from tasksorter.server.database import Database
from tasksorter.server.policy import Policy
from tasksorter.server.refusals import RefusedError
from tasksorter.server.tables import class_work, classes, pupils, results, tries
from tasksorter.server.throttle import Throttle

_LONGEST_TITLE = 200


@dataclass(frozen=True)
class Taken:
    """A result file that was read. It is not `new` if the server already had all of it."""

    pupil: Pupil
    work: WorkLabel
    new: bool


class SetWork:
    def __init__(self, database: Database, throttle: Throttle, policy: Policy) -> None:
        self._database = database
        self._throttle = throttle
        self._policy = policy

    def set(self, class_id: str, material: Material, due: date | None = None) -> Work:
        with changing(self._database, class_id) as connection:
            return add_work(connection, class_id, material, self._policy.now(), due)

    def all(self, class_id: str) -> list[WorkLabel]:
        with self._database.reading() as connection:
            found(connection, classes, id=class_id)
            return labels_of(connection, class_id)

    def get(self, class_id: str, work_id: str) -> Work:
        with self._database.reading() as connection:
            return work_of(connection, class_id, work_id)

    def set_due(self, class_id: str, work_id: str, due: date | None) -> None:
        with changing(self._database, class_id) as connection:
            label = _label(work_of(connection, class_id, work_id), due=due).model_dump_json()
            connection.execute(update(class_work).filter_by(id=work_id).values(label=label))

    def remove(self, class_id: str, work_id: str) -> None:
        """Its results go with it."""
        with changing(self._database, class_id) as connection:
            found(connection, class_work, id=work_id, class_id=class_id)
            connection.execute(delete(class_work).filter_by(id=work_id))

    def take_result(self, data: bytes) -> Taken:
        file = _result_file(data)
        with self._database.reading() as connection:
            present = pupils_of(connection, found(connection, class_work, id=file.work).class_id)
        if not (pupil := next((p for p in present if seat_of(p.home_code) == file.seat), None)):
            raise GameError(tr("That result is from nobody in the class."))
        if not file.is_signed_with(pupil.home_code):
            raise GameError(
                tr(
                    "That result does not fit {name}'s home code."
                    " It was changed, or made with an old card.",
                    name=pupil.name,
                )
            )
        work = self.for_pupil(pupil, file.work)
        return Taken(pupil, _label(work), self._take(pupil, work, file.tries)[1])

    def for_pupil(self, pupil: Pupil, work_id: str) -> Work:
        """A live round is never given out, because it holds the answers to come."""
        work = self.get(pupil.class_id, work_id)
        if work.kind is WorkKind.LIVE:
            raise gone(class_work)
        return work

    def standings(self, pupil: Pupil) -> tuple[Standing, ...]:
        own = select(results.c.work, results.c.standing).filter_by(pupil=pupil.id)
        with self._database.reading() as connection:
            stored = {row.work: from_json(row.standing) for row in connection.execute(own)}
            labels = labels_of(connection, pupil.class_id)
        playable = (label for label in labels if label.kind is not WorkKind.LIVE)
        return tuple(Standing(work=label, **stored.get(label.id, {})) for label in playable)

    def hand_in(self, pupil: Pupil, work_id: str, given: Try) -> Standing:
        self._throttle.count(f"hand-in/{pupil.id}", self._policy.hand_ins, "tries at once")
        return self._take(pupil, self.for_pupil(pupil, work_id), [given])[0]

    def _take(self, pupil: Pupil, work: Work, given: Sequence[Try]) -> tuple[Standing, bool]:
        """Takes all of the tries or none, and says whether any was new."""
        if any(each.seed != seed_for(work, pupil.home_code, each.number) for each in given):
            raise GameError(tr("That try was not played on this pupil's own deal."))
        marks = [marked(work, each, self._policy.now()) for each in given]
        key = {"work": work.id, "pupil": pupil.id}
        with changing(self._database, pupil.class_id) as connection:
            found(connection, pupils, id=pupil.id)
            found(connection, class_work, id=work.id)
            earlier = select(tries.c.id, tries.c.marked).filter_by(**key).order_by(tries.c.arrival)
            known = {
                row.id: Marked.model_validate_json(row.marked)
                for row in connection.execute(earlier)
            }
            news = [self._keep(connection, key, known, *p) for p in zip(given, marks, strict=True)]
            result = result_of(list(known.values()), work.due)
            last = max(each.number for each in known.values())
            next_try = (last if len(known) < MOST_TRIES else MOST_TRIES) + 1
            standing = Standing(
                work=_label(work), next_try=next_try, first=result.first, best=result.best
            )
            row = {"standing": standing.model_dump_json(exclude={"work"})}
            storing = self._database.insert(results).values(**key, **row)
            connection.execute(storing.on_conflict_do_update(index_elements=[*key], set_=row))
        return standing, any(news)

    @staticmethod
    def _keep(
        connection: Connection,
        key: dict[str, str],
        known: dict[str, Marked],
        given: Try,
        mark: Marked,
    ) -> bool:
        """Stores a try's marks, if they are new. A try may grow, but no answer can change."""
        row = {"marked": mark.model_dump_json()}
        if (old := known.get(given.id)) is None:
            if len(known) >= MOST_TRIES:
                raise RefusedError("conflict", tr("That work has had all the tries that it can."))
            connection.execute(insert(tries).values(**key, **row, id=given.id, arrival=len(known)))
        elif old.continues(mark) and (old.finished or not mark.finished):
            return False
        elif mark.continues(old) and not old.finished:
            connection.execute(update(tries).filter_by(**key, id=given.id).values(row))
        else:
            raise RefusedError("conflict", tr("That try was handed in with other answers."))
        known[given.id] = mark
        return True


def add_work(
    connection: Connection, class_id: str, material: Material, now: int, due: date | None = None
) -> Work:
    label = WorkLabel(
        id=secrets.token_hex(16),
        kind=material.kind,
        title=material.title[:_LONGEST_TITLE].encode(errors="replace").decode(),
        built_in=material.built_in,
        focus=material.focus,
        job_id=material.content.job.id if material.content.job else "",
        timed=material.timed,
        due=due,
        set_at=now,
    )
    last = connection.scalar(select(func.max(class_work.c.number)).filter_by(class_id=class_id))
    connection.execute(
        insert(class_work).values(
            id=label.id,
            class_id=class_id,
            number=(last or 0) + 1,
            label=label.model_dump_json(),
            rules=load_catalogue().version,
            sealed=sealed(material.content),
        )
    )
    work = work_of(connection, class_id, label.id)
    content_of(work)  # refuses what no game could play
    return work


def work_of(connection: Connection, class_id: str, work_id: str) -> Work:
    row = found(connection, class_work, id=work_id, class_id=class_id)
    return Work(
        **from_json(row.label),
        class_id=class_id,
        class_name=found(connection, classes, id=class_id).name,
        rules=row.rules,
        sealed=row.sealed,
    )


def labels_of(connection: Connection, class_id: str) -> list[WorkLabel]:
    """The newest first."""
    own = select(class_work.c.label).filter_by(class_id=class_id)
    labels = connection.scalars(own.order_by(class_work.c.number.desc()))
    return [WorkLabel.model_validate_json(label) for label in labels]


def _label(work: Work, **changes: object) -> WorkLabel:
    return WorkLabel.model_validate(work.model_dump() | changes)


def _result_file(data: bytes) -> ResultFile:
    try:
        file = read_class_file(from_json(data[:MOST_FILE_BYTES]))
    except NewerFormatError:
        raise GameError(tr("That result is from a newer version of Task Sorter.")) from None
    except (GameError, ValueError):
        file = None
    if not isinstance(file, ResultFile):
        raise GameError(tr("That is not a pupil's result file, or it is damaged."))
    return file
