"""Counts attempts in the database, so that every process keeps the same count."""

from hashlib import sha256
from http import HTTPStatus

from sqlalchemy import case, delete

from tasksorter.server.database import Database
from tasksorter.server.policy import Policy, Rate
from tasksorter.server.refusals import RefusedError
from tasksorter.server.tables import throttles


class Throttle:
    def __init__(self, database: Database, policy: Policy) -> None:
        self._database = database
        self._policy = policy

    def spend(self, key: str, rate: Rate, what: str) -> None:
        """Counted before the attempt is made, so that a flood at once gets no more than a drip."""
        now = self._policy.now()
        until = now + rate.seconds * 1000
        lapsed = throttles.c.until <= now
        counting = (
            self._database.insert(throttles)
            .values(key=_hashed(key), used=1, until=until)
            .on_conflict_do_update(
                index_elements=["key"],
                set_={
                    "used": case((lapsed, 1), else_=throttles.c.used + 1),
                    "until": case((lapsed, until), else_=throttles.c.until),
                },
            )
            .returning(throttles.c.used, throttles.c.until)
        )
        with self._database.writing() as connection:
            used, until = connection.execute(counting).one()
        if used > rate.most:
            seconds = (until - now) // 1000 + 1
            message = f"Too many {what}. Try again in {seconds} s."
            raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS, "too-many", message, seconds)

    def forgive(self, key: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(throttles).where(throttles.c.key == _hashed(key)))

    def sweep(self) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(throttles).where(throttles.c.until <= self._policy.now()))


def _hashed(key: str) -> str:
    """People type passwords into the name box, so a mistyped name is not kept as it is."""
    return sha256(key.encode()).hexdigest()
