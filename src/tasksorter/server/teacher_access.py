"""Who may use the teacher's page: the password, its recovery code, sessions and one-time links."""

import secrets
from enum import StrEnum

from sqlalchemy import Connection, Select, delete, insert, select

from tasksorter.errors import GameError
from tasksorter.language import message, tr, tr_n
from tasksorter.protocol.api import checked_password
from tasksorter.protocol.codes import bare_code
from tasksorter.server.database import Database
from tasksorter.server.passwords import Passwords, new_recovery_code, recovery_hash, secret_hash
from tasksorter.server.policy import Policy
from tasksorter.server.refusals import RefusedError
from tasksorter.server.tables import teacher_keys as keys
from tasksorter.server.throttle import Throttle

HERE = "here"  # the source of a request from the server's own computer

_LOCK = "teacher"
_STALE_LINK = message("This link is used or too old. Open “Teach a class” again for a new one.")


class _Kind(StrEnum):
    PASSWORD = "password"
    RECOVERY = "recovery"
    SESSION = "session"
    LINK = "link"
    RESET = "reset"  # a request to replace a password that is lost with its recovery code


class TeacherAccess:
    """A server has one teacher. Only hashes of the secrets are stored.

    Only the server's computer is given links, and one is enough to set the first password. A pupil
    may copy a link off the projector, or be at that computer for a minute. So to replace a password
    takes two links, both used there, with a wait between them that the teacher can cancel.
    """

    def __init__(self, database: Database, throttle: Throttle, policy: Policy) -> None:
        self._database, self._throttle, self._policy = database, throttle, policy
        self._passwords = Passwords(policy)

    def has_password(self) -> bool:
        return self._database.first(self._current(_Kind.PASSWORD)) is not None

    def new_link(self) -> str:
        return self._new_secret(_Kind.LINK)

    def may_ask_for_reset(self, link: str, source: str) -> bool:
        return source == HERE and self._database.first(self._current(_Kind.LINK, link)) is not None

    def may_set_password(self, link: str, source: str) -> bool:
        with self._database.reading() as connection:
            return self._may_set_password(connection, link, source)

    def knows_session(self, session: str) -> bool:
        return self._database.first(self._current(_Kind.SESSION, session)) is not None

    def new_session(self) -> str:
        return self._new_secret(_Kind.SESSION)

    def end_session(self, session: str) -> None:
        self._database.write(delete(keys).filter_by(kind=_Kind.SESSION, hash=secret_hash(session)))

    def check_password(self, password: str, source: str) -> None:
        """Guesses are counted for each `source`, so the network cannot lock the teacher out."""
        self._count_guess(f"password/{source}")
        stored = self._database.first(self._current(_Kind.PASSWORD))
        if not self._passwords.match(stored.hash if stored else None, password):
            raise RefusedError("wrong-password", tr("That password is wrong."))
        self._throttle.reset(f"teacher/password/{source}")

    # Each way to set the password ends every session and link, and returns a new recovery code.

    def set_password(self, password: str) -> str:
        hashed = self._passwords.hash(checked_password(password))
        with self._database.writing(lock=_LOCK) as connection:
            return self._replace_all(connection, hashed)

    def set_password_by_link(self, link: str, password: str, source: str) -> str:
        hashed = self._passwords.hash(checked_password(password))
        with self._database.writing(lock=_LOCK) as connection:
            if not self._may_set_password(connection, link, source):
                raise GameError(tr(_STALE_LINK))
            return self._replace_all(connection, hashed)

    def set_password_by_code(self, code: str, password: str, source: str) -> str:
        checked_password(password)
        self._count_guess(f"recovery/{source}")
        hashed = self._passwords.hash(password)
        with self._database.writing(lock=_LOCK) as connection:
            if not connection.execute(self._current(_Kind.RECOVERY, bare_code(code))).first():
                raise RefusedError("wrong-password", tr("That recovery code is wrong."))
            return self._replace_all(connection, hashed)

    def forget_password(self) -> None:
        self._database.write(delete(keys), lock=_LOCK)

    def ask_for_reset(self, link: str, source: str) -> None:
        if not self.may_ask_for_reset(link, source):
            raise GameError(tr(_STALE_LINK))
        if self.reset_wait_ms() is None:
            self._new_secret(_Kind.RESET)

    def reset_wait_ms(self) -> int | None:
        """How long until a link may replace the password. None if nobody has asked."""
        asked = self._database.first(self._current(_Kind.RESET))
        if asked is None:
            return None
        return max(0, int(asked.made_at) + self._policy.teacher_reset_ms - self._policy.now())

    def cancel_reset(self) -> None:
        self._database.write(delete(keys).filter_by(kind=_Kind.RESET))

    def _may_set_password(self, connection: Connection, link: str, source: str) -> bool:
        known = connection.execute(self._current(_Kind.LINK, link)).first()
        if not known or not connection.execute(self._current(_Kind.PASSWORD)).first():
            return bool(known)
        asked = connection.execute(self._current(_Kind.RESET)).first()
        has_waited = asked and known.made_at >= asked.made_at + self._policy.teacher_reset_ms
        return bool(has_waited) and source == HERE

    def _current(self, kind: _Kind, secret: str | None = None) -> Select[tuple[str, int]]:
        """The query for the unexpired keys of a kind, or only for the one with this secret."""
        query = select(keys.c.hash, keys.c.made_at).where(keys.c.kind == kind)
        if secret is not None:
            query = query.where(keys.c.hash == secret_hash(secret))
        if kind in (_Kind.PASSWORD, _Kind.RECOVERY):
            return query
        return query.where(keys.c.made_at > self._oldest(kind))

    def _oldest(self, kind: _Kind) -> int:
        """A key of this kind that was made at or before this time has expired."""
        policy = self._policy
        return policy.now() - (
            policy.teacher_session_ms if kind is _Kind.SESSION else policy.teacher_link_ms
        )

    def _new_secret(self, kind: _Kind) -> str:
        secret = secrets.token_urlsafe(32)
        with self._database.writing(lock=_LOCK) as connection:
            expired = (keys.c.kind == kind) & (keys.c.made_at <= self._oldest(kind))
            connection.execute(delete(keys).where(expired))
            self._store(connection, kind, secret_hash(secret))
        return secret

    def _replace_all(self, connection: Connection, password_hash: str) -> str:
        code = new_recovery_code()
        connection.execute(delete(keys))
        self._store(connection, _Kind.PASSWORD, password_hash)
        self._store(connection, _Kind.RECOVERY, recovery_hash(code))
        return code

    def _store(self, connection: Connection, kind: _Kind, hashed: str) -> None:
        connection.execute(insert(keys).values(kind=kind, hash=hashed, made_at=self._policy.now()))

    def _count_guess(self, key: str) -> None:
        try:
            self._throttle.count(f"teacher/{key}", self._policy.guesses, "tries")
        except RefusedError as refusal:
            words = tr_n(
                "Too many tries. Try again in {count} second.",
                "Too many tries. Try again in {count} seconds.",
                refusal.wait_seconds,
            )
            raise RefusedError("too-many", words, refusal.wait_seconds) from None
