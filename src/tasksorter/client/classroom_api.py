"""A class's routes, as methods."""

from concurrent.futures import Future
from dataclasses import dataclass, field

from pydantic import BaseModel

from tasksorter.client.address import Address
from tasksorter.client.transport import Call, Transport
from tasksorter.protocol import classroom as schema
from tasksorter.protocol.api import ROOT, Done
from tasksorter.protocol.classroom_codes import Invitation
from tasksorter.validation import S


@dataclass(frozen=True)
class ClassApi:
    transport: Transport
    invitation: Invitation
    token: str | None = field(default=None, repr=False)

    def roster(self) -> Future[schema.Roster]:
        return self._call("POST", "/roster", schema.Roster, schema.ClassKey(key=self._key))

    def sign_in(self, pupil: str, pin: str, computer: str | None) -> Future[schema.PupilSignedIn]:
        given = schema.PupilCredentials(key=self._key, pupil=pupil, pin=pin, computer=computer)
        return self._call("POST", "/sessions", schema.PupilSignedIn, given)

    def sign_out(self) -> Future[Done]:
        return self._call("DELETE", "/session", Done)

    def home(self) -> Future[schema.PupilHome]:
        return self._call("GET", "", schema.PupilHome)

    def work(self, work_id: str) -> Future[schema.Work]:
        return self._call("GET", f"/work/{work_id}", schema.Work)

    def hand_in(self, work_id: str, given: schema.Try) -> Future[schema.Standing]:
        return self._call("POST", f"/work/{work_id}/tries", schema.Standing, given)

    def live(self) -> Future[schema.Live]:
        return self._call("GET", "/live", schema.Live)

    def answer(self, given: schema.LiveAnswer) -> Future[schema.Live]:
        return self._call("POST", "/live/answers", schema.Live, given)

    @property
    def _key(self) -> str:
        return self.invitation.key

    def _call(
        self, method: str, path: str, answer: type[S], body: BaseModel | None = None
    ) -> Future[S]:
        address = Address.read(self.invitation.server)
        call = Call(address, method, f"{ROOT}/class{path}", answer, body, self.token)
        return self.transport.call(call)
