"""Hands in tries and fetches what is new, whenever a class's server is there."""

from collections.abc import Callable
from functools import partial

from tasksorter.app.classroom.computer_classes import ComputerClasses
from tasksorter.app.classroom.pupil_files import PupilFiles, updated_seat
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import FlowRunner, on_worker, result_of
from tasksorter.client.classroom_api import ClassApi
from tasksorter.client.transport import RefusalError, refusal_code
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.storage.classes import Seat
from tasksorter.storage.lock import file_version

# Refusals of a try that sending it again would only repeat.
_FINAL = ("not-found", "bad-request", "conflict", "too-large")
Tell = Callable[[str], bool]  # shows a pupil a notice, or returns False if they are not here


async def hand_in(api: ClassApi, files: PupilFiles, class_id: str, tell_owner: Tell) -> None:
    """Empties a class's outbox, oldest try first. A refused try stays until its owner is told."""
    for work_id, tries in files.record.tries.items():
        for given in tries.unsent if tries.class_id == class_id else ():
            try:
                files.put_standing(class_id, await result_of(api.hand_in(work_id, given)))
            except RefusalError as refusal:
                if refusal.code not in _FINAL:
                    raise
                notice = tr("A try could not be handed in. {cause}", cause=refusal)
                is_withdrawn = refusal.code == "not-found"  # by the teacher
                if not (is_withdrawn or tell_owner(notice)):
                    continue
            files.drop_try(class_id, work_id, given)


class ClassSync:
    """Polls one class's server for the player. `problem` is why the last poll failed."""

    def __init__(
        self, env: Environment, computer: ComputerClasses, files: PupilFiles, class_id: str
    ) -> None:
        self._env, self._computer, self._files, self._class_id = env, computer, files, class_id
        self._runner = FlowRunner()
        self._visited_at: float | None = None
        self.live: str | None = None  # the id of the round that is open
        self.problem: str | None = None

    @property
    def pending(self) -> bool:
        return self._visited_at is None or self._runner.busy

    def hurry(self) -> None:
        self._visited_at = None

    def update(self, every: float, tell: Tell) -> None:
        now = self._env.seconds()
        if not self._runner.busy and (self._visited_at is None or now >= self._visited_at + every):
            self._visited_at = now
            self._runner.start(self._visit(tell))
        self._runner.update()

    def stop(self) -> None:
        self._runner.cancel()

    @property
    def _seat(self) -> Seat:
        return self._files.seats[self._class_id]

    async def _visit(self, tell: Tell) -> None:
        try:
            try:
                await self._exchange(self._computer.api(self._class_id, self._seat.token), tell)
            except RefusalError as refusal:
                if refusal.code != "signed-out":
                    raise
                enrolment = await self._computer.why_signed_out(self._seat)
                self._files.change_seat(self._class_id, enrolment=enrolment)
            self.problem = None
        except GameError as error:
            self.live, self.problem = None, str(error)

    async def _exchange(self, api: ClassApi, tell: Tell) -> None:
        files = self._files
        home = await result_of(api.home())
        files.put_seat(updated_seat(self._seat, home))
        self._computer.mark_used(self._class_id)
        self.live = home.live
        await hand_in(api, files, self._class_id, tell)
        for standing in home.work:
            if standing.work.id not in files.held:
                files.hold(await result_of(api.work(standing.work.id)))


async def hand_in_for_others(env: Environment, computer: ComputerClasses) -> bool:
    """For pupils who have left this computer with tries unsent. Returns whether any still wait."""
    waiting = False
    for files in await on_worker(env, partial(_other_pupils_files, env)):
        for seat in files.seats.values():
            if seat.is_signed_in and seat.class_id in computer.classes:
                try:
                    api = computer.api(seat.class_id, seat.token)
                    await hand_in(api, files, seat.class_id, lambda _: False)
                except GameError as error:
                    waiting |= refusal_code(error) != "signed-out"
    return waiting


def _other_pupils_files(env: Environment) -> list[PupilFiles]:
    own = env.player.folder
    folders = (f for f in own.player_folders() if f != own and file_version(f.pupil))
    return [PupilFiles(folder, env.player.worker) for folder in folders]
