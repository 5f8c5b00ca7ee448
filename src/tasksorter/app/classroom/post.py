"""Hands in tries and fetches what is new, whenever a class's server is there."""

from collections.abc import Callable
from functools import partial

from tasksorter.app.classroom.satchel import Satchel, seat_at_home
from tasksorter.app.classroom.school import School
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import FlowRunner, on_worker, result_of
from tasksorter.client.classroom_api import ClassApi
from tasksorter.client.transport import RefusalError
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.storage.classes import Seat
from tasksorter.storage.lock import file_version

# Refusals of a try that sending it again would only repeat.
_FINAL = ("not-found", "bad-request", "conflict", "too-large")


async def hand_in(
    api: ClassApi, satchel: Satchel, class_id: str, warn: Callable[[str], None]
) -> None:
    """Empties a class's outbox, oldest try first."""
    for work_id, tries in satchel.record.tries.items():
        for given in tries.unsent if tries.class_id == class_id else ():
            try:
                satchel.put_standing(class_id, await result_of(api.hand_in(work_id, given)))
            except RefusalError as refusal:
                if refusal.code not in _FINAL:
                    raise
                if refusal.code != "not-found":  # which is work that the teacher has withdrawn
                    warn(tr("A try could not be handed in. {cause}", cause=refusal))
            satchel.drop_try(class_id, work_id, given)


class Post:
    """For the player's seat in one class. `problem` is why the last visit to its server failed."""

    def __init__(self, env: Environment, school: School, satchel: Satchel, class_id: str) -> None:
        self._env, self._school, self._satchel, self._class_id = env, school, satchel, class_id
        self._runner = FlowRunner()
        self._visited_at: float | None = None
        self.live: str | None = None  # the id of the round that is open
        self.problem: str | None = None

    @property
    def pending(self) -> bool:
        return self._visited_at is None or self._runner.busy

    def hurry(self) -> None:
        self._visited_at = None

    def update(self, every: float) -> None:
        now = self._env.seconds()
        if not self._runner.busy and (self._visited_at is None or now >= self._visited_at + every):
            self._visited_at = now
            self._runner.start(self._visit())
        self._runner.update()

    def stop(self) -> None:
        self._runner.cancel()

    @property
    def _seat(self) -> Seat:
        return self._satchel.seats[self._class_id]

    async def _visit(self) -> None:
        try:
            try:
                await self._exchange(self._school.api(self._class_id, self._seat.token))
            except RefusalError as refusal:
                if refusal.code != "signed-out":
                    raise
                enrolment = await self._school.why_signed_out(self._seat)
                self._satchel.change_seat(self._class_id, enrolment=enrolment)
            self.problem = None
        except GameError as error:
            self.live, self.problem = None, str(error)

    async def _exchange(self, api: ClassApi) -> None:
        satchel = self._satchel
        home = await result_of(api.home())
        satchel.put_seat(seat_at_home(self._seat, home))
        self.live = home.live
        await hand_in(api, satchel, self._class_id, self._env.player.worker.notify)
        for standing in home.work:
            if standing.work.id not in satchel.held:
                satchel.hold(await result_of(api.work(standing.work.id)))


async def hand_in_for_others(env: Environment, school: School) -> bool:
    """For pupils who have left this computer with tries unsent. Returns whether any still wait."""
    waiting = False
    for satchel in await on_worker(env, partial(_other_satchels, env)):
        for seat in satchel.seats.values():
            if seat.is_signed_in and seat.class_id in school.classes:
                try:
                    api = school.api(seat.class_id, seat.token)
                    await hand_in(api, satchel, seat.class_id, lambda _: None)
                except GameError as error:
                    waiting |= getattr(error, "code", "") != "signed-out"
    return waiting


def _other_satchels(env: Environment) -> list[Satchel]:
    own = env.player.folder
    folders = (f for f in own.player_folders() if f != own and file_version(f.pupil))
    return [Satchel(folder, env.player.worker) for folder in folders]
