"""A teacher's pack, from a spreadsheet or from TOML."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tasksorter.content import own
from tasksorter.content.pack_check import LONGEST_TEXT, LONGEST_WHY, check_pack
from tasksorter.content.packs import read_pack
from tasksorter.errors import GameError
from tasksorter.exchange.source import Shape, Source
from tasksorter.exchange.tables import Header, Row, TooManyRowsError, rows_under
from tasksorter.exchange.words import quoted, tidy, tier_named, tray_named
from tasksorter.rules.cards import Box, Card, Tier
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.rules.packs import Pack

_COLUMNS = {
    "text": ("card", "task", "homely_task"),
    "tray": ("tray", "card_tray"),
    "why": ("why", "notes"),
    "tier": ("tier",),
    "family": ("family",),
    "skill": ("skill",),
}
_NEEDED = ("text", "tray", "why")
_TOO_MANY = f"has more than the limit of {own.MOST_CARDS:,} cards"
_HEAD_FILE = "pack.toml"


@dataclass(frozen=True)
class FoundPack:
    format: str
    pack: Pack
    notes: tuple[str, ...] = ()  # advice on size, balance and tells


class BadCardsError(GameError):
    def __init__(self, message: str, problems: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.problems = tuple(problems)


def heads_a_pack(header: Header) -> bool:
    """Notes and a category could be a list's, so one of a pack's own headings must be there."""
    has_all = all(header.has(*_COLUMNS[name]) for name in _NEEDED)
    return has_all and header.has("tray", "why") and not header.has("due", "done", "status")


def read_cards(source: Source) -> FoundPack:
    if source.path.name == _HEAD_FILE and "[[levels]]" in source.text:
        return read_pack_folder(source.path)
    if source.shape is Shape.PACK_TOML:
        return _checked("TOML", own.pack_from_toml(source.text, source.title))
    if not source.header:
        raise GameError("has no header row with columns named Text, Tray and Why")
    cards = _cards(source.header, source.text)
    levels = own.usual_levels(len(cards))
    return _checked("CSV", Pack(own.id_for(source.path.stem), source.title, levels, cards))


def is_pack_folder(path: Path) -> bool:
    try:
        return (path / _HEAD_FILE).is_file()
    except OSError:
        return False


def read_pack_folder(path: Path) -> FoundPack:
    """A pack laid out like the game's own."""
    return _checked("TOML", read_pack(path))


def advice_on(pack: Pack) -> tuple[str, ...]:
    """The usual two levels share their cards, so they are advised on as one."""
    if len(pack.levels) == 1 or len({pack.pool(level) for level in pack.levels}) > 1:
        return tuple(finding.text for finding in check_pack(pack) if finding.advisory)
    findings = check_pack(replace(pack, levels=pack.levels[:1]))
    return tuple(f.text.replace("level 1", "the pack", 1) for f in findings if f.advisory)


def _checked(format_name: str, pack: Pack) -> FoundPack:
    _refuse_any(own.pack_problems(pack))
    notes = tuple(f"{advice[0].upper()}{advice[1:]}." for advice in advice_on(pack))
    return FoundPack(format_name, pack, notes)


def _refuse_any(problems: Sequence[str]) -> None:
    if problems:
        raise BadCardsError("; ".join(problems), problems)


def _cards(header: Header, text: str) -> tuple[Card, ...]:
    columns = {name: header.column(*purposes) for name, purposes in _COLUMNS.items()}
    if missing := [name.title() for name in _NEEDED if columns[name] is None]:
        raise GameError(f"row {header.row.number} has no column named {' or '.join(missing)}")
    try:
        rows = rows_under(header, text)
    except TooManyRowsError as error:
        raise GameError(f"{error}, and a pack holds {own.MOST_CARDS:,} cards") from None
    rows = [row for row in rows if any(row.cell(columns[name]) for name in _NEEDED)]
    if len(rows) > own.MOST_CARDS:
        raise GameError(_TOO_MANY)
    if not rows:
        raise GameError(f"has no cards under the header in row {header.row.number}")
    # A column headed Level may hold school years, where one headed Tier must hold tiers.
    tier = columns["tier"]
    if tier == header.named("level") and not any(tier_named(row.cell(tier)) for row in rows):
        columns["tier"] = None
    fields = [{name: tidy(row.cell(column)) for name, column in columns.items()} for row in rows]
    _refuse_any(list(_bad_rows(rows, fields)))
    return tuple(
        Card(
            id=card_id,
            text=card["text"],
            box=Box(tray_named(card["tray"]) or ""),
            why=card["why"],
            tier=tier_named(card["tier"]) or Tier.EASY,
            family=card["family"].casefold() or None,
            skill=card["skill"] or None,
        )
        for card, card_id in zip(fields, own.ids_for(c["text"] for c in fields), strict=True)
    )


def _bad_rows(rows: Sequence[Row], fields: Sequence[dict[str, str]]) -> Iterator[str]:
    first_with: dict[str, int] = {}
    for row, card in zip(rows, fields, strict=True):
        faults = list(_faults(card))
        first = first_with.setdefault(" ".join(card["text"].casefold().split()), row.number)
        if card["text"] and first != row.number:
            faults.append(f"repeats the text of row {first}")
        if faults:
            yield f"row {row.number} {', and '.join(faults)}"


def _faults(card: dict[str, str]) -> Iterator[str]:
    yield from (f"has no {name}" for name in _NEEDED if not card[name])
    for name, longest in (("text", LONGEST_TEXT), ("why", LONGEST_WHY)):
        if len(card[name]) > longest:
            yield f"has a {name} of {len(card[name]):,} characters, over the limit of {longest}"
    if card["tray"] and not tray_named(card["tray"]):
        yield f"has the tray {quoted(card['tray'])} (use {', '.join(TRAY_NAMES.values())})"
    if card["tier"] and not tier_named(card["tier"]):
        yield f"has the tier {quoted(card['tier'])} (use {', '.join(Tier)})"
