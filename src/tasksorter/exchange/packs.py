"""A teacher's pack, from a spreadsheet or from TOML."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from tasksorter.content import own
from tasksorter.content.limits import too_many
from tasksorter.content.pack_check import LONGEST_TEXT, LONGEST_WHY, advice_on
from tasksorter.content.packs import HEAD_FILE, read_pack
from tasksorter.errors import FileError, GameError
from tasksorter.exchange.source import Shape, Source
from tasksorter.exchange.tables import MOST_ROWS, Header, Row, missing_column, rows_under
from tasksorter.exchange.words import quoted, tidy, tier_named, tray_named
from tasksorter.language import as_sentence, message, tr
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


@dataclass(frozen=True)
class FoundPack:
    format: str
    pack: Pack
    notes: tuple[str, ...] = ()  # advice on size, balance and wording


class BadCardsError(GameError):
    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__("; ".join(problems))
        self.problems = tuple(problems)


def heads_a_pack(header: Header) -> bool:
    """Notes and a category could be a list's, so one of a pack's own headings must be there."""
    has_all = all(header.has(*_COLUMNS[name]) for name in _NEEDED)
    return has_all and header.has("tray", "why") and not header.has("due", "done", "status")


def read_cards(source: Source) -> FoundPack:
    if source.path.name == HEAD_FILE and "[[levels]]" in source.text:
        return read_pack_folder(source.path)
    if source.shape is Shape.PACK_TOML:
        return _checked(tr("TOML"), own.pack_from_toml(source.text, source.title))
    if not source.header:
        raise FileError(tr("has no header row with columns named Text, Tray and Why"))
    cards = _cards(source.header, source.text)
    pack = Pack(own.id_for(source.path.stem), source.title, own.usual_levels(len(cards)), cards)
    return _checked(tr("CSV"), pack)


def is_pack_folder(path: Path) -> bool:
    try:
        return (path / HEAD_FILE).is_file()
    except OSError:
        return False


def read_pack_folder(path: Path) -> FoundPack:
    """A pack laid out like the game's own."""
    return _checked(tr("TOML"), read_pack(path))


def _checked(format_name: str, pack: Pack) -> FoundPack:
    from tasksorter.content.guessers import wording_advice  # it needs numpy, which is slow to load

    _refuse_any(own.pack_problems(pack))
    advice = [*advice_on(pack), *wording_advice(pack.cards)]
    return FoundPack(format_name, pack, tuple(map(as_sentence, advice)))


def _refuse_any(problems: Sequence[str]) -> None:
    if problems:
        raise BadCardsError(problems)


def _cards(header: Header, text: str) -> tuple[Card, ...]:
    columns = {name: header.column(*purposes) for name, purposes in _COLUMNS.items()}
    if missing := [name.title() for name in _NEEDED if columns[name] is None]:
        raise missing_column(header, *missing)
    refusal = message("has more than the limit of {rows} rows, and a pack holds {cards} cards")
    rows = rows_under(header, text, FileError(tr(refusal, rows=MOST_ROWS, cards=own.MOST_CARDS)))
    rows = [row for row in rows if any(row.cell(columns[name]) for name in _NEEDED)]
    if len(rows) > own.MOST_CARDS:
        raise too_many("cards", own.MOST_CARDS)
    if not rows:
        raise FileError(tr("has no cards under the header in {row}", row=header.row.name))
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
            faults.append(tr("repeats the text of row {number}", number=str(first)))
        if faults:
            joined = reduce(lambda one, two: tr("{one}, and {two}", one=one, two=two), faults)
            yield tr("row {number} {faults}", number=str(row.number), faults=joined)


def _faults(card: dict[str, str]) -> Iterator[str]:
    yield from (tr("has no {field}", field=name) for name in _NEEDED if not card[name])
    for name, most in (("text", LONGEST_TEXT), ("why", LONGEST_WHY)):
        if len(card[name]) > most:
            fault = message("has a {field} of {length} characters, over the limit of {most}")
            yield tr(fault, field=name, length=len(card[name]), most=most)
    if card["tray"] and not tray_named(card["tray"]):
        trays = ", ".join(map(tr, TRAY_NAMES.values()))
        yield tr("has the tray {tray} (use {trays})", tray=quoted(card["tray"]), trays=trays)
    if card["tier"] and not tier_named(card["tier"]):
        tiers = ", ".join(Tier)
        yield tr("has the tier {tier} (use {tiers})", tier=quoted(card["tier"]), tiers=tiers)
