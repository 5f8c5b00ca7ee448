"""All that one player keeps of their classes: seats, set work and the tries to hand in."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from tasksorter.app.classroom.private_store import PrivateStore
from tasksorter.app.worker import Worker
from tasksorter.content.files import blaming, json_from, read_bytes
from tasksorter.errors import GameError
from tasksorter.language import message, tr
from tasksorter.protocol.classroom import PupilHome, Standing, Try, Work, WorkLabel
from tasksorter.protocol.classroom_codes import seat_of
from tasksorter.protocol.classroom_files import (
    MOST_FILE_BYTES,
    WORK_SUFFIX,
    JoinFile,
    ResultFile,
    WorkFile,
    read_class_file,
)
from tasksorter.storage.atomic import make_private_folder, write_atomically, writing
from tasksorter.storage.classes import PUPIL_RECORD, PupilRecord, Seat, Tries
from tasksorter.storage.folder import DataFolder

_NOT_KEPT = message("This work will not be here next time: {cause}.")


def open_class_file(path: Path) -> JoinFile | WorkFile | ResultFile:
    with blaming(path.name):
        return read_class_file(json_from(read_bytes(path, MOST_FILE_BYTES >> 20)))


def updated_seat(seat: Seat, home: PupilHome) -> Seat:
    """The seat, with the names, settings and work that the server now gives."""
    names = ("class_name", "home_code", "pupil", "name", "help", "work")
    return seat.model_copy(update={name: getattr(home, name) for name in names})


class PupilFiles:
    """`class/pupil.json`, with the seats and tries, and a file for each piece of set work.

    A change shows at once, and the worker saves it.
    """

    def __init__(self, folder: DataFolder, worker: Worker) -> None:
        self._folder, self._worker = folder, worker
        self._store = PrivateStore(folder.pupil, PUPIL_RECORD, worker)
        self._opened: dict[str, Work] = {}
        self.flush = self._store.flush

    @property
    def record(self) -> PupilRecord:
        return self._store.value

    @property
    def seats(self) -> dict[str, Seat]:
        return self.record.seats

    def change(self, **fields: object) -> None:
        self._store.change(lambda old: old.model_copy(update=fields))

    def put_seat(self, seat: Seat) -> None:
        new = {seat.class_id: seat}
        self._store.change(lambda old: old.model_copy(update={"seats": old.seats | new}))

    def change_seat(self, class_id: str, **fields: object) -> None:
        self.put_seat(self.seats[class_id].model_copy(update=fields))

    def drop_seat(self, class_id: str) -> None:
        """Its tries stay, with enough of it to find them if the pupil signs in again."""
        seats = dict(self.seats)
        old = seats.pop(class_id)
        kept = old.model_dump(include={"class_id", "class_name", "name", "enrolment"})
        stub = Seat(**kept, home_code=seat_of(old.home_code))
        self.change(seats=seats, given_up=self.record.given_up | {class_id: stub})

    def put_standing(self, class_id: str, standing: Standing) -> None:
        work = {each.work.id: each for each in (*self.seats[class_id].work, standing)}
        self.change_seat(class_id, work=tuple(work.values()))

    def tries(self, class_id: str, work_id: str) -> Tries:
        return self.record.tries.get(work_id) or Tries(class_id=class_id)

    def keep_try(self, work: Work, given: Try, *, finished: bool) -> None:
        def kept(old: Tries) -> dict[str, object]:
            return {
                "last": max(old.last, given.number),
                "finished": old.finished or finished,
                "unsent": tuple({each.id: each for each in (*old.unsent, given)}.values()),
                "filed": False,
            }

        self._change_tries(work.class_id, work.id, kept)

    def drop_try(self, class_id: str, work_id: str, sent: Try) -> None:
        """Takes a sent try out of the outbox, unless it has gained moves since."""
        self._change_tries(
            class_id, work_id, lambda old: {"unsent": tuple(t for t in old.unsent if t != sent)}
        )

    def mark_filed(self, class_id: str, work_id: str, filed: tuple[Try, ...]) -> None:
        self._change_tries(class_id, work_id, lambda old: {"filed": old.unsent == filed})

    @cached_property
    def held(self) -> set[str]:
        """The ids of the work that is on this computer."""
        with suppress(OSError):
            return {path.stem for path in self._folder.set_work.glob(f"*{WORK_SUFFIX}")}
        return set()

    def hold(self, work: Work) -> None:
        def write() -> None:
            with writing(path := self._path(work.id)):
                make_private_folder(self._folder.pupil.parent)
                write_atomically(path, WorkFile(work=work).to_bytes())

        self.held.add(work.id)
        self._opened[work.id] = work
        self._worker.send(write, _NOT_KEPT)

    def take_file(self, work: Work) -> None:
        """A file given again brings its due date, and leaves the marks as they are."""
        label = WorkLabel.model_validate(work.model_dump())
        known = (each for each in self.seats[work.class_id].work if each.work.id == work.id)
        standing = next(known, Standing(work=label)).model_copy(update={"work": label})
        self.hold(work)
        self.put_standing(work.class_id, standing)

    def work(self, work_id: str) -> Work:
        """A copy that cannot be read is fetched again. It stays until then, as it may be whole."""
        if work_id not in self._opened:
            with suppress(GameError):
                if isinstance(file := open_class_file(self._path(work_id)), WorkFile):
                    self._opened[work_id] = file.work
        if work_id not in self._opened:
            self.held.discard(work_id)
            raise GameError(tr("This work is not on this computer yet."))
        self.held.add(work_id)
        return self._opened[work_id]

    def _path(self, work_id: str) -> Path:
        return self._folder.set_work / f"{work_id}{WORK_SUFFIX}"

    def _change_tries(
        self, class_id: str, work_id: str, fields: Callable[[Tries], dict[str, object]]
    ) -> None:
        def changed(record: PupilRecord) -> PupilRecord:
            old = record.tries.get(work_id) or Tries(class_id=class_id)
            new = {work_id: old.model_copy(update=fields(old))}
            return record.model_copy(update={"tries": record.tries | new})

        self._store.change(changed)
