"""Everything that one server process is made of."""

from tasksorter.content.catalogue import load_catalogue
from tasksorter.protocol.api import Export, Kind
from tasksorter.server.accounts import Accounts, Player
from tasksorter.server.boards import Boards
from tasksorter.server.cloud import Cloud
from tasksorter.server.database import Database
from tasksorter.server.duels.hall import Hall
from tasksorter.server.duels.matchmaker import Matchmaker
from tasksorter.server.policy import Policy
from tasksorter.server.throttle import Throttle

_EXPORT_FORMAT = 1


class Services:
    """`port` and `address` say where players find this process, should another one pair them."""

    def __init__(
        self, database: Database, policy: Policy, port: int = 0, address: str | None = None
    ) -> None:
        catalogue = load_catalogue()
        self.database = database
        self.policy = policy
        self.throttle = Throttle(database, policy)
        self.accounts = Accounts(database, self.throttle, policy)
        self.cloud = Cloud(database, policy)
        self.boards = Boards(database, self.throttle, catalogue, policy)
        self.hall = Hall(catalogue, policy)
        self.matchmaker = Matchmaker(
            database, self.throttle, self.hall, policy, address or f":{port}"
        )

    def export(self, player: Player) -> Export:
        return Export(
            format=_EXPORT_FORMAT,
            name=player.name,
            created_at=self.accounts.joined_at(player),
            documents={kind: self.cloud.fetch(player, kind) for kind in Kind},
            backups={kind: self.cloud.backups(player, kind) for kind in Kind},
            scores=self.boards.scores_of(player),
            achievements=self.boards.achievements_of(player),
            rhythms=self.boards.rhythms_of(player),
        )

    def sweep(self) -> None:
        self.throttle.sweep()
        self.matchmaker.sweep()
