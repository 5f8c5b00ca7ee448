"""Counts attempts in the database, so that every process keeps the same count."""

from hashlib import sha256
from http import HTTPStatus

from sqlalchemy import ColumnElement, Executable, case, delete

from tasksorter.server.database import Database
from tasksorter.server.policy import Policy, Rate
from tasksorter.server.refusals import RefusedError
from tasksorter.server.tables import throttles

_LONGEST_RATE_SECONDS = 3600


class Throttle:
    def __init__(self, database: Database, policy: Policy) -> None:
        self._database = database
        self._policy = policy

    def spend(self, key: str, rate: Rate, what: str) -> None:
        """Counted before the attempt is made, so that a flood at once gets no more than a drip."""
        with self._database.writing() as connection:
            now = self._policy.now()  # after the wait for the database, which may be long
            used, until = connection.execute(self._counting(key, now, rate)).one()
        if used > rate.most:
            seconds = (until - now) // 1000 + 1
            message = f"Too many {what}. Try again in {seconds} s."
            raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS, "too-many", message, seconds)

    def forgive(self, key: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(throttles).where(throttles.c.key == _hashed(key)))

    def sweep(self) -> None:
        with self._database.writing() as connection:
            connection.execute(
                delete(throttles).where(self._lapsed(self._policy.now(), _LONGEST_RATE_SECONDS))
            )

    def _counting(self, key: str, now: int, rate: Rate) -> Executable:
        until, lapsed = now + rate.seconds * 1000, self._lapsed(now, rate.seconds)
        too_late = throttles.c.until > until
        return (
            self._database.insert(throttles)
            .values(key=_hashed(key), used=1, until=until)
            .on_conflict_do_update(
                index_elements=["key"],
                set_={
                    "used": case((lapsed, 1), else_=throttles.c.used + 1),
                    "until": case((lapsed | too_late, until), else_=throttles.c.until),
                },
            )
            .returning(throttles.c.used, throttles.c.until)
        )

    def _lapsed(self, now: int, seconds: int) -> ColumnElement[bool]:
        """It has run out, or would last so long that the clock must have been put back."""
        latest = now + seconds * 1000 + self._policy.clock_slack_ms
        return (throttles.c.until <= now) | (throttles.c.until > latest)


def _hashed(key: str) -> str:
    """People type passwords into the name box, so a mistyped name is not kept as it is."""
    return sha256(key.encode()).hexdigest()
