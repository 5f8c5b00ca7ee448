"""The three files of a class: one to join it, one with work, and one with a pupil's result."""

import hmac
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field
from pydantic_core import to_json

from tasksorter.errors import FileError
from tasksorter.language import tr
from tasksorter.protocol.api import Id, Text
from tasksorter.protocol.classroom import MOST_TRIES, Try, Work, WorkKind
from tasksorter.protocol.classroom_codes import seat_of
from tasksorter.protocol.classroom_work import content_of
from tasksorter.protocol.codes import bare_code
from tasksorter.protocol.documents import checked_format
from tasksorter.validation import Schema, validated

JOIN_SUFFIX, WORK_SUFFIX, RESULT_SUFFIX = ".tsclass", ".tswork", ".tsresult"
MOST_FILE_BYTES = 2 * 2**20

_FORMAT = 1


class ClassFile(Schema):
    format: int = _FORMAT

    def to_bytes(self) -> bytes:
        return self.model_dump_json().encode() + b"\n"


class JoinFile(ClassFile):
    """`code` is the class's join code, which `Invitation` reads."""

    holds: Literal["class"] = "class"
    name: Text
    code: Text


class WorkFile(ClassFile):
    """The same for the whole class. It holds no pupil's name and no secret."""

    holds: Literal["work"] = "work"
    work: Work


class ResultFile(ClassFile):
    """`seat` says whose it is, and `signature` shows that they had that seat's home code."""

    holds: Literal["result"] = "result"
    work: Id
    seat: Text
    tries: Annotated[tuple[Try, ...], Field(min_length=1, max_length=MOST_TRIES)]
    signature: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]

    @classmethod
    def signed(cls, work_id: str, tries: Sequence[Try], home_code: str) -> "ResultFile":
        signature = _signature(work_id, tries, home_code)
        return cls(work=work_id, seat=seat_of(home_code), tries=tuple(tries), signature=signature)

    def is_signed_with(self, home_code: str) -> bool:
        return hmac.compare_digest(self.signature, _signature(self.work, self.tries, home_code))


def read_class_file(data: object) -> JoinFile | WorkFile | ResultFile:
    """Takes a file's parsed JSON. Its refusals follow the file's name."""
    fields = checked_format(data, _FORMAT)
    match fields.get("holds"):
        case "class":
            return validated(JoinFile, fields)
        case "result":
            return validated(ResultFile, fields)
        case "work" if (file := validated(WorkFile, fields)).work.kind is not WorkKind.LIVE:
            content_of(file.work)
            return file
    raise FileError(tr("is not a class's file"))


def _signature(work_id: str, tries: Sequence[Try], home_code: str) -> str:
    """Lists the fields, so that adding one to `Try` leaves older files sound."""
    rows = [[t.id, t.number, t.seed, t.pace, t.moves, t.until_ms, t.played_at] for t in tries]
    return hmac.new(bare_code(home_code).encode(), to_json([work_id, rows]), "sha256").hexdigest()
