"""A scripted server for the tour, since the downloaded game does not include the real one."""

from itertools import count
from typing import Any

from tasksorter.app.online.duel_run import DuelRun
from tasksorter.client.transport import Call
from tasksorter.diagnostics.selfcheck import expect
from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.protocol import api as wire
from tasksorter.protocol.duel_messages import Record, Ticket
from tasksorter.protocol.history import HistoryAnswer, HistoryOffer
from tasksorter.protocol.save import SAVE
from tasksorter.rules.profile import Profile
from tasksorter.rules.versus import VersusTerms

NAME, RIVAL, PASSWORD = "Comet Fox", "Captain Pickle", "seven paper planes"
FIRST_CODE, NEW_CODE, ROOM = "7KQ2-M9XD-4TRB-0WHE", "3HVN-8PZC-K5GA-Y1FS", "K7WM"
_HOST = "localhost"
_TIMEOUT_SECONDS = 20
_ACCOUNTS = count(1)  # each stand-in has a new id, since an account's files outlast a sign-out


class StandIn:
    """It keeps one account's save. Change `answers` to make it say something else."""

    def __init__(self, driver: Driver) -> None:
        self._driver, self._online = driver, driver.core.online
        self.answers, self.line = driver.script.answers, driver.script.line
        driver.users_text |= {NAME, RIVAL, FIRST_CODE, NEW_CODE, ROOM, _HOST}
        self.save = wire.Stored(revision=0, saved_at=0, body=None)
        self._account = f"{next(_ACCOUNTS):032x}"
        self.answers |= {
            "GET /health": wire.Health(
                service="task-sorter", status="ok", api=wire.API, version=""
            ),
            "POST /v1/accounts": lambda _: self._welcome(FIRST_CODE),
            "POST /v1/sessions": lambda _: self._welcome(None),
            "POST /v1/account/recovery-code": wire.RecoveryCode(recovery_code=NEW_CODE),
            "GET /v1/cloud/save": lambda _: self.save,
            "PUT /v1/cloud/save": self._take_save,
            "GET /v1/cloud/*/backups": wire.Backups(backups=()),
            "POST /v1/cloud/*/backups": wire.DONE,
            "POST /v1/history": _take_history,
            "POST /v1/scores": wire.Listed(board="", score=0, best=0),
            "POST /v1/achievements": wire.Achievements(achievements=()),
            "GET /v1/boards/*": wire.Board(players=0, rows=()),
            "GET /v1/ticket": Ticket(status="none"),
            "DELETE *": wire.DONE,
        }

    def connect(self) -> "StandIn":
        self._online.account.connect(_HOST)
        return self.catch_up()

    def sign_in(self) -> "StandIn":
        self.connect()
        self._online.account.sign_in(NAME, PASSWORD)
        return self.catch_up()

    def catch_up(self) -> "StandIn":
        self._online.catch_up(_TIMEOUT_SECONDS)
        return self

    def save_elsewhere(self, profile: Profile) -> None:
        """Stores a save as if another computer had sent it an hour ago."""
        saved_at = self._online.env.unix_ms() - 3_600_000
        body = SAVE.to_json(profile)
        self.save = wire.Stored(revision=self.save.revision + 1, saved_at=saved_at, body=body)

    def begin_bout(self, bout: int = 1, now_ms: int = -4000) -> DuelRun:
        """Call it once the player has been paired, or both have asked for a rematch."""
        self._driver.frame()
        self.line.say(self.record(bout, now_ms))
        self._driver.frame()
        return expect(self._online.lobby.run, "the duel did not begin")

    def pair_next(self) -> None:
        self.answers["PUT /v1/ticket"] = Ticket(status="paired", match="d" * 32)

    def record(self, bout: int, now_ms: int) -> Record:
        terms = VersusTerms()
        return Record(number=1, bout=bout, seat=0, rival=RIVAL, seed=7, terms=terms, now_ms=now_ms)

    def _welcome(self, code: str | None) -> wire.SignedIn:
        return wire.SignedIn(
            token="t" * 20, account=self._account, name=NAME, recovery_code=code, save=self.save
        )

    def _take_save(self, call: Call[Any]) -> wire.Uploaded:
        assert isinstance(call.body, wire.Upload)
        revision, now = self.save.revision + 1, self._online.env.unix_ms()
        self.save = wire.Stored(revision=revision, saved_at=now, body=call.body.body)
        return wire.Uploaded(revision=revision, saved_at=now)


def _take_history(call: Call[Any]) -> HistoryAnswer:
    assert isinstance(call.body, HistoryOffer)
    return HistoryAnswer(reset_at=call.body.reset_at)
