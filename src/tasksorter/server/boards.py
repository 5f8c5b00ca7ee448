"""Leaderboards and achievements."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from operator import itemgetter
from typing import Any

from sqlalchemy import Select, delete, func, null, select, tuple_, update

from tasksorter.errors import GameError
from tasksorter.protocol.api import RELAY_TOTAL, Board, Listed, Row
from tasksorter.protocol.documents import Json
from tasksorter.rules.catalogue import Catalogue
from tasksorter.server.accounts import Player
from tasksorter.server.copies import claim_run
from tasksorter.server.database import Database
from tasksorter.server.policy import Policy
from tasksorter.server.referee import Referee
from tasksorter.server.refusals import RefusedError, other_content
from tasksorter.server.tables import accounts, achievements, rhythms, scores
from tasksorter.server.throttle import Throttle


class Boards:
    """Each rules version has its own boards. `catalogues` has every version, oldest first."""

    def __init__(
        self,
        database: Database,
        throttle: Throttle,
        catalogues: Sequence[Catalogue],
        policy: Policy,
    ) -> None:
        self._database = database
        self._throttle = throttle
        self._badges = catalogues[-1].badges
        self._policy = policy
        self._referees = {one.version: Referee(one, policy) for one in catalogues}
        self._newest = self._referees[catalogues[-1].version]

    def submit(self, player: Player, replay: Json) -> Listed:
        self._throttle.count(f"submit/{player.id}", self._policy.submissions, "scores")
        able = (referee for referee in self._referees.values() if referee.judges(replay))
        ruling = next(able, self._newest).judge(replay)
        key = {"account": player.id, "board": ruling.board, "edition": ruling.edition}
        now = self._policy.now()
        values = {
            "score": ruling.score,
            "set_at": now,
            "gear": json.dumps(asdict(ruling.gear)) if ruling.gear else None,
            "replay": json.dumps(ruling.replay, separators=(",", ":")),
        }
        keeping_best = (
            self._database.insert(scores)
            .values(**key, **values)
            .on_conflict_do_update(
                index_elements=list(key), set_=values, where=scores.c.score < ruling.score
            )
        )
        # An equal score that a fast clock dated still came before this one.
        redating = (
            update(scores)
            .filter_by(board=ruling.board, edition=ruling.edition, score=ruling.score)
            .where(scores.c.set_at > now + self._policy.clock_slack_ms)
            .values(set_at=now - 1)
        )
        with self._database.writing(lock=ruling.rhythm.deal) as connection:
            claim_run(connection, player.id, ruling, self._policy)
            connection.execute(redating)
            connection.execute(keeping_best)
            best = connection.execute(select(scores.c.score).filter_by(**key)).scalar_one()
        return Listed(board=ruling.board, score=ruling.score, best=best)

    def board(self, player: Player, name: str, rules: int | None = None) -> Board:
        """Equal scores share a rank, and the earlier is shown first."""
        referee = self._likely_referee(player, name) if rules is None else self._referees.get(rules)
        if referee is None:
            raise other_content("This server has no boards for those rules.")
        entries = self._entries(name, referee).subquery()
        best_first = entries.c.score.desc()
        ranked = select(
            entries,
            func.rank().over(order_by=best_first).label("rank"),
            func.row_number().over(order_by=(best_first, entries.c.set_at)).label("place"),
            func.count().over().label("players"),
        ).subquery()
        most = self._policy.board_rows
        asking = (
            select(ranked, accounts.c.name)
            .join(accounts, accounts.c.id == ranked.c.account)
            .where((ranked.c.place <= most) | (ranked.c.account == player.id))
            .order_by(ranked.c.place)
        )
        found = self._database.rows(asking)
        rows = tuple(
            Row(
                rank=row.rank,
                name=row.name,
                score=int(row.score),
                gear=row.gear and json.loads(row.gear),
                you=row.account == player.id,
            )
            for row in found
        )
        own = next((row for row in rows if row.you), None)
        return Board(players=found[0].players if found else 0, rows=rows[:most], own=own)

    def scores_of(self, player: Player) -> tuple[Json, ...]:
        columns = (scores.c[name] for name in ("board", "edition", "score", "set_at", "replay"))
        asking = select(*columns).filter_by(account=player.id).order_by(scores.c.board)
        rows = self._database.rows(asking)
        return tuple(row._asdict() | {"replay": json.loads(row.replay)} for row in rows)

    def rhythms_of(self, player: Player) -> tuple[Json, ...]:
        columns = (rhythms.c[name] for name in ("board", "edition", "score", "beats"))
        asking = select(*columns).filter_by(account=player.id).order_by(rhythms.c.id)
        rows = self._database.rows(asking)
        return tuple(row._asdict() | {"beats": json.loads(row.beats)} for row in rows)

    def remove(self, player: Player, board: str) -> None:
        boards = dict.fromkeys(score["board"] for score in self.scores_of(player))
        if board not in boards:
            has = ", ".join(boards) or "none"
            raise GameError(f"{player.name} has no score on {board!r} (has: {has})")
        with self._database.writing() as connection:
            for table in (scores, rhythms):
                connection.execute(delete(table).filter_by(account=player.id, board=board))

    def unlock(self, player: Player, badges: Sequence[str]) -> None:
        """Taken on the player's word. A badge that this server does not know is passed over."""
        rows = [{"account": player.id, "badge": b} for b in sorted(self._badges) if b in badges]
        if rows:
            adding = self._database.insert(achievements).on_conflict_do_nothing()
            with self._database.writing() as connection:
                connection.execute(adding, rows)

    def achievements_of(self, player: Player) -> tuple[str, ...]:
        asking = select(achievements.c.badge).filter_by(account=player.id)
        return tuple(sorted(row.badge for row in self._database.rows(asking)))

    def _likely_referee(self, player: Player, board: str) -> Referee:
        """For a caller that names no rules version, as version 1's game does not.

        It is the version of the player's latest score on the board, or else the oldest with any.
        """
        own, anyones = [], []
        with self._database.reading() as connection:
            for referee in self._referees.values():
                with suppress(RefusedError):  # that version has no such board
                    entries = self._entries(board, referee).subquery()
                    dates = select(entries.c.set_at).limit(1)
                    if set_at := connection.scalar(dates.where(entries.c.account == player.id)):
                        own.append((set_at, referee))
                    if connection.scalar(dates) is not None:
                        anyones.append(referee)
        return max(own, key=itemgetter(0))[1] if own else [*anyones, self._newest][0]

    def _entries(self, board: str, referee: Referee) -> Select[Any, Any, Any, Any]:
        if board != RELAY_TOTAL:
            columns = (scores.c.account, scores.c.score, scores.c.set_at, scores.c.gear)
            return select(*columns).filter_by(board=board, edition=referee.edition_of(board))
        levels = referee.relay_editions.items()
        return (
            select(
                scores.c.account,
                func.sum(scores.c.score).label("score"),
                func.max(scores.c.set_at).label("set_at"),
                null().label("gear"),
            )
            .where(tuple_(scores.c.board, scores.c.edition).in_(list(levels)))
            .group_by(scores.c.account)
        )
