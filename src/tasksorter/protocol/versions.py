"""Which version of the rules a replay, of sorting or of Relay, is judged by."""

from tasksorter.content.catalogue import current_version
from tasksorter.protocol.documents import Json, NewerFormatError
from tasksorter.validation import Schema, validated


class _Versioned(Schema):
    rules: int = 1


def version_of(replay: Json) -> int:
    """Call it first: a newer version may have moves and modes that would read as mistakes."""
    version = validated(_Versioned, replay).rules
    if version > current_version():
        raise NewerFormatError(f"is from a newer version of Task Sorter (rules {version})")
    return max(1, version)
