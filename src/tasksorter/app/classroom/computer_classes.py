"""The classes that this computer has joined. They are the same for all its players."""

import secrets

from tasksorter.app.classroom.private_store import PrivateStore
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import result_of
from tasksorter.client.classroom_api import ClassApi
from tasksorter.client.transport import RefusalError
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.protocol.classroom import Roster
from tasksorter.protocol.classroom_codes import Invitation
from tasksorter.storage.classes import JOINED_CLASSES, Enrolment, JoinedClass, Seat

DAYS_UNUSED = 60  # after which anyone at the computer may forget a class


class ClassGoneError(GameError):
    """The server knows no class by that key: it was deleted, or has a new one."""


class ComputerClasses:
    def __init__(self, env: Environment) -> None:
        self._env, player = env, env.player
        self._store = PrivateStore(player.folder.classes, JOINED_CLASSES, player.worker)
        self.flush = self._store.flush

    @property
    def classes(self) -> dict[str, JoinedClass]:
        return self._store.value.classes

    @property
    def secret(self) -> str | None:
        return self._store.value.secret

    def api(self, class_id: str, token: str | None = None) -> ClassApi:
        if class_id not in self.classes:
            raise GameError(tr("This computer has not joined that class."))
        return ClassApi(self._env.transport, Invitation.read(self.classes[class_id].code), token)

    async def join(self, code: str) -> Roster:
        """Joining again takes the class's new code and names, and keeps its pupils signed in."""
        invitation = Invitation.read(code)
        try:
            roster = await result_of(ClassApi(self._env.transport, invitation).roster())
        except RefusalError as refusal:
            if refusal.code == "not-found":
                words = tr("No class has this code now. Ask your teacher for the new one.")
                raise ClassGoneError(words) from None
            raise
        known = self.classes.get(roster.id)
        used_on = known.used_on if known else self._env.today()
        self._keep(JoinedClass(code=str(invitation), roster=roster, used_on=used_on))
        return roster

    def mark_used(self, class_id: str) -> None:
        joined, today = self.classes.get(class_id), self._env.today()
        if joined and joined.used_on != today:
            self._keep(joined.model_copy(update={"used_on": today}))

    def is_unused(self, class_id: str) -> bool:
        return (self._env.today() - self.classes[class_id].used_on).days >= DAYS_UNUSED

    def forget(self, class_id: str) -> None:
        self._store.change(
            lambda old: old.model_copy(
                update={"classes": {k: v for k, v in old.classes.items() if k != class_id}}
            )
        )

    async def why_signed_out(self, seat: Seat) -> Enrolment:
        """The server refuses a dead token without a reason, but the roster shows it."""
        try:
            roster = await self.join(str(self.api(seat.class_id).invitation))
        except ClassGoneError:
            return Enrolment.CLOSED
        is_listed = any(each.id == seat.pupil for each in roster.pupils)
        return Enrolment.NEW_PIN if is_listed else Enrolment.REMOVED

    def _keep(self, joined: JoinedClass) -> None:
        secret, one = self.secret or secrets.token_urlsafe(32), {joined.roster.id: joined}
        self._store.change(
            lambda old: old.model_copy(update={"secret": secret, "classes": old.classes | one})
        )
