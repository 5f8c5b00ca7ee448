"""`core.classroom`: this computer's classes, and the player's seats in them."""

import time
from collections.abc import Coroutine
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from tasksorter.app.classroom.class_sync import ClassSync, hand_in_for_others
from tasksorter.app.classroom.computer_classes import ComputerClasses
from tasksorter.app.classroom.homework import Homework
from tasksorter.app.classroom.live import LiveLesson
from tasksorter.app.classroom.pin_check import PinCheck
from tasksorter.app.classroom.pupil_files import PupilFiles
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import FlowRunner, ScheduledRunner
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.protocol.classroom_codes import Invitation, read_home_code
from tasksorter.storage.classes import Seat
from tasksorter.storage.players import Players

T = TypeVar("T")

_POLL_SECONDS = 0.002


class Classroom:
    """One player's side of their classes. It is made again for the next player.

    `computer` has the classes that this computer has joined, `pins` signs a pupil in, `files` is
    what the player keeps, and `homework` plays it. Each seat that is signed in has a `ClassSync`
    and a `LiveLesson`. Call `update` once a frame.
    """

    def __init__(self, env: Environment, players: Players) -> None:
        self._env, self._players = env, players
        self.computer = ComputerClasses(env)
        self.files = PupilFiles(env.player.folder, env.player.worker)
        self.pins = PinCheck(env, self.computer, players)
        self.homework = Homework(env, self.files)
        self._is_admitted = False
        self.syncs: dict[str, ClassSync] = {}  # by class, for the seats that are signed in
        self._lessons: dict[str, LiveLesson] = {}
        self._requests: list[FlowRunner] = []
        self._others = ScheduledRunner(env)
        self._others_wait = True
        self._names = {key: seat.name for key, seat in self.seats.items()}

    @property
    def seats(self) -> dict[str, Seat]:
        return self.files.seats

    @property
    def is_locked(self) -> bool:
        """A pupil's player stays shut until its PIN is typed, or it no longer has one."""
        return not self._is_admitted and any(seat.has_pin for seat in self.seats.values())

    @property
    def server(self) -> str | None:
        """The code or address of the server of this player's class, or else of the last joined."""
        classes = self.computer.classes
        latest = next((key for key in (*self.seats, *reversed(classes)) if key in classes), None)
        return Invitation.read(classes[latest].code).server if latest else None

    @property
    def open_rounds(self) -> dict[str, str]:
        """The ids of the live rounds that are open, by class."""
        return {class_id: sync.live for class_id, sync in self.syncs.items() if sync.live}

    @property
    def pending(self) -> bool:
        busy = self._requests or self._others.busy
        return bool(busy) or any(sync.pending for sync in self.syncs.values())

    def ask(self, request: Coroutine[Any, Any, T]) -> Future[T]:
        """Runs a flow, such as `computer.join(code)`. The future fails only with a GameError."""
        answer: Future[T] = Future()

        async def flow() -> None:
            try:
                answer.set_result(await request)
            except GameError as error:
                answer.set_exception(error)

        self._requests.append(runner := FlowRunner())
        runner.start(flow())
        runner.update()
        return answer

    def lock(self) -> None:
        self._is_admitted = False

    def admit(self, seat: Seat) -> None:
        """Gives this player the seat that `pins.check` returned, and unlocks the player."""
        self._stop_class(seat.class_id)
        self.files.put_seat(seat)
        self._is_admitted = True
        self._follow_seats()

    def take_home_code(self, class_id: str, class_name: str, typed: str) -> None:
        """Gives a seat for work that travels as files, or that seat a new code."""
        code = read_home_code(typed)
        seat = self.seats.get(class_id) or Seat(
            class_id=class_id, class_name=class_name, home_code=code
        )
        self.files.put_seat(seat.model_copy(update={"home_code": code}))

    def leave(self, class_id: str) -> None:
        """The player stays, with all their progress."""
        if class_id in self.syncs:
            self.computer.api(class_id, self.seats[class_id].token).sign_out()
        self._stop_class(class_id)
        self.files.drop_seat(class_id)

    def lesson(self, class_id: str) -> LiveLesson:
        if class_id not in self._lessons:
            self._lessons[class_id] = LiveLesson(self._env, self.computer, self.files, class_id)
        return self._lessons[class_id]

    def hurry(self) -> None:
        for sync in self.syncs.values():
            sync.hurry()

    def update(self, *, eager: bool = False, watching: str | None = None) -> None:
        """`eager` looks for news more often. `watching` is the class whose round is on show."""
        timings = self._env.timings
        self._follow_seats()
        if self.homework.keep():
            self.hurry()
        for class_id, sync in self.syncs.items():
            sync.update(timings.class_eagerly if eager else timings.class_every, self._tell)
            self.lesson(class_id).update(watched=class_id == watching)
        if self._others_wait and self._others.due and self.computer.classes:
            self._others.start(self._hand_in_for_others())
        for runner in (self._others, *self._requests):
            runner.update()
        self._requests = [runner for runner in self._requests if runner.busy]

    def catch_up(self, most_seconds: float) -> None:
        """Visits each server now, and blocks until it has answered. Never call it in a frame."""
        deadline = time.perf_counter() + most_seconds
        self.hurry()
        self.update()
        while self.pending and time.perf_counter() < deadline:
            time.sleep(_POLL_SECONDS)
            self.update()

    def close(self) -> None:
        self.lock()  # the pupil would not see a notice now
        self.homework.keep()
        is_unsent = any(tries.unsent for tries in self.files.record.tries.values())
        if is_unsent and any(sync.problem is None for sync in self.syncs.values()):
            self.catch_up(self._env.timings.quitting)
        for class_id in [*self.syncs, *self._lessons]:
            self._stop_class(class_id)
        for runner in (self._others, *self._requests):
            runner.cancel()
        self.computer.flush()
        self.files.flush()

    async def _hand_in_for_others(self) -> None:
        self._others_wait = await hand_in_for_others(self._env, self.computer)

    def _follow_seats(self) -> None:
        for class_id, seat in self.seats.items():
            if not (seat.is_signed_in and class_id in self.computer.classes):
                self._stop_class(class_id)
            elif class_id not in self.syncs:
                self.syncs[class_id] = ClassSync(self._env, self.computer, self.files, class_id)
            if (old := self._names.get(class_id)) != seat.name:
                self._names[class_id] = seat.name
                self._env.player.worker.ask(partial(self._rename, old, seat.name))

    def _rename(self, old: str | None, new: str) -> None:
        """A player who is named after the pupil follows the teacher's spelling, if it is free."""
        if old:
            self._tell(tr("Your name in the class is now {name}.", name=new))
        with suppress(GameError):
            if (player := self._players.at(self._env.player.folder)) and player.name == old:
                self._players.rename(player, new)

    def _tell(self, notice: str) -> bool:
        """Returns False, and shows nothing, while whoever is here may be someone else."""
        if is_here := not self.is_locked:
            self._env.player.worker.notify(notice)
        return is_here

    def _stop_class(self, class_id: str) -> None:
        for part in (self.syncs.pop(class_id, None), self._lessons.pop(class_id, None)):
            if part:
                part.stop()
