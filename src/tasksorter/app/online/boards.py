"""Fetches the leaderboard that a screen is showing."""

from dataclasses import dataclass
from enum import StrEnum

from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import FlowRunner, result_of, until
from tasksorter.app.online.server_connection import ServerConnection
from tasksorter.app.online.session import Session
from tasksorter.errors import GameError
from tasksorter.protocol.api import Row
from tasksorter.rules.gear import Loadout, Slot


class BoardStatus(StrEnum):
    NO_SERVER = "no-server"
    SIGNED_OUT = "signed-out"
    LOADING = "loading"
    READY = "ready"
    FAILED = "failed"


@dataclass(frozen=True)
class BoardState:
    """`own` is the player's row, whatever its rank. Only a level's rows have gear."""

    board: str = ""
    status: BoardStatus = BoardStatus.NO_SERVER
    rows: tuple[Row, ...] = ()
    own: Row | None = None
    players: int = 0
    problem: str | None = None


class Boards:
    def __init__(self, env: Environment, connection: ServerConnection) -> None:
        self.state = BoardState()
        self._env, self._connection = env, connection
        self._runner = FlowRunner()
        self._asked_by: Session | None = None

    @property
    def pending(self) -> bool:
        return self.state.status is BoardStatus.LOADING

    def fetch(self, board: str) -> None:
        """A name from `rules.access.board_of`, `relay/N` or `protocol.online.RELAY_TOTAL`."""
        self._runner.cancel()
        self._asked_by = session = self._connection.session
        if session is None or session.expired:
            status = BoardStatus.SIGNED_OUT if self._connection.address else BoardStatus.NO_SERVER
            self.state = BoardState(board, status)
        else:
            self.state = BoardState(board, BoardStatus.LOADING)
            self._runner.start(self._fetch(board, session))

    def update(self) -> None:
        if self.state.board and self._asked_by is not self._connection.session:
            self.fetch(self.state.board)
        self._runner.update()

    def clear(self) -> None:
        self._runner.cancel()
        self.state = BoardState()

    async def _fetch(self, name: str, session: Session) -> None:
        session.sender.retry()  # the run just finished should be on it
        await until(lambda: session.expired or not session.sender.pending)
        try:
            rules = self._env.player.library.catalogue.version
            board = await result_of(session.api.board(name, rules))
        except GameError as error:
            session.expire_if_signed_out(error)
            status = BoardStatus.SIGNED_OUT if session.expired else BoardStatus.FAILED
            self.state = BoardState(name, status, problem=str(error))
            return
        rows, own = tuple(map(self._known, board.rows)), board.own and self._known(board.own)
        self.state = BoardState(name, BoardStatus.READY, rows, own, board.players)

    def _known(self, row: Row) -> Row:
        """Drops any gear that this version of the game does not have."""
        if row.gear is None:
            return row
        gear = Loadout()
        for slot in Slot:
            item = self._env.player.library.catalogue.items.get(row.gear.worn_in(slot) or "")
            gear = gear.wearing(slot, item.id if item and item.slot is slot else None)
        return row.model_copy(update={"gear": gear})
