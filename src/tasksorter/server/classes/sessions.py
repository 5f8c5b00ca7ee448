"""How a pupil gets in: the class's key, then their PIN, and from then on a token."""

import secrets
from hmac import compare_digest
from typing import Any

from sqlalchemy import Connection, Row, Table, bindparam, delete, func, insert, select, update

from tasksorter.protocol.classroom import Classmate, PupilCredentials, Roster
from tasksorter.protocol.codes import bare_code
from tasksorter.server.classes.roster import Pupil, pupils_of
from tasksorter.server.classes.rows import changing, found
from tasksorter.server.database import Database
from tasksorter.server.passwords import secret_hash
from tasksorter.server.policy import Policy
from tasksorter.server.refusals import RefusedError, signed_out
from tasksorter.server.tables import classes, pupil_computers, pupil_tokens, pupils
from tasksorter.server.throttle import Throttle

_GUESSES = "tries at that PIN"
_HOLDER = select(pupils).join(pupil_tokens).where(pupil_tokens.c.hash == bindparam("hash"))


class PupilSessions:
    def __init__(self, database: Database, throttle: Throttle, policy: Policy) -> None:
        self._database = database
        self._throttle = throttle
        self._policy = policy

    def roster(self, key: str) -> Roster:
        opened = self._opened_by(key)
        with self._database.reading() as connection:
            present = pupils_of(connection, opened.id)
        names = tuple(Classmate(id=pupil.id, name=pupil.name) for pupil in present)
        return Roster(id=opened.id, name=opened.name, pupils=names)

    def sign_in(self, given: PupilCredentials) -> tuple[Pupil, str]:
        """The pupil and a new token. The home code is too long to guess, and is never held up."""
        class_id = self._opened_by(given.key).id
        with self._database.reading() as connection:
            pupil = Pupil.of(found(connection, pupils, id=given.pupil, class_id=class_id))
        if not _same(given.pin, pupil.home_code):
            self._check_pin(pupil, given)
        token = secrets.token_urlsafe(32)
        unchanged = update(pupils).filter_by(id=pupil.id, home_code=pupil.home_code)
        with changing(self._database, class_id) as connection:
            if not connection.execute(unchanged.values(signed_in_at=self._policy.now())).rowcount:
                raise signed_out()  # reset or removed while the PIN was being checked
            self._keep(connection, pupil_tokens, pupil, token)
            if given.computer:
                self._keep(connection, pupil_computers, pupil, given.computer)
        return pupil, token

    def authenticate(self, token: str) -> Pupil:
        with self._database.reading() as connection:
            if not (row := connection.execute(_HOLDER, {"hash": secret_hash(token)}).first()):
                raise signed_out()
        return Pupil.of(row)

    def sign_out(self, token: str) -> None:
        self._database.write(delete(pupil_tokens).filter_by(hash=secret_hash(token)))

    def _opened_by(self, key: str) -> Row[Any]:
        """Only wrong keys are counted, so that no guesser can shut a class out."""
        if row := self._database.first(classes.select().filter_by(key=bare_code(key))):
            return row
        self._throttle.count("class-key", self._policy.wrong_class_keys, "wrong join codes")
        raise RefusedError("not-found", "No class here has that join code.")

    def _check_pin(self, pupil: Pupil, given: PupilCredentials) -> None:
        """Each computer that the pupil has used has its own allowance, and all others share one.

        The counts are named after the home code, so a reset starts them again.
        """
        computer = secret_hash(given.computer or "")
        used = pupil_computers.select().filter_by(pupil=pupil.id, hash=computer)
        where = computer if self._database.first(used) else "elsewhere"
        rates = self._policy.pin_guesses
        keys = [f"pin/{pupil.id}/{pupil.home_code}/{where}/{rate.seconds}" for rate in rates]
        self._throttle.check(keys[-1], rates[-1], _GUESSES)  # so that the longer wait is given
        for key, rate in zip(keys, rates, strict=True):
            self._throttle.count(key, rate, _GUESSES)
        if not _same(given.pin, pupil.pin):
            raise RefusedError("wrong-password", "That PIN is wrong.")
        for key in keys:
            self._throttle.reset(key)

    def _keep(self, connection: Connection, table: Table, pupil: Pupil, secret: str) -> None:
        """Adds a token or a computer as the pupil's newest, and forgets their oldest."""
        own, hashed = table.c.pupil == pupil.id, secret_hash(secret)
        number = (connection.scalar(select(func.max(table.c.number)).where(own)) or 0) + 1
        newest = select(table.c.hash).where(own, table.c.hash != hashed)
        kept = newest.order_by(table.c.number.desc()).limit(self._policy.kept_tokens - 1)
        connection.execute(delete(table).where(own, table.c.hash.not_in(kept)))
        connection.execute(insert(table), {"pupil": pupil.id, "hash": hashed, "number": number})


def _same(typed: str, secret: str) -> bool:
    return compare_digest(bare_code(typed).encode(), bare_code(secret).encode())
