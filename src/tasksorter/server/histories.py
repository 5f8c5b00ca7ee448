"""Each player's history: one numbered list of rows, which all their devices add to and read."""

import json

from sqlalchemy import Connection, delete, func, insert, select

from tasksorter.protocol.documents import Json
from tasksorter.protocol.history import PAGE_ROWS, Cursor, HistoryAnswer, HistoryOffer, HistoryRow
from tasksorter.server.accounts import Player
from tasksorter.server.database import Database
from tasksorter.server.policy import Policy
from tasksorter.server.tables import attempts, history_resets
from tasksorter.server.throttle import Throttle


class Histories:
    def __init__(self, database: Database, throttle: Throttle, policy: Policy) -> None:
        self._database, self._throttle, self._policy = database, throttle, policy

    def exchange(self, player: Player, offer: HistoryOffer) -> HistoryAnswer:
        """It is safe to repeat: a row is stored once, and a Reset wipes once."""
        own = {"account": player.id}
        self._throttle.count(f"history/{player.id}", self._policy.history_pages, "history pages")
        with self._database.writing(player.id) as connection:
            reset_at = self._latest_reset(connection, own, offer.reset_at)
            if reset_at > offer.reset_at or self._has_lost(connection, own, offer.after):
                return HistoryAnswer(reset_at=reset_at, start_over=True)
            offered = {row.id: row for row in offer.rows}
            self._add(connection, own, offered)
            later = attempts.c.number > (offer.after.number if offer.after else 0)
            query = attempts.select().filter_by(**own).where(later).order_by(attempts.c.number)
            page = connection.execute(query.limit(PAGE_ROWS + 1)).all()
        page, more = page[:PAGE_ROWS], len(page) > PAGE_ROWS
        rows = (HistoryRow.model_validate_json(row.body) for row in page if row.id not in offered)
        after = Cursor(number=page[-1].number, id=page[-1].id) if page else offer.after
        return HistoryAnswer(reset_at=reset_at, after=after, rows=tuple(rows), more=more)

    def rows_of(self, player: Player) -> tuple[Json, ...]:
        query = select(attempts.c.body).filter_by(account=player.id).order_by(attempts.c.number)
        return tuple(json.loads(row.body) for row in self._database.rows(query, player.id))

    def _latest_reset(self, connection: Connection, own: Json, offered: int) -> int:
        """Wipes the history if the device knows of a later Reset than the server does."""
        known: int = connection.scalar(select(history_resets.c.reset_at).filter_by(**own)) or 0
        if offered > known:
            for table in (attempts, history_resets):
                connection.execute(delete(table).filter_by(**own))
            connection.execute(insert(history_resets), {**own, "reset_at": offered})
        return max(known, offered)

    def _has_lost(self, connection: Connection, own: Json, after: Cursor | None) -> bool:
        """Whether a row that the device was given is gone, as after restoring a database."""
        if after is None or after.number <= _last(connection, own) - self._policy.kept_attempts:
            return False
        found = connection.scalar(select(attempts.c.id).filter_by(number=after.number, **own))
        return bool(found != after.id)

    def _add(self, connection: Connection, own: Json, offered: dict[str, HistoryRow]) -> None:
        known = select(attempts.c.id).filter_by(**own).where(attempts.c.id.in_(offered))
        held = set(connection.scalars(known))
        fresh = (row for row in offered.values() if row.id not in held)
        if added := [
            {**own, "number": number, "id": row.id, "body": row.line}
            for number, row in enumerate(fresh, _last(connection, own) + 1)
        ]:
            connection.execute(insert(attempts), added)
            oldest = attempts.c.number <= added[-1]["number"] - self._policy.kept_attempts
            connection.execute(delete(attempts).filter_by(**own).where(oldest))


def _last(connection: Connection, own: Json) -> int:
    return connection.scalar(select(func.max(attempts.c.number)).filter_by(**own)) or 0
