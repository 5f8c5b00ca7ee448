"""What a schedule's cells say: which rows come first, by what kind of link and with what lag."""

import re
from collections.abc import Iterator, Mapping

from tasksorter.errors import GameError
from tasksorter.exchange.schedules.durations import ELAPSED, WORKING, days_in
from tasksorter.exchange.schedules.rows import Need
from tasksorter.exchange.words import loose, quoted, tidy
from tasksorter.language import message, tr
from tasksorter.rules.relay.jobs import LinkKind

_KINDS = {  # in English, German, French, Spanish, Italian and Dutch
    name: kind
    for kind, names in {
        LinkKind.FS: "fs ea fd fc fi eb",
        LinkKind.SS: "ss aa dd cc ii bb",
        LinkKind.FF: "ff ee",
        LinkKind.SF: "sf ae df cf if be",
    }.items()
    for name in names.split()
}
_KIND = "|".join(_KINDS)
_UNIT = rf"(?:{WORKING}|{ELAPSED})?[^\W\d]+\.?(?:\s*\d+[dhm]){{0,2}}"
_LAG = rf"(?:\d+(?:\.\d+)?|\.\d+)\s*(?:e?%|{_UNIT})?\??"
_GANTT_LAG = r"[=>]-?P-?\d+D"  # GanttProject writes 3-FS=P2D
_REFERENCE = re.compile(
    rf"(?P<key>.+?)[\s:(-]*?"
    rf"(?:(?P<kind>{_KIND})\s*(?P<lag>[+-]?\s*{_LAG}|{_GANTT_LAG})?|(?P<bare>[+-]\s*{_LAG}))\)?",
    re.I,
)
_DECIMAL_COMMA = re.compile(rf"([+-]\s*\d+),(\d+\s*(?!(?:{_KIND})\b)(?:[^\W\d]|%))", re.I)
_NOTHING = frozenset(("", "none", "na", "nil", "start", "0", "00"))
_LONGEST_REFERENCE = 300


def key_of(cell: str) -> str:
    """`30`, `30.0` and `030` are one row, however a spreadsheet formatted the number."""
    key = tidy(cell).casefold().lstrip("#")
    whole = re.fullmatch(r"0*(\d+?)(?:[.,]0+|\.)?", key[:_LONGEST_REFERENCE])
    return whole[1] if whole else " ".join(key.split())


def references(cell: str, rows: Mapping[str, int], where: str) -> Iterator[Need]:
    """The rows that a cell names."""
    text = tidy(cell.replace("\n", ";").replace("−", "-"))
    if key_of(text) in rows:
        yield Need(rows[key_of(text)])
        return
    for item in re.split(r"[,;]", _DECIMAL_COMMA.sub(r"\1.\2", text)):
        item = item.strip()[:_LONGEST_REFERENCE]
        reference = _REFERENCE.fullmatch(item)
        words = [key_of(word) for word in item.split() if word not in ("and", "&")]
        if key_of(item) in rows:
            yield Need(rows[key_of(item)])
        elif reference and (key := key_of(reference["key"])) in rows:
            lag = reference["lag"] or reference["bare"] or ""
            yield _need(rows[key], reference["kind"] or "fs", lag)
        elif words and all(word in rows for word in words):
            yield from (Need(rows[word]) for word in words)
        elif loose(item) not in _NOTHING or len(item) > 5 or item.endswith(("..", "…")):
            named = quoted(reference["key"] if reference else item)
            refusal = message("{where} is linked to {name}, which is no row of the schedule")
            raise GameError(tr(refusal, where=where, name=named))


def _need(row: int, kind: str, lag: str) -> Need:
    sign, amount = -1 if "-" in lag else 1, re.sub(r"^[-+=>\s]*(?:P-?)?", "", lag)
    need = Need(row, _KINDS[kind.lower()])
    if "%" in amount:
        return need._replace(share=sign * (days_in(re.sub(r"[^\d.]", "", amount)) or 0) / 100)
    return need._replace(lag=sign * (days_in(amount) or 0)) if amount else need
