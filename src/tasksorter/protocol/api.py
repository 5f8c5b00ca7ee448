"""What the game and the server say to each other over HTTP. Unknown fields are ignored."""

import unicodedata
from enum import StrEnum
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.protocol.documents import Json
from tasksorter.protocol.invisible import JOINERS
from tasksorter.rules.gear import Loadout
from tasksorter.validation import Count, Schema

API = 1
ROOT = f"/v{API}"
DEFAULT_PORT = 8750

SHORTEST_NAME, LONGEST_NAME = 2, 20
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 128
RELAY_TOTAL = "relay/total"


class Kind(StrEnum):
    """The documents that an account can keep on the server."""

    SAVE = "save"
    LIST = "list"


def checked_name(name: str) -> str:
    """Any visible text will do. Spaces are tidied, and look-alike forms of a letter are one."""
    name = " ".join(unicodedata.normalize("NFKC", name[: LONGEST_NAME * 10]).split())
    if not SHORTEST_NAME <= len(name) <= LONGEST_NAME:
        raise GameError(
            tr("A name needs {least} to {most} characters.", least=SHORTEST_NAME, most=LONGEST_NAME)
        )
    if _printable(name) != name:
        raise GameError(tr("A name cannot hold characters that are invisible."))
    return name


def checked_password(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        least, most = SHORTEST_PASSWORD, LONGEST_PASSWORD
        raise GameError(
            tr("A password needs {least} to {most} characters.", least=least, most=most)
        )
    return password


def _printable(text: str) -> str:
    pairs = pairwise(f" {text}")
    return "".join(
        char if char.isprintable() or _joins(last, char) else " " for last, char in pairs
    )


def _joins(last: str, char: str) -> bool:
    """The scripts that use a joiner have no capitals. It follows a letter or a mark of theirs."""
    return char in JOINERS and unicodedata.category(last) in ("Lo", "Mn", "Mc")


def _encodable(text: str) -> str:
    """Replaces lone surrogates, which a paste can leave and UTF-8 cannot encode."""
    return text.encode(errors="replace").decode()


Typed = Annotated[str, AfterValidator(_encodable)]

# What a server sends is bounded, so screens need not check it again.
Text = Annotated[str, Field(max_length=400), AfterValidator(_printable)]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), AfterValidator(_printable)]
UnixMs = Annotated[int, Field(ge=0, lt=2**43)]
Id = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{20,200}$")]


class Problem(Schema):
    """The body of every refusal: a code for programs and a sentence for people."""

    error: Text
    message: Text


class Done(Schema):
    done: Literal[True]


DONE = Done.model_construct(done=True)


class Health(Schema):
    service: Literal["task-sorter"]
    status: Text
    api: Count
    version: Text


class Credentials(Schema):
    name: Typed
    password: Typed


class Recovery(Credentials):
    """`password` is the new one."""

    code: Typed


class Password(Schema):
    password: Typed


class PasswordChange(Password):
    new_password: Typed


class Stored(Schema):
    """Revision 0, with no body, is a document that has never been uploaded."""

    revision: Count
    saved_at: UnixMs
    body: Json | None


class Upload(Schema):
    base: Count
    body: Json
    keep_replaced: bool = False


class Uploaded(Schema):
    revision: Count
    saved_at: UnixMs


class NewBackup(Schema):
    body: Json
    saved_at: UnixMs


class Backup(NewBackup):
    id: Id


class Backups(Schema):
    backups: tuple[Backup, ...]


class SignedIn(Schema):
    token: Token
    account: Id
    name: Name
    recovery_code: Text | None = None
    save: Stored


class RecoveryCode(Schema):
    recovery_code: Text


class Submission(Schema):
    replay: Json


class Listed(Schema):
    board: Text
    score: Count
    best: Count


class Achievements(Schema):
    achievements: Annotated[tuple[Text, ...], Field(max_length=200)]


class Row(Schema):
    rank: Count
    name: Name
    score: Count
    gear: Loadout | None = None
    you: bool = False


class Board(Schema):
    """The top rows, and the asker's own wherever it stands."""

    players: Count
    rows: Annotated[tuple[Row, ...], Field(max_length=100)]
    own: Row | None = None


class Export(Schema):
    format: Count
    name: Name
    created_at: UnixMs
    documents: dict[str, Stored]
    backups: dict[str, tuple[Backup, ...]]
    scores: tuple[Json, ...]
    achievements: tuple[str, ...]
    rhythms: tuple[Json, ...] = ()
    history: tuple[Json, ...] = ()
