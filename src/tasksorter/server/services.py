"""Builds the parts of one server process."""

from tasksorter.content.catalogue import every_catalogue
from tasksorter.protocol.api import Export, Kind
from tasksorter.protocol.classroom import PupilHome
from tasksorter.server.accounts import Accounts, Player
from tasksorter.server.boards import Boards
from tasksorter.server.classes.live import LiveRounds
from tasksorter.server.classes.reports import Reports
from tasksorter.server.classes.roster import Classes, Pupil
from tasksorter.server.classes.sessions import PupilSessions
from tasksorter.server.classes.work import SetWork
from tasksorter.server.cloud import Cloud
from tasksorter.server.database import Database
from tasksorter.server.duels.matchmaker import Matchmaker
from tasksorter.server.duels.registry import MatchRegistry
from tasksorter.server.histories import Histories
from tasksorter.server.passwords import HashingQueue
from tasksorter.server.policy import Policy
from tasksorter.server.teacher_access import TeacherAccess
from tasksorter.server.throttle import Throttle

_EXPORT_FORMAT = 1


class Services:
    """What the routes and the owner's commands call. Only the matches are kept in memory.

    `port` and `address` say where players reach this process when there are several.
    """

    def __init__(
        self, database: Database, policy: Policy, port: int = 0, address: str | None = None
    ) -> None:
        catalogues = every_catalogue()
        self.database, self.policy = database, policy
        self.hashing = HashingQueue(policy.most_hashes_waiting)
        self.throttle = Throttle(database, policy)
        self.accounts = Accounts(database, self.throttle, policy)
        self.teacher = TeacherAccess(database, self.throttle, policy)
        self.cloud = Cloud(database, policy)
        self.histories = Histories(database, self.throttle, policy)
        self.boards = Boards(database, self.throttle, catalogues, policy)
        self.classes = Classes(database, policy)
        self.pupils = PupilSessions(database, self.throttle, policy)
        self.work = SetWork(database, self.throttle, policy)
        self.live = LiveRounds(database, policy)
        self.reports = Reports(database)
        self.matches = MatchRegistry(policy)
        address = address or f":{port}"
        self.matchmaker = Matchmaker(
            database, self.throttle, self.matches, catalogues, policy, address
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
            history=self.histories.rows_of(player),
        )

    def home_of(self, pupil: Pupil) -> PupilHome:
        return PupilHome(
            class_id=pupil.class_id,
            class_name=self.classes.get(pupil.class_id).name,
            pupil=pupil.id,
            name=pupil.name,
            home_code=pupil.home_code,
            help=pupil.help,
            work=self.work.standings(pupil),
            live=self.live.open_id(pupil.class_id),
        )

    def sweep(self) -> None:
        """Deletes expired rows."""
        self.throttle.sweep()
        self.matchmaker.sweep()
