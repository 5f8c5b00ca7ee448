"""The server's routes, as methods."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from urllib.parse import quote

from pydantic import BaseModel

from tasksorter.client.address import Address
from tasksorter.client.transport import MB, Call, DuelSocket, NoAnswerError, Transport
from tasksorter.language import tr
from tasksorter.protocol import api as schema
from tasksorter.protocol.api import ROOT, Kind
from tasksorter.protocol.documents import Json
from tasksorter.protocol.duel_messages import Ticket, TicketRequest
from tasksorter.protocol.history import HistoryAnswer, HistoryOffer
from tasksorter.validation import S

_DOCUMENT_BYTES = 13 * MB
_EVERYTHING_BYTES = 150 * MB


@dataclass(frozen=True)
class Api:
    transport: Transport
    address: Address
    token: str = field(default="", repr=False)

    def health(self) -> Future[schema.Health]:
        return self.transport.call(Call(self.address, "GET", "/health", schema.Health))

    def sign_up(self, name: str, password: str) -> Future[schema.SignedIn]:
        given = schema.Credentials(name=name, password=password)
        return self._call("POST", "/accounts", schema.SignedIn, given)

    def sign_in(self, name: str, password: str) -> Future[schema.SignedIn]:
        given = schema.Credentials(name=name, password=password)
        return self._call("POST", "/sessions", schema.SignedIn, given)

    def recover(self, name: str, code: str, password: str) -> Future[schema.SignedIn]:
        given = schema.Recovery(name=name, code=code, password=password)
        return self._call("POST", "/recoveries", schema.SignedIn, given)

    def sign_out(self) -> Future[schema.Done]:
        return self._call("DELETE", "/session", schema.Done)

    def change_password(self, old: str, new: str) -> Future[schema.Done]:
        given = schema.PasswordChange(password=old, new_password=new)
        return self._call("POST", "/account/password", schema.Done, given)

    def renew_recovery_code(self, password: str) -> Future[schema.RecoveryCode]:
        given = schema.Password(password=password)
        return self._call("POST", "/account/recovery-code", schema.RecoveryCode, given)

    def delete_account(self, password: str) -> Future[schema.Done]:
        return self._call(
            "POST", "/account/deletion", schema.Done, schema.Password(password=password)
        )

    def export(self) -> Future[schema.Export]:
        return self._call("GET", "/account/export", schema.Export, None, _EVERYTHING_BYTES)

    def fetch(self, kind: Kind) -> Future[schema.Stored]:
        return self._call("GET", f"/cloud/{kind}", schema.Stored, None, _DOCUMENT_BYTES)

    def upload(self, kind: Kind, upload: schema.Upload) -> Future[schema.Uploaded]:
        return self._call("PUT", f"/cloud/{kind}", schema.Uploaded, upload)

    def forget(self, kind: Kind) -> Future[schema.Done]:
        return self._call("DELETE", f"/cloud/{kind}", schema.Done)

    def backups(self, kind: Kind) -> Future[schema.Backups]:
        return self._call("GET", f"/cloud/{kind}/backups", schema.Backups, None, _EVERYTHING_BYTES)

    def back_up(self, kind: Kind, backup: schema.NewBackup) -> Future[schema.Done]:
        return self._call("POST", f"/cloud/{kind}/backups", schema.Done, backup)

    def restore(self, kind: Kind, backup: str) -> Future[schema.Uploaded]:
        return self._call("POST", f"/cloud/{kind}/backups/{backup}/restoration", schema.Uploaded)

    def exchange_history(self, offer: HistoryOffer) -> Future[HistoryAnswer]:
        return self._call("POST", "/history", HistoryAnswer, offer, _DOCUMENT_BYTES)

    def submit(self, replay: Json) -> Future[schema.Listed]:
        return self._call("POST", "/scores", schema.Listed, schema.Submission(replay=replay))

    def board(self, name: str, rules: int) -> Future[schema.Board]:
        return self._call("GET", f"/boards/{quote(name)}?rules={rules}", schema.Board)

    def unlock(self, badges: tuple[str, ...]) -> Future[schema.Achievements]:
        given = schema.Achievements(achievements=badges)
        return self._call("POST", "/achievements", schema.Achievements, given)

    def take_ticket(self, request: TicketRequest) -> Future[Ticket]:
        return self._call("PUT", "/ticket", Ticket, request)

    def ticket(self) -> Future[Ticket]:
        return self._call("GET", "/ticket", Ticket)

    def drop_ticket(self) -> Future[schema.Done]:
        return self._call("DELETE", "/ticket", schema.Done)

    def open_match(self, ticket: Ticket) -> DuelSocket:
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
