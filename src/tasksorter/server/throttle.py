"""Rate limits. The counts are in the database, so all processes share them."""

from sqlalchemy import ColumnElement, Executable, case, delete

from tasksorter.server.database import Database
from tasksorter.server.passwords import secret_hash
from tasksorter.server.policy import Policy, Rate
from tasksorter.server.refusals import RefusedError
from tasksorter.server.tables import throttles

_LONGEST_RATE_SECONDS = 3600


class Throttle:
    """Keys are stored as hashes, because people type passwords into the name box."""

    def __init__(self, database: Database, policy: Policy) -> None:
        self._database = database
        self._policy = policy

    def count(self, key: str, rate: Rate, what: str) -> None:
        """Allows `rate` tries for each key. Call it before the try, so parallel ones count too."""
        with self._database.writing() as connection:
            now = self._policy.now()  # after the wait for the database, which may be long
            used, until = connection.execute(self._increment(key, now, rate)).one()
        if used > rate.most:
            raise _too_many(what, until - now)

    def check(self, key: str, rate: Rate, what: str) -> None:
        """Refuses as `count` would, but counts nothing."""
        now = self._policy.now()
        spent = throttles.c.used >= rate.most, ~self._expired(now, rate.seconds)
        if row := self._database.first(
            throttles.select().filter_by(key=secret_hash(key)).where(*spent)
        ):
            raise _too_many(what, row.until - now)

    def reset(self, key: str) -> None:
        self._database.write(delete(throttles).filter_by(key=secret_hash(key)))

    def sweep(self) -> None:
        expired = self._expired(self._policy.now(), _LONGEST_RATE_SECONDS)
        self._database.write(delete(throttles).where(expired))

    def _increment(self, key: str, now: int, rate: Rate) -> Executable:
        until, expired = now + rate.seconds * 1000, self._expired(now, rate.seconds)
        first = self._database.insert(throttles).values(key=secret_hash(key), used=1, until=until)
        later = {
            "used": case((expired, 1), else_=throttles.c.used + 1),
            "until": case((expired | (throttles.c.until > until), until), else_=throttles.c.until),
        }
        either = first.on_conflict_do_update(index_elements=["key"], set_=later)
        return either.returning(throttles.c.used, throttles.c.until)

    def _expired(self, now: int, seconds: int) -> ColumnElement[bool]:
        """It has run out, or would last so long that the clock must have been put back."""
        latest = now + seconds * 1000 + self._policy.clock_slack_ms
        return (throttles.c.until <= now) | (throttles.c.until > latest)


def _too_many(what: str, wait_ms: int) -> RefusedError:
    seconds = wait_ms // 1000 + 1
    return RefusedError("too-many", f"Too many {what}. Try again in {seconds} s.", seconds)
