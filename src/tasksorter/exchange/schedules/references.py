"""What a schedule's cells say: which rows come first, by what kind of link and with what lag."""

import re
from collections.abc import Iterator, Mapping

from tasksorter.exchange.schedules.durations import (
    ELAPSED,
    ELAPSED_AFTER,
    WORKING,
    WORKING_AFTER,
    days_in,
    is_elapsed,
)
from tasksorter.exchange.schedules.rows import Need
from tasksorter.exchange.words import loose, tidy, words_in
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
_ENDS = dict.fromkeys(("finish", "end", "fin", "final"), "F") | dict.fromkeys(
    ("start", "comienzo", "inicio"), "S"
)
_UNIT = (
    rf"(?:{WORKING}|{ELAPSED})?[^\W\d]+\.?(?:{WORKING_AFTER}|{ELAPSED_AFTER})?"
    r"(?:\s*\d+[dhm]){0,2}"
)
_LAG = rf"(?:\d+(?:\.\d+)?|\.\d+)\s*(?:e?%|{_UNIT})?\??"
_GANTT_LAG = r"[=>]-?P-?\d+D"  # GanttProject writes 3-FS=P2D
_KIND_AND_LAG = re.compile(
    rf"(?:(?P<kind>{_KIND})\s*(?P<lag>[+-]?\s*{_LAG}|{_GANTT_LAG})?|(?P<bare>[+-]\s*{_LAG}))\)?$",
    re.I,
)
_DECIMAL_COMMA = re.compile(rf"([+-]\s*\d+),(\d+\s*(?!(?:{_KIND})\b)(?:[^\W\d]|%))", re.I)
_NOTHING = ("", "none", "na", "nil", "start", "0", "00", "ninguna", "ninguno", "inicio", "no", "nd")
_BETWEEN = re.compile(r"[\s/+&|]+")
_AND = ("", "and", "y", "e")
_LABEL = re.compile(r"^(?:step|task|row|item|activit(?:y|ie)|paso|tarea|fila|actividade?)s? ", re.I)
_MOST_COMMAS = 3  # in a name
_TWO_NUMBERS = re.compile(r"(?<![^,; ])\d+ ?[-+] ?(\d+) ?(?![^,;])")
_LONGEST_REFERENCE = 300
_LONGEST_KIND_AND_LAG = 50


def key_of(cell: str) -> str:
    """`30`, `30.0` and `030` are one row, however a spreadsheet formatted the number."""
    key = tidy(cell).casefold().lstrip("#")
    whole = re.fullmatch(r"0*(\d+?)(?:[.,]0+|\.)?", key[:_LONGEST_REFERENCE])
    return whole[1] if whole else " ".join(key.split())


def kind_named(cell: str) -> LinkKind | None:
    """`SS`, `CC`, `Start-to-Start` or `Comienzo a comienzo`."""
    ends = "".join(_ENDS.get(word, "") for word in words_in(cell))
    return LinkKind(ends) if len(ends) == 2 else _KINDS.get(loose(cell).removeprefix("pr"))


def references(cell: str, rows: Mapping[str, int], unit: str = "") -> Iterator[Need | str]:
    """The rows that a cell names, and as text whatever names none. `unit` is a bare lag's."""
    text = tidy(cell.replace("\n", ";").replace("−", "-"))
    if key_of(text) in rows:
        yield Need(rows[key_of(text)])
        return
    for item in _items(_DECIMAL_COMMA.sub(r"\1.\2", text), rows):
        if need := _one(item, rows, unit):
            yield need
            continue
        words = [word for word in _BETWEEN.split(_LABEL.sub("", item)) if word not in _AND]
        named = re.split(r" (?:and|y|&) ", item)
        if loose(item) in _NOTHING and len(item) < 8 and not item.endswith(("..", "…")):
            continue
        # With no row between them, `A-B` means the same as a list and as a range.
        pair = [rows.get(key_of(part), -2) for part in item.split("-")]
        if len(pair) == 2 and pair[1] - pair[0] == 1:
            words = item.split("-")
        for parts in (named, words):
            needs = [need for part in parts if (need := _one(part, rows, unit))]
            if needs and len(needs) == len(parts):
                yield from needs
                break
        else:
            yield _parted(item)[0]


def may_be_a_list(cell: str, rows: Mapping[str, int]) -> bool:
    """`2-4` is row 2 with a lead of four days, but its writer may have meant rows 2 to 4."""
    found = _TWO_NUMBERS.finditer(cell[:_LONGEST_REFERENCE])
    return any(key_of(pair[1]) in rows and key_of(pair[0]) not in rows for pair in found)


def _items(text: str, rows: Mapping[str, int]) -> Iterator[str]:
    """The cell's parts between commas, apart from the commas inside a name."""
    parts, start = re.split(r"[,;]", text), 0
    while start < len(parts):
        ends = range(start + 1 + _MOST_COMMAS, start + 1, -1) if " " in text[:300] else ()
        joined = ((end, ",".join(parts[start:end])) for end in ends if end <= len(parts))
        names = (one for one in joined if one[1][-1:].isalpha() and key_of(one[1]) in rows)
        start, item = next(names, (start + 1, parts[start]))
        yield item.strip()[:_LONGEST_REFERENCE]


def _parted(item: str) -> tuple[str, re.Match[str] | None]:
    """`3SS+2d` is the row `3`, and then a kind of link and a lag."""
    ending = _KIND_AND_LAG.search(item, max(1, len(item) - _LONGEST_KIND_AND_LAG))
    return (item[: ending.start()].rstrip(" :(-") or item, ending) if ending else (item, None)


def _one(item: str, rows: Mapping[str, int], unit: str) -> Need | None:
    if key_of(item) in rows:
        return Need(rows[key_of(item)])
    name, reference = _parted(item)
    if not reference or (key := key_of(name)) not in rows:
        return None
    lag = reference["lag"] or reference["bare"] or ""
    sign, amount = -1 if "-" in lag else 1, re.sub(r"^[-+=>\s]*(?:P-?)?", "", lag)
    need = Need(rows[key], _KINDS.get((reference["kind"] or "").lower(), LinkKind.FS))
    if "%" in amount:
        return need._replace(share=sign * (days_in(re.sub(r"[^\d.]", "", amount)) or 0) / 100)
    return need._replace(lag=sign * (days_in(amount, unit) or 0), elapsed=is_elapsed(amount, unit))
