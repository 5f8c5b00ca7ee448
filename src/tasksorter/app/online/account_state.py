"""What the account's screens show."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from tasksorter.app.account_files import FirstSync
from tasksorter.app.online.sync import Summary, SyncState
from tasksorter.protocol.api import Kind


class Action(StrEnum):
    CONNECT = "connect"
    SIGN_UP = "sign-up"
    SIGN_IN = "sign-in"
    RECOVER = "recover"
    SIGN_OUT = "sign-out"
    CHANGE_PASSWORD = "change-password"
    RENEW_RECOVERY_CODE = "renew-recovery-code"
    EXPORT = "export"
    DELETE = "delete"
    LIST_BACKUPS = "list-backups"
    RESTORE = "restore"


@dataclass(frozen=True)
class KeptBackup:
    kind: Kind
    id: str
    summary: Summary


@dataclass(frozen=True)
class AccountState:
    """A snapshot. A screen compares it with the last one to know when to redraw."""

    server: str | None = None  # its host and port
    name: str | None = None
    expired: bool = False  # the server wants the password again; the progress stays in play
    save: SyncState | None = None
    list: SyncState | None = None  # None while list sync is off
    recovery_code: str | None = None  # until `forget_recovery_code`
    # The latest action, and what came of it. These last until `dismiss` or the next action.
    busy: Action | None = None
    done: Action | None = None
    problem: str | None = None
    problem_code: str = ""  # the server's error code, if it was the server that refused
    first_sync: FirstSync | None = None
    exported: Path | None = None
    backups: tuple[KeptBackup, ...] = ()
