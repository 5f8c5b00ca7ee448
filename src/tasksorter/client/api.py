"""The server's routes, as methods."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from urllib.parse import quote

from pydantic import BaseModel

from tasksorter.client.address import Address
from tasksorter.client.transport import MB, Call, Line, NoAnswerError, Transport
from tasksorter.language import tr
from tasksorter.protocol import api as wire
from tasksorter.protocol.api import ROOT, Kind
from tasksorter.protocol.documents import Json
from tasksorter.protocol.duel_messages import Ticket, TicketRequest
from tasksorter.validation import S

_DOCUMENT_BYTES = 13 * MB
_EVERYTHING_BYTES = 150 * MB


@dataclass(frozen=True)
class Api:
    transport: Transport
    address: Address
    token: str = field(default="", repr=False)

    def health(self) -> Future[wire.Health]:
        return self.transport.call(Call(self.address, "GET", "/health", wire.Health))

    def sign_up(self, name: str, password: str) -> Future[wire.SignedIn]:
        given = wire.Credentials(name=name, password=password)
        return self._call("POST", "/accounts", wire.SignedIn, given)

    def sign_in(self, name: str, password: str) -> Future[wire.SignedIn]:
        given = wire.Credentials(name=name, password=password)
        return self._call("POST", "/sessions", wire.SignedIn, given)

    def recover(self, name: str, code: str, password: str) -> Future[wire.SignedIn]:
        given = wire.Recovery(name=name, code=code, password=password)
        return self._call("POST", "/recoveries", wire.SignedIn, given)

    def sign_out(self) -> Future[wire.Done]:
        return self._call("DELETE", "/session", wire.Done)

    def change_password(self, old: str, new: str) -> Future[wire.Done]:
        given = wire.PasswordChange(password=old, new_password=new)
        return self._call("POST", "/account/password", wire.Done, given)

    def renew_recovery_code(self, password: str) -> Future[wire.RecoveryCode]:
        given = wire.Password(password=password)
        return self._call("POST", "/account/recovery-code", wire.RecoveryCode, given)

    def delete_account(self, password: str) -> Future[wire.Done]:
        return self._call("POST", "/account/deletion", wire.Done, wire.Password(password=password))

    def export(self) -> Future[wire.Export]:
        return self._call("GET", "/account/export", wire.Export, None, _EVERYTHING_BYTES)

    def fetch(self, kind: Kind) -> Future[wire.Stored]:
        return self._call("GET", f"/cloud/{kind}", wire.Stored, None, _DOCUMENT_BYTES)

    def upload(self, kind: Kind, upload: wire.Upload) -> Future[wire.Uploaded]:
        return self._call("PUT", f"/cloud/{kind}", wire.Uploaded, upload)

    def forget(self, kind: Kind) -> Future[wire.Done]:
        return self._call("DELETE", f"/cloud/{kind}", wire.Done)

    def backups(self, kind: Kind) -> Future[wire.Backups]:
        return self._call("GET", f"/cloud/{kind}/backups", wire.Backups, None, _EVERYTHING_BYTES)

    def back_up(self, kind: Kind, backup: wire.NewBackup) -> Future[wire.Done]:
        return self._call("POST", f"/cloud/{kind}/backups", wire.Done, backup)

    def restore(self, kind: Kind, backup: str) -> Future[wire.Uploaded]:
        return self._call("POST", f"/cloud/{kind}/backups/{backup}/restoration", wire.Uploaded)

    def submit(self, replay: Json) -> Future[wire.Listed]:
        return self._call("POST", "/scores", wire.Listed, wire.Submission(replay=replay))

    def board(self, name: str) -> Future[wire.Board]:
        return self._call("GET", f"/boards/{quote(name)}", wire.Board)

    def unlock(self, badges: tuple[str, ...]) -> Future[wire.Achievements]:
        given = wire.Achievements(achievements=badges)
        return self._call("POST", "/achievements", wire.Achievements, given)

    def take_ticket(self, request: TicketRequest) -> Future[Ticket]:
        return self._call("PUT", "/ticket", Ticket, request)

    def ticket(self) -> Future[Ticket]:
        return self._call("GET", "/ticket", Ticket)

    def drop_ticket(self) -> Future[wire.Done]:
        return self._call("DELETE", "/ticket", wire.Done)

    def open_match(self, ticket: Ticket) -> Line:
        if ticket.match is None:
            raise NoAnswerError(tr("The server did not say where the duel is."))
        address = self.address.sibling(ticket.address)
        return self.transport.open(address, f"{ROOT}/matches/{ticket.match}", self.token)

    def _call(
        self,
        method: str,
        path: str,
        answer: type[S],
        body: BaseModel | None = None,
        most_bytes: int = Call.most_bytes,
    ) -> Future[S]:
        call = Call(self.address, method, ROOT + path, answer, body, self.token, most_bytes)
        return self.transport.call(call)
